/** What a household likes to hold, which follows from who lives in it. */
import {
  type Amount,
  COIN,
  hashPoint,
  hashText,
  type HouseholdId,
  type PersonId,
  type SettlementId,
} from "../../core/mod.ts";
import { type Lore, perLore } from "../../lore/mod.ts";
import type { Job, Trade, Want } from "../kinds.ts";
import type { Folk, Household } from "../people.ts";
import { censusOf } from "../vocabulary/census.ts";
import { itemsOf, tradesOf } from "../vocabulary/declarations.ts";
import { wantsOf } from "../vocabulary/livings.ts";

export interface Books {
  readonly folk: Folk;
  readonly lore: Lore;
}

const DAYS_IN_STORE = 4;
const DAYS_IN_BARN = 20;
const RARE_SHARE = 1 / 3;
/** A workshop keeps two of a thing that takes a day to make, and one if it is worth this much. */
const COSTLY_COIN = 35;
const DEAR_COIN = 12;
/** The reserve of a household whose trade names no purse. */
const PLAIN_RESERVE_COIN = 10;

/** One good that a household has to do with. */
export interface Line {
  good: string;
  /** The good's place among the lore's items. */
  index: number;
  /** How many it likes to hold for its own use. It sells only what it has beyond these. */
  keeps: number;
  /** With fewer than this it is short, and buys. */
  low: number;
  /** How many more it makes or buys, to sell. */
  shelf: number;
  /** How many of the shelf it buys in. */
  deals: number;
  purpose: "food" | "work" | "comfort" | "sale";
}

export interface Worker {
  person: PersonId;
  trade: Trade;
  jobs: { job: Job; line: Line }[];
}

export interface Budget {
  household: HouseholdId;
  mouths: number;
  /** The head first. */
  workers: Worker[];
  /** What the head must have to do a day of the trade's main job. */
  essentials: Amount[];
  /** In the order in which it buys. */
  lines: Line[];
  lineOf: Map<string, Line>;
  /** Each want, with the good that it likes to meet it with. */
  tastes: { want: Want; good: string }[];
  /** The coin on which it pays no wages, tithes or taxes. */
  reserve: number;
}

export const goodsOf = perLore((lore) => [...itemsOf(lore).values()]);
export const indexesOf = perLore((lore) => new Map(goodsOf(lore).map(({ id }, at) => [id, at])));

function shelfFor({ makes, seasons }: Job, lore: Lore): number {
  const worth = itemsOf(lore).get(makes.good)?.worthCoin ?? 0;
  if (seasons) return makes.count * DAYS_IN_BARN;
  return makes.count * (worth >= COSTLY_COIN ? 1 : worth >= DEAR_COIN ? 2 : DAYS_IN_STORE);
}

function draftBudget({ folk, lore }: Books, { id, members }: Readonly<Household>): Budget {
  const lineOf = new Map<string, Line>(), mouths = members.length;
  const line = (good: string, purpose: Line["purpose"]): Line => {
    const index = indexesOf(lore).get(good) ?? 0;
    const found = lineOf.get(good) ??
      { good, index, keeps: 0, low: 0, shelf: 0, deals: 0, purpose };
    lineOf.set(good, found);
    return found;
  };
  const keep = (each: Line, count: number, low = count / 2): void => {
    each.keeps += Math.ceil(count);
    each.low += Math.ceil(low);
  };
  const luckFor = (name: string): number => hashPoint(id, hashText(name));
  const hands = members.flatMap((person) => {
    const trade = tradesOf(lore).get(folk.people.get(person).trade ?? "");
    const jobs = trade?.jobs.filter((job) => !job.isRare || luckFor(job.makes.good) < RARE_SHARE);
    return trade && jobs ? [{ person, trade, jobs }] : [];
  });
  const made = new Set(hands.flatMap(({ jobs }) => jobs.map(({ makes }) => makes.good)));
  const tastes = mouths === 0 ? [] : [...wantsOf(lore).values()].map((want) => ({
    want,
    good: want.goods.find((good) => made.has(good)) ??
      want.goods[Math.floor(luckFor(want.id) * want.goods.length)] ?? "",
  }));
  const stockUp = (isFood: boolean): void => {
    for (const { want, good } of tastes.filter(({ want }) => want.isFood === isFood)) {
      keep(line(good, isFood ? "food" : "comfort"), DAYS_IN_STORE * mouths / want.lastsDays);
    }
  };
  stockUp(true);
  for (const { trade, jobs } of hands) {
    for (const { good, count } of trade.needsPerDay) {
      keep(line(good, "work"), count * DAYS_IN_STORE, count * DAYS_IN_STORE);
    }
    const inputs = jobs.flatMap(({ from }, at) =>
      from.map(({ good, count }) => ({
        good,
        count,
        store: at === 0 ? count * DAYS_IN_STORE : count,
      }))
    );
    for (const [good, uses] of Map.groupBy(inputs, ({ good }) => good)) {
      const store = Math.max(...uses.map(({ store }) => store));
      keep(line(good, "work"), store, Math.max(store / 2, ...uses.map(({ count }) => count)));
    }
    for (const { good, lastsDays } of trade.wearsOut) {
      keep(line(good, "work"), DAYS_IN_STORE / lastsDays);
    }
  }
  stockUp(false);
  const workers = hands.map(({ person, trade, jobs }) => {
    for (const { good, count } of trade.dealsIn) {
      line(good, "sale").deals += count;
      line(good, "sale").shelf += count;
    }
    for (const job of jobs) line(job.makes.good, "sale").shelf += shelfFor(job, lore);
    return {
      person,
      trade,
      jobs: jobs.map((job) => ({ job, line: line(job.makes.good, "sale") })),
    };
  });
  // Coin is what goods are bought with, whatever a writer has a trade make or need.
  lineOf.delete(COIN);
  const purse = hands[0]?.trade.startsWith.find(({ good }) => good === COIN)?.count.least;
  const reserve = mouths === 0 ? 0 : Math.max(PLAIN_RESERVE_COIN, Math.ceil((purse ?? 0) / 2));
  const essentials = [...hands[0]?.trade.needsPerDay ?? [], ...hands[0]?.jobs[0]?.from ?? []];
  const lines = [...lineOf.values()];
  return { household: id, mouths, workers, essentials, lines, lineOf, tastes, reserve };
}

