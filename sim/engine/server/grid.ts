import { MAX_COORDINATE } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import { bitsToTell } from "../wire/bits.ts";

/** Every edge is included. */
export interface Area {
  space: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where each slot's object is. A slot whose space is `NOWHERE` is left out. */
export interface Places {
  spaces: Int32Array;
  xs: Int32Array;
  ys: Int32Array;
}

export const NOWHERE = -1;

const CELLS_ACROSS_HALF_VIEW = 4;
const MIN_SIDE_BITS = 2;
const MAX_SIDE_BITS = 8;
/** An entry is a slot, then its space, x and y. */
const ENTRY = 4;

/**
 * A spatial index, rebuilt whole for each snapshot. Every space is wrapped onto one torus of cells,
 * sized by the number of objects, so its cost does not depend on the size of the world. Entries
 * are sorted by cell, which makes a row of cells one run of memory.
 */
export class Grid {
  readonly #shiftX: number;
  readonly #shiftY: number;
  #sideBits = 0;
  #starts = new Int32Array(0);
  #entries = new Int32Array(0);

  constructor({ viewHalfWidth, viewHalfHeight }: Settings) {
    this.#shiftX = bitsToTell(Math.ceil(viewHalfWidth / CELLS_ACROSS_HALF_VIEW));
    this.#shiftY = bitsToTell(Math.ceil(viewHalfHeight / CELLS_ACROSS_HALF_VIEW)) + 1;
  }

  rebuild({ spaces, xs, ys }: Places, slots: number): void {
    this.#fit(slots);
    const starts = this.#starts.fill(0), entries = this.#entries;
    for (let slot = 0; slot < slots; slot++) {
      if (spaces[slot] !== NOWHERE) starts[this.#cellOf(spaces[slot]!, xs[slot]!, ys[slot]!)]!++;
    }
    for (let cell = 0, end = 0; cell < starts.length; cell++) starts[cell] = end += starts[cell]!;
    for (let slot = 0; slot < slots; slot++) {
      const space = spaces[slot]!, x = xs[slot]!, y = ys[slot]!;
      if (space === NOWHERE) continue;
      const at = --starts[this.#cellOf(space, x, y)]! * ENTRY;
      entries[at] = slot;
      entries[at + 1] = space;
      entries[at + 2] = x;
      entries[at + 3] = y;
    }
  }

  /** Puts the slots in an area into `found`, which needs a spare place, and returns their count. */
  query(area: Area, found: Int32Array): number {
    const side = 1 << this.#sideBits, starts = this.#starts;
    const left = Math.max(area.left, 0), top = Math.max(area.top, 0);
    const right = Math.min(area.right, MAX_COORDINATE);
    const bottom = Math.min(area.bottom, MAX_COORDINATE);
    if (right < left || bottom < top) return 0;
    const columns = Math.min((right >> this.#shiftX) - (left >> this.#shiftX) + 1, side);
    const rows = Math.min((bottom >> this.#shiftY) - (top >> this.#shiftY) + 1, side);
    const corner = this.#cellOf(area.space, left, top);
    const first = corner & (side - 1), wrapped = Math.max(first + columns - side, 0);
    let count = 0;
    for (let i = 0; i < rows; i++) {
      const row = (corner - first + i * side) & (side * side - 1);
      const end = starts[row + first + columns - wrapped]!;
      count = this.#sift(area, found, count, starts[row + first]!, end);
      if (wrapped > 0) count = this.#sift(area, found, count, starts[row]!, starts[row + wrapped]!);
    }
    return count;
  }

  /** The test has no branch: at a view's edge it would be mispredicted half of the time. */
  #sift(area: Area, found: Int32Array, count: number, start: number, end: number): number {
    const entries = this.#entries, { space, left, top, right, bottom } = area;
    for (let at = start * ENTRY; at < end * ENTRY; at += ENTRY) {
      const x = entries[at + 2]!, y = entries[at + 3]!;
      const outside = (x - left) | (right - x) | (y - top) | (bottom - y) |
        (0 - (entries[at + 1]! ^ space));
      found[count] = entries[at]!;
      count += ~outside >>> 31;
    }
    return count;
  }

  /** Each space starts at its own cell, or all the small rooms would pile up in one corner. */
  #cellOf(space: number, x: number, y: number): number {
    const mask = (1 << this.#sideBits) - 1, scatter = Math.imul(space, 0x9e3779b1);
    const column = ((x >> this.#shiftX) + (scatter >>> 24)) & mask;
    const row = ((y >> this.#shiftY) + (scatter >>> 16)) & mask;
    return row << this.#sideBits | column;
  }

  #fit(slots: number): void {
    if (this.#entries.length < slots * ENTRY) this.#entries = new Int32Array(slots * ENTRY * 2);
    const wanted = (bitsToTell(slots + 1) + 1) >> 1;
    const sideBits = Math.min(Math.max(wanted, MIN_SIDE_BITS), MAX_SIDE_BITS);
    if (sideBits === this.#sideBits) return;
    this.#sideBits = sideBits;
    this.#starts = new Int32Array((1 << 2 * sideBits) + 1);
  }
}

export function contains(area: Area, { spaces, xs, ys }: Places, slot: number): boolean {
  const x = xs[slot]!, y = ys[slot]!;
  return spaces[slot] === area.space && x >= area.left && x <= area.right && y >= area.top &&
    y <= area.bottom;
}
