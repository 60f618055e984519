import { type Obstacles, squareAt, squareKey } from "../action/terrain.ts";
import { AHEAD, FACINGS, hashPoint, type Spot, TILE } from "../core/mod.ts";
import { ageOf, buildOf, type Person } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import type { BuildingKind, BuildingPlan, SettlementPlan } from "../land/mod.ts";
import type { World } from "./world.ts";

/** Where someone spends the day. Those at court stand guard in the keep. */
export type Station = "yard" | "street" | "hearth" | "court";

/** Of those who do not have to be seen. A hamlet has so few that more of them must be out. */
const SHARE_OUTDOORS = { hamlet: 0.6, elsewhere: 0.35 };

const MOST_IN_A_YARD = 2;
const TODDLING_YEARS = 4;

/** The head of one of these is found within, at the head of the room. */
const SEATS: readonly BuildingKind[] = ["keep", "hall", "minster"];
/** These are never left empty: someone is behind the counter, or before the altar. */
const TENDED: readonly BuildingKind[] = ["inn", "chapel"];
const THRONE_GUARDS = 2;

/** The living under one roof. The first of each trade keeps the yard, where they can be found. */
export function stationsIn(world: World, home: BuildingPlan): Map<Readonly<Person>, Station> {
  const { folk, land, time } = world, stations = new Map<Readonly<Person>, Station>();
  const worked = new Set<string>(), people = peopleOf(world, home), [head] = people;
  if (head === undefined) return stations;
  const town = land.settlement(folk.households.get(head.household).settlement);
  const share = SHARE_OUTDOORS[town.rank === "hamlet" ? "hamlet" : "elsewhere"];
  const isSeat = SEATS.includes(home.kind);
  if (isSeat) stations.set(head, "hearth");
  if (TENDED.includes(home.kind)) {
    const helper = people.slice(1).find((person) => buildOf(person, time) !== "child");
    stations.set(helper ?? head, "hearth");
  }
  if (guardhousesOf(town).includes(home)) stations.set(head, "court");
  for (const person of people.filter((person) => !stations.has(person))) {
    const { trade } = person, isOut = hashPoint(person.id, home.id) < share;
    const isFirst = !isSeat && trade !== null && !worked.has(trade) && worked.size < MOST_IN_A_YARD;
    const isAbout = isOut && home.kind !== "keep" && ageOf(person, time) >= TODDLING_YEARS;
    if (isFirst) worked.add(trade);
    stations.set(person, isFirst ? "yard" : isAbout ? "street" : "hearth");
  }
  return stations;
}

/** Whoever has a body at a building, in the order of their places. A keep has its guards too. */
export function presentAt(world: World, home: BuildingPlan): [Readonly<Person>, Station][] {
  const own = [...stationsIn(world, home)].filter(([, station]) => station !== "court");
  const ruler = own[0]?.[0];
  if (home.kind !== "keep" || ruler === undefined) return own;
  const town = world.land.settlement(world.folk.households.get(ruler.household).settlement);
  const guards = guardhousesOf(town).flatMap((barracks) => peopleOf(world, barracks).slice(0, 1));
  return own.toSpliced(
    1,
    0,
    ...guards.map((guard): [Readonly<Person>, Station] => [guard, "hearth"]),
  );
}

export function keepOf({ buildings }: SettlementPlan): BuildingPlan | undefined {
  return buildings.find(({ kind }) => kind === "keep");
}

/** The barracks that each send one to stand by the throne. */
function guardhousesOf(town: SettlementPlan): BuildingPlan[] {
  if (!keepOf(town)) return [];
  return town.buildings.filter(({ kind }) => kind === "barracks").slice(0, THRONE_GUARDS);
}

/** The living of a house. Those whose trade it was built for come first, and a lord before all. */
function peopleOf({ folk, lore }: World, home: BuildingPlan): Readonly<Person>[] {
  const placeOf = ({ id, trade, household }: Readonly<Person>): number => {
    const work = tradesOf(lore).get(trade ?? "");
    if (work?.worksAt !== home.kind || work.kinTrades.length === 0) return 2;
    return folk.settlements.get(folk.households.get(household).settlement).lord === id ? 0 : 1;
  };
  return [...censusOf(folk).householdsByHome.having(home.id)]
    .flatMap((id) => folk.households.get(id).members.map((member) => folk.people.get(member)))
    .filter(({ died }) => died === null).sort((a, b) => placeOf(a) - placeOf(b));
}

const MOST_TILES_TRIED = 60;

/** The tiles on which villagers stand, or which they are walking to. No two share one. */
export class Standings {
  readonly #taken = new Set<number>();

  constructor(private readonly obstacles: Obstacles) {}

  take(spot: Spot): void {
    this.#taken.add(keyOf(spot));
  }

  release(spot: Spot): void {
    this.#taken.delete(keyOf(spot));
  }

  /** Nobody is on it, nor so close above or below that one would hide the other. */
  hasElbowRoom(spot: Spot): boolean {
    return [spot, ...besideOf(spot)].every((each) => !this.#taken.has(keyOf(each)));
  }

  /** The nearest by foot that has elbow room, or failing that is free. `shunned` are kept clear. */
  nearest(spot: Spot, shunned: readonly Spot[]): Spot | null {
    const reached = [spot], seen = new Set([keyOf(spot)]), barred = new Set(shunned.map(keyOf));
    let cramped: Spot | null = null;
    for (const each of reached) {
      if (!barred.has(keyOf(each)) && !this.#taken.has(keyOf(each))) {
        if (this.hasElbowRoom(each)) return each;
        cramped ??= each;
      }
      for (const next of reached.length < MOST_TILES_TRIED ? besideOf(each) : []) {
        const { space, x, y } = squareAt(next);
        if (seen.has(keyOf(next)) || this.obstacles.isSolid(space, x, y)) continue;
        seen.add(keyOf(next));
        reached.push(next);
      }
    }
    return cramped;
  }
}

function keyOf(spot: Spot): number {
  return squareKey(squareAt(spot));
}

function besideOf({ space, x, y }: Spot): Spot[] {
  return FACINGS.map((way) => ({ space, x: x + AHEAD[way].x * TILE, y: y + AHEAD[way].y * TILE }));
}