/** Drafts each budget once, and again when the household or the work of anyone in it changes. */
class Drafts {
  readonly #byHousehold = new Map<HouseholdId, { budget: Budget; basis: string }>();
  readonly #bySettlement = new Map<SettlementId, Budget[]>();
  readonly #doubted = new Set<HouseholdId>();

  constructor(private books: Books) {
    const { people, households } = books.folk;
    households.watchFiling((id) => this.#doubted.add(id));
    people.watchFiling((id) => {
      const person = people.find(id);
      if (person) this.#doubted.add(person.household);
    });
  }

  /** Under new lore, every budget is drafted afresh. */
  under(lore: Lore): this {
    if (lore === this.books.lore) return this;
    this.books = { folk: this.books.folk, lore };
    this.#byHousehold.clear();
    this.#bySettlement.clear();
    return this;
  }

  of(id: HouseholdId): Budget {
    this.#renew();
    return this.#byHousehold.get(id)?.budget ?? this.#draft(id);
  }

  in(settlement: SettlementId): readonly Budget[] {
    this.#renew();
    let budgets = this.#bySettlement.get(settlement);
    if (!budgets) {
      budgets = homesIn(this.books, settlement).map((id) => this.of(id));
      this.#bySettlement.set(settlement, budgets);
    }
    return budgets;
  }

  #renew(): void {
    if (this.#doubted.size === 0) return;
    for (const id of this.#doubted) if (this.books.folk.households.find(id)) this.#draft(id);
    this.#doubted.clear();
  }

  #draft(id: HouseholdId): Budget {
    const { people, households } = this.books.folk, household = households.get(id);
    const members = household.home === null ? [] : household.members;
    const basis = `${household.home} ${members.map((each) => `${each} ${people.get(each).trade}`)}`;
    const known = this.#byHousehold.get(id);
    if (known?.basis === basis) return known.budget;
    const budget = draftBudget(this.books, { ...household, members });
    this.#byHousehold.set(id, { budget, basis });
    this.#bySettlement.delete(household.settlement);
    return budget;
  }
}

const drafts = new WeakMap<Folk["households"], Drafts>();

function draftsIn({ folk, lore }: Books): Drafts {
  let kept = drafts.get(folk.households);
  if (!kept) drafts.set(folk.households, kept = new Drafts({ folk, lore }));
  return kept.under(lore);
}

export function budgetOf(books: Books, id: HouseholdId): Budget {
  return draftsIn(books).of(id);
}

/** Those of `homesIn`. */
export function budgetsIn(books: Books, settlement: SettlementId): readonly Budget[] {
  return draftsIn(books).in(settlement);
}

/** Those of a settlement's households that have a roof, in the order of their ids. */
export function homesIn({ folk }: Pick<Books, "folk">, settlement: SettlementId): HouseholdId[] {
  return censusOf(folk).householdsBySettlement.having(settlement)
    .filter((id) => folk.households.get(id).home !== null);
}
