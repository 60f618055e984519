import { ageOf, buildOf, type Person } from "../../folk/people.ts";
import { tradesOf } from "../../folk/vocabulary.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import { routineOf, type Workplace } from "../../folk/vocabulary/routines.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { BuildingKind, BuildingPlan, SettlementPlan } from "../../land/mod.ts";
import type { World } from "../world.ts";
import { streetsOf } from "./streets.ts";

/** Someone, and where they live. */
export interface Dweller {
  person: Readonly<Person>;
  home: BuildingPlan;
  town: SettlementPlan;
}

/** Where someone works. */
export interface Post {
  workplace: Workplace | "court";
  building: BuildingPlan;
  /** They have the yard, or the head of the room. */
  isMaster: boolean;
}

const THRONE_GUARDS = 2;
/** Each night, one house in so many sends someone to keep the watch. */
const HOUSES_A_WATCHMAN = 9;
const SPARED_THE_WATCH: readonly BuildingKind[] = ["keep", "hall", "minster", "inn", "barracks"];
const WATCHING_YEARS = { least: 18, most: 60 };

/** Null for the dead, and for one whose household has no roof. */
export function dwellerOf({ folk, land }: World, person: Readonly<Person>): Dweller | null {
  const household = folk.households.find(person.household);
  if (person.died !== null || !household || household.home === null) return null;
  return {
    person,
    home: land.building(household.home),
    town: land.settlement(household.settlement),
  };
}

/** The living of a house, in the order of their beds. */
export function peopleOf({ folk }: World, home: BuildingPlan): Readonly<Person>[] {
  const { householdsByHome, livingByHousehold } = censusOf(folk);
  return householdsByHome.having(home.id).flatMap((id) => livingByHousehold.having(id))
    .sort((a, b) => a - b).map((id) => folk.people.get(id));
}

/** The one whose trade a house follows: a lord before all, and then the head of its household. */
function masterOf(world: World, { home, town, person }: Dweller): Readonly<Person> | undefined {
  const { folk, lore } = world, { lord } = folk.settlements.get(town.id);
  const { members } = folk.households.get(person.household);
  const workers = peopleOf(world, home).filter(({ trade }) => trade !== null);
  return cheapestFirst(workers, ({ id, trade }) => {
    const isOfHouse = tradesOf(lore).get(trade ?? "")?.worksAt === home.kind;
    return id === lord ? -1 : members.indexOf(id) + (isOfHouse ? 0 : members.length);
  })[0];
}

export function nearestOf(
  { home, town }: Dweller,
  isFit: (building: BuildingPlan) => boolean,
): BuildingPlan | undefined {
  return cheapestFirst(town.buildings.filter(isFit), ({ door }) => apart(door, home.door))[0];
}

/** The keep in which someone stands by the throne, if their barracks sends them there. */
export function courtOf(world: World, dweller: Dweller): BuildingPlan | undefined {
  const { home, town: { buildings }, person } = dweller;
  if (home.kind !== "barracks" || masterOf(world, dweller)?.id !== person.id) return undefined;
  const isSender =
    buildings.filter(({ kind }) => kind === "barracks").indexOf(home) < THRONE_GUARDS;
  return isSender ? buildings.find(({ kind }) => kind === "keep") : undefined;
}

export function postOf(world: World, dweller: Dweller): Post {
  const { person: { id, trade }, home, town } = dweller, court = courtOf(world, dweller);
  if (court) return { workplace: "court", building: court, isMaster: false };
  const { workplace } = routineOf(world.lore, trade ?? "");
  const isMaster = masterOf(world, dweller)?.id === id;
  const kind = tradesOf(world.lore).get(trade ?? "")?.worksAt ?? "house";
  const isHired = !isMaster && kind !== home.kind && kind !== "house";
  const building = isHired && nearestOf(dweller, (each) => each.kind === kind) || home;
  const streets = streetsOf(town, world.plan), post = { workplace, building, isMaster };
  if (isMaster && streets.hasStall(home)) return { ...post, workplace: "yard" };
  if (workplace === "fields" && streets.near(building).fields.length === 0) {
    return { ...post, workplace: "yard" };
  }
  // A yard has room for one. Where ground is dear there is none, and the tools are all indoors.
  const hasNoYard = (building.stack === null || !isMaster) && building.tools.length > 0;
  return workplace === "yard" && hasNoYard ? { ...post, workplace: "room" } : post;
}

/** Houses take the night watch in turn, and each sends its boldest but for its head. */
export function keepsWatch(world: World, { person, home, town }: Dweller, night: number): boolean {
  const { buildings } = town, turns = Math.min(buildings.length, HOUSES_A_WATCHMAN);
  if ((buildings.indexOf(home) + night) % turns !== 0) return false;
  if (SPARED_THE_WATCH.includes(home.kind) || buildOf(person, world.time) === "child") return false;
  const [head] = world.folk.households.get(person.household).members;
  const able = peopleOf(world, home).filter((each) => {
    const age = ageOf(each, world.time);
    return each.id !== head && age >= WATCHING_YEARS.least && age < WATCHING_YEARS.most;
  });
  return cheapestFirst(able, ({ traits }) => -traits.boldness)[0]?.id === person.id;
}
