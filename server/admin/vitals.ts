import type { Vital } from "../../sim/game/hosting/console_messages.ts";
import type { Pulse, Realm } from "../realm/messages.ts";
import { summaryOf } from "../realm/tick_times.ts";
import { Gateway } from "../web/gateway.ts";

export const VITAL_SECONDS = 3600;
const MOST_POINTS = 180;

const MEANS = ["tickMeanMs", "bytesOutPerSecond", "bytesInPerSecond", "savesPerSecond"];

/** The last hour of a realm's figures, a second at a time. */
export class Vitals {
  readonly #seconds: Vital[] = [];
  #carried = { in: 0, out: 0 };

  constructor(readonly of: { realm: Realm; gateway: Gateway }) {
    of.realm.onPulse((pulse) => this.#add(pulse));
  }

  get latest(): Vital | undefined {
    return this.#seconds.at(-1);
  }

  /** Few enough to draw. Where seconds are merged, a peak is kept and a rate is averaged. */
  overLast(seconds: number): Vital[] {
    const all = this.#seconds.slice(-seconds), step = Math.ceil(seconds / MOST_POINTS);
    return [...Map.groupBy(all, ({ time }) => Math.floor(time / 1000 / step)).values()].map(merged);
  }

  #add({ tickMs, saveMs, unstoredMs, slack }: Pulse): void {
    const { gateway } = this.of, { meanMs, p99Ms } = summaryOf(tickMs), { carried } = gateway;
    this.#seconds.push({
      time: Date.now(),
      ...gateway.counts,
      tickMeanMs: meanMs,
      tickP99Ms: p99Ms,
      bytesOutPerSecond: carried.out - this.#carried.out,
      bytesInPerSecond: carried.in - this.#carried.in,
      savesPerSecond: saveMs.length,
      saveMs: Math.round(Math.max(unstoredMs, ...saveMs)),
      memoryMb: Math.round(Deno.memoryUsage().rss / 2 ** 20),
      slack,
    });
    this.#carried = { ...carried };
    if (this.#seconds.length > VITAL_SECONDS) this.#seconds.shift();
  }
}

function merged(some: Vital[]): Vital {
  const figures = Object.keys(some[0] ?? {}).map((name) => {
    const all = some.map((vital) => vital[name as keyof Vital]);
    return [
      name,
      MEANS.includes(name) ? all.reduce((sum, each) => sum + each) / all.length : Math.max(...all),
    ];
  });
  return Object.fromEntries(figures);
}
