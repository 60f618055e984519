import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  type Records,
  type Stock,
  type Table,
} from "../../core/mod.ts";

/** Every way for coin to enter the world or leave it. */
export type Source =
  | "birthright"
  | "console"
  | "loot"
  | "loot_left_lying"
  | "offerings"
  | "purses_lost"
  | "recipes"
  | "stories"
  | "weird"
  | "mint"
  | "spent_abroad";

/** How much each has brought in, less what it has taken out. */
export function coinageIn(records: Records): Table<Source, number> {
  return records.table("coinage");
}

export function noteCoin(records: Records, source: Source, coin: number): void {
  const coinage = coinageIn(records);
  if (coin !== 0) coinage.put(source, (coinage.find(source) ?? 0) + coin);
}

export function coinAmong(amounts: readonly Amount[]): number {
  return amounts.reduce((sum, { good, count }) => good === COIN ? sum + count : sum, 0);
}

export function purseOf({ stock }: { stock: Readonly<Stock> }): number {
  return countOf(stock, COIN);
}

export function move(amount: Amount, from: Stock, to: Stock): void {
  addGoods(from, { good: amount.good, count: -amount.count });
  addGoods(to, amount);
}

export function pay(coin: number, from: Stock, to: Stock): void {
  if (coin > 0) move({ good: COIN, count: coin }, from, to);
}
