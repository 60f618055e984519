import {
  type BuildingId,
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
import type { Biome } from "../land/plan.ts";
import type { Build, Features } from "./look.ts";

export interface Settlement {
  id: SettlementId;
  name: string;
  nation: string;
  centre: Tile;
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
  home: BuildingId;
  members: PersonId[];
  /** Goods, and the purse as `coin`. */
  stock: Stock;
}

export interface Person {
  id: PersonId;
  givenName: string;
  /** A surname in the west, a patronymic in the east. */
  familyName: string;
  nation: string;
  features: Features;
  /** In years since the founders' landing. */
  born: number;
  died: number | null;
  mother: PersonId | null;
  father: PersonId | null;
  spouse: PersonId | null;
  household: HouseholdId;
  trade: string | null;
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
  spot: Spot;
  health: number;
  /** Their pack, and their purse as `coin`. */
  stock: Stock;
  /** The coin that they dropped when they last fell. */
  lostPurse: { spot: Spot; coin: number } | null;
  /** Their own clock, which runs only while they play. Deadlines count on it. */
  playedTicks: number;
}

export interface Folk {
  settlements: Table<SettlementId, Settlement>;
  places: Table<PlaceId, Place>;
  households: Table<HouseholdId, Household>;
  people: Table<PersonId, Person>;
  heroes: Table<HeroId, Hero>;
}

export function openFolk(records: Records): Folk {
  return {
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

export function ageOf(person: Readonly<Person>, time: number): number {
  return (person.died ?? yearOf(time)) - person.born;
}

export function buildOf(person: Readonly<Person>, time: number): Build {
  const age = ageOf(person, time);
  return age < ADULT_YEARS ? "child" : age < ELDER_YEARS ? "adult" : "elder";
}

export function fullNameOf({ givenName, familyName }: Readonly<Person>): string {
  return `${givenName} ${familyName}`;
}
