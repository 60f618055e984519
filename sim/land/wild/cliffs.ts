import { hashPoint, type Tile } from "../../core/mod.ts";
import { type Area, contains, grown, SIDES, tilesIn } from "../area.ts";
import { fillNoise } from "../kernel/mod.ts";
import { CELL, cellTowards, placeOf } from "../map/coarse_map.ts";
import type { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { Blend, cellAreaOf, cellsNear } from "./cells.ts";
import { grainsOf } from "./grains.ts";

/** Terraces and roads are laid out in blocks of this many tiles, so that stairs meet both. */
export const BLOCK = 2;
export const CELL_BLOCKS = CELL / BLOCK;
/** How far a terrace's edge strays from its cell's. */
const STRAY_TILES = 9;
/** The blocks along a border that are tried for stairs, from the middle outwards. */
const ALONG_BORDER = [[3, 4, 2, 5, 1, 6, 0, 7], [4, 5, 3, 2, 6, 1, 7, 0], [2, 3, 5, 4, 6, 1, 0, 7]];
/** How many blocks from a border its stairs may stand. */
const OFF_BORDER = 3;

/** Gives the terrace of a block. */
export type BlockLevels = (column: number, row: number) => number;

/** For the blocks of the cells near an area, and those that their stairs depend on. */
export function blockLevelsNear(wilds: Wilds, area: Area): BlockLevels {
  return levelsIn(wilds, grown(scaled(cellAreaOf(area), CELL_BLOCKS), OFF_BORDER + 2));
}

function scaled({ x, y, width, height }: Area, by: number): Area {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

function levelsIn(wilds: Wilds, blocks: Area): BlockLevels {
  const { x, y, width } = blocks, { terraceX, terraceY } = grainsOf(wilds);
  const blend = new Blend(wilds, scaled(blocks, BLOCK), (cell) => wilds.map.level[cell] ?? 0);
  const first = blend.at(x * BLOCK, y * BLOCK);
  if (blend.isEven) return () => first;
  const strayX = fillNoise(blocks, terraceX), strayY = fillNoise(blocks, terraceY);
  return (column, row) => {
    const n = (row - y) * width + column - x;
    return 0.5 + blend.at(
          column * BLOCK + Math.floor(1.5 + ((strayX[n] ?? 0) - 0.5) * STRAY_TILES),
          row * BLOCK + Math.floor(1.5 + ((strayY[n] ?? 0) - 0.5) * STRAY_TILES),
        ) | 0;
  };
}

/** Whether a block lies under a straight stretch of cliff, where stairs would fit. */
function climbs(levels: BlockLevels, [column, row]: Tile, [dx, dy]: Tile): boolean {
  const low = levels(column, row);
  if (levels(column + 2 * dx, row + 2 * dy) !== low + 1) return false;
  for (let aside = -1; aside <= 1; aside++) {
    const x = column + dy * aside, y = row + dx * aside;
    if (levels(x + dx, y + dy) !== low + 1) return false;
    if (levels(x, y) !== low || levels(x - dx, y - dy) !== low) return false;
  }
  return true;
}

/** The side of a cell, as an index in `SIDES`. */
export interface Border {
  cell: number;
  towards: number;
}

/**
 * The blocks where stairs cross a border between terraces, the same from either side: one flight,
 * or one on each bank if a river crosses there too, and none where the cliff is too crooked.
 */
export function stairsOver(wilds: Wilds, border: Border, levels: BlockLevels): Tile[] {
  const { side, level, water } = wilds.map, next = cellTowards(side, border.cell, border.towards);
  const rise = (level[next] ?? 0) - (level[border.cell] ?? 0);
  if (rise === 0) return [];
  const last = Math.max(border.cell, next), [column, row] = placeOf(side, last);
  const up = SIDES[(border.towards + (rise > 0 ? 0 : 2)) % 4] ?? [0, 0];
  const firstOf = (places: readonly number[]): Tile[] => {
    for (const along of places) {
      for (let off = -OFF_BORDER; off < OFF_BORDER; off++) {
        const block: Tile = up[0] === 0
          ? [column * CELL_BLOCKS + along, row * CELL_BLOCKS + off]
          : [column * CELL_BLOCKS + off, row * CELL_BLOCKS + along];
        if (climbs(levels, block, up)) return [block];
      }
    }
    return [];
  };
  if (water[border.cell] && water[next]) return [...firstOf([1, 0]), ...firstOf([6, 7])];
  const roll = hashPoint(last, up[0] === 0 ? 0 : 1, wilds.salts.cliffs);
  return firstOf(ALONG_BORDER[Math.floor(roll * ALONG_BORDER.length)] ?? []);
}

/** Lays grass, cliffs on the low side of each terrace's edge, and stairs up them. */
export function raiseCliffs(
  patch: Patch,
  { wilds, levels }: { wilds: Wilds; levels: BlockLevels },
): void {
  patch.ground.fill(Ground.grass);
  if (!layTerraces(patch, levels)) return;
  faceTerraces(patch);
  // Stairs stand near their border, so both of its cells are among these.
  for (const cell of cellsNear(wilds, patch.area)) {
    for (let towards = 0; towards < 2; towards++) {
      for (const [column, row] of stairsOver(wilds, { cell, towards }, levels)) {
        for (const [x, y] of flightAt(column * BLOCK, row * BLOCK)) {
          const isCliff = patch.has(x, y) && patch.groundAt(x, y) === Ground.cliff;
          if (isCliff) patch.ground[patch.indexOf(x, y)] = Ground.stairs;
        }
      }
    }
  }
}

function flightAt(x: number, y: number): Tile[] {
  return tilesIn({ x: x & -BLOCK, y: y & -BLOCK, width: BLOCK, height: BLOCK });
}

/** Gives whether there is more than one. */
function layTerraces({ area, level }: Patch, levels: BlockLevels): boolean {
  const left = (area.x >> 1) - 1, top = (area.y >> 1) - 1, columns = (area.width >> 1) + 3;
  const rows = (area.height >> 1) + 3, blocks = new Uint8Array(columns * rows);
  let isEven = true;
  for (let n = 0, row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, n++) {
      blocks[n] = levels(left + column, top + row);
      isEven &&= blocks[n] === blocks[0];
    }
  }
  level.fill(blocks[0] ?? 0);
  if (isEven) return false;
  for (let index = 0, y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, index++) {
      // A block's outer corner is cut off, which turns a flight of blocks into a diagonal.
      const block = ((y >> 1) - top) * columns + (x >> 1) - left;
      const across = blocks[block + (x & 1 ? 1 : -1)] ?? 0;
      const along = blocks[block + (y & 1 ? columns : -columns)] ?? 0;
      level[index] = Math.min(blocks[block] ?? 0, Math.max(across, along));
    }
  }
  return true;
}

