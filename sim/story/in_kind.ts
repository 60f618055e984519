import { type Amount, COIN, countOf, type HouseholdId } from "../core/mod.ts";
import { surplusOf } from "../folk/economy/stores.ts";
import { itemsOf } from "../folk/vocabulary.ts";
import type { Telling } from "./telling.ts";

/** Goods may stand for a sum if they are worth between these shares of it. */
const FAIR = { least: 0.5, most: 1.5 } as const;
const MOST_PIECES = 20;

/**
 * What a household that lacks a sum of coin can pay instead: whatever it can spare that comes
 * nearest in worth. Null if nothing comes near.
 */
export function payInKind(
  { folk, lore }: Telling,
  { household, coin, barred }: { household: HouseholdId; coin: number; barred: readonly string[] },
): Amount | null {
  const { stock } = folk.households.get(household);
  const goods = surplusOf({ folk, lore }, household).flatMap(({ good, count: spare }) => {
    const each = itemsOf(lore).get(good)?.worthCoin ?? 0;
    if (each <= 0 || barred.includes(good)) return [];
    const count = Math.min(Math.ceil(coin / each), spare, MOST_PIECES);
    return [{ good, count, worth: count * each }];
  });
  const purse = countOf(stock, COIN), miss = (worth: number): number => Math.abs(worth - coin);
  const [best] = [...goods, { good: COIN, count: purse, worth: purse }]
    .filter(({ worth }) => worth >= coin * FAIR.least && worth <= coin * FAIR.most)
    .sort((a, b) => miss(a.worth) - miss(b.worth) || (a.good < b.good ? -1 : 1));
  return best ? { good: best.good, count: best.count } : null;
}
