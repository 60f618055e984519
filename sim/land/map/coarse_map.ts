import { clamp } from "../../core/mod.ts";
import { SIDES } from "../area.ts";
import { ease, mix } from "../noise.ts";

/** Tiles along the side of a cell of the coarse map. */
export const CELL = 16;

export const Water = { none: 0, river: 1, lake: 2, sea: 3 } as const;

/** The continent at one value a cell, row by row. */
export interface CoarseMap {
  /** Cells along a side. */
  side: number;
  /** Of the ground or a lake's surface: 0 at the sea, and about 1 on the highest peak. */
  height: Float32Array;
  water: Uint8Array;
  /** The index in `SIDES` of the neighbour that a cell drains to. */
  drain: Uint8Array;
  /** How many cells drain through this one, itself included, up to 65,535. */
  flow: Uint16Array;
  /** The terrace, from 0 at the sea. Cells that touch differ by one at most. */
  level: Uint8Array;
  /** An index in `BIOMES`. */
  biome: Uint8Array;
}

/** The index of a cell. Beyond the edge it is the nearest cell's, which is sea. */
export function cellAt(side: number, column: number, row: number): number {
  return clamp(row, 0, side - 1) * side + clamp(column, 0, side - 1);
}

export function placeOf(side: number, cell: number): [column: number, row: number] {
  return [cell % side, Math.floor(cell / side)];
}

/** The four cells beside one, in the order of `SIDES`. At the edge it is its own neighbour. */
export function cellsBeside(side: number, cell: number): number[] {
  const [column, row] = placeOf(side, cell);
  return SIDES.map(([dx, dy]) => cellAt(side, column + dx, row + dy));
}

export function downstreamOf(map: Pick<CoarseMap, "side" | "drain">, cell: number): number {
  return cellsBeside(map.side, cell)[map.drain[cell] ?? 0] ?? cell;
}

/** Gives any tile a value, blended from those of the four nearest cells. */
export function blender(
  side: number,
  valueOf: (cell: number) => number,
): (x: number, y: number) => number {
  return (x, y) => {
    const column = Math.floor(x / CELL - 0.5), row = Math.floor(y / CELL - 0.5);
    const u = ease(x / CELL - 0.5 - column), v = ease(y / CELL - 0.5 - row);
    return mix(
      mix(valueOf(cellAt(side, column, row)), valueOf(cellAt(side, column + 1, row)), u),
      mix(valueOf(cellAt(side, column, row + 1)), valueOf(cellAt(side, column + 1, row + 1)), u),
      v,
    );
  };
}
