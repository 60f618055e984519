import { centreOf, OVERWORLD, type Spot, type Tile, tileOf } from "../../core/mod.ts";
import type { LivingLand } from "../living_land.ts";
import type { Place } from "./places.ts";
import { roomOf } from "./rooms.ts";
import type { Streets } from "./streets.ts";
import type { Ways } from "./ways.ts";

interface Setting {
  land: LivingLand;
  streets: Streets;
}

export function tileAt({ x, y }: Spot): Tile {
  return [tileOf(x), tileOf(y)];
}

export function waysOf(space: number, { land, streets }: Setting): Ways {
  return space === OVERWORLD ? streets.ways : roomOf(land.building(space)).ways;
}

/**
 * The points that lead from an open tile to a place, the last first. Where one is in another space
 * than the one before, a door lies between them. Null if there is no way.
 */
export function journey(from: Spot, to: Place, on: Setting): Spot[] | null {
  const points: Spot[] = [];
  let here = from;
  const walk = (goal: Tile): boolean => {
    const route = waysOf(here.space, on).route(tileAt(here), goal);
    for (const tile of route ?? []) points.push(centreOf(tile, here.space));
    return route !== null;
  };
  const { space } = to.spot;
  if (here.space !== space && here.space !== OVERWORLD) {
    const building = on.land.building(here.space), [x, y] = roomOf(building).doorway;
    if (!walk([x, y - 1])) return null;
    points.push(centreOf([x, y], here.space), centreOf([building.door[0], building.door[1] - 1]));
    here = centreOf(building.door);
  }
  if (here.space !== space) {
    const building = on.land.building(space), [x, y] = roomOf(building).doorway;
    if (!walk(building.door)) return null;
    points.push(centreOf([building.door[0], building.door[1] - 1]), centreOf([x, y], space));
    here = centreOf([x, y - 1], space);
  }
  return walk(to.step) ? [...points, to.spot].reverse() : null;
}
