import { MAX_COORDINATE } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import { bitsToTell } from "../wire/bits.ts";
import { withRoom } from "./room.ts";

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

/** Beyond every view, yet near enough that no difference overflows an int32. */
const FAR = 1 << 28;
/** Holds nothing, so that all of an area counts as arriving from it. */
export const NO_AREA: Area = { space: NOWHERE, left: FAR, top: FAR, right: -FAR, bottom: -FAR };

const CELLS_ACROSS_HALF_VIEW = 4;
const MIN_SIDE_BITS = 2;
const MAX_SIDE_BITS = 8;
const X = 0, Y = 1, LAST_X = 2, LAST_Y = 3, SPACE = 4, SLOT = 5;
const ENTRY = 6;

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
  /** By row of cells: whether it holds anything that was not in the frame before. */
  readonly #newcomers = new Uint8Array(1 << MAX_SIDE_BITS);

  constructor({ viewHalfWidth, viewHalfHeight }: Settings) {
    this.#shiftX = bitsToTell(Math.ceil(viewHalfWidth / CELLS_ACROSS_HALF_VIEW));
    this.#shiftY = bitsToTell(Math.ceil(viewHalfHeight / CELLS_ACROSS_HALF_VIEW)) + 1;
  }

  rebuild({ spaces, xs, ys }: Places, last: Places, slots: number): void {
    this.#fit(slots);
    this.#newcomers.fill(0);
    const starts = this.#starts.fill(0), entries = this.#entries;
    const { spaces: lastSpaces, xs: lastXs, ys: lastYs } = last;
    for (let slot = 0; slot < slots; slot++) {
      if (spaces[slot] !== NOWHERE) starts[this.#cellOf(spaces[slot]!, xs[slot]!, ys[slot]!)]!++;
    }
    for (let cell = 0, end = 0; cell < starts.length; cell++) starts[cell] = end += starts[cell]!;
    for (let slot = 0; slot < slots; slot++) {
      const space = spaces[slot]!, x = xs[slot]!, y = ys[slot]!;
      if (space === NOWHERE) continue;
      const cell = this.#cellOf(space, x, y), at = --starts[cell]! * ENTRY;
      const existed = slot < lastSpaces.length && lastSpaces[slot] === space;
      if (!existed) this.#newcomers[cell >> this.#sideBits] = 1;
      entries[at + X] = x;
      entries[at + Y] = y;
      entries[at + LAST_X] = existed ? lastXs[slot]! : -FAR;
      entries[at + LAST_Y] = existed ? lastYs[slot]! : -FAR;
      entries[at + SPACE] = space;
      entries[at + SLOT] = slot;
    }
  }

  /**
   * Puts in `found` each slot that is in `area` and was not in `last`, and `~slot` for the reverse.
   * Nothing may have moved further than `longestStep`. Returns their count.
   */
  query(area: Area, last: Area, longestStep: number, found: Int32Array): number {
    const side = 1 << this.#sideBits, shiftX = this.#shiftX, shiftY = this.#shiftY;
    const left = Math.max(Math.min(area.left, last.left - longestStep), 0);
    const top = Math.max(Math.min(area.top, last.top - longestStep), 0);
    const right = Math.min(Math.max(area.right, last.right + longestStep), MAX_COORDINATE);
    const bottom = Math.min(Math.max(area.bottom, last.bottom + longestStep), MAX_COORDINATE);
    if (right < left || bottom < top) return 0;
    const firstColumn = left >> shiftX, columns = (right >> shiftX) - firstColumn + 1;
    const firstRow = top >> shiftY, rows = (bottom >> shiftY) - firstRow + 1;

    // What lies in the cells between these, well inside both areas, cannot have crossed an edge.
    const gapLeft = ((Math.max(area.left, last.left + longestStep) - 1) >> shiftX) + 1 -
      firstColumn;
    const gapRight = ((Math.min(area.right, last.right - longestStep) + 1) >> shiftX) - firstColumn;
    const gapTop = ((Math.max(area.top, last.top + longestStep) - 1) >> shiftY) + 1 - firstRow;
    const gapBottom = ((Math.min(area.bottom, last.bottom - longestStep) + 1) >> shiftY) - firstRow;
    const hasGap = gapLeft < gapRight && columns <= side && rows <= side;

    const corner = this.#cellOf(area.space, left, top), column = corner & (side - 1);
    let count = 0;
    for (let i = 0; i < rows && i < side; i++) {
      const row = ((corner >> this.#sideBits) + i) & (side - 1), start = row << this.#sideBits;
      const skips = hasGap && i >= gapTop && i < gapBottom && this.#newcomers[row] === 0;
      // A run of cells ends at the gap, at the torus's seam, or with the row.
      for (let from = 0, end = Math.min(columns, side); from < end;) {
        if (skips && from >= gapLeft && from < gapRight) {
          from = gapRight;
          continue;
        }
        const at = (column + from) & (side - 1);
        const cells = Math.min((skips && from < gapLeft ? gapLeft : end) - from, side - at);
        count = this.#sift(area, last, found, count, start + at, start + at + cells);
        from += cells;
      }
    }
    return count;
  }

  /**
   * A difference is negative outside an edge, so or-ing them leaves one branch, which is rarely
   * taken. `| 0` spares the compiler a test for overflow.
   */
  #sift(
    area: Area,
    last: Area,
    found: Int32Array,
    count: number,
    from: number,
    to: number,
  ): number {
    const entries = this.#entries, end = this.#starts[to]! * ENTRY | 0;
    const { left, right, top, bottom } = area;
    const { left: lastLeft, right: lastRight, top: lastTop, bottom: lastBottom } = last;
    for (let at = this.#starts[from]! * ENTRY | 0; at < end; at = at + ENTRY | 0) {
      const x = entries[at + X | 0]!, y = entries[at + Y | 0]!;
      const lastX = entries[at + LAST_X | 0]!, lastY = entries[at + LAST_Y | 0]!;
      const outside = (x - left) | (right - x) | (y - top) | (bottom - y);
      const wasOutside = (lastX - lastLeft) | (lastRight - lastX) | (lastY - lastTop) |
        (lastBottom - lastY);
      if ((outside ^ wasOutside) < 0 && entries[at + SPACE] === area.space) {
        found[count++] = entries[at + SLOT]! ^ (outside >> 31);
      }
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
    this.#entries = withRoom(this.#entries, slots * ENTRY);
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
