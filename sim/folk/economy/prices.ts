import {
  clamp,
  countOf,
  type Records,
  type SettlementId,
  type Stock,
  type Table,
} from "../../core/mod.ts";
import { itemsOf } from "../vocabulary/declarations.ts";
import { type Books, budgetsIn, type Line } from "./budgets.ts";

/** Against a good's worth. It is 1 with as much in stock as is wanted, and the most with none. */
const PRICE = { least: 0.4, most: 2.5 } as const;

/** Even where nobody wants a good, the price bears the sale of so many coins' worth. */
const DEPTH = { coin: 24, least: 2, most: 6 } as const;

/** How much of a good all of a settlement's households hold, and would like to. */
export interface Supply {
  held: number;
  wanted: number;
}

/** How things stood when a settlement's market last closed. Neighbours hear of it. */
export interface Market {
  /** What households pay each other for each good that any of them uses or makes. */
  rates: Record<string, number>;
  /** What they wished to buy, and could not. */
  lacks: Stock;
}

export function marketsIn(records: Records): Table<SettlementId, Market> {
  return records.table("markets");
}

/** A shelf is half full when trade is steady. */
export function wantedFor({ keeps, shelf }: Line): number {
  return keeps + shelf / 2;
}

export function priceAt(worthCoin: number, { held, wanted }: Supply): number {
  const depth = clamp(DEPTH.coin / Math.max(1, worthCoin), DEPTH.least, DEPTH.most);
  const padding = Math.max(0, depth - wanted), fill = (held + padding) / (wanted + padding);
  return worthCoin * Math.max(PRICE.least, PRICE.most / (1 + (PRICE.most - 1) * fill));
}

export function supplyOf(books: Books, settlement: SettlementId, good: string): Supply {
  const supply = { held: 0, wanted: 0 };
  for (const { household, lineOf } of budgetsIn(books, settlement)) {
    const line = lineOf.get(good);
    supply.held += countOf(books.folk.households.get(household).stock, good);
    if (line) supply.wanted += wantedFor(line);
  }
  return supply;
}

/** What one of a good is worth in a settlement at this moment, with its fraction of a coin. */
export function priceOf(books: Books, settlement: SettlementId, good: string): number {
  const worthCoin = itemsOf(books.lore).get(good)?.worthCoin ?? 0;
  return priceAt(worthCoin, supplyOf(books, settlement, good));
}

/** The price at which the market last closed. */
export function rateOf(
  { records, lore }: Pick<Books, "lore"> & { records: Records },
  settlement: SettlementId,
  good: string,
): number {
  const rate = countOf(marketsIn(records).find(settlement)?.rates ?? {}, good);
  return rate || (itemsOf(lore).get(good)?.worthCoin ?? 0);
}
