/** How long a run of ticks took, each with its snapshots and the inputs read before it. */
export interface TickSummary {
  count: number;
  meanMs: number;
  p99Ms: number;
  worstMs: number;
}

export const KEPT_SECONDS = 60;

/** The times of the last minute's ticks, as the realm's pulses bring them. */
export class TickTimes {
  readonly #seconds: number[][] = [];

  add(tickMs: number[]): void {
    if (this.#seconds.push(tickMs) > KEPT_SECONDS) this.#seconds.shift();
  }

  overLast(seconds: number): TickSummary {
    return summaryOf(this.#seconds.slice(-seconds).flat());
  }
}

export function summaryOf(tickMs: number[]): TickSummary {
  const times = Float64Array.from(tickMs).sort();
  const count = times.length, rounded = (ms = 0): number => Math.round(ms * 100) / 100;
  return {
    count,
    meanMs: rounded(times.reduce((sum, ms) => sum + ms / count, 0)),
    p99Ms: rounded(times[Math.ceil(count * 0.99) - 1]),
    worstMs: rounded(times.at(-1)),
  };
}
