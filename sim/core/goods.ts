/** The one good that the rules know by name. Every other is declared in the lore. */
export const COIN = "coin";

/** How many of each good someone holds, by its name in the lore. None is held as no entry. */
export type Stock = Record<string, number>;

export interface Amount {
  good: string;
  count: number;
}

export function countOf(stock: Readonly<Stock>, good: string): number {
  // A writer may name a good `constructor`.
  return Object.hasOwn(stock, good) ? stock[good] ?? 0 : 0;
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

export function amountsIn(stock: Readonly<Stock>): Amount[] {
  return Object.entries(stock).map(([good, count]) => ({ good, count }));
}
