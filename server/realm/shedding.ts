import { TICK_MS } from "./clock.ts";
import { summaryOf } from "./tick_times.ts";

export const MOST_SLACK = 4;

/** Shares of a tick's time. A pause that is not the realm's doing raises the peak and not the mean. */
const STRAINED = { mean: 0.4, peak: 0.85 };
const EASY_PEAK = 0.6;

/** Work is taken up again slowly, or a realm at its limit would swing between the two. */
const EASY_SECONDS = 10;

/** Decides, from each second's ticks, how much routine work the realm sheds. */
export class Shedding {
  slack = 1;
  #easySeconds = 0;

  /** Says whether `slack` has changed. */
  judge(tickMs: number[]): boolean {
    const before = this.slack, { meanMs } = summaryOf(tickMs);
    // The third worst of sixty: one collection of garbage is no strain.
    const peakMs = tickMs.toSorted((a, b) => b - a)[Math.floor(tickMs.length / 25)] ?? 0;
    const isStrained = meanMs > STRAINED.mean * TICK_MS && peakMs > STRAINED.peak * TICK_MS;
    const isEasy = meanMs < STRAINED.mean * TICK_MS / 2 || peakMs < EASY_PEAK * TICK_MS;
    this.#easySeconds = isEasy ? this.#easySeconds + 1 : 0;
    if (isStrained) this.slack = Math.min(MOST_SLACK, this.slack + 1);
    else if (this.#easySeconds >= EASY_SECONDS) {
      this.slack = Math.max(1, this.slack - 1);
      this.#easySeconds = 0;
    }
    return this.slack !== before;
  }
}
