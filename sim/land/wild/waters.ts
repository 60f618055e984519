import { hashPoint, type Point } from "../../core/mod.ts";
import { type Area, grown, lengthOf, tilesIn } from "../area.ts";
import {
  blender,
  CELL,
  cellAt,
  cellsBeside,
  downstreamOf,
  placeOf,
  Water,
} from "../map/coarse_map.ts";
import { RIVER_FLOW } from "../map/rivers.ts";
import { mix, noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import { BIOMES, type Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";

const MARSH = BIOMES.indexOf("marsh");
/** Of dry cells. */
const POND_SHARE = 0.13;
/** Of river cells. */
const FORD_SHARE = 0.3;
const MEANDER_TILES = 7;
const RIVER_RADIUS_TILES = { least: 1.5, most: 3 };
const STEPS_A_BEND = 24;

/** Fills in the sea, lakes, pools, ponds and rivers. */
export function pourWaters(patch: Patch, wilds: Wilds): void {
  pourShores(patch, wilds);
  for (const [column, row] of tilesIn(cellsNear(patch.area))) {
    const cell = cellAt(wilds.map.side, column, row), water = wilds.map.water[cell];
    if (water === Water.none) digPond(patch, wilds, cell);
    else runBends(patch, wilds, cell);
  }
}

function cellsNear({ x, y, width, height }: Area): Area {
  const column = Math.floor(x / CELL), row = Math.floor(y / CELL);
  return grown({
    x: column,
    y: row,
    width: Math.ceil((x + width) / CELL) - column,
    height: Math.ceil((y + height) / CELL) - row,
  }, 1);
}

function pourShores(patch: Patch, { map, salts }: Wilds): void {
  const wetAt = blender(map.side, (cell) => Number((map.water[cell] ?? 0) >= Water.lake));
  const saltAt = blender(map.side, (cell) => Number(map.water[cell] === Water.sea));
  const marshAt = blender(map.side, (cell) => Number(map.biome[cell] === MARSH));
  patch.each(0, (x, y, index) => {
    if (patch.ground[index] !== Ground.grass) return;
    const share = wetAt(x, y);
    const wet = share === 0 ? 0 : share * (0.6 + 0.9 * noise(x / 7, y / 7, salts.shores));
    const isPool = patch.biome[index] === MARSH &&
      noise(x / 5.5, y / 4.5, salts.ponds) * marshAt(x, y) > 0.66;
    if (wet > 0.5 || isPool) patch.ground[index] = Ground.water;
    else if (wet > 0.14 && saltAt(x, y) > 0.1) patch.ground[index] = Ground.sand;
  });
}

/** The point in a cell that its water bends towards. */
function springOf({ map, salts }: Wilds, cell: number): Point {
  const [column, row] = placeOf(map.side, cell);
  return {
    x: (column + 0.5) * CELL + (hashPoint(cell, 0, salts.rivers) - 0.5) * MEANDER_TILES,
    y: (row + 0.5) * CELL + (hashPoint(cell, 1, salts.rivers) - 0.5) * MEANDER_TILES,
  };
}

function digPond(patch: Patch, wilds: Wilds, cell: number): void {
  const roll = (n: number): number => hashPoint(cell, n, wilds.salts.ponds);
  if (roll(0) >= POND_SHARE) return;
  const { x, y } = springOf(wilds, cell);
  for (let lobe = 1; lobe <= 3; lobe++) {
    const centre = { x: x + (roll(lobe) - 0.5) * 5, y: y + (roll(lobe + 3) - 0.5) * 3 };
    eachWithin(patch, { ...centre, radius: 1.9 + roll(lobe + 6) }, (index) => {
      if (patch.ground[index] === Ground.grass) patch.ground[index] = Ground.water;
    });
  }
}

/** Draws the curve from each stream that enters a cell to the one that leaves it. */
function runBends(patch: Patch, wilds: Wilds, cell: number): void {
  const { map } = wilds, isRiver = map.water[cell] === Water.river;
  const below = downstreamOf(map, cell), spring = springOf(wilds, cell);
  const carries = (from: number): boolean =>
    map.water[from] !== Water.sea && (map.flow[from] ?? 0) >= RIVER_FLOW;
  const sources = cellsBeside(map.side, cell)
    .filter((next) => carries(next) && downstreamOf(map, next) === cell);
  if (sources.length === 0 && carries(cell)) sources.push(cell);
  const end = carries(cell) ? between(spring, springOf(wilds, below), 0.5) : spring;
  const hasFord = isRiver && sources.length === 1 &&
    hashPoint(cell, 2, wilds.salts.rivers) < FORD_SHARE;
  for (const source of sources) {
    const start = between(springOf(wilds, source), spring, 0.5);
    const bendAt = (share: number): Point =>
      between(between(start, spring, share), between(spring, end, share), share);
    for (let step = 0; step <= STEPS_A_BEND; step++) {
      const share = step / STEPS_A_BEND;
      const radius = mix(radiusOf(map.flow[source]), radiusOf(map.flow[cell]), share);
      eachWithin(patch, { ...bendAt(share), radius }, (index) => flood(patch, index));
    }
    if (!hasFord) continue;
    eachWithin(patch, { ...bendAt(0.5), radius: radiusOf(map.flow[cell]) + 1 }, (index) => {
      if (patch.ground[index] === Ground.water) patch.ground[index] = Ground.ford;
    });
  }
}

function flood({ ground }: Patch, index: number): void {
  const was = ground[index];
  if (was === Ground.cliff || was === Ground.stairs) ground[index] = Ground.falls;
  else if (was === Ground.grass || was === Ground.sand) ground[index] = Ground.water;
}

function radiusOf(flow: number = RIVER_FLOW): number {
  const { least, most } = RIVER_RADIUS_TILES;
  return Math.min(most, least + (Math.sqrt(flow / RIVER_FLOW) - 1) * 0.4);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

function eachWithin(
  patch: Patch,
  disc: Point & { radius: number },
  visit: (index: number) => void,
): void {
  for (let y = Math.floor(disc.y - disc.radius); y <= disc.y + disc.radius; y++) {
    for (let x = Math.floor(disc.x - disc.radius); x <= disc.x + disc.radius; x++) {
      if (patch.has(x, y) && lengthOf(x + 0.5 - disc.x, y + 0.5 - disc.y) <= disc.radius) {
        visit(patch.indexOf(x, y));
      }
    }
  }
}
