import {
  type AnnalId,
  type BuildingId,
  type FamilyId,
  type HeroId,
  type HouseholdId,
  type PersonId,
  type PlaceId,
  type Records,
  type SettlementId,
  type Spot,
  type Stock,
  type Table,
  type Tile,
  yearOf,
} from "../core/mod.ts";
import type { Biome, Rank, Riches, Style } from "../land/plan.ts";
import type { Kit } from "./kit.ts";
import type { Build, Features } from "./look.ts";

/** The years from one figure of a `census` to the next. */
export const CENSUS_YEARS = 10;

export interface Settlement {
  id: SettlementId;
  name: string;
  /** The nation that holds it, or held it last. */
  nation: string;
  centre: Tile;
  /** That of the people who founded it. */
  style: Style;
  rank: Rank;
  riches: Riches;
  founded: number;
  /** When its last people left. A ruin has no plan, and no household with a home. */
  abandoned: number | null;
  /** Each nation that has held it, from its founding on. */
  holders: { from: number; nation: string }[];
  /** How many lived there in the years 0, 10, 20 and so on. */
  census: number[];
  lord: PersonId | null;
}

/** A stretch of the wild that people have a name for. */
export interface Place {
  id: PlaceId;
  name: string;
  biome: Biome;
  centre: Tile;
  radiusTiles: number;
  /** The settlement whose people go there. */
  settlement: SettlementId;
}

export interface Household {
  id: HouseholdId;
  settlement: SettlementId;
  /** Null for the one household in each settlement that stands for its long dead. */
  home: BuildingId | null;
  /** Its head comes first. The dead leave it, so it is empty until someone takes the house up. */
  members: PersonId[];
  /** Goods, and the purse as `coin`. */
  stock: Stock;
}

/** What runs in families besides looks. Each is a whole number from 0 to 100. */
export const TRAITS = ["boldness", "warmth", "piety", "diligence", "wit", "vigour"] as const;
export type Trait = typeof TRAITS[number];
export type Traits = Record<Trait, number>;

export interface Person {
  id: PersonId;
  givenName: string;
  /** A surname in the west, a patronymic in the east. */
  familyName: string;
  nation: string;
  family: FamilyId;
  features: Features;
  traits: Traits;
  /** The name of a `temperament` in the lore, which their traits incline them to. */
  temperament: string;
  /** Such as "Queen" or "Boyar", for the highest office that they have held. */
  title: string | null;
  birthplace: SettlementId;
  /** In years since the founders' landing. */
  born: number;
  died: number | null;
  /** How they died, as words that follow "died": "of the plague". `annal` is the event to blame. */
  fate: { text: string; annal: AnnalId | null } | null;
  mother: PersonId | null;
  father: PersonId | null;
  /** Null once either has died. */
  spouse: PersonId | null;
  marriages: { spouse: PersonId; year: number }[];
  household: HouseholdId;
  trade: string | null;
  /** Where a host has slowed ageing: how old they were in a year, and the pace since, up to 1. */
  ageing?: { year: number; age: number; pace: number };
}

/** A player's character. */
export interface Hero {
  id: HeroId;
  account: string;
  name: string;
  nation: string;
  features: Features;
  /** The family that they were born into, under whose roof they wake. */
  household: HouseholdId;
  mother: PersonId;
  father: PersonId;
  /** The player whose invitation they came by. */
  inviter: HeroId | null;
  spot: Spot;
  health: number;
  /** Their pack, and their purse as `coin`. */
  stock: Stock;
  kit: Kit;
  /** The coin that they dropped when they last fell. */
  lostPurse: { spot: Spot; coin: number } | null;
  /** Their own clock, which runs only while they play. Deadlines count on it. */
  playedTicks: number;
}

export interface Folk {
  /** All the tables that these are among. */
  records: Records;
  settlements: Table<SettlementId, Settlement>;
  places: Table<PlaceId, Place>;
  households: Table<HouseholdId, Household>;
  people: Table<PersonId, Person>;
  heroes: Table<HeroId, Hero>;
}

export function openFolk(records: Records): Folk {
  return {
    records,
    settlements: records.table("settlements"),
    places: records.table("places"),
    households: records.table("households"),
    people: records.table("people"),
    heroes: records.table("heroes"),
  };
}

/** Where a villager's or a hero's family lives. */
export function settlementOf(
  folk: Folk,
  { household }: { household: HouseholdId },
): Readonly<Settlement> {
  return folk.settlements.get(folk.households.get(household).settlement);
}

export const ADULT_YEARS = 16;
export const ELDER_YEARS = 60;

export function ageIn({ born, ageing }: Readonly<Person>, year: number): number {
  if (!ageing) return year - born;
  return Math.min(year - born, ageing.age + Math.max(0, year - ageing.year) * ageing.pace);
}

export function ageOf(person: Readonly<Person>, time: number): number {
  return ageIn(person, Math.min(person.died ?? Infinity, yearOf(time)));
}

export function buildOf(person: Readonly<Person>, time: number): Build {
  const age = ageOf(person, time);
  return age < ADULT_YEARS ? "child" : age < ELDER_YEARS ? "adult" : "elder";
}

export function fullNameOf({ givenName, familyName }: Readonly<Person>): string {
  return `${givenName} ${familyName}`;
}