/** A cliff lies two tiles deep under higher ground, but one on the north, where it is hidden. */
function faceTerraces({ area: { width }, level, ground }: Patch): void {
  const near = new Uint8Array(level.length), far = new Uint8Array(level.length);
  for (let n = 2; n < level.length - 2; n++) {
    near[n] = higher(higher(level[n - 1], level[n]), level[n + 1]);
    far[n] = higher(higher(level[n - 2], near[n]), level[n + 2]);
  }
  for (let n = 2 * width; n < level.length - width; n++) {
    const north = higher(near[n - 2 * width], far[n - width]);
    const highest = higher(north, higher(far[n], near[n + width]));
    if (highest > (level[n] ?? 0)) ground[n] = Ground.cliff;
  }
}

function higher(a = 0, b = 0): number {
  return a > b ? a : b;
}

/** Turns stairs back into cliff where they would lead into water. */
export function removeDrownedStairs(patch: Patch, inset: number): void {
  const isDrowned = ([x, y]: Tile): boolean =>
    patch.groundAt(x, y) === Ground.stairs && SIDES.some(([dx, dy]) => {
      const beside = patch.groundAt(x + dx, y + dy);
      return beside === Ground.water || beside === Ground.falls;
    });
  const { ground, area } = patch, drowned: number[] = [];
  const sure = grown(area, -inset);
  for (let n = ground.indexOf(Ground.stairs); n >= 0; n = ground.indexOf(Ground.stairs, n + 1)) {
    const x = area.x + n % area.width, y = area.y + Math.floor(n / area.width);
    if (contains(sure, x, y) && flightAt(x, y).some(isDrowned)) drowned.push(n);
  }
  for (const index of drowned) ground[index] = Ground.cliff;
}
