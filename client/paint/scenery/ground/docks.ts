import { WATER, WOOD } from "../../../../content/art/palette.ts";
import { BLEACHED } from "../../../../content/art/scenery/building_ramps.ts";
import { type Tile, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { cellOf, Ground } from "../../../../sim/land/mod.ts";
import { type Easel, pigmentOf } from "./easel.ts";
import { BESIDE } from "./masks.ts";

const LAST = TILE_PIXELS - 1;

/** A boardwalk with water beside it stands on piles, and the water runs on beneath. */
export function isDock(ground: Uint8Array, cell: number): boolean {
  return ground[cell] === Ground.boardwalk &&
    BESIDE.some((step) => ground[cell + step] === Ground.water);
}

export function layDock(easel: Easel, [column, row]: Tile): void {
  const plank = pigmentOf(BLEACHED),
    isWet = (dx: number, dy: number): boolean =>
      easel.groundAt(column + dx, row + dy) === Ground.water;
  const gap = (dx: number, dy: number, pixels: number): number =>
    easel.groundAt(column + dx, row + dy) === Ground.boardwalk ? LAST : pixels;
  const runsEast = !isWet(1, 0) && !isWet(-1, 0) || isWet(0, 1) && isWet(0, -1);
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v) => {
    const along = runsEast ? u : v, across = runsEast ? v : u, south = gap(0, 1, LAST - v);
    const edge = Math.min(gap(-1, 0, u), gap(1, 0, LAST - u), gap(0, -1, v), south);
    if (edge === 0) return plank;
    if (south < 3 || along % 4 === 3 || along % 4 === 1 && across % 11 === 2) return plank + 1;
    return plank +
      (edge === 1 || south === 3 ? 4 : easel.roll(column, row, along >> 2) < 0.3 ? 2 : 3);
  });
}

/** Mooring posts along a dock's edge. Those to the south go on down into the water. */
export function drivePiles(easel: Easel, [column, row]: Tile): void {
  const { ground } = easel.chunk, wood = pigmentOf(WOOD);
  const isWet = (dx: number, dy: number): boolean =>
    ground[cellOf(column + dx, row + dy)] === Ground.water;
  const pile = (x: number, y: number, height: number): void =>
    easel.fill([column * TILE_PIXELS + x, row * TILE_PIXELS + y, 5, height + 1], (u, v) => {
      if (v === height) return height > 8 ? pigmentOf(WATER) + 4 : undefined;
      if (u % 4 === 0) return v === 0 ? undefined : wood;
      return wood + (v === 0 || v === height - 1 ? 0 : v < 3 ? 4 : u === 1 ? 2 : 1);
    });
  if (isWet(0, -1)) pile(5, -4, 8);
  if (isWet(0, 1)) pile(isWet(1, 0) ? 12 : isWet(-1, 0) ? -1 : 5, 8, 12);
  else {
    if (isWet(-1, 0)) pile(-1, 3, 8);
    if (isWet(1, 0)) pile(12, 3, 8);
  }
}
