// A faction's day: its taxes and dues, its stores, and what it pays its people.
import { addGoods, COIN, countOf, type Stock, takeGoods, TICKS_PER_DAY } from "../../core/mod.ts";
import { move, purseOf } from "../../folk/economy/coinage.ts";
import { dayOf, dueOn } from "../../folk/economy/houses.ts";
import { budgetOf, homesIn, rateOf, storeWanted } from "../../folk/economy/mod.ts";
import type { Ledgers, Round } from "../../folk/round.ts";
import { type Faction, factionsIn, liegemenOf, type Nature } from "./faction.ts";
import { type Holding, holdingsIn, isPlayers, nameOfHolding, TAXES } from "./holdings.ts";
import { kindOf } from "./kinds.ts";
import { coinOf, deposit, treasuriesIn, withdraw } from "./treasury.ts";
import { worksOf } from "./works.ts";

/** What a faction of villagers likes to have in its treasury. With so much, it asks for no more. */
export const HOARDS: Readonly<Record<Nature, number>> = {
  crown: 900,
  house: 450,
  guild: 250,
  order: 250,
  band: 120,
  company: 0,
};
/** A full store is used up in this many days. */
const STORE_DAYS = 8;
/** Half the houses withhold their tax where nobody has kept the beasts down for this long. */
export const PATROL_TICKS = 3 * TICKS_PER_DAY;
const MOST_MADE = 99;
/** So many of its people are paid a coin each day, in turn, and twice as many pay dues. */
const PAID_A_DAY = 4;

/** Takes a coin or two from each of some households that can spare it. */
function collect(ledgers: Ledgers, homes: Parameters<typeof budgetOf>[1][], each: number): Stock {
  const { households } = ledgers.folk, takings: Stock = {}, amount = { good: COIN, count: each };
  for (const home of each > 0 ? homes : []) {
    if (purseOf(households.get(home)) - each < budgetOf(ledgers, home).reserve / 2) continue;
    move(amount, households.restock(home).stock, takings);
  }
  return takings;
}

/** A holding's day: its tax, and the yield of its workshops. */
export function husband(ledgers: Ledgers, holding: Readonly<Holding>): void {
  const { records, lore, time } = ledgers, { holder, settlement, site, steward } = holding;
  for (const { good, count } of worksOf(lore, holding).flatMap(({ yields }) => yields)) {
    const { stock } = treasuriesIn(records).edit(holder);
    if (good !== COIN) {
      addGoods(stock, {
        good,
        count: Math.max(0, Math.min(count, MOST_MADE - countOf(stock, good))),
      });
    }
  }
  const isNeeded = isPlayers(records, holding) ||
    coinOf(records, holder) < HOARDS[factionsIn(records).get(holder).nature];
  if (site !== null || !isNeeded) return;
  const isSafe = time - holding.patrolledAt < PATROL_TICKS, day = dayOf(time);
  const homes = homesIn(ledgers, settlement).filter((home) => isSafe || (home + day) % 2 === 0);
  const from = collect(ledgers, homes, TAXES[holding.tax]), coin = purseOf({ stock: from });
  deposit(ledgers, holder, { from, coin, text: `Tax from ${nameOfHolding(ledgers, holding)}` });
  if (steward !== null) holdingsIn(records).edit(holding.key).owed += coin;
}

/** It eats into its stores, and buys them back up to half from whoever at its seat has some to spare. */
function victual(round: Round, faction: Readonly<Faction>): void {
  const { records, folk: { households }, lore, time } = round, { id, seat } = faction;
  const { stock } = treasuriesIn(records).edit(id), day = dayOf(time);
  for (const { good, count: kept } of kindOf(lore, faction)?.stores ?? []) {
    if (good === COIN) continue;
    takeGoods(stock, {
      good,
      count: Math.min(countOf(stock, good), dueOn(day, kept / STORE_DAYS)),
    });
    const count = (kept >> 1) - countOf(stock, good);
    const seller = count > 0 &&
      homesIn(round, seat).find((home) =>
        countOf(households.get(home).stock, good) >= count + 2 * storeWanted(round, home, good) + 1
      );
    if (!seller) continue;
    const { stock: to } = households.restock(seller),
      coin = Math.ceil(count * rateOf(round, seat, good));
    if (withdraw(round, id, { to, coin, text: "Stores" })) move({ good, count }, to, stock);
  }
}

/** The day of a faction of villagers, at its seat. */
export function keepHouse(round: Round, faction: Readonly<Faction>): void {
  const { records, folk, luck } = round,
    { id, nature } = faction,
    members = liegemenOf(records, id);
  const homesOf = (count: number): Parameters<typeof collect>[1] =>
    Array.from(
      { length: Math.min(count, members.length) },
      () => folk.people.get(luck.pick(members)).household,
    );
  victual(round, faction);
  if (coinOf(records, id) < HOARDS[nature]) {
    const from = collect(round, homesOf(2 * PAID_A_DAY), 2);
    deposit(round, id, { from, coin: purseOf({ stock: from }), text: "Dues" });
  }
  // What it has beyond its hoard goes back among its people, or coin would drain from the villages.
  const coin = Math.max(1, Math.floor((coinOf(records, id) - 2 * HOARDS[nature]) / PAID_A_DAY));
  for (const home of coinOf(records, id) > HOARDS[nature] / 2 ? homesOf(PAID_A_DAY) : []) {
    withdraw(round, id, { to: folk.households.restock(home).stock, coin, text: "Wages" });
  }
}
