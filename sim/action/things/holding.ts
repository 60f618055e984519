import type { Stock } from "../../core/mod.ts";
import type { Catalogue, Item } from "./kinds.ts";
import { itemsIn } from "./things.ts";

/** What can go on the item key, food first: so what runs out is never followed by a bomb unasked. */
export function holdablesIn(catalogue: Catalogue, stock: Readonly<Stock>): string[] {
  const rankOf = ({ use }: Item): number => !use ? 0 : use.heals > 0 ? 1 : !use.isSpent ? 2 : 3;
  return itemsIn(catalogue, stock).filter(({ use }) => use)
    .sort((a, b) => rankOf(a) - rankOf(b)).map(({ id }) => id);
}
