import type { Tile } from "../../core/mod.ts";
import { everyTile, SIDES, tilesIn } from "../area.ts";
import { CELL, cellAt, Water } from "../map/coarse_map.ts";
import type { BuildingPlan } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { build, type Design, fits, type Placing } from "./buildings.ts";
import { nearest, ringOf } from "./rings.ts";
import { type Site, Use } from "./site.ts";

/** How far beyond the last roof people will go for water or rock. */
const ERRAND_TILES = 12;
const LANE_COST = 75;
/** Water that does not run on for this far is a pond. */
const OPEN_WATER_TILES = 70;
/** A town clears its ground as far out as a wall may stand. */
const DRAINED_REACHES = 1.3;
const RIVER_SIGNS: readonly Ground[] = [
  Ground.falls,
  Ground.ford,
  Ground.bridge,
  Ground.bridgeNorth,
];

/** Finds the nearest river, lake or sea. On the way, drains ponds and quarries crags. */
export function surveyWater(site: Site): Tile | null {
  const { centre, form, reach } = site, seen = new Set<number>();
  const drainedTiles = form.isUrban ? reach * DRAINED_REACHES : form.coreTiles;
  let water: Tile | null = null;
  for (let out = 0; out < (water ? drainedTiles : reach + ERRAND_TILES); out++) {
    for (const tile of ringOf(centre, out)) {
      if (out < drainedTiles && site.survey.groundAt(tile[0], tile[1]) === Ground.crag) {
        site.reclaim(tile);
      }
      if (site.useAt(tile[0], tile[1]) !== Use.water || seen.has(site.keyOf(...tile))) continue;
      const pond = pondAt(site, tile, seen);
      if (pond === null) water ??= out < reach + ERRAND_TILES ? tile : null;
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

/**
 * Builds with running water along one wall, as a mill's wheel needs; or finds no such place. Where
 * the river passes behind, a race is dug from it.
 */
export function raiseOnBank(site: Site, design: Design): BuildingPlan | null {
  const { width, height, doorAt } = design;
  return nearest(site.centre, site.reach + ERRAND_TILES, (door) => {
    const left = door[0] - doorAt, y = door[1] - height;
    if (!site.isFree(left, y)) return null;
    for (const side of [1, -1]) {
      const x = side > 0 ? left - 1 : left + width;
      const isOnBank = site.useAt(x, y + 1) === Use.water && site.useAt(x, y + 2) === Use.water;
      if (!isOnBank && site.useAt(x, y - 1) !== Use.water || !isRiver(site, x, y)) continue;
      const race = { x: side > 0 ? x - 1 : x, y, width: 2, height };
      const placing: Placing = { door, side, waterside: side > 0 ? "west" : "east" };
      const canFlow = everyTile(
        race,
        (u, v) => site.isFree(u, v) || site.useAt(u, v) === Use.water,
      );
      if (!canFlow || !fits(site, design, placing)) continue;
      const plan = build(site, design, { ...placing, mostCost: LANE_COST, avoid: [race] });
      for (const tile of plan ? tilesIn(race) : []) site.take(tile, Ground.water);
      if (plan) return plan;
    }
    return null;
  });
}

/** Builds with its back to a cliff, as a mine's mouth needs; or finds no such place. */
export function raiseUnderCliff(site: Site, design: Design): BuildingPlan | null {
  return nearest(site.centre, site.reach + ERRAND_TILES, (door) => {
    const { width, height, doorAt } = design, { survey } = site;
    if (site.useAt(door[0], door[1] - height - 1) !== Use.cliff) return null;
    const back = { x: door[0] - doorAt, y: door[1] - height - 1, width, height: 1 };
    const isUnder = site.isAll(back, Use.cliff) &&
      everyTile(back, (x, y) => survey.groundAt(x, y) === Ground.cliff) &&
      survey.levelAt(door[0], back.y - 2) > survey.levelAt(...door);
    const placing = (isUnder ? [1, -1] : []).map((side) => ({ door, side, mostCost: LANE_COST }))
      .find((placing) => fits(site, design, placing));
    return placing ? build(site, design, placing) : null;
  });
}
