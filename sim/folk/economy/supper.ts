import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  hashPoint,
  hashText,
  seasonOf,
  type Stock,
} from "../../core/mod.ts";
import { perLore } from "../../lore/mod.ts";
import type { Round } from "../round.ts";
import { wantsOf } from "../vocabulary/livings.ts";
import { move, pay, purseOf } from "./coinage.ts";
import { noteHardship } from "./hardship.ts";
import { dayOf, dueOn, type House } from "./houses.ts";
import { rateOf } from "./prices.ts";
import { hindranceIn } from "./stores.ts";

/** Once in so many days, this share goes of whatever a household has no use or room for. */
const WASTE = { everyDays: 7, share: 0.3 } as const;

const foodsOf = perLore((lore) =>
  [...wantsOf(lore).values()].flatMap(({ goods, isFood }) => isFood ? goods : [])
);

/** Gives how many are still wanted. */
function useUp(stock: Stock, good: string, wanted: number): number {
  const count = good === COIN ? 0 : Math.min(wanted, countOf(stock, good));
  if (count > 0) addGoods(stock, { good, count: -count });
  return wanted - count;
}

function useAny(stock: Stock, goods: readonly string[], wanted: number): number {
  for (const good of goods) if (wanted > 0) wanted = useUp(stock, good, wanted);
  return wanted;
}

/** A bare table sends someone next door, to buy whatever food there is. */
function buyFood(
  round: Round,
  buyer: House,
  { houses, wanted }: { houses: readonly House[]; wanted: number },
): void {
  const start = round.luck.below(houses.length), foods = foodsOf(round.lore);
  for (let step = 0; step < houses.length && wanted > 0 && purseOf(buyer) > 0; step++) {
    const seller = houses[(start + step) % houses.length] as House;
    for (const { good, keeps, shelf } of seller.budget.lines) {
      if (shelf === 0 || !foods.includes(good)) continue;
      const spare = Math.min(wanted, countOf(seller.stock, good) - keeps);
      if (spare <= 0) continue;
      const rate = Math.max(1, rateOf(round, round.settlement, good));
      const count = Math.min(spare, Math.floor(purseOf(buyer) / rate));
      move({ good, count }, seller.stock, buyer.stock);
      pay(Math.round(count * rate), buyer.stock, seller.stock);
      wanted -= count;
    }
  }
}

function waste({ stock, budget }: House, day: number): void {
  for (const good of Object.keys(stock)) {
    const line = budget.lineOf.get(good);
    const excess = countOf(stock, good) - (line ? line.keeps + line.shelf : 0);
    // Not the round's luck: a store may hand the goods back in another order.
    const luck = excess > 0 ? hashPoint(budget.household, day, hashText(good)) : 0;
    if (excess > 0) useUp(stock, good, Math.floor(excess * WASTE.share + luck));
  }
}

/** Every household uses up a day's worth of its wants. */
export function sup(round: Round, houses: readonly House[]): void {
  const today = dayOf(round.time), season = seasonOf(round.time), foods = foodsOf(round.lore);
  for (const house of houses) {
    const { stock, budget: { household, mouths, tastes, lineOf } } = house;
    let day = today + 31 * household, food: Amount | null = null;
    if (day % WASTE.everyDays === 0) waste(house, today);
    for (const { want, good } of tastes) {
      const due = dueOn(day += 17, mouths / want.lastsDays);
      if (due === 0 || want.seasons?.includes(season) === false) continue;
      const wanted = useAny(stock, want.isFood ? foods : want.goods, useUp(stock, good, due));
      if (wanted === 0 || !want.isFood) continue;
      buyFood(round, house, { houses, wanted });
      if (useAny(stock, foods, wanted) > 0) food ??= { good, count: lineOf.get(good)?.keeps ?? 1 };
    }
    noteHardship(round, household, { food, lacking: hindranceIn(house) });
  }
}
