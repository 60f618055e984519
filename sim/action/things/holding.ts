import type { Stock } from "../../core/mod.ts";
import type { Catalogue } from "./kinds.ts";
import { itemsIn } from "./things.ts";

/** What can go on the item key, food first: so what runs out is never followed by a bomb unasked. */
export function holdablesIn(catalogue: Catalogue, stock: Readonly<Stock>): string[] {
  return itemsIn(catalogue, stock).filter(({ heals }) => heals > 0).map(({ id }) => id);
}
