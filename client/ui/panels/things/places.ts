import { holdablesIn } from "../../../../sim/action/things/holding.ts";
import type { Catalogue } from "../../../../sim/action/things/kinds.ts";
import { type Amount, baseOf } from "../../../../sim/core/mod.ts";
import { type Bearer, MOST_IN_A_PLACE, SLOTS, sparesOf } from "../../../../sim/folk/kit.ts";

/** What lies in each place of the pack that is in use: gear, then what is used, then the rest. */
export function placesOf(catalogue: Catalogue, bearer: Bearer): Amount[] {
  const holdables = holdablesIn(catalogue, bearer.stock);
  const rankOf = ({ good }: Amount): number => {
    const index = catalogue.items.findIndex(({ id }) => id === baseOf(good));
    const slot = catalogue.items[index]?.piece?.slot;
    const shelf = slot ? SLOTS.indexOf(slot) : SLOTS.length + (holdables.includes(good) ? 0 : 1);
    return shelf * (catalogue.items.length + 1) + index;
  };
  return sparesOf(bearer).sort((a, b) => rankOf(a) - rankOf(b) || a.good.localeCompare(b.good))
    .flatMap(({ good, count }) =>
      Array.from({ length: Math.ceil(count / MOST_IN_A_PLACE) }, (_, place) => (
        { good, count: Math.min(MOST_IN_A_PLACE, count - place * MOST_IN_A_PLACE) }
      ))
    );
}

/** Puts each good where it lay before, so that using up one does not slide another under the hand. */
export function inSamePlaces(
  before: readonly (Amount | undefined)[],
  now: readonly Amount[],
): (Amount | undefined)[] {
  const left = [...now];
  const kept = before.map((was) => {
    const at = left.findIndex(({ good }) => good === was?.good);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
  return [...kept.map((each) => each ?? left.shift()), ...left];
}
