import {
  type Amount,
  clamp,
  type HeroId,
  type HouseholdId,
  type Records,
  type SettlementId,
  type SiteId,
  type Table,
} from "../../core/mod.ts";
import { indexOf } from "../../folk/vocabulary/census.ts";
import { type Faction, type FactionId, factionsIn, type Right } from "./faction.ts";

/** What a faction can be short of. A `duty` of the lore puts one into words. */
export const NEEDS = [
  "stores",
  "relief",
  "patrol",
  "dispatch",
  "delving",
  "aid",
  "battle",
  "plunder",
] as const;
export type Need = typeof NEEDS[number];

/** One need of one faction, made particular. */
export interface Want {
  need: Need;
  /** Where it is to be met. */
  settlement: SettlementId;
  /** How many deeds it takes. None, if it is met by bringing something. */
  count: number;
  amount?: Amount;
  household?: HouseholdId;
  site?: SiteId;
  other?: FactionId;
}

export interface Duty extends Want {
  faction: FactionId;
  title: string;
  why: string;
  aim: string;
  coin: number;
  merit: number;
  done: number;
}

/** A player's name in the world, and their place in it. */
export interface Service {
  renown: number;
  /** From -100 to 100, by faction. */
  standings: Record<FactionId, number>;
  faction: FactionId | null;
  /** An index into the faction's ranks. */
  rank: number;
  /** By their own clock: up to when they have drawn their pay. */
  paidUntil: number;
  /** By the world's: when they were last playing. */
  seenAt: number;
  duty: Duty | null;
}

const UNKNOWN: Readonly<Service> = {
  renown: 0,
  standings: {},
  faction: null,
  rank: 0,
  paidUntil: 0,
  seenAt: 0,
  duty: null,
};

export function servicesIn(records: Records): Table<HeroId, Service> {
  return records.table("services");
}

export function serviceOf(records: Records, hero: HeroId): Readonly<Service> {
  return servicesIn(records).find(hero) ?? UNKNOWN;
}

export function editService(records: Records, hero: HeroId): Service {
  const services = servicesIn(records);
  if (!services.find(hero)) services.put(hero, { ...UNKNOWN, standings: {} });
  return services.edit(hero);
}

export function factionOf(records: Records, hero: HeroId): Readonly<Faction> | undefined {
  const { faction } = serviceOf(records, hero);
  return faction === null ? undefined : factionsIn(records).get(faction);
}

const served = ({ faction }: Readonly<Service>): FactionId | null => faction;

/** The players in it. */
export function heroesOf(records: Records, faction: FactionId): HeroId[] {
  return indexOf(servicesIn(records), served).having(faction);
}

export interface Bond {
  hero: HeroId;
  faction: FactionId;
}

export function standingOf(records: Records, { hero, faction }: Bond): number {
  return serviceOf(records, hero).standings[faction] ?? 0;
}

export function shiftStanding(records: Records, bond: Bond, by: number): void {
  const standing = clamp(standingOf(records, bond) + by, -100, 100);
  editService(records, bond.hero).standings[bond.faction] = standing;
}

/** In the company that they are in. */
export function hasRight(records: Records, hero: HeroId, right: Right): boolean {
  const charter = factionOf(records, hero)?.charter;
  return charter?.captain === hero ||
    (charter?.ranks[serviceOf(records, hero).rank]?.rights.includes(right) ?? false);
}
