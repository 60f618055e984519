import { type Amount, amountsIn, COIN, countOf, type HouseholdId } from "../core/mod.ts";
import { shortageOf } from "../folk/needs.ts";
import { itemsOf, tradesOf } from "../folk/vocabulary.ts";
import type { Telling } from "./telling.ts";

/** Goods may stand for a sum if they are worth between these shares of it. */
const FAIR = { least: 0.5, most: 1.5 } as const;
const MOST_PIECES = 20;

/**
 * What a household that lacks a sum of coin can pay instead: whatever it can spare that comes
 * nearest in worth. Null if nothing comes near. It never parts with the last half of a pile.
 */
export function payInKind(
  { folk, lore }: Telling,
  { household, coin, barred }: { household: HouseholdId; coin: number; barred: readonly string[] },
): Amount | null {
  const { stock } = folk.households.get(household), trades = tradesOf(lore);
  const goods = amountsIn(stock).flatMap(({ good, count: held }) => {
    const each = itemsOf(lore).get(good)?.worthCoin ?? 0;
    if (good === COIN || each <= 0 || barred.includes(good)) return [];
    if (shortageOf(folk, { household, good, trades }) > 0) return [];
    const count = Math.min(Math.ceil(coin / each), Math.floor(held / 2), MOST_PIECES);
    return [{ good, count, worth: count * each }];
  });
  const purse = countOf(stock, COIN), miss = (worth: number): number => Math.abs(worth - coin);
  const [best] = [...goods, { good: COIN, count: purse, worth: purse }]
    .filter(({ worth }) => worth >= coin * FAIR.least && worth <= coin * FAIR.most)
    .sort((a, b) => miss(a.worth) - miss(b.worth) || (a.good < b.good ? -1 : 1));
  return best ? { good: best.good, count: best.count } : null;
}
