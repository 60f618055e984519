/** The one good that the rules know by name. Every other is declared in the lore. */
export const COIN = "coin";

/** How many of each good someone holds, by its name in the lore. None is held as no entry. */
export type Stock = Record<string, number>;

export interface Amount {
  good: string;
  count: number;
}

export function countOf(stock: Readonly<Stock>, good: string): number {
  // A writer may name a good `constructor`, and nothing that an object inherits is a number.
  const count = stock[good];
  return typeof count === "number" ? count : 0;
}

export function addGoods(stock: Stock, { good, count }: Amount): void {
  const total = countOf(stock, good) + count;
  if (!Number.isSafeInteger(total) || total < 0) {
    throw new RangeError(`A stock cannot hold ${total} ${good}.`);
  }
  if (total === 0) delete stock[good];
  else stock[good] = total;
}

/** Takes all of the amount or none of it, and says which. */
export function takeGoods(stock: Stock, { good, count }: Amount): boolean {
  if (count < 0 || countOf(stock, good) < count) return false;
  addGoods(stock, { good, count: -count });
  return true;
}

export function stockFrom(amounts: readonly Amount[]): Stock {
  const stock: Stock = {};
  for (const amount of amounts) addGoods(stock, amount);
  return stock;
}

export function amountsIn(stock: Readonly<Stock>): Amount[] {
  return Object.entries(stock).map(([good, count]) => ({ good, count }));
}

/**
 * A piece of gear is counted under its item's name, its quality and its virtue, as in
 * `sword:fine:flaming`. So it is a good like any other, and moves and is conserved as one.
 */
export interface Make {
  item: string;
  quality: string | null;
  virtue: string | null;
  /** What a relic is called, in place of its item's name. It comes last in the key. */
  title?: string;
}

export function goodOf({ item, quality, virtue, title }: Make): string {
  if (quality === null && virtue === null && !title) return item;
  return [item, quality ?? "", virtue ?? "", ...title ? [title] : []].join(":");
}

export function makeOf(good: string): Make {
  const [item = "", quality, virtue, ...rest] = good.split(":");
  const make = { item, quality: quality || null, virtue: virtue || null };
  return rest.length > 0 ? { ...make, title: rest.join(":") } : make;
}

/** The item that a good is one of, whatever its quality and virtue. */
export function baseOf(good: string): string {
  return makeOf(good).item;
}

/** How many of an item there are, of every make. */
export function countOfItem(stock: Readonly<Stock>, item: string): number {
  return amountsIn(stock)
    .reduce((total, { good, count }) => baseOf(good) === item ? total + count : total, 0);
}
