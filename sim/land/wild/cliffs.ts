import { hashPoint, type Tile } from "../../core/mod.ts";
import { SIDES, tilesIn } from "../area.ts";
import { blender } from "../map/coarse_map.ts";
import { noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";

/** Terraces and roads are laid out in blocks of this many tiles, so that stairs meet both. */
export const BLOCK = 2;
/** How far a terrace's edge strays from its cell's. */
const STRAY_TILES = 8;
const STRAY_SPAN_TILES = 10;
/** Blocks between the places where a straight cliff has stairs. */
const STAIRS_EVERY_BLOCKS = 5;

/** From a tile to those that make it a cliff by being higher. A north face is mostly hidden. */
const CLIFF_REACH = tilesIn({ x: -2, y: -2, width: 5, height: 4 })
  .filter(([dx, dy]) => Math.abs(dx) < 2 || dy === -1 || dy === 0);

/** Gives the terrace of a block. */
export type BlockLevels = (column: number, row: number) => number;

export function blockLevelsOf({ map, salts }: Wilds): BlockLevels {
  const levelAt = blender(map.side, (cell) => map.level[cell] ?? 0);
  const known = new Map<number, number>();
  return (column, row) => {
    const key = row * 0x4000 + column;
    let level = known.get(key);
    if (level === undefined) {
      const x = column * BLOCK + 1, y = row * BLOCK + 1;
      const u = x / STRAY_SPAN_TILES, v = y / STRAY_SPAN_TILES;
      level = Math.round(levelAt(
        x + (noise(u, v, salts.cliffs) - 0.5) * STRAY_TILES,
        y + (noise(u, v, salts.cliffs + 1) - 0.5) * STRAY_TILES,
      ));
      known.set(key, level);
    }
    return level;
  };
}

/** The way up from a block that lies under a straight stretch of cliff, where stairs would fit. */
export function climbFrom(levels: BlockLevels, [column, row]: Tile): Tile | undefined {
  const low = levels(column, row);
  return SIDES.find(([dx, dy]) =>
    [0, -1, 1].every((aside) => {
      const x = column + dy * aside, y = row + dx * aside;
      return levels(x + dx, y + dy) === low + 1 && levels(x, y) === low &&
        levels(x - dx, y - dy) === low;
    }) && levels(column + 2 * dx, row + 2 * dy) === low + 1
  );
}

/** Lays grass, and cliffs on the low side of each terrace's edge. */
export function raiseCliffs(
  patch: Patch,
  { levels, salt }: { levels: BlockLevels; salt: number },
): void {
  const { level, ground } = patch, { width } = patch.area;
  layTerraces(patch, levels);
  ground.fill(Ground.grass);
  const reach = CLIFF_REACH.map(([dx, dy]) => dy * width + dx);
  patch.each(2, (x, y, index) => {
    const here = level[index] ?? 0;
    let highest = here;
    for (let n = 0; n < reach.length; n++) {
      highest = Math.max(highest, level[index + (reach[n] ?? 0)] ?? 0);
    }
    if (highest === here) return;
    ground[index] = hasStairs(levels, [x >> 1, y >> 1], salt) ? Ground.stairs : Ground.cliff;
  });
}

function layTerraces({ area, level }: Patch, levels: BlockLevels): void {
  const left = (area.x >> 1) - 1, top = (area.y >> 1) - 1, columns = (area.width >> 1) + 3;
  const blocks = new Uint8Array(columns * ((area.height >> 1) + 3))
    .map((_, n) => levels(left + n % columns, top + Math.floor(n / columns)));
  for (let index = 0, y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, index++) {
      // A block's outer corner is cut off, which turns a flight of blocks into a diagonal.
      const block = ((y >> 1) - top) * columns + (x >> 1) - left;
      const across = blocks[block + (x & 1 ? 1 : -1)] ?? 0;
      const along = blocks[block + (y & 1 ? columns : -columns)] ?? 0;
      level[index] = Math.min(blocks[block] ?? 0, Math.max(across, along));
    }
  }
}

function hasStairs(levels: BlockLevels, [column, row]: Tile, salt: number): boolean {
  const isDue = (along: number, across: number): boolean =>
    (along + Math.floor(hashPoint(across, 0, salt) * STAIRS_EVERY_BLOCKS)) %
        STAIRS_EVERY_BLOCKS === 0;
  if (!isDue(column, row) && !isDue(row, column)) return false;
  const up = climbFrom(levels, [column, row]);
  return up !== undefined && (up[0] === 0 ? isDue(column, row) : isDue(row, column));
}

/** Turns stairs back into cliff where they would lead into water. */
export function removeDrownedStairs(patch: Patch, inset: number): void {
  const isDrowned = ([x, y]: Tile): boolean =>
    patch.groundAt(x, y) === Ground.stairs && SIDES.some(([dx, dy]) => {
      const beside = patch.groundAt(x + dx, y + dy);
      return beside === Ground.water || beside === Ground.falls;
    });
  const drowned: number[] = [];
  patch.each(inset, (x, y, index) => {
    if (patch.ground[index] !== Ground.stairs) return;
    const flight = tilesIn({ x: x & ~1, y: y & ~1, width: BLOCK, height: BLOCK });
    if (flight.some(isDrowned)) drowned.push(index);
  });
  for (const index of drowned) patch.ground[index] = Ground.cliff;
}
