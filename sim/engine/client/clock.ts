import type { Schema } from "../schema.ts";

const WINDOW_MS = 1000;
const MAX_SAMPLES = 64;
/** The share of snapshots that may arrive after they are needed. */
const LATE_SHARE = 0.1;
/** A small error is worked off over this long, and never by running more than a tenth off pace. */
const SLEW_MS = 500;
const MAX_SLEW = 0.1;
const MAX_SLEWED_ERROR_MS = 120;
/** A backlog moves the estimate in many small steps, so after one leap the next are taken too. */
const LEAPING_MS = 100;

/** Tells which world time is arriving now. Every snapshot is a sample of the server's clock. */
export class Clock {
  /** World time less local time, in ms. */
  #offsetMs = 0;
  #targetMs = 0;
  #leaptAtMs = 0;
  #samples: { atMs: number; offsetMs: number }[] = [];
  readonly #schema: Schema;

  constructor(schema: Schema) {
    this.#schema = schema;
  }

  /** Forgets the past, so that the next sample sets the clock. */
  reset(): void {
    this.#samples = [];
  }

  sample(time: number, nowMs: number): void {
    const first = this.#samples.length === 0;
    this.#samples = this.#samples.slice(1 - MAX_SAMPLES)
      .filter(({ atMs }) => Math.abs(nowMs - atMs) < WINDOW_MS);
    this.#samples.push({ atMs: nowMs, offsetMs: time * this.#schema.tickMs - nowMs });
    this.#targetMs = this.#estimate();
    if (first || Math.abs(this.#targetMs - this.#offsetMs) > MAX_SLEWED_ERROR_MS) {
      this.#leaptAtMs = nowMs;
    }
    if (Math.abs(nowMs - this.#leaptAtMs) < LEAPING_MS) this.#offsetMs = this.#targetMs;
  }

  /** Leans toward the server's clock. Returns the world ticks that pass in this much local time. */
  advance(elapsedMs: number): number {
    const errorMs = this.#targetMs - this.#offsetMs;
    const pace = Math.min(Math.max(errorMs / SLEW_MS, -MAX_SLEW), MAX_SLEW);
    const slewMs = pace * Math.min(elapsedMs, SLEW_MS);
    this.#offsetMs += slewMs;
    return this.#schema.ticksIn(elapsedMs + slewMs);
  }

  timeAt(nowMs: number): number {
    return this.#schema.ticksIn(nowMs + this.#offsetMs);
  }

  /**
   * Goes by the quickest snapshot, since the interpolation offset already has room for jitter. Only
   * jitter beyond that room adds delay, and by no more than the offset again.
   */
  #estimate(): number {
    const { interpolationOffsetMs, snapshotRate } = this.#schema.settings;
    const quickest = Math.max(...this.#samples.map(({ offsetMs }) => offsetMs));
    const roomMs = interpolationOffsetMs - 1000 / snapshotRate;
    // One later than any delay could cover was held up by a stall, which is not jitter.
    const excesses = this.#samples.map(({ offsetMs }) => quickest - offsetMs - roomMs)
      .filter((ms) => ms > 0 && ms <= interpolationOffsetMs).sort((a, b) => b - a);
    return quickest - (excesses[Math.ceil(snapshotRate * LATE_SHARE)] ?? 0);
  }
}
