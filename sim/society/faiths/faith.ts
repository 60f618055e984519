import type { FaithId } from "../../core/deeds/society.ts";
import type {
  AnnalId,
  HeroId,
  PersonId,
  Records,
  Season,
  SettlementId,
  Table,
} from "../../core/mod.ts";
import type { Person } from "../../folk/people.ts";
import { indexOf } from "../../folk/vocabulary/census.ts";
import type { Banner } from "../banners.ts";

export type { FaithId };

export interface HolyDay {
  name: string;
  season: Season;
  /** From 1. */
  day: number;
}

/** The parts of a faith, each by its name in the lore, which may since have lost it. */
export interface Creed {
  deity: string;
  tenets: string[];
  taboos: string[];
  rites: string[];
  /** In the order in which they are granted. */
  boons: string[];
}

export interface Faith extends Creed {
  id: FaithId;
  /** These two as they stand in a sentence: "the Wet Brethren", "the Mother Below". */
  name: string;
  god: string;
  /** The `faith` of the lore that it is, if it was written whole. */
  written: string | null;
  /** The nation whose state religion it is. */
  nation: string | null;
  symbol: Banner;
  myth: string;
  /** How it began, in a sentence or three. */
  origin: string;
  /** A villager; or, for a player's sect, its `prophet`. A state religion came with the landing. */
  founder: PersonId | null;
  prophet: HeroId | null;
  /** In years. */
  founded: number;
  /** The event that it came of, which may since have been forgotten. */
  cause: AnnalId | null;
  /** What a sect broke from. */
  parent: FaithId | null;
  /** Where its first shrine is, to which pilgrims go. */
  seat: SettlementId;
  holyDays: HolyDay[];
}

export function faithsIn(records: Records): Table<FaithId, Faith> {
  return records.table("faiths");
}

export function stateFaithOf(records: Records, nation: string): Readonly<Faith> | undefined {
  return faithsIn(records).values().find((faith) => faith.nation === nation);
}

/** The faith of everyone, living or dead, who does not keep that of the nation of their birth. */
export function believersIn(records: Records): Table<PersonId, FaithId> {
  return records.table("believers");
}

export function faithOfPerson(
  records: Records,
  { id, nation }: Readonly<Person>,
): Readonly<Faith> | undefined {
  const own = believersIn(records).find(id);
  return own === undefined ? stateFaithOf(records, nation) : faithsIn(records).get(own);
}

const itself = (faith: unknown): unknown => faith;

/** The dead among them. It leaves out those who were born into a state religion. */
export function believersOf(records: Records, faith: FaithId): PersonId[] {
  return indexOf(believersIn(records), itself).having(faith);
}

export function convert(records: Records, person: Readonly<Person>, faith: Readonly<Faith>): void {
  if (faith.nation === person.nation) believersIn(records).delete(person.id);
  else believersIn(records).put(person.id, faith.id);
}

export interface Shrine {
  faith: FaithId;
  /** In years. */
  raised: number;
  /** The player who raised it. */
  by: HeroId | null;
  /** Until when players' offerings and rites make up for what its people lack in zeal. */
  ferventUntil: number;
  /** Its god blesses the work of the settlement. */
  isDevout: boolean;
}

/** A settlement's, the oldest first. */
export function shrinesIn(records: Records): Table<SettlementId, Shrine[]> {
  return records.table("shrines");
}

export interface ShrineSite {
  settlement: SettlementId;
  faith: FaithId;
}

export function shrineAt(records: Records, { settlement, faith }: ShrineSite): Shrine | undefined {
  return shrinesIn(records).find(settlement)?.find((shrine) => shrine.faith === faith);
}

/** In the order of their ids. */
export function settlementsWithShrineOf(records: Records, faith: FaithId): SettlementId[] {
  return shrinesIn(records).entries()
    .filter(([, shrines]) => shrines.some((shrine) => shrine.faith === faith))
    .map(([settlement]) => settlement).toArray().sort((a, b) => a - b);
}
