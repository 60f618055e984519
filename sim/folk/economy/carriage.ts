/** Caravans set out with what a market has left unsold, sell it where it is lacked, and come home. */
import type { CaravanId } from "../../core/deeds/economy.ts";
import {
  type Amount,
  amountsIn,
  COIN,
  countOf,
  type Stock,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import type { Round } from "../round.ts";
import { itemsOf } from "../vocabulary/declarations.ts";
import { type Budget, budgetsIn } from "./budgets.ts";
import { type Caravan, caravanOf, caravansBoundFor, caravansIn } from "./caravans.ts";
import { move, pay, purseOf } from "./coinage.ts";
import type { House } from "./houses.ts";
import { affordable, costOf, type Stall } from "./market.ts";
import { marketsIn, rateOf } from "./prices.ts";
import { type Route, routesFrom } from "./roads.ts";
import { isFit } from "./work.ts";

const TILES_PER_SECOND = 2.5;
const HOMES_PER_CARAVAN = 40;
const LEAST_LOAD_COIN = 16;
/** In goods. A carter who lacks what the trade wears out, or anyone else, takes the lesser. */
const ROOM = { cart: 160, barrow: 60 } as const;
const CARTERS_SHARE = 0.1;

function announce({ events }: Round, caravan: Caravan, sold?: Amount[]): void {
  const { id, carter, from, to, isHomeward } = caravan,
    leg = { caravan: id, carter, from, to, isHomeward };
  events.emit(sold ? { kind: "caravan_arrived", ...leg, sold } : { kind: "caravan_left", ...leg });
}

/** A carter by trade, or else any worker but the head of a house, who is wanted at home. */
function findCarter(
  round: Round,
  houses: readonly House[],
): Pick<Caravan, "carter" | "owner"> & { room: number } | null {
  const { records } = round;
  for (const isByTrade of [true, false]) {
    for (const { budget: { workers, household: owner }, stock } of houses) {
      for (let at = 1; at < workers.length; at++) {
        const { person, trade } = workers[at] as typeof workers[0];
        if (trade.drivesCarts !== isByTrade || !isFit(records, person)) continue;
        if (caravanOf(records, person) || round.isCast(person)) continue;
        const hasCart = isByTrade && trade.wearsOut.every(({ good }) => countOf(stock, good) > 0);
        return { carter: person, owner, room: hasCart ? ROOM.cart : ROOM.barrow };
      }
    }
  }
  return null;
}

/** A seller keeps back half, for those who come to the door. */
function sendable({ offers }: Stall): number {
  return offers.reduce((sum, { count }) => sum + (count >> 1), 0);
}

function worthFor(lacks: Readonly<Stock>, stalls: readonly Stall[]): number {
  return stalls.reduce((sum, stall) => {
    const lack = countOf(lacks, stall.item.id);
    return lack > 0 ? sum + Math.min(lack, sendable(stall)) * stall.item.worthCoin : sum;
  }, 0);
}

/** To where each household is shortest of what there is to send, so that no hamlet is passed over. */
function chooseRoute(
  round: Round,
  routes: readonly Route[],
  stalls: readonly Stall[],
): Route | null {
  let best: Route | null = null, mostNeed = 0;
  for (const route of routes) {
    const coin = worthFor(marketsIn(round.records).find(route.to)?.lacks ?? {}, stalls);
    const need = coin / Math.max(1, budgetsIn(round, route.to).length);
    if (coin >= LEAST_LOAD_COIN && need > mostNeed) [best, mostNeed] = [route, need];
  }
  return best;
}

function loadUp(
  stalls: readonly Stall[],
  { lacks, room }: { lacks: Stock; room: number },
): Pick<Caravan, "load" | "shares"> {
  const load: Stock = {}, shares: Caravan["shares"] = [];
  const wanted = stalls.filter(({ item }) => countOf(lacks, item.id) > 0)
    .sort((a, b) => b.item.worthCoin - a.item.worthCoin);
  for (const { item: { id: good }, offers } of wanted) {
    for (const offer of offers) {
      const count = Math.min(room, countOf(lacks, good), offer.count >> 1);
      if (count === 0) continue;
      move({ good, count }, offer.house.stock, load);
      shares.push({ household: offer.house.budget.household, good, count });
      // Word that it is on its way keeps others from sending the same.
      lacks[good] = countOf(lacks, good) - count;
      offer.count -= count;
      room -= count;
    }
  }
  return { load, shares };
}

export function sendCaravans(
  round: Round,
  houses: readonly House[],
  stalls: readonly Stall[],
): void {
  const { records, settlement: from, time } = round, routes = routesFrom(round, from);
  for (let homes = houses.length; homes > 0 && routes.length > 0; homes -= HOMES_PER_CARAVAN) {
    const route = chooseRoute(round, routes, stalls), driver = route && findCarter(round, houses);
    if (!route || !driver) continue;
    const { carter, owner, room } = driver, { to, roads, tiles } = route;
    const caravan: Caravan = {
      id: records.nextId<CaravanId>("caravans"),
      carter,
      owner,
      from,
      to,
      route: [...roads],
      departs: time,
      arrives: time + Math.ceil(tiles / TILES_PER_SECOND * TICKS_PER_SECOND),
      isHomeward: false,
      ...loadUp(stalls, { lacks: marketsIn(records).edit(to).lacks, room }),
    };
    caravansIn(records).put(caravan.id, caravan);
    announce(round, caravan);
  }
}

function sellLoad(round: Round, { load }: Caravan): Amount[] {
  const { settlement, folk, luck } = round, homes = budgetsIn(round, settlement);
  const before = amountsIn(load).filter(({ good }) => good !== COIN).sort((a, b) =>
    a.good < b.good ? -1 : 1
  );
  const start = luck.below(homes.length);
  let left = before;
  for (let step = 0; step < homes.length && left.length > 0; step++) {
    const budget = homes[(start + step) % homes.length] as Budget, id = budget.household;
    const house = { budget, stock: folk.households.get(id).stock };
    for (const { good } of left) {
      const line = house.budget.lineOf.get(good);
      const lack = line ? line.keeps + line.deals - countOf(house.stock, good) : 0;
      if (!line || lack <= 0) continue;
      const rate = rateOf(round, settlement, good);
      const count = affordable(house, line, { count: Math.min(lack, countOf(load, good)), rate });
      if (count === 0) continue;
      const { stock } = folk.households.restock(id);
      move({ good, count }, load, stock);
      pay(costOf(count, rate), stock, load);
      if (countOf(load, good) === 0) left = left.filter((each) => each.good !== good);
    }
  }
  return before.map(({ good, count }) => ({ good, count: count - countOf(load, good) }))
    .filter(({ count }) => count > 0);
}

/** Each sender gets back what is unsold, and coin for the rest. The carter keeps what is over. */
function shareTakings({ folk, lore }: Round, { load, shares, owner }: Caravan): void {
  const takings = purseOf({ stock: load }) * (1 - CARTERS_SHARE);
  const claims = shares.map(({ household, good, count }) => {
    const { stock } = folk.households.restock(household),
      unsold = Math.min(count, countOf(load, good));
    move({ good, count: unsold }, load, stock);
    return { stock, worth: (count - unsold) * (itemsOf(lore).get(good)?.worthCoin ?? 0) };
  });
  const total = claims.reduce((sum, { worth }) => sum + worth, 0);
  for (const { stock, worth } of claims) {
    pay(Math.floor(takings * worth / (total || 1)), load, stock);
  }
  for (const amount of amountsIn(load)) move(amount, load, folk.households.restock(owner).stock);
}

export function receiveCaravans(round: Round): void {
  const { records, settlement, time } = round, caravans = caravansIn(records);
  for (const id of caravansBoundFor(records, settlement)) {
    if (caravans.get(id).arrives > time) continue;
    const caravan = caravans.edit(id), { from, to, route, departs, arrives } = caravan;
    if (caravan.isHomeward) {
      shareTakings(round, caravan);
      announce(round, caravan, []);
      caravans.delete(id);
      continue;
    }
    announce(round, caravan, sellLoad(round, caravan));
    const back = { from: to, to: from, route: route.toReversed(), isHomeward: true };
    // Edited afresh, since an index may have read the record while the load was being sold.
    Object.assign(caravans.edit(id), back, { departs: time, arrives: time + arrives - departs });
    announce(round, caravan);
  }
}
