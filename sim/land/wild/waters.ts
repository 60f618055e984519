import { hashPoint, type Point } from "../../core/mod.ts";
import { type Area, grown, lengthOf, tilesIn } from "../area.ts";
import { blender, CELL, cellAt, placeOf, Water } from "../map/coarse_map.ts";

import { noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import { BIOMES, type Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";

const MARSH = BIOMES.indexOf("marsh");
const MEADOW = BIOMES.indexOf("meadow");
/** Of dry cells. */
const POND_SHARE = 0.13;
const POOLS_ABOVE = 0.64;
const MEANDER_TILES = 5;

export type Disc = Point & { radius: number };

/** Fills in the sea, lakes, marsh pools and ponds. */
export function pourWaters(patch: Patch, wilds: Wilds): void {
  const { water, biome } = wilds.map, cells = cellsNear(wilds, patch.area);
  if (cells.some((cell) => (water[cell] ?? 0) >= Water.lake)) pourShores(patch, wilds);
  if (cells.some((cell) => biome[cell] === MARSH)) pourPools(patch, wilds);
  for (const cell of cells) {
    if (water[cell] === Water.none) digPond(patch, wilds, cell);
  }
}

/** The cells whose water could reach into an area. */
export function cellsNear({ map }: Wilds, area: Area): number[] {
  const { x, y, width, height } = grown(area, CELL / 2);
  const column = Math.floor(x / CELL), row = Math.floor(y / CELL);
  return tilesIn({
    x: column,
    y: row,
    width: Math.ceil((x + width) / CELL) - column,
    height: Math.ceil((y + height) / CELL) - row,
  }).map((place) => cellAt(map.side, ...place));
}

function pourShores(patch: Patch, { map, salts }: Wilds): void {
  const wetAt = blender(map.side, (cell) => Number((map.water[cell] ?? 0) >= Water.lake));
  const saltAt = blender(map.side, (cell) => Number(map.water[cell] === Water.sea));

  const surfaceAt = blender(
    map.side,
    (cell) => (map.water[cell] ?? 0) >= Water.lake ? map.level[cell] ?? 0 : 0,
  );
  patch.each(0, (x, y, index) => {
    if (patch.ground[index] !== Ground.grass) return;
    const share = wetAt(x, y);
    // Open water and its beach stop at a cliff: they do not lie on the terrace above it too.
    if (share === 0 || (patch.level[index] ?? 0) > Math.round(surfaceAt(x, y) / share)) return;
    const bay = noise((x + y / 2) / 8, (y - x / 2) / 8, salts.shores);
    const wet = share * (0.5 + 2.4 * bay * bay), isSalt = saltAt(x, y) > 0.03;
    if (wet > 0.5 || share > 0.95) patch.ground[index] = Ground.water;
    else if (wet > 0.13 && isSalt) patch.ground[index] = Ground.sand;
    // Marsh water is painted murky, and the sea must not be.
    if (isSalt && patch.biome[index] === MARSH) patch.biome[index] = MEADOW;
  });
}

function pourPools(patch: Patch, { map, salts }: Wilds): void {
  const marshAt = blender(map.side, (cell) => Number(map.biome[cell] === MARSH));
  patch.each(0, (x, y, index) => {
    const isPool = patch.ground[index] === Ground.grass && patch.biome[index] === MARSH &&
      noise((x + y / 2) / 6, (y - x / 2) / 5, salts.ponds) * marshAt(x, y) > POOLS_ABOVE;
    if (isPool && isClearOfCliffs(patch, index)) patch.ground[index] = Ground.water;
  });
}

/** Still water keeps off the edge of a terrace, where it would drown the foot of the stairs. */
function isClearOfCliffs({ ground, area: { width } }: Patch, index: number): boolean {
  return [1, -1, width, -width].every((step) =>
    [ground[index + step], ground[index + 2 * step]].every((near) =>
      near !== Ground.cliff && near !== Ground.stairs && near !== Ground.falls
    )
  );
}

/** The point in a cell that its water bends towards. */
export function springOf({ map, salts }: Wilds, cell: number): Point {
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
      if (patch.ground[index] === Ground.grass && isClearOfCliffs(patch, index)) {
        patch.ground[index] = Ground.water;
      }
    });
  }
}

export function eachWithin(
  patch: Patch,
  disc: Disc,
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
