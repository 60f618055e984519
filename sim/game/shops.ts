/**
 * What households ask and pay. Each good has a value for the day, which no bid exceeds, no ask is
 * below, and no recipe adds to. So no round of buying, making and selling in one place gains coin.
 */
import { thingOf } from "../action/things/things.ts";
import type { CaravanId } from "../core/deeds/economy.ts";
import {
  type Amount,
  baseOf,
  COIN,
  countOf,
  goodOf,
  type HeroId,
  type HouseholdId,
  makeOf,
  type SettlementId,
  type Stock,
} from "../core/mod.ts";
import { move, pay } from "../folk/economy/coinage.ts";
import {
  budgetOf,
  caravansIn,
  priceAt,
  purseOf,
  rateOf,
  shelfOf,
  supplyOf,
  surplusOf,
} from "../folk/economy/mod.ts";
import { fits, MOST_IN_A_PLACE, spareOf } from "../folk/kit.ts";
import type { Ledgers } from "../folk/round.ts";
import { catalogueOf } from "./catalogue.ts";

/** Against the price of the moment. */
const MARGINS = { buy: 1.15, sell: 0.8 } as const;
/** For one of their own faction. The day's value still bounds both, so no round gains coin. */
const COMRADES_MARGINS = { buy: 0.95, sell: 1 } as const;
/** How many of a thing that it has no use for a dealer will hold. */
const ODDMENTS = 20;
/** Of its worth, the most that is paid for gear. At full price, one chest would outweigh a week of honest work. */
const SECOND_HAND_SHARE = 0.4;
/** Chains of recipes are followed this far back, which also ends any that go in a circle. */
const RECIPE_DEPTH = 6;

/** What the hero does. */
export type Side = keyof typeof MARGINS;
export type Seller = { household: HouseholdId; isComrade?: boolean } | { caravan: CaravanId };
export type Quote = { coin: number } | { hindrance: string };

export type Order = Seller & {
  hero: HeroId;
  amount: Amount;
  /** A price agreed for the lot. It is refused if it favours the hero more than the quote does. */
  coin?: number;
};

function leastAsk(ledgers: Ledgers, settlement: SettlementId, good: string): number {
  const catalogue = catalogueOf(ledgers.lore), item = baseOf(good);
  const finish = thingOf(catalogue, good).worthCoin / (thingOf(catalogue, item).worthCoin || 1);
  return good === COIN ? 1 : Math.max(1, Math.ceil(rateOf(ledgers, settlement, item) * finish));
}

/** The least for which a good can be had here today: bought, or made from what is bought. */
function valueOf(
  ledgers: Ledgers,
  settlement: SettlementId,
  good: string,
  depth = RECIPE_DEPTH,
): number {
  if (depth === 0) return 0;
  const make = makeOf(good),
    value = (each: string): number => valueOf(ledgers, settlement, each, depth - 1);
  const costOf = (needs: readonly Amount[]): number =>
    needs.reduce((sum, need) => sum + need.count * value(need.good), 0);
  const ways = catalogueOf(ledgers.lore).recipes.map(({ makes, imbues, needs }) => {
    if (makes?.good === good) return costOf(needs) / makes.count;
    if (imbues === null || imbues !== make.virtue) return Infinity;
    return costOf(needs) + value(goodOf({ ...make, virtue: null }));
  });
  return Math.min(leastAsk(ledgers, settlement, good), ...ways);
}

/** The price of each of so many in turn. Every one that changes hands moves the next one's. */
function pricesIn(
  ledgers: Ledgers,
  settlement: SettlementId,
  { side, good, count, margins }: Amount & { side: Side; margins: Record<Side, number> },
): number[] {
  const { held, wanted } = supplyOf(ledgers, settlement, good);
  const { worthCoin, piece } = thingOf(catalogueOf(ledgers.lore), good);
  const bound = side === "buy" ? leastAsk(ledgers, settlement, good) : Math.min(
    valueOf(ledgers, settlement, good),
    piece ? SECOND_HAND_SHARE * worthCoin : Infinity,
  );
  return Array.from({ length: count }, (_, at) => {
    const after = side === "buy" ? Math.max(0, held - at - 1) : held + at;
    const price = priceAt(worthCoin, { held: after, wanted }) * margins[side];
    return side === "buy" ? Math.max(bound, price) : Math.min(bound, price);
  });
}

function stockOf({ folk, records }: Ledgers, seller: Seller): Readonly<Stock> {
  if ("household" in seller) return folk.households.get(seller.household).stock;
  return caravansIn(records).find(seller.caravan)?.load ?? {};
}

