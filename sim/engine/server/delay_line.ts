/** One direction of a player's fake lag. It keeps packets in order when the delay changes. */
export class DelayLine {
  delayTicks = 0;
  readonly #waiting: { due: number; bytes: Uint8Array }[] = [];

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /** Keeps a copy and returns true, unless the packet may pass at once. */
  holds(bytes: Uint8Array, pulse: number): boolean {
    if (this.delayTicks === 0 && this.isEmpty) return false;
    this.#waiting.push({ due: pulse + this.delayTicks, bytes: new Uint8Array(bytes) });
    return true;
  }

  nextDue(pulse: number): Uint8Array | undefined {
    return !this.isEmpty && this.#waiting[0]!.due <= pulse
      ? this.#waiting.shift()!.bytes
      : undefined;
  }
}
