/** One direction of a link. It keeps packets in order when the delay changes. */
class DelayLine {
  delayTicks = 0;
  readonly #waiting: { due: number; bytes: Uint8Array }[] = [];

  get isIdle(): boolean {
    return this.delayTicks === 0 && this.#waiting.length === 0;
  }

  /** Keeps a copy and returns true, unless the packet may pass at once. */
  holds(bytes: Uint8Array, pulse: number): boolean {
    if (this.isIdle) return false;
    this.#waiting.push({ due: pulse + this.delayTicks, bytes: new Uint8Array(bytes) });
    return true;
  }

  nextDue(pulse: number): Uint8Array | undefined {
    const first = this.#waiting[0];
    return first && first.due <= pulse ? this.#waiting.shift()!.bytes : undefined;
  }
}

/** Lag that a player has asked for. It is counted in ticks, so a replay reproduces it. */
export class FakeLag {
  readonly inbound = new DelayLine();
  readonly outbound = new DelayLine();

  get roundTripTicks(): number {
    return this.inbound.delayTicks + this.outbound.delayTicks;
  }

  set roundTripTicks(ticks: number) {
    this.inbound.delayTicks = Math.floor(ticks / 2);
    this.outbound.delayTicks = Math.ceil(ticks / 2);
  }
}
