import { countOf } from "../core/mod.ts";
import { withCount } from "./shelf.ts";
import type { Telling } from "./telling.ts";

/** What one quest, from its start to its end, or one piece of small talk may make from nothing. */
export const MOST_CONJURED = { creatures: 32, things: 12, goods: 10_000 } as const;

/** Counts what a story brings into the world. Past the limit it throws, which stops that story. */
export function conjure(telling: Telling, kind: keyof typeof MOST_CONJURED, count: number): void {
  const ledger = telling.story ?? telling, total = countOf(ledger.conjured, kind) + count;
  if (total > MOST_CONJURED[kind]) {
    throw new RangeError(`A story can make at most ${MOST_CONJURED[kind]} ${kind}.`);
  }
  ledger.conjured = withCount(ledger.conjured, kind, total);
}