/** What a household or a caravan will part with. */
export function waresOf(ledgers: Ledgers, seller: Seller): Amount[] {
  const stock = stockOf(ledgers, seller), catalogue = catalogueOf(ledgers.lore);
  const spare = "household" in seller
    ? surplusOf(ledgers, seller.household)
    : Object.keys(stock).sort().map((good) => ({ good, count: countOf(stock, good) }));
  return spare.filter(({ good }) => good !== COIN && thingOf(catalogue, good).worthCoin > 0);
}

/** How many of a good a household would take, if it could pay. */
export function demandOf(ledgers: Ledgers, household: HouseholdId, good: string): number {
  const { worthCoin, piece } = thingOf(catalogueOf(ledgers.lore), good);
  if (good === COIN || worthCoin === 0) return 0;
  const isDealer = budgetOf(ledgers, household).workers
    .some(({ trade }) => trade.buysAnything || trade.worksOnArms && piece?.art);
  const usual = shelfOf(ledgers, household, baseOf(good));
  const room = Math.max(2 * usual, isDealer ? ODDMENTS : 0);
  return Math.max(0, room - countOf(stockOf(ledgers, { household }), good));
}

/** The price of 1, of 2 and so on, for as many as can change hands at once. A caravan buys nothing. */
export function totalsOf(
  ledgers: Ledgers,
  seller: Seller,
  { side, good }: { side: Side; good: string },
): number[] {
  const caravan = "caravan" in seller
    ? caravansIn(ledgers.records).find(seller.caravan)
    : undefined;
  const most = side === "buy"
    ? waresOf(ledgers, seller).find((ware) => ware.good === good)?.count ?? 0
    : "household" in seller
    ? demandOf(ledgers, seller.household, good)
    : 0;
  const count = Math.min(most, MOST_IN_A_PLACE);
  if (count === 0) return [];
  // A carter asks the most that the goods would fetch anywhere on the way.
  const places = "household" in seller
    ? [ledgers.folk.households.get(seller.household).settlement]
    : caravan?.route.flatMap((at) => {
      const road = ledgers.plan.roads[at];
      return road ? [road.from, road.to] : [];
    }) ?? [];
  const margins = "household" in seller && seller.isComrade ? COMRADES_MARGINS : MARGINS;
  const lists = [...new Set(places)].map((place) =>
    pricesIn(ledgers, place, { side, good, count, margins })
  );
  let sum = 0;
  return Array.from({ length: count }, (_, at) => {
    sum += Math.max(...lists.map((prices) => prices[at] ?? 0));
    return side === "buy" ? Math.ceil(sum) : Math.floor(sum);
  });
}

export function quote(ledgers: Ledgers, side: Side, order: Order): Quote {
  const { good, count } = order.amount, hero = ledgers.folk.heroes.get(order.hero);
  const fair = totalsOf(ledgers, order, { side, good })[count - 1], coin = order.coin ?? fair;
  if (fair === undefined || coin === undefined) {
    return { hindrance: `They do not ${side === "buy" ? "have" : "want"} so many.` };
  }
  if (!Number.isSafeInteger(coin) || coin < 0 || (side === "buy" ? coin < fair : coin > fair)) {
    return { hindrance: `The price is ${fair} coin.` };
  }
  if (side === "sell") {
    if (spareOf(hero, good) < count) return { hindrance: "You do not have so many to spare." };
    if (coin === 0) return { hindrance: "They will give nothing for so few." };
    return purseOf({ stock: stockOf(ledgers, order) }) < coin
      ? { hindrance: "They cannot afford it." }
      : { coin };
  }
  if (purseOf(hero) < coin) return { hindrance: "You cannot afford it." };
  return fits(hero, { gains: [order.amount] })
    ? { coin }
    : { hindrance: "Your pack has no room for it." };
}

/** Does all of a deal or none of it. Whether the hero is in reach is for the caller to check. */
export function deal(ledgers: Ledgers, side: Side, order: Order): Quote {
  const quoted = quote(ledgers, side, order), { folk, records, events } = ledgers;
  if ("hindrance" in quoted) return quoted;
  const { hero, amount } = order, { coin } = quoted, { stock: pack, spot } = folk.heroes.edit(hero);
  const { stock, household } = "household" in order
    ? { stock: folk.households.edit(order.household).stock, household: order.household }
    : (({ load, owner }) => ({ stock: load, household: owner }))(
      caravansIn(records).edit(order.caravan),
    );
  const [seller, buyer] = side === "buy" ? [stock, pack] : [pack, stock];
  move(amount, seller, buyer);
  pay(coin, buyer, seller);
  events.emit(
    { kind: side === "buy" ? "hero_bought" : "hero_sold", hero, household, amount, coin },
    spot,
  );
  return quoted;
}
