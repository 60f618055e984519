import { STONE } from "../../../../content/art/palette.ts";
import { MOSS } from "../../../../content/art/scenery/building_ramps.ts";
import { BRICK, COBBLE, CRAG } from "../../../../content/art/scenery/ramps.ts";
import { type Tile, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { Ground } from "../../../../sim/land/mod.ts";
import { type Easel, pigmentOf, shaded } from "./easel.ts";

const LAST = TILE_PIXELS - 1;
/** The ways to cut a tile into slabs, as the width and height of each. */
const SLABS = [[16, 16], [16, 8], [8, 16], [16, 8], [8, 8]] as const;
const RUBBLE_A_TILE = 5;

/** Dressed slabs of a few sizes, inside a kerb. */
export function layFlagstones(easel: Easel, [column, row]: Tile): void {
  const stone = pigmentOf(COBBLE), kerb = pigmentOf(STONE), moss = pigmentOf(MOSS);
  const [width, height] = SLABS[Math.floor(easel.roll(column, row, 1) * SLABS.length)] ?? SLABS[0];
  const gap = (dx: number, dy: number, pixels: number): number => {
    const ground = easel.groundAt(column + dx, row + dy);
    return ground === Ground.flagstones || ground === Ground.doorway || ground === Ground.built
      ? LAST
      : pixels;
  };
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v) => {
    const side = Math.min(gap(-1, 0, u), gap(1, 0, LAST - u));
    const edge = Math.min(side, gap(0, -1, v), gap(0, 1, LAST - v));
    if (edge < 4) {
      return edge % 3 === 0 ? stone + 1 : kerb + ((edge === side ? v : u) % 8 === 7 ? 2 : 3);
    }
    const across = u % width,
      down = v % height,
      speck = easel.roll(column, row, 40 + v * 8 + (u >> 1));
    if (across === width - 1 || down === height - 1) return speck > 0.95 ? moss + 2 : stone + 1;
    const isWorn = easel.roll(column, row, 2 + u - across + (v - down) / 8) < 0.25;
    return stone + (isWorn ? 2 : 3) +
      (across === 0 || down === 0 ? 1 : speck > 0.97 ? (isWorn ? 1 : -1) : 0);
  });
}

/** Ash, which thins out where the rubble ends. */
export function layAsh(easel: Easel, [column, row]: Tile): void {
  const ash = pigmentOf(COBBLE);
  const gap = (dx: number, dy: number, pixels: number): number =>
    easel.groundAt(column + dx, row + dy) === Ground.rubble ? LAST : pixels;
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v, was) => {
    const edge = Math.min(gap(-1, 0, u), gap(1, 0, LAST - u), gap(0, -1, v), gap(0, 1, LAST - v));
    const clod = easel.roll(column, row, ((v + (u >> 2 & 1)) >> 1) * 4 + (u >> 2));
    if (edge < clod * 7) return undefined;
    return clod > 0.95 ? shaded(was) : ash + (clod < 0.14 ? 2 : 1);
  });
}

/** Fallen stones and tiles, each with its shadow. */
export function strewRubble(easel: Easel, [column, row]: Tile): void {
  for (let n = 0; n < RUBBLE_A_TILE; n++) {
    const roll = (salt: number, limit: number): number =>
      Math.floor(easel.roll(column, row, 50 + n * 5 + salt) * limit);
    if (roll(4, 3) === 0) continue;
    const kind = roll(0, 8), stone = pigmentOf(kind === 0 ? BRICK : kind < 3 ? CRAG : STONE);
    const width = 2 + roll(1, kind > 4 ? 5 : 2), height = width > 4 ? 4 : 2;
    const x = column * TILE_PIXELS + roll(2, TILE_PIXELS - width),
      y = row * TILE_PIXELS + roll(3, TILE_PIXELS - height);
    easel.fill([x, y, width + 1, height + 1], (u, v) => {
      if (u === width || v === height) return u === 0 || v === 0 ? undefined : pigmentOf(COBBLE);
      return stone + (v === height - 1 ? 2 : u + v < 3 && kind > 0 ? 4 : 3);
    });
  }
}
