import type { Random, Tile } from "../../core/mod.ts";
import { SIDES } from "../area.ts";
import type { Style } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { Ground, partsOf, type Prop } from "../tiles.ts";

/** A village while it is being laid out. */
export interface Site {
  survey: Survey;
  random: Random;
  style: Style;
  centre: Tile;
  /** Added to as places worth lingering at are built. */
  haunts: Tile[];
}

/** Buildings and plots keep within this many tiles of the centre, along each axis. */
export const REACH_TILES = 19;
const LONGEST_LANE_TILES = 14;

/** Lays a lane from a tile to the nearest street, and says whether there was a way. */
export function layLane({ survey }: Site, start: Tile): boolean {
  if (!survey.isFree(...start)) return survey.isStreet(...start);
  const seen = new Set([survey.keyOf(...start)]), lanes: Tile[][] = [[start]];
  for (const lane of lanes) {
    const [x, y] = lane.at(-1) ?? start;
    for (const [dx, dy] of SIDES) {
      const next: Tile = [x + dx, y + dy];
      if (survey.isStreet(...next) && isLevelStreet(survey.groundAt(...next))) {
        for (const tile of lane) survey.lay(tile, Ground.road);
        return true;
      }
      if (lane.length >= LONGEST_LANE_TILES || seen.has(survey.keyOf(...next))) continue;
      seen.add(survey.keyOf(...next));
      if (survey.isFree(...next)) lanes.push([...lane, next]);
    }
  }
  return false;
}

/** Stairs and bridges have rails, so no lane joins them from the side. */
function isLevelStreet(ground: Ground): boolean {
  return ground === Ground.road || ground === Ground.cobbles || ground === Ground.boardwalk;
}

/** Stands a prop on free grass, and says whether there was room. */
export function putIfFree({ survey }: Site, tile: Tile, prop: Prop): boolean {
  const fits = partsOf(prop, tile).every(([x, y]) => survey.isFree(x, y));
  if (fits) survey.put(tile, prop);
  return fits;
}
