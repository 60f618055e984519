/** Once a day, households buy what they are short of from neighbours who can spare it. */
import { countOf, type Stock } from "../../core/mod.ts";
import type { ItemKind } from "../kinds.ts";
import type { Ledgers } from "../round.ts";
import type { SettlementId } from "../../core/mod.ts";
import { goodsOf, type Line } from "./budgets.ts";
import { move, pay, purseOf } from "./coinage.ts";
import type { House } from "./houses.ts";
import { marketsIn, priceAt, type Supply, wantedFor } from "./prices.ts";
import { lackOf } from "./stores.ts";

/** What a dealer pays, against the going rate. */
const WHOLESALE = 0.75;
/** The part of its reserve that a household will not spend on anything but food. */
const HELD_BACK: Record<Line["purpose"], number> = { food: 0, work: 0.25, comfort: 0.5, sale: 1 };

export interface Offer {
  house: House;
  count: number;
  isDealer: boolean;
}

/** The trade in one good. */
export interface Stall extends Supply {
  item: ItemKind;
  rate: number;
  /** What is still unsold. The last is sold first. */
  offers: Offer[];
}

/** So many of a good as a household will pay for. */
export function affordable(
  house: House,
  { purpose }: Line,
  { count, rate }: { count: number; rate: number },
): number {
  const coin = Math.floor(purseOf(house) - HELD_BACK[purpose] * house.budget.reserve);
  return coin < 1 ? 0 : Math.min(count, Math.floor(coin / rate));
}

export function costOf(count: number, rate: number): number {
  return count > 0 ? Math.max(1, Math.round(count * rate)) : 0;
}

/** By the goods' indexes. */
export function setUpStalls({ lore }: Ledgers, houses: readonly House[]): (Stall | undefined)[] {
  const items = goodsOf(lore), stalls = new Array<Stall | undefined>(items.length).fill(undefined);
  for (const house of houses) {
    for (const line of house.budget.lines) {
      const held = countOf(house.stock, line.good), count = held - line.keeps;
      const stall = stalls[line.index] ??= {
        item: items[line.index] as ItemKind,
        held: 0,
        wanted: 0,
        rate: 0,
        offers: [],
      };
      stall.held += held;
      stall.wanted += wantedFor(line);
      if (count > 0) stall.offers.push({ house, count, isDealer: line.deals > 0 });
    }
  }
  for (const stall of stalls) if (stall) stall.rate = priceAt(stall.item.worthCoin, stall);
  return stalls;
}

/** Gives how many could not be found. */
function buy(
  buyer: House,
  { item, offers }: Stall,
  { count, rate }: { count: number; rate: number },
): number {
  for (let offer = offers.at(-1); offer && count > 0; offer = offers.at(-1)) {
    const taken = Math.min(count, offer.count);
    move({ good: item.id, count: taken }, offer.house.stock, buyer.stock);
    pay(Math.min(costOf(taken, rate), purseOf(buyer)), buyer.stock, offer.house.stock);
    count -= taken;
    offer.count -= taken;
    // The seller goes to the back, so that custom is spread among the neighbours.
    offers.pop();
    if (offer.count > 0) offers.unshift(offer);
  }
  return count;
}

export function postRates(
  { records }: Ledgers,
  settlement: SettlementId,
  { stalls, lacks }: { stalls: readonly (Stall | undefined)[]; lacks: Stock },
): void {
  const rates: Record<string, number> = {};
  for (const stall of stalls) if (stall) rates[stall.item.id] = stall.rate;
  marketsIn(records).put(settlement, { rates, lacks });
}

/** Households come in the order given. Gives what is left unsold. */
export function holdMarket(
  ledgers: Ledgers,
  settlement: SettlementId,
  houses: readonly House[],
): Stall[] {
  const stalls = setUpStalls(ledgers, houses), lacks: Stock = {}, dealers: [House, Line][] = [];
  for (const house of houses) {
    for (const line of house.budget.lines) {
      if (line.deals > 0) dealers.push([house, line]);
      if (line.keeps === 0) continue;
      const lack = lackOf(line, countOf(house.stock, line.good)), stall = stalls[line.index];
      if (lack === 0 || !stall) continue;
      const { rate } = stall, count = affordable(house, line, { count: lack, rate });
      const unmet = buy(house, stall, { count, rate });
      if (unmet > 0) lacks[line.good] = countOf(lacks, line.good) + unmet;
    }
  }
  for (const [house, line] of dealers) {
    const stall = stalls[line.index],
      room = line.keeps + line.deals - countOf(house.stock, line.good);
    if (!stall || room <= 0) continue;
    stall.offers = stall.offers.filter(({ isDealer }) => !isDealer);
    const rate = stall.rate * WHOLESALE, count = affordable(house, line, { count: room, rate });
    const unmet = buy(house, stall, { count, rate });
    if (unmet > 0) lacks[line.good] = countOf(lacks, line.good) + unmet;
  }
  postRates(ledgers, settlement, { stalls, lacks });
  return stalls.filter((stall): stall is Stall => stall !== undefined && stall.offers.length > 0);
}
