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
