import { clamp } from "../../core/mod.ts";
import { SIDES } from "../area.ts";

/** Tiles along the side of a cell of the coarse map. */
export const CELL = 16;

/** Cells along the side of a world of the usual size. */
export const USUAL_CELLS = 128;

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
  /** The rain that drains through a cell, about 1 for each cell upstream, up to 65,535. */
  flow: Uint16Array;
  /** The terrace, from 0 at the sea. Cells that touch differ by one at most. */
  level: Uint8Array;
  /** An index in `BIOMES`. */
  biome: Uint8Array;
  /** From 0 on the coldest land to 1 on the hottest. */
  heat: Float32Array;
  /** From 0 to 1, with a half for the land's average. */
  rain: Float32Array;
  /** 1 for the cells of the largest mass of land, with its rivers and lakes. */
  mainland: Uint8Array;
  /** How much ore the rock holds, from 0 to 255. */
  veins: Uint8Array;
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
  return SIDES.map((_, towards) => cellTowards(side, cell, towards));
}

/** The neighbour on one of the `SIDES`. */
export function cellTowards(side: number, cell: number, towards: number): number {
  if (towards === 0) return (cell + 1) % side === 0 ? cell : cell + 1;
  if (towards === 1) return cell + side < side * side ? cell + side : cell;
  if (towards === 2) return cell % side === 0 ? cell : cell - 1;
  return cell < side ? cell : cell - side;
}

/** Whether a cell is lake or sea. */
export function isOpenWater(map: Pick<CoarseMap, "water">, cell: number): boolean {
  return (map.water[cell] ?? Water.sea) >= Water.lake;
}

export function downstreamOf(map: Pick<CoarseMap, "side" | "drain">, cell: number): number {
  return cellTowards(map.side, cell, map.drain[cell] ?? 0);
}
