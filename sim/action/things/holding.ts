import { countOf, type Stock } from "../../core/mod.ts";
import { HEART } from "../../folk/harm.ts";
import type { Bearer } from "../../folk/kit.ts";
import type { Catalogue, Item } from "./kinds.ts";
import { itemIn, itemsIn } from "./things.ts";

/** What can go on the item key, food first. */
export function holdablesIn(catalogue: Catalogue, stock: Readonly<Stock>): string[] {
  const rankOf = ({ use }: Item): number => !use ? 0 : use.heals > 0 ? 1 : !use.isSpent ? 2 : 3;
  return itemsIn(catalogue, stock).filter(({ use }) => use)
    .sort((a, b) => rankOf(a) - rankOf(b)).map(({ id }) => id);
}

/** What the next-item key goes round: a meal, the strongest cure, and all that is neither food nor a map. */
export function ringIn(catalogue: Catalogue, bearer: Required<Bearer>): string[] {
  const healingOf = (good: string): number => itemIn(catalogue, good)?.use?.heals ?? 0;
  const goods = holdablesIn(catalogue, bearer.stock)
    .filter((good) => !itemIn(catalogue, good)?.use?.isMap);
  const meal = heldFrom(catalogue, { ...bearer, kit: { ...bearer.kit, held: null } });
  const [strongest] = goods.toSorted((a, b) => healingOf(b) - healingOf(a));
  return goods.filter((good) => good === meal || good === strongest || healingOf(good) === 0);
}

/** What runs out is followed only by food, and a meal before a morsel: a player who presses again to heal must not throw a bomb. */
export function heldFrom(catalogue: Catalogue, { stock, kit }: Required<Bearer>): string | null {
  const { held } = kit;
  if (held !== null && countOf(stock, held) > 0 && itemIn(catalogue, held)?.use) return held;
  const foods = itemsIn(catalogue, stock).filter(({ use }) => use?.heals);
  return (foods.find(({ use }) => (use?.heals ?? 0) >= HEART) ?? foods[0])?.id ?? null;
}
