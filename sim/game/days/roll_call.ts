import { centreOf, isWithin, OVERWORLD, TILE, type Tile } from "../../core/mod.ts";
import type { World } from "../world.ts";
import { postOf } from "./duties.ts";
import type { Resident } from "./resident.ts";
import { streetsOf } from "./streets.ts";

/** Of everyone in the settlements that players are near. It asks where bodies are, not where they should be. */
export interface RollCall {
  people: number;
  /** Lying under their own roof: in a bed, or on a pallet where the house has too few. */
  inOwnBeds: number;
  workers: number;
  atWorkplaces: number;
}

const WORKPLACE_REACH = 4 * TILE;
const LEISURE: readonly string[] = ["sleep", "ail", "eat", "drink", "pray", "sit", "cower"];

function isAbed({ body: { space, act }, dweller: { home } }: Resident): boolean {
  return space === home.id && (act === "sleep" || act === "ail");
}

/** A workshop's own room counts as its workplace, since rain sends the work indoors. */
function isAtWorkplace(world: World, { body, dweller }: Resident): boolean {
  const { workplace, building } = postOf(world, dweller),
    streets = streetsOf(dweller.town, world.plan);
  const isBy = (tile: Tile): boolean => isWithin(body, centreOf(tile), WORKPLACE_REACH);
  if (LEISURE.includes(body.act)) return false;
  const isInside = body.space === building.id;
  switch (workplace) {
    case "room":
    case "court":
      return isInside;
    case "yard":
      return isInside || isBy(building.yard) || isBy(building.door);
    case "fields":
      return isBy(building.yard) || streets.near(building).fields.some(isBy);
    case "square":
      return streets.wells.some(isBy);
    case "streets":
      return body.space === OVERWORLD;
  }
}

export function callRoll(world: World, residents: readonly Resident[]): RollCall {
  const workers = residents.filter(({ dweller }) => dweller.person.trade !== null);
  return {
    people: residents.length,
    inOwnBeds: residents.filter(isAbed).length,
    workers: workers.length,
    atWorkplaces: workers.filter((worker) => isAtWorkplace(world, worker)).length,
  };
}
