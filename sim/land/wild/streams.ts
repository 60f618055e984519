import { hashPoint, type Point } from "../../core/mod.ts";
import { cellsBeside, downstreamOf, Water } from "../map/coarse_map.ts";
import { RIVER_FLOW } from "../map/rivers.ts";
import { mix, noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";
import type { BlockLevels } from "./cliffs.ts";
import { cellsNear, type Disc, eachWithin, springOf } from "./waters.ts";

/** Of river cells. */
const FORD_SHARE = 0.3;
const SWAY_TILES = 5;
const RIVER_RADIUS_TILES = { least: 1.7, most: 3 };
const STEPS_A_BEND = 24;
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
    const bends = bendsOf(wilds, cell).map((bend) =>
      bend.map((disc) => ({ ...disc, level: levels(disc.x >> 1, disc.y >> 1) }))
    );
    for (const bend of bends) flood(patch, bend);
    const middle = bends.length === 1 ? bends[0]?.[FALLS_STEPS + STEPS_A_BEND / 2] : undefined;
    const isShallow = wilds.map.water[cell] === Water.river &&
      hashPoint(cell, 2, wilds.salts.rivers) < FORD_SHARE;
    if (middle && isShallow) fords.push({ ...middle, radius: middle.radius + 1 });
  }
  for (const ford of fords) {
    eachWithin(patch, ford, (index) => {
      if (patch.ground[index] === Ground.water) patch.ground[index] = Ground.ford;
    });
  }
}

/**
 * The curve from each stream that enters a cell to the one that leaves it, run on by
 * `FALLS_STEPS` at both ends to see what cliffs lie ahead.
 */
function bendsOf(wilds: Wilds, cell: number): Disc[][] {
  const { map } = wilds;
  if (map.water[cell] === Water.none) return [];
  const carries = (from: number): boolean =>
    map.water[from] !== Water.sea && (map.flow[from] ?? 0) >= RIVER_FLOW;
  const sources = cellsBeside(map.side, cell)
    .filter((next) => carries(next) && downstreamOf(map, next) === cell);
  if (sources.length === 0 && carries(cell)) sources.push(cell);
  const spring = springOf(wilds, cell);
  const end = between(spring, springOf(wilds, downstreamOf(map, cell)), carries(cell) ? 0.5 : 0);
  return sources.map((source) => {
    const start = between(springOf(wilds, source), spring, 0.5);
    return Array.from({ length: STEPS_A_BEND + 1 + 2 * FALLS_STEPS }, (_, step) => {
      const share = (step - FALLS_STEPS) / STEPS_A_BEND;
      const point = between(between(start, spring, share), between(spring, end, share), share);
      const radius = mix(radiusOf(map.flow[source]), radiusOf(map.flow[cell]), share);
      return { ...swayed(point, wilds), radius };
    });
  });
}

function flood(patch: Patch, bend: readonly Reach[]): void {
  const { ground, level } = patch;
  bend.slice(FALLS_STEPS, -FALLS_STEPS).forEach((reach, step) => {
    const near = bend.slice(step, step + 2 * FALLS_STEPS + 1);
    const isFalling = near.some((other) => other.level !== reach.level);
    eachWithin(patch, reach, (index) => {
      const was = ground[index], isRock = was === Ground.cliff || was === Ground.stairs;
      if (!isFalling && (isRock || level[index] !== reach.level)) return;
      if (was !== Ground.falls) ground[index] = isRock ? Ground.falls : Ground.water;
    });
  });
}

/** Rivers wind on a finer scale than the map's, or a long reach would be a canal. */
function swayed({ x, y }: Point, { salts }: Wilds): Point {
  const sway = (salt: number): number => (noise(x / 8, y / 8, salt) - 0.5) * SWAY_TILES;
  return { x: x + sway(salts.rivers), y: y + sway(salts.rivers + 1) };
}

function radiusOf(flow: number = RIVER_FLOW): number {
  const { least, most } = RIVER_RADIUS_TILES;
  return Math.min(most, least + (Math.sqrt(flow / RIVER_FLOW) - 1) * 0.4);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}
