import { hashPoint, type Point } from "../../core/mod.ts";
import { downstreamOf, placeOf, Water } from "../map/coarse_map.ts";
import { carries, feedersOf } from "../map/courses.ts";
import { RIVER_FLOW } from "../map/rivers.ts";
import { mix, noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { cellsNear } from "./cells.ts";
import type { BlockLevels } from "./cliffs.ts";
import { type Disc, eachWithin, springOf } from "./waters.ts";

/** Most of every third cell along a river has a ford. */
const FORDS = { everyCells: 3, share: 0.8 };
const SWAY_TILES = 4;
const SWAY_SPAN_TILES = 8;
const RIVER_RADIUS_TILES = { least: 1.5, most: 3.6 };
const STEPS_A_BEND = 18;
/** Water breaks through a cliff only this many steps from where its course crosses one. */
const FALLS_STEPS = 4;

/** A river is a string of discs, each on the terrace under its middle. */
type Reach = Disc & { level: number };

/** Draws the map's rivers, with falls where they cross cliffs and a ford here and there. */
export function drawRivers(
  patch: Patch,
  { wilds, levels }: { wilds: Wilds; levels: BlockLevels },
): void {
  const fords: Disc[] = [];
  for (const cell of cellsNear(wilds, patch.area)) {
    if (wilds.map.water[cell] === Water.none) continue;
    const bends = bendsOf(wilds, { cell, levels });
    for (const bend of bends) flood(patch, bend);
    const middle = bends[0]?.[FALLS_STEPS + STEPS_A_BEND / 2];
    const [column, row] = placeOf(wilds.map.side, cell);
    const isShallow = wilds.map.water[cell] === Water.river &&
      (column + row) % FORDS.everyCells === 0 &&
      hashPoint(cell, 2, wilds.salts.rivers) < FORDS.share;
    if (middle && isShallow) fords.push({ x: middle.x, y: middle.y, radius: middle.radius + 1 });
  }
  for (const ford of fords) {
    eachWithin(patch, ford, (index) => {
      if (patch.ground[index] === Ground.water) patch.ground[index] = Ground.ford;
    });
  }
}

/** Midstream, where a cell's river passes into the next cell. */
export function outletOf(wilds: Wilds, cell: number): Point {
  const below = springOf(wilds, downstreamOf(wilds.map, cell));
  return swayed(between(springOf(wilds, cell), below, 0.5), wilds);
}

/**
 * The curve from each stream that enters a cell to the one that leaves it, run on by
 * `FALLS_STEPS` at both ends to see what cliffs lie ahead.
 */
function bendsOf(wilds: Wilds, { cell, levels }: { cell: number; levels: BlockLevels }): Reach[][] {
  const { map } = wilds, sources = feedersOf(map, cell), runsOn = carries(map, cell);
  if (sources.length === 0 && !runsOn) return [];
  if (sources.length === 0) sources.push(cell);
  const spring = springOf(wilds, cell);
  const end = runsOn ? between(spring, springOf(wilds, downstreamOf(map, cell)), 0.5) : spring;
  return sources.map((source) => {
    const start = between(springOf(wilds, source), spring, 0.5), bend: Reach[] = [];
    const above = radiusOf(map.flow[source]), below = runsOn ? radiusOf(map.flow[cell]) : above;
    for (let step = -FALLS_STEPS; step <= STEPS_A_BEND + FALLS_STEPS; step++) {
      const share = step / STEPS_A_BEND;
      const point = between(between(start, spring, share), between(spring, end, share), share);
      const { x, y } = swayed(point, wilds);
      bend.push({ x, y, radius: mix(above, below, share), level: levels(x >> 1, y >> 1) });
    }
    return bend;
  });
}

function flood(patch: Patch, bend: readonly Reach[]): void {
  const { ground, level } = patch;
  bend.slice(FALLS_STEPS, -FALLS_STEPS).forEach((reach, step) => {
    let isFalling = false;
    for (let near = step; near <= step + 2 * FALLS_STEPS; near++) {
      isFalling ||= bend[near]?.level !== reach.level;
    }
    eachWithin(patch, reach, (index) => {
      const was = ground[index], isRock = was === Ground.cliff || was === Ground.stairs;
      if (!isFalling && (isRock || level[index] !== reach.level)) return;
      if (was !== Ground.falls) ground[index] = isRock ? Ground.falls : Ground.water;
    });
  });
}

/** Rivers wind on a finer scale than the map's, or a long reach would be a canal. */
function swayed({ x, y }: Point, { salts }: Wilds): Point {
  const u = x / SWAY_SPAN_TILES, v = y / SWAY_SPAN_TILES;
  return {
    x: x + (noise(u, v, salts.rivers) - 0.5) * SWAY_TILES,
    y: y + (noise(u, v, salts.rivers + 1) - 0.5) * SWAY_TILES,
  };
}

function radiusOf(flow: number = RIVER_FLOW): number {
  const { least, most } = RIVER_RADIUS_TILES;
  return Math.min(most, least + (Math.sqrt(flow / RIVER_FLOW) - 1) * 0.45);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}
