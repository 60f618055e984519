/** Troubles that begin with goods changing hands, or being lost. */
import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  takeGoods,
  TICKS_PER_DAY,
} from "../../../core/mod.ts";
import { forgiveLoan, loanOf } from "../../economy/mod.ts";
import { parentsOf } from "../../kinship/mod.ts";
import { itemsOf } from "../../vocabulary/declarations.ts";
import { grudgeBetween } from "../grudges.ts";
import { bestOf, type Someone } from "../neighbours.ts";
import { waysideOf } from "../ways.ts";
import { type Finding, findOther, findSufferer, type Search } from "./search.ts";

const ARREARS_TICKS = 3 * TICKS_PER_DAY;

/** Nobody lends more than this share of their purse. */
const LENT_SHARE = 1 / 3;

/** How much a grudge tempts a thief, and a coin in the purse or a point of piety holds one back. */
const TEMPTATION = { grudge: 200, coin: -0.5, piety: -1 };

function carry({ ledgers: { folk } }: Search, amount: Amount, from: Someone, to?: Someone): void {
  takeGoods(folk.households.edit(from.household).stock, amount);
  if (to) addGoods(folk.households.edit(to.household).stock, amount);
}

function deadForebearOf({ ledgers: { folk } }: Search, person: Someone): Someone | undefined {
  const parents = parentsOf(person).map((id) => folk.people.get(id));
  return [...parents, ...parents.flatMap(parentsOf).map((id) => folk.people.get(id))]
    .find(({ died }) => died !== null);
}

/** The poorest of a few borrows from the richest of a few. */
function loan(search: Search, passes?: (person: Someone) => boolean): Finding | undefined {
  const { near, asked: { count }, named } = search, amount = { good: COIN, count };
  const purse = (person: Someone): number => near.purseOf(person);
  const sufferer = bestOf(5, () => findSufferer(search, passes), (person) => -purse(person));
  const other = sufferer && bestOf(4, () => findOther(search, sufferer), purse);
  if (!other) return;
  // What a story says is owed to someone has already been had from them.
  if (named.other) return { sufferer, other, amount };
  if (purse(other) * LENT_SHARE < count || purse(other) <= purse(sufferer)) return;
  return { sufferer, other, amount, begin: () => carry(search, amount, other, sufferer) };
}

/** A loan that a house took in hardship, and has not paid back, passes from the ledgers to here. */
function arrears(search: Search): Finding | undefined {
  const { near, ledgers: { records, time } } = search;
  const isBehind = ({ household }: Someone): boolean =>
    time - (loanOf(records, household)?.since ?? time) >= ARREARS_TICKS;
  const sufferer = !search.named.other && findSufferer(search, isBehind);
  const owed = sufferer && loanOf(records, sufferer.household);
  const other = owed && near.inHouse(owed.lender, (person) => near.isAbout(person));
  if (!other) return;
  const amount = { good: COIN, count: owed.coin };
  return { sufferer, other, amount, begin: () => forgiveLoan(records, owed.debtor) };
}

export function thinPurse(search: Search): Finding | undefined {
  return arrears(search) ?? loan(search);
}

export function pawning(search: Search): Finding | undefined {
  const found = loan(search, (person) => !!deadForebearOf(search, person));
  const deceased = found && deadForebearOf(search, found.sufferer);
  return deceased && { ...found, deceased };
}

export function carelessness(search: Search): Finding | undefined {
  const sufferer = bestOf(
    2,
    () => findSufferer(search, (person) => !!deadForebearOf(search, person)),
    ({ traits }) => -traits.diligence,
  );
  const deceased = sufferer && deadForebearOf(search, sufferer);
  return deceased && { sufferer, deceased, spot: waysideOf(search.around, search.luck) };
}

/** Up to half of something that a house holds, and worth no more than the lore says. */
function spoilsOf(search: Search, victim: Someone, goods: string[]): Amount | undefined {
  const { ledgers: { folk, lore }, asked, luck } = search, items = itemsOf(lore);
  const { stock } = folk.households.get(victim.household);
  const worth = asked.count * (items.get(asked.good)?.worthCoin ?? 1);
  for (const good of luck.shuffled(goods.sort())) {
    const most = worth / Math.max(1, items.get(good)?.worthCoin ?? Infinity);
    const count = Math.floor(Math.min(countOf(stock, good) / 2, most));
    if (count > 0) return { good, count };
  }
}

const goodsOf = ({ ledgers: { folk } }: Search, { household }: Someone): string[] =>
  Object.keys(folk.households.get(household).stock);

export function envy(search: Search): Finding | undefined {
  const { near, ledgers: { records } } = search;
  const sufferer = bestOf(2, () => findSufferer(search), (person) => near.purseOf(person));
  if (!sufferer) return;
  const grudgeOf = ({ family }: Someone) =>
    grudgeBetween(records, { holder: family, against: sufferer.family });
  const other = bestOf(
    4,
    () => findOther(search, sufferer, ({ title }) => title === null),
    (person) =>
      (grudgeOf(person) ? TEMPTATION.grudge : 0) + near.purseOf(person) * TEMPTATION.coin +
      person.traits.piety * TEMPTATION.piety,
  );
  const amount = other && spoilsOf(search, sufferer, goodsOf(search, sufferer));
  return amount && {
    sufferer,
    other,
    amount,
    annal: grudgeOf(other)?.cause,
    begin: () => carry(search, amount, sufferer, other),
  };
}

/** Beasts take the good that the lore names, if the house has any. They have no use for coin. */
export function den(search: Search): Finding | undefined {
  const sufferer = findSufferer(search);
  if (!sufferer) return;
  const { good } = search.asked;
  const amount = good !== COIN && spoilsOf(search, sufferer, [good]) || { good, count: 0 };
  return {
    sufferer,
    amount,
    spot: search.around.den,
    begin: () => carry(search, amount, sufferer),
  };
}
