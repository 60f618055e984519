import { TILE_PIXELS } from "../../../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Ground, type Prop } from "../../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Easel, type Pigment } from "../../ground/easel.ts";
import type { Masonry } from "../masonry.ts";
import { isPlug, isRock } from "../plugs.ts";

/** Pixels from the nearest side of an area: 0 on its rim, and at most a tile. */
export type Inset = (u: number, v: number) => number;

const NEIGHBOURS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));

/** Pixels from a place in a tile to the tile so many along, or -Infinity for its own. */
export function gapTo(tiles: number, at: number): number {
  if (tiles === 0) return -Infinity;
  return tiles > 0 ? tiles * TILE_PIXELS - 1 - at : at - (tiles + 1) * TILE_PIXELS;
}

/** One tile of a site's floor while it is painted. Its neighbours are counted from it. */
export class Plot {
  /** Of its corner, in pixels of its space, so that a pattern runs on from chunk to chunk. */
  readonly x: number;
  readonly y: number;

  constructor(
    readonly easel: Easel,
    readonly masonry: Masonry,
    readonly tile: readonly [column: number, row: number],
  ) {
    this.x = easel.chunk.x * CHUNK_PIXELS + tile[0] * TILE_PIXELS;
    this.y = easel.chunk.y * CHUNK_PIXELS + tile[1] * TILE_PIXELS;
  }

  /** Those of a chunk, and of the row below it, whose carvings reach up into it. */
  static allOf(easel: Easel, masonry: Masonry): Plot[] {
    return Array.from(
      { length: CHUNK * (CHUNK + 1) },
      (_, n) => new Plot(easel, masonry, [n % CHUNK, Math.floor(n / CHUNK)]),
    );
  }

  groundAt(dx: number, dy: number): Ground {
    return this.easel.groundAt(this.tile[0] + dx, this.tile[1] + dy);
  }

  propAt(dx: number, dy: number): Prop {
    return this.easel.chunk.prop[cellOf(this.tile[0] + dx, this.tile[1] + dy)] as Prop;
  }

  isWall(dx: number, dy: number): boolean {
    return isRock(this.groundAt(dx, dy)) || isPlug(this.propAt(dx, dy));
  }

  roll(salt: number): number {
    return this.easel.roll(this.tile[0], this.tile[1], salt);
  }

  insetIn(isInside: (dx: number, dy: number) => boolean): Inset {
    const outside = NEIGHBOURS.filter(([dx, dy]) => (dx || dy) && !isInside(dx, dy));
    return (u, v) => {
      let least = TILE_PIXELS;
      for (const [dx, dy] of outside) least = Math.min(least, Math.max(gapTo(dx, u), gapTo(dy, v)));
      return least;
    };
  }

  /** Paints the tile, or a box counted from its corner. */
  fill(
    brush: (u: number, v: number, was: Pigment) => Pigment | undefined,
    [x, y, width, height]: readonly [number, number, number, number] = [0, 0, 16, 16],
  ): void {
    const [column, row] = this.tile;
    this.easel.fill([column * TILE_PIXELS + x, row * TILE_PIXELS + y, width, height], brush);
  }
}
