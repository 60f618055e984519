import { type Area, grown } from "../area.ts";
import { CELL, cellAt } from "../map/coarse_map.ts";
import { ease } from "../noise.ts";
import type { Wilds } from "../plan.ts";

/** The columns and rows of the cells whose water, stairs or trails could reach into an area. */
export function cellAreaOf(area: Area): Area {
  const { x, y, width, height } = grown(area, CELL / 2);
  const column = Math.floor(x / CELL), row = Math.floor(y / CELL);
  return {
    x: column,
    y: row,
    width: Math.ceil((x + width) / CELL) - column,
    height: Math.ceil((y + height) / CELL) - row,
  };
}

/** Those of the cells of `cellAreaOf` that are on the map, and the nearest for those that are not. */
export function cellsNear({ map }: Wilds, area: Area): number[] {
  const { x, y, width, height } = cellAreaOf(area), cells: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push(cellAt(map.side, column, row));
  }
  return cells;
}

/** `CELL` is two to this power. */
const CELL_BITS = 4;
const EASED = Float32Array.from({ length: CELL }, (_, tiles) => ease(tiles / CELL));

/** Gives a value to any tile within half a cell of an area, blended from the four nearest cells. */
export class Blend {
  /** Whether every tile has the same value. */
  readonly isEven: boolean;
  readonly #values: Float32Array;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;

  constructor({ map }: Wilds, area: Area, valueOf: (cell: number) => number) {
    const { x, y, width, height } = cellAreaOf(grown(area, CELL / 2));
    const values = new Float32Array(width * height);
    let isEven = true;
    for (let n = 0; n < values.length; n++) {
      values[n] = valueOf(cellAt(map.side, x + n % width, y + Math.floor(n / width)));
      isEven &&= values[n] === values[0];
    }
    this.isEven = isEven;
    this.#values = values;
    this.#left = x * CELL + CELL / 2;
    this.#top = y * CELL + CELL / 2;
    this.#columns = width;
  }

  at(x: number, y: number): number {
    const values = this.#values, across = x - this.#left | 0, down = y - this.#top | 0;
    const upper = (down >> CELL_BITS) * this.#columns + (across >> CELL_BITS);
    const lower = upper + this.#columns;
    const u = EASED[across & CELL - 1] ?? 0, v = EASED[down & CELL - 1] ?? 0;
    const a = values[upper] ?? 0, b = values[upper + 1] ?? 0;
    const c = values[lower] ?? 0, d = values[lower + 1] ?? 0;
    const north = a + (b - a) * u;
    return north + (c + (d - c) * u - north) * v;
  }
}
