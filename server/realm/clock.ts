export const TICK_MS = 1000 / 60;
/** Past this many late ticks the world loses the time, since catching up would only make it later. */
export const MAX_TICKS_AT_ONCE = 6;

/** Turns time into ticks. Timers fire early and late, so they only say when to ask. */
export class TickClock {
  #nextMs: number;

  constructor(nowMs: number) {
    this.#nextMs = nowMs + TICK_MS;
  }

  takeDue(nowMs: number): number {
    const due = Math.max(0, Math.floor((nowMs - this.#nextMs) / TICK_MS) + 1);
    this.#nextMs += due * TICK_MS;
    return Math.min(due, MAX_TICKS_AT_ONCE);
  }

  msToNext(nowMs: number): number {
    return Math.max(0, this.#nextMs - nowMs);
  }
}
