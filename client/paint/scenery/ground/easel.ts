import type { Ramp } from "../../../../content/art/palette.ts";
import type { Turning } from "../../../../content/art/scenery/seasons.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, type Ground } from "../../../../sim/land/mod.ts";
import type { Sprite } from "../../sprite.ts";

export const CHUNK_PIXELS = CHUNK * TILE_PIXELS;
/** Pixels worked out beyond the chunk. No rule may look further, or there would be a seam. */
export const MARGIN = 40;
/** The length of a row, in an easel and in a mask. */
export const ROW = CHUNK_PIXELS + 2 * MARGIN;

/** The index of a pixel, from its place in the chunk. */
export function pixelOf(x: number, y: number): number {
  return (y + MARGIN) * ROW + x + MARGIN;
}

/** A ramp's number times 8. With a step added it is a colour that can still be shaded. */
export type Pigment = number;

const pigments = new Map<Ramp, Pigment>();
const COLOURS = new Uint32Array(0x1000);
const CHANNELS = new Uint8Array(COLOURS.buffer);

export function pigmentOf(ramp: Ramp): Pigment {
  return pigments.get(ramp) ?? mixPigment(ramp);
}

function mixPigment(ramp: Ramp): Pigment {
  const pigment = (pigments.size + 1) * 8;
  pigments.set(ramp, pigment);
  ramp.forEach((colour, step) =>
    CHANNELS.set([colour >> 16, colour >> 8 & 255, colour & 255, 255], (pigment + step) * 4)
  );
  return pigment;
}

/** The whole step nearest to `level`, from 0 to 4. */
export function stepOf(level: number): number {
  return level < 0.5 ? 0 : level >= 3.5 ? 4 : (level + 0.5) | 0;
}

/** One clear chunk-sized picture, painted in pigments. */
export class Layer {
  readonly rgba = new Uint8ClampedArray(CHUNK_PIXELS * CHUNK_PIXELS * 4);
  readonly #words = new Uint32Array(this.rgba.buffer);

  set(x: number, y: number, paint: Pigment): void {
    this.#words[y * CHUNK_PIXELS + x] = COLOURS[paint] ?? 0;
  }

  sprite(): Sprite {
    return { width: CHUNK_PIXELS, height: CHUNK_PIXELS, originX: 0, originY: 0, rgba: this.rgba };
  }
}

/** A chunk's ground while it is being painted. Places are counted from the chunk's corner. */
export class Easel {
  readonly paint = new Uint16Array(ROW * ROW);

  constructor(readonly chunk: Chunk) {}

  groundAt(column: number, row: number): Ground {
    return this.chunk.ground[cellOf(column, row)] as Ground;
  }

  /** A value in [0, 1) for a tile, the same from whichever chunk it is asked. */
  roll(column: number, row: number, salt: number): number {
    return hashPoint(this.chunk.x * CHUNK + column, this.chunk.y * CHUNK + row, salt);
  }

  /** Visits the chunk's tiles and the ring round them, whose marks may reach in. */
  eachTile(visit: (column: number, row: number) => void): void {
    for (let row = -1; row <= CHUNK; row++) {
      for (let column = -1; column <= CHUNK; column++) visit(column, row);
    }
  }

  fill(
    [x, y, width, height]: readonly [number, number, number, number],
    brush: (u: number, v: number, was: Pigment) => Pigment | undefined,
  ): void {
    for (let v = 0; v < height; v++) {
      for (let u = 0; u < width; u++) {
        const at = pixelOf(x + u, y + v), paint = brush(u, v, this.paint[at] ?? 0);
        if (paint !== undefined) this.paint[at] = paint;
      }
    }
  }

  /** Each of `turnings` shows one ramp in another's colours. */
  bake(turnings: readonly Turning[] = []): Sprite {
    const swaps = turnings.map(([from, to]) => [pigmentOf(from), pigmentOf(to)] as const);
    const colours = COLOURS.slice();
    for (const [from, to] of swaps) colours.set(COLOURS.subarray(to, to + 5), from);
    const layer = new Layer(), words = new Uint32Array(layer.rgba.buffer), { paint } = this;
    for (let y = 0; y < CHUNK_PIXELS; y++) {
      for (let to = y * CHUNK_PIXELS, at = pixelOf(0, y), end = at + CHUNK_PIXELS; at < end; at++) {
        words[to++] = colours[paint[at] ?? 0] ?? 0;
      }
    }
    return layer.sprite();
  }
}

/** Paint some steps lighter or darker along its own ramp. */
export function shifted(paint: Pigment, steps: number): Pigment {
  return (paint & ~7) + stepOf((paint & 7) + steps);
}

/** Paint as it looks in shadow: darker, but never as dark as an outline. */
export function shaded(paint: Pigment): Pigment {
  return (paint & 7) <= 1 ? paint : (paint & ~7) + Math.max(1, (paint & 7) - 2);
}
