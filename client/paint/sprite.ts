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
/** Pixels are kept in blocks 16 square, which are made as they are painted on. */
const BLOCK_PIXELS = 256;
const CLEAR = -1;

/** A sprite being painted, around its origin and up to 255 pixels from it. */
export class Sketch {
  readonly #blocks = new Array<Int32Array | undefined>(SPAN * SPAN / BLOCK_PIXELS);
  /** Those that are painted, in the order in which they first were. */
  readonly #cells: number[] = [];

  set(x: number, y: number, colour: number): this {
    this.#paint(cellOf(x, y), colour);
    return this;
  }

  get(x: number, y: number): number | undefined {
    const colour = this.#colourOf(cellOf(x, y));
    return colour === CLEAR ? undefined : colour;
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
    for (const cell of other.#cells) {
      const to = place(xOf(cell), yOf(cell));
      this.set(to[0], to[1], other.#colourOf(cell));
    }
    return this;
  }

  outline(colour: number = INK): this {
    for (const cell of this.#cells.slice()) {
      for (const side of SIDES) {
        if (this.#colourOf(cell + side) === CLEAR) this.#paint(cell + side, colour);
      }
    }
    return this;
  }

  *pixels(): Generator<[x: number, y: number, colour: number]> {
    for (const cell of this.#cells) yield [xOf(cell), yOf(cell), this.#colourOf(cell)];
  }

  bake(): Sprite {
    let left = 0, right = 0, top = 0, bottom = 0;
    for (const cell of this.#cells) {
      left = Math.min(left, xOf(cell));
      right = Math.max(right, xOf(cell));
      top = Math.min(top, yOf(cell));
      bottom = Math.max(bottom, yOf(cell));
    }
    const width = right - left + 1, height = bottom - top + 1;
    const rgba = new Uint8ClampedArray(width * height * 4);
    for (const cell of this.#cells) {
      const at = ((yOf(cell) - top) * width + xOf(cell) - left) * 4, colour = this.#colourOf(cell);
      rgba[at] = colour >> 16;
      rgba[at + 1] = (colour >> 8) & 255;
      rgba[at + 2] = colour & 255;
      rgba[at + 3] = 255;
    }
    return { width, height, originX: -left, originY: -top, rgba };
  }

  #colourOf(cell: number): number {
    return this.#blocks[blockOf(cell)]?.[withinBlock(cell)] ?? CLEAR;
  }

  #paint(cell: number, colour: number): void {
    const block = this.#blocks[blockOf(cell)] ??= new Int32Array(BLOCK_PIXELS).fill(CLEAR);
    if (block[withinBlock(cell)] === CLEAR) this.#cells.push(cell);
    block[withinBlock(cell)] = colour;
  }
}

/** One colour, as opaque at each pixel as `depthAt` says, from 0 to 1. Its origin is its corner. */
export function paintVeil(
  { width, height, colour }: { width: number; height: number; colour: number },
  depthAt: (u: number, v: number) => number,
): Sprite {
  const rgba = new Uint8ClampedArray(width * height * 4), pixels = new DataView(rgba.buffer);
  for (let at = 0; at < width * height; at++) {
    const depth = Math.round(255 * depthAt(at % width, at / width | 0));
    if (depth > 0) pixels.setUint32(4 * at, colour * 256 + depth);
  }
  return { width, height, originX: 0, originY: 0, rgba };
}

function cellOf(x: number, y: number): number {
  return (Math.round(y) + HALF_SPAN) * SPAN + Math.round(x) + HALF_SPAN;
}

function xOf(cell: number): number {
  return (cell & SPAN - 1) - HALF_SPAN;
}

function yOf(cell: number): number {
  return (cell >> 9) - HALF_SPAN;
}

function blockOf(cell: number): number {
  return cell >> 13 << 5 | cell >> 4 & 31;
}

function withinBlock(cell: number): number {
  return cell >> 5 & 240 | cell & 15;
}
