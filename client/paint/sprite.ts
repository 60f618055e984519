import { INK } from "../../content/art/palette.ts";

/** A picture with no tie to the DOM, so that a worker or a test can paint it. */
export interface Sprite {
  width: number;
  height: number;
  /** The point that stands on the ground, from the top left corner. */
  originX: number;
  originY: number;
  /** Red, green, blue and alpha, row by row. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** Gives a colour as 0xRRGGBB, or nothing to leave the pixel as it is. */
export type Brush = (u: number, v: number) => number | undefined;

const HALF_SPAN = 256;
const SPAN = 2 * HALF_SPAN;
const SIDES = [1, -1, SPAN, -SPAN];

/** A sprite being painted, around its origin and up to 255 pixels from it. */
export class Sketch {
  readonly #colours = new Map<number, number>();

  set(x: number, y: number, colour: number): this {
    this.#colours.set(cellOf(x, y), colour);
    return this;
  }

  get(x: number, y: number): number | undefined {
    return this.#colours.get(cellOf(x, y));
  }

  fill([x, y, width, height]: readonly [number, number, number, number], brush: Brush): this {
    for (let v = 0; v < height; v++) {
      for (let u = 0; u < width; u++) {
        const colour = brush(u, v);
        if (colour !== undefined) this.set(x + u, y + v, colour);
      }
    }
    return this;
  }

  /** Lays rows of letters with their top left at x, y. A letter that `key` lacks is clear. */
  grid(
    rows: readonly string[],
    { x, y, key }: { x: number; y: number; key: Readonly<Record<string, number>> },
  ): this {
    const width = Math.max(0, ...rows.map((row) => row.length));
    return this.fill([x, y, width, rows.length], (u, v) => key[rows[v]?.[u] ?? ""]);
  }

  /** Lays another sketch over this one, each pixel moved to where `place` puts it. */
  stamp(other: Sketch, place: (x: number, y: number) => readonly [number, number]): this {
    for (const [x, y, colour] of other.pixels()) this.set(...place(x, y), colour);
    return this;
  }

  outline(colour: number = INK): this {
    for (const cell of [...this.#colours.keys()]) {
      for (const side of SIDES) {
        if (!this.#colours.has(cell + side)) this.#colours.set(cell + side, colour);
      }
    }
    return this;
  }

  *pixels(): Generator<[x: number, y: number, colour: number]> {
    for (const [cell, colour] of this.#colours) {
      yield [cell % SPAN - HALF_SPAN, Math.floor(cell / SPAN) - HALF_SPAN, colour];
    }
  }

  bake(): Sprite {
    const pixels = [...this.pixels()];
    let left = 0, right = 0, top = 0, bottom = 0;
    for (const [x, y] of pixels) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    const width = right - left + 1, height = bottom - top + 1;
    const rgba = new Uint8ClampedArray(width * height * 4);
    for (const [x, y, colour] of pixels) {
      const at = ((y - top) * width + x - left) * 4;
      rgba[at] = colour >> 16;
      rgba[at + 1] = (colour >> 8) & 255;
      rgba[at + 2] = colour & 255;
      rgba[at + 3] = 255;
    }
    return { width, height, originX: -left, originY: -top, rgba };
  }
}

function cellOf(x: number, y: number): number {
  return (Math.round(y) + HALF_SPAN) * SPAN + Math.round(x) + HALF_SPAN;
}
