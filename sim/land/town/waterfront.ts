import type { Tile } from "../../core/mod.ts";
import { everyTile, SIDES, tilesIn } from "../area.ts";
import { CELL, cellAt, Water } from "../map/coarse_map.ts";
import type { BuildingPlan } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { build, type Design, fits } from "./buildings.ts";
import { nearest, ringOf } from "./rings.ts";
import { type Site, Use } from "./site.ts";

/** How far beyond the last roof people will go for water or rock. */
export const ERRAND_TILES = 12;
const LANE_COST = 75;
/** Water that does not run on for this far is a pond. */
const OPEN_WATER_TILES = 70;
const RIVER_SIGNS: readonly Ground[] = [
  Ground.falls,
  Ground.ford,
  Ground.bridge,
  Ground.bridgeNorth,
];

/** Finds the nearest river, lake or sea. A town drains the ponds in its core on the way. */
export function surveyWater(site: Site): Tile | null {
  const { centre, form, reach } = site, seen = new Set<number>();
  const drainedTiles = form.isUrban ? form.coreTiles : 0;
  let water: Tile | null = null;
  for (let out = 0; out < (water ? drainedTiles : reach + ERRAND_TILES); out++) {
    for (const tile of ringOf(centre, out)) {
      if (site.useAt(tile[0], tile[1]) !== Use.water || seen.has(site.keyOf(...tile))) continue;
      const pond = pondAt(site, tile, seen);
      if (pond === null) water ??= tile;
      else if (out < drainedTiles) pond.forEach((wet) => site.reclaim(wet));
    }
  }
  return water;
}

/** The tiles of a pond, or null for water that goes on. Adds those that it looks at to `seen`. */
function pondAt(site: Site, start: Tile, seen: Set<number>): Tile[] | null {
  const tiles = [start], own = new Set([site.keyOf(...start)]);
  for (const [x, y] of tiles) {
    if (seen.has(site.keyOf(x, y)) || tiles.length > OPEN_WATER_TILES) return null;
    seen.add(site.keyOf(x, y));
    for (const [dx, dy] of SIDES) {
      const key = site.keyOf(x + dx, y + dy), use = site.useAt(x + dx, y + dy);
      if (RIVER_SIGNS.includes(site.survey.groundAt(x + dx, y + dy))) return null;
      if (use !== Use.water || own.has(key)) continue;
      own.add(key);
      tiles.push([x + dx, y + dy]);
    }
  }
  return tiles;
}

function isRiver({ survey: { wilds: { map } } }: Site, x: number, y: number): boolean {
  return map.water[cellAt(map.side, Math.floor(x / CELL), Math.floor(y / CELL))] === Water.river;
}

/** Builds with water along one wall, as a mill's wheel needs; or finds no such place. */
export function raiseOnBank(site: Site, design: Design): BuildingPlan | null {
  return nearest(site.centre, site.reach + ERRAND_TILES, (door) => {
    const left = door[0] - design.doorAt;
    for (const [waterside, x] of [["west", left - 1], ["east", left + design.width]] as const) {
      const race = { x, y: door[1] - 2, width: 1, height: 2 };
      if (!site.isAll(race, Use.water) || !isRiver(site, x, race.y)) continue;
      const placing = { door, side: waterside === "west" ? 1 : -1, waterside, mostCost: LANE_COST };
      if (!fits(site, design, placing)) continue;
      // No bridge or boat may come where the wheel turns.
      for (const tile of tilesIn(race)) site.promise(tile, Use.taken);
      return build(site, design, placing);
    }
    return null;
  });
}

/** Builds with its back to a cliff, as a mine's mouth needs; or finds no such place. */
export function raiseUnderCliff(site: Site, design: Design): BuildingPlan | null {
  return nearest(site.centre, site.reach + ERRAND_TILES, (door) => {
    const { width, height, doorAt } = design, { survey } = site;
    const back = { x: door[0] - doorAt, y: door[1] - height - 1, width, height: 1 };
    const isUnder = site.isAll(back, Use.cliff) &&
      everyTile(back, (x, y) => survey.groundAt(x, y) === Ground.cliff) &&
      survey.levelAt(door[0], back.y - 2) > survey.levelAt(...door);
    const placing = (isUnder ? [1, -1] : []).map((side) => ({ door, side, mostCost: LANE_COST }))
      .find((placing) => fits(site, design, placing));
    return placing ? build(site, design, placing) : null;
  });
}
