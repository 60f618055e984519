import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { APRON, cellOf, CHUNK, CHUNK_SPAN, ease, mix } from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, MARGIN, pixelOf, ROW } from "./easel.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** A value for each pixel of an easel. */
export type Mask = Uint8Array;

/** From a cell of a chunk to itself and the four beside it. */
export const BESIDE = [0, 1, -1, CHUNK_SPAN, -CHUNK_SPAN];

/** From a cell to itself and the eight round it. */
export const AROUND = [-CHUNK_SPAN, 0, CHUNK_SPAN].flatMap((row) => [row - 1, row, row + 1]);

/** Masks are filled and skipped four pixels at a time. */
export const EVERY_BYTE = 0x01010101;

/** How far an edge frays and wanders, as shares of a tile. */
export interface Edge {
  fray: number;
  wander: number;
  /** From 0 to 1: blunts the point that a single jutting tile would make. */
  blunt?: number;
}

/**
 * Spreads a whole number for each tile over the pixels. A pixel passes each number that more than
 * half of its four nearest tiles pass, weighed by nearness, so every edge comes out rounded.
 */
export function spread(tiles: ArrayLike<number>, { fray, wander, blunt = 0 }: Edge): Mask {
  const mask = new Uint8Array(ROW * ROW), { fine, medium } = groundTextures();
  const words = new Int32Array(mask.buffer);
  const shares = Float32Array.from({ length: TILE_PIXELS }, (_, n) => {
    const share = (n + 0.5) / TILE_PIXELS;
    return mix(share, ease(share), blunt);
  });
  for (let row = 0; row < CHUNK_SPAN - 1; row++) {
    for (let column = 0; column < CHUNK_SPAN - 1; column++) {
      const cell = row * CHUNK_SPAN + column;
      const a = tiles[cell] ?? 0, b = tiles[cell + 1] ?? 0;
      const c = tiles[cell + CHUNK_SPAN] ?? 0, d = tiles[cell + CHUNK_SPAN + 1] ?? 0;
      const least = Math.min(a, b, c, d), most = Math.max(a, b, c, d);
      if (most === 0) continue;
      const left = (column - APRON + 0.5) * TILE_PIXELS, top = (row - APRON + 0.5) * TILE_PIXELS;
      for (let v = 0; v < TILE_PIXELS; v++) {
        const start = pixelOf(left, top + v), down = shares[v] ?? 0;
        for (let word = start >> 2; word < start + TILE_PIXELS >> 2; word++) {
          words[word] = least * EVERY_BYTE;
        }
        for (let value = least + 1; value <= most; value++) {
          const west = +(a >= value) * (1 - down) + +(c >= value) * down;
          const east = +(b >= value) * (1 - down) + +(d >= value) * down;
          if (Math.max(west, east) + (fray + wander) / 2 <= 0.5) break;
          for (let u = 0; u < TILE_PIXELS; u++) {
            const texel = texelOf(left + u, top + v);
            const share = west + (east - west) * (shares[u] ?? 0) +
              (fine[texel] ?? 0) * fray + (medium[texel] ?? 0) * wander;
            if (share > 0.5) mask[start + u] = value;
          }
        }
      }
    }
  }
  return mask;
}

/** Like `spread`, for tiles that are in or out. Null if none is in, to save the work. */
export function maskOf(isIn: (cell: number) => boolean, edge: Edge): Mask | null {
  const tiles = new Uint8Array(CHUNK_SPAN * CHUNK_SPAN);
  for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = +isIn(cell);
  return tiles.includes(1) ? spread(tiles, edge) : null;
}

/** Distances in thirds of a pixel, so that a diagonal step can be 4. */
export const THIRDS = 3;
/** A pixel that distances do not pass through. */
export const BARRIER = 255;

/**
 * Turns a mask, in place, into the distance from its nearest 0, up to its own value. Keep that
 * under `MARGIN * THIRDS`.
 */
export function measure(mask: Mask): Mask {
  const words = new Int32Array(mask.buffer), first = ROW / 4 + 1, last = words.length - first - 1;
  for (const way of [1, -1]) {
    const up = way * ROW;
    for (let n = first, word = way > 0 ? first : last; n <= last; n++, word += way) {
      if (words[word] === 0) continue;
      for (let k = 0, at = word * 4 + (way > 0 ? 0 : 3); k < 4; k++, at += way) {
        const here = mask[at] ?? 0;
        if (here === 0 || here === BARRIER) continue;
        const straight = Math.min(mask[at - way] ?? 0, mask[at - up] ?? 0) + 3;
        const aslant = Math.min(mask[at - up - 1] ?? 0, mask[at - up + 1] ?? 0) + 4;
        mask[at] = Math.min(here, straight, aslant);
      }
    }
  }
  return mask;
}

/** Visits each row of pixels, by its first, in those of the chunk's tiles that are wanted. */
export function eachRun(
  isWanted: (cell: number) => boolean,
  visit: (x: number, y: number) => void,
): void {
  for (let row = 0; row < CHUNK; row++) {
    for (let column = 0; column < CHUNK; column++) {
      if (!isWanted(cellOf(column, row))) continue;
      for (let v = 0; v < TILE_PIXELS; v++) visit(column * TILE_PIXELS, row * TILE_PIXELS + v);
    }
  }
}

/** Visits each of the chunk's own pixels where a mask is not 0. */
export function eachPixel(mask: Mask, visit: (at: number, x: number, y: number) => void): void {
  const words = new Int32Array(mask.buffer);
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = (y + MARGIN) * ROW + MARGIN; x < CHUNK_PIXELS; x += 4, at += 4) {
      if (words[at >> 2] === 0) continue;
      for (let n = 0; n < 4; n++) if (mask[at + n] !== 0) visit(at + n, x + n, y);
    }
  }
}
