import {
  type HeroId,
  type PersonId,
  type Records,
  type Spot,
  type Table,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { underArmsIn } from "../../folk/under_arms.ts";
import { indexOf } from "../../folk/vocabulary/census.ts";
import { type FactionId, liegemenIn } from "./faction.ts";
import { withdraw } from "./treasury.ts";

export const ORDERS = ["follow", "attack", "hold"] as const;
export type Order = typeof ORDERS[number];

export const MOST_FOLLOWING = 6, MOST_IN_A_GARRISON = 6, MOST_RECRUITS = 30;
/** One who has been struck down is up again after this long. */
export const MENDING_TICKS = 2 * TICKS_PER_HOUR;
const MOST_UNPAID_DAYS = 2;

/** A villager in a company's pay. */
export interface Recruit {
  person: PersonId;
  faction: FactionId;
  /** Coin a day. */
  wage: number;
  unpaidDays: number;
  /** They go with a player, or else keep a holding, which this is the key of. */
  leader: HeroId | null;
  garrison: string | null;
  order: Order;
  /** Where they have been told to hold. */
  post: Spot | null;
  downUntil: number;
}

export function recruitsIn(records: Records): Table<PersonId, Recruit> {
  return records.table("recruits");
}

const READS = {
  faction: ({ faction }: Readonly<Recruit>): unknown => faction,
  leader: ({ leader }: Readonly<Recruit>): unknown => leader,
  garrison: ({ garrison }: Readonly<Recruit>): unknown => garrison,
};

export function recruitsBy<K extends keyof typeof READS>(
  records: Records,
  key: K,
  value: NonNullable<Recruit[K]>,
): Readonly<Recruit>[] {
  const recruits = recruitsIn(records);
  if (recruits.size === 0) return [];
  return indexOf(recruits, READS[key]).having(value).map((person) => recruits.get(person));
}

export function enlist(
  records: Records,
  terms: Pick<Recruit, "person" | "faction" | "wage" | "leader">,
): void {
  const { person, faction } = terms;
  recruitsIn(records).put(person, {
    ...terms,
    unpaidDays: 0,
    garrison: null,
    order: "follow",
    post: null,
    downUntil: 0,
  });
  underArmsIn(records).put(person, faction);
  liegemenIn(records).put(person, faction);
}

/** They go back to their own life. */
export function dismiss(records: Records, person: PersonId): void {
  for (const table of [recruitsIn(records), underArmsIn(records), liegemenIn(records)]) {
    table.delete(person);
  }
}

/** Pays a company's recruits for a day, into their families' purses, and gives those who leave unpaid. */
export function payWages(ledgers: Ledgers, faction: FactionId): PersonId[] {
  const { records, folk } = ledgers;
  return recruitsBy(records, "faction", faction).flatMap(({ person, wage: coin, unpaidDays }) => {
    const { stock: to } = folk.households.restock(folk.people.get(person).household);
    const owed = withdraw(ledgers, faction, { to, coin, text: "Wages" }) ? 0 : unpaidDays + 1;
    if (owed !== unpaidDays) recruitsIn(records).edit(person).unpaidDays = owed;
    if (owed < MOST_UNPAID_DAYS) return [];
    dismiss(records, person);
    return [person];
  });
}
