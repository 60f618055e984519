/** What one household lacks, and what it can spare. */
import { type Amount, COIN, countOf, type HouseholdId } from "../../core/mod.ts";
import { itemsOf } from "../vocabulary/declarations.ts";
import { type Books, budgetOf, type Line } from "./budgets.ts";
import type { House } from "./houses.ts";

/** How many of a good a household likes to hold for its own use. */
export function storeWanted(books: Books, household: HouseholdId, good: string): number {
  return budgetOf(books, household).lineOf.get(good)?.keeps ?? 0;
}

/** How many it holds when its store and its shelf are both full. */
export function shelfOf(books: Books, household: HouseholdId, good: string): number {
  const line = budgetOf(books, household).lineOf.get(good);
  return line ? line.keeps + line.shelf : 0;
}

export function lackOf({ keeps, low }: Line, held: number): number {
  return held < low ? keeps - held : 0;
}

/** How many more it wants, or 0 if it is not running low. */
export function shortageOf(books: Books, household: HouseholdId, good: string): number {
  const line = budgetOf(books, household).lineOf.get(good);
  return line ? lackOf(line, countOf(books.folk.households.get(household).stock, good)) : 0;
}

/** Food and the needs of its work come before comforts, and of those the costliest lack first. */
export function shortagesOf(books: Books, household: HouseholdId): Amount[] {
  const { stock } = books.folk.households.get(household), items = itemsOf(books.lore);
  return budgetOf(books, household).lines.map((line) => {
    const { good, purpose } = line, count = lackOf(line, countOf(stock, good));
    const worth = count * (items.get(good)?.worthCoin ?? 0);
    return { good, count, worth, rank: Number(purpose === "comfort") };
  }).filter(({ count }) => count > 0)
    .sort((a, b) => a.rank - b.rank || b.worth - a.worth)
    .map(({ good, count }) => ({ good, count }));
}

/** What it holds beyond its own needs, in the order of the goods' names. */
export function surplusOf(books: Books, household: HouseholdId): Amount[] {
  const { stock } = books.folk.households.get(household), { lineOf } = budgetOf(books, household);
  return Object.keys(stock).sort()
    .map((good) => ({ good, count: countOf(stock, good) - (lineOf.get(good)?.keeps ?? 0) }))
    .filter(({ good, count }) => good !== COIN && count > 0);
}

/** The input for want of which its head cannot do the trade's main job. */
export function hindranceOf(books: Books, household: HouseholdId): Amount | null {
  const { stock } = books.folk.households.get(household);
  return hindranceIn({ budget: budgetOf(books, household), stock });
}

export function hindranceIn({ budget: { essentials, lineOf }, stock }: House): Amount | null {
  for (const { good, count } of essentials) {
    const held = countOf(stock, good), line = held < count && lineOf.get(good);
    if (line) return { good, count: lackOf(line, held) };
  }
  return null;
}

export function isWorking(books: Books, household: HouseholdId): boolean {
  return budgetOf(books, household).workers.length > 0 && !hindranceOf(books, household);
}
