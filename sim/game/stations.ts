import { type Obstacles, squareAt, squareKey } from "../action/terrain.ts";
import { AHEAD, FACINGS, hashPoint, type Spot, TILE } from "../core/mod.ts";
import { ageOf, type Person } from "../folk/people.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import type { BuildingPlan } from "../land/mod.ts";
import type { World } from "./world.ts";

/** Where someone spends the day. */
export type Station = "yard" | "street" | "hearth";

/** Of those who do not have to be seen. A hamlet has so few that more of them must be out. */
const SHARE_OUTDOORS = { hamlet: 0.6, elsewhere: 0.35 };

const MOST_IN_A_YARD = 2;
const TODDLING_YEARS = 4;

/** The living under one roof. The first of each trade keeps the yard, where they can be found. */
export function stationsIn(world: World, home: BuildingPlan): Map<Readonly<Person>, Station> {
  const { folk, land, time } = world, stations = new Map<Readonly<Person>, Station>();
  const worked = new Set<string>();
  for (const id of censusOf(folk).householdsByHome.having(home.id)) {
    const { members, settlement } = folk.households.get(id);
    const share =
      SHARE_OUTDOORS[land.settlement(settlement).rank === "hamlet" ? "hamlet" : "elsewhere"];
    for (const person of members.map((member) => folk.people.get(member))) {
      if (person.died !== null) continue;
      const { trade } = person, isOut = hashPoint(person.id, home.id) < share;
      const isFirst = trade !== null && !worked.has(trade) && worked.size < MOST_IN_A_YARD;
      const isAbout = isOut && ageOf(person, time) >= TODDLING_YEARS;
      if (isFirst) worked.add(trade);
      stations.set(person, isFirst ? "yard" : isAbout ? "street" : "hearth");
    }
  }
  return stations;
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
