import { hashPoint, type Point } from "../../core/mod.ts";
import { fillNoise } from "../kernel/mod.ts";
import { biomeOf } from "../map/biomes.ts";
import { CELL, isOpenWater, placeOf, Water } from "../map/coarse_map.ts";
import type { Patch } from "../patch.ts";
import { BIOMES, type Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { Blend, cellsNear } from "./cells.ts";
import { grainsOf } from "./grains.ts";

const MARSH = BIOMES.indexOf("marsh");
const MEADOW = BIOMES.indexOf("meadow");
/** Of dry cells under average rain. */
const POND_SHARE = 0.1;
const POOLS_ABOVE = 0.66;
/** Where open water has less of a tile's blend than this, not even a beach reaches. */
const DRY_BELOW = 0.03;
const MEANDER_TILES = 4.5;

export type Disc = Point & { radius: number };

/** Fills in the sea, lakes, marsh pools and ponds. */
export function pourWaters(patch: Patch, wilds: Wilds): void {
  const { map } = wilds, cells = cellsNear(wilds, patch.area);
  if (cells.some((cell) => isOpenWater(map, cell))) pourShores(patch, wilds);
  if (cells.some((cell) => map.biome[cell] === MARSH)) pourPools(patch, wilds);
  for (const cell of cells) {
    if (map.water[cell] === Water.none) digPond(patch, wilds, cell);
  }
}

function pourShores(patch: Patch, wilds: Wilds): void {
  const { map } = wilds, { area, ground, level, biome } = patch;
  const open = new Blend(wilds, area, (cell) => Number(isOpenWater(map, cell)));
  const salt = new Blend(wilds, area, (cell) => Number(map.water[cell] === Water.sea));
  const surface = new Blend(
    wilds,
    area,
    (cell) => isOpenWater(map, cell) ? map.level[cell] ?? 0 : 0,
  );
  if (open.isEven && surface.isEven && !biome.includes(MARSH)) {
    ground.fill(Ground.water);
    return;
  }
  const bays = fillNoise(area, grainsOf(wilds).bays);
  for (let index = 0, y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, index++) {
      const share = open.at(x, y), here = level[index] ?? 0;
      if (share < DRY_BELOW || ground[index] !== Ground.grass) continue;
      // Open water and its beach stop at a cliff: they do not lie on the terrace above it too.
      if (here > 0 && here > Math.round(surface.at(x, y) / share)) continue;
      const bay = bays[index] ?? 0, wet = share * (0.5 + 2.4 * bay * bay);
      const isSalt = salt.at(x, y) > 0.03;
      if (wet > 0.5 || share > 0.95) ground[index] = Ground.water;
      else if (wet > 0.13 && isSalt) ground[index] = Ground.sand;
      // Marsh water is painted murky, and the sea must not be.
      if (isSalt && biome[index] === MARSH) biome[index] = MEADOW;
    }
  }
}

function pourPools(patch: Patch, wilds: Wilds): void {
  const marsh = new Blend(wilds, patch.area, (cell) => Number(wilds.map.biome[cell] === MARSH));
  const pools = fillNoise(patch.area, grainsOf(wilds).pools);
  patch.each(0, (x, y, index) => {
    const depth = pools[index] ?? 0;
    const isPool = depth > POOLS_ABOVE && patch.ground[index] === Ground.grass &&
      patch.biome[index] === MARSH && depth * marsh.at(x, y) > POOLS_ABOVE;
    if (isPool && isClearOfCliffs(patch, index)) patch.ground[index] = Ground.water;
  });
}

/** Pools and crags keep off the edge of a terrace, where they would block the stairs. */
export function isClearOfCliffs({ ground, area: { width } }: Patch, index: number): boolean {
  for (let steps = -2; steps <= 2; steps++) {
    if (isEdge(ground[index + steps]) || isEdge(ground[index + steps * width])) return false;
  }
  return true;
}

function isEdge(ground: number | undefined): boolean {
  return ground === Ground.cliff || ground === Ground.stairs;
}

/** The point in a cell that its water bends towards: to one side and then the other, in turn. */
export function springOf({ map, salts }: Wilds, cell: number): Point {
  const [column, row] = placeOf(map.side, cell), runsEast = (map.drain[cell] ?? 0) % 2 === 0;
  const aside = ((column + row) % 2 ? 1 : -1) * Math.sqrt(hashPoint(cell, 0, salts.rivers));
  return {
    x: (column + 0.5) * CELL + (runsEast ? 0 : aside * MEANDER_TILES),
    y: (row + 0.5) * CELL + (runsEast ? aside * MEANDER_TILES : 0),
  };
}

export function hasPond({ map, salts }: Wilds, cell: number): boolean {
  return hashPoint(cell, 0, salts.ponds) < POND_SHARE * 2 * (map.rain[cell] ?? 0) &&
    biomeOf(map, cell) !== "barrens";
}

function digPond(patch: Patch, wilds: Wilds, cell: number): void {
  if (!hasPond(wilds, cell)) return;
  const roll = (n: number): number => hashPoint(cell, n, wilds.salts.ponds);
  const { x, y } = springOf(wilds, cell);
  for (let lobe = 1; lobe <= 3; lobe++) {
    const centre = { x: x + (roll(lobe) - 0.5) * 5, y: y + (roll(lobe + 3) - 0.5) * 3 };
    eachWithin(patch, { ...centre, radius: 1.9 + roll(lobe + 6) }, (index) => {
      if (patch.ground[index] === Ground.grass && isClearOfCliffs(patch, index)) {
        patch.ground[index] = Ground.water;
      }
    });
  }
}

export function eachWithin(patch: Patch, disc: Disc, visit: (index: number) => void): void {
  const { area } = patch, { radius } = disc, x = disc.x - 0.5, y = disc.y - 0.5;
  const left = Math.max(area.x, Math.ceil(x - radius));
  const right = Math.min(area.x + area.width - 1, x + radius);
  const bottom = Math.min(area.y + area.height - 1, y + radius);
  for (let v = Math.max(area.y, Math.ceil(y - radius)); v <= bottom; v++) {
    for (let u = left; u <= right; u++) {
      if ((u - x) * (u - x) + (v - y) * (v - y) <= radius * radius) visit(patch.indexOf(u, v));
    }
  }
}
