import { clamp } from "../../core/mod.ts";
import { lengthOf } from "../area.ts";
import { fractal } from "../noise.ts";
import { placeOf } from "./coarse_map.ts";

/** The share of the map that stands above the sea, whatever the seed. */
const LAND_SHARE = 0.5;
/** Cells at the edge that are always sea. */
const SEA_RIM_CELLS = 2;
const HILL_CELLS = 9;

/** A continent: heights above 0 are land, and the highest is 1. */
export function raiseHeights(side: number, salt: number): Float32Array {
  const heights = Float32Array.from({ length: side * side }, (_, cell) => {
    const [column, row] = placeOf(side, cell);
    const x = (column + 0.5) / side * 2 - 1, y = (row + 0.5) / side * 2 - 1;
    const outward = lengthOf(x, y);
    const dome = -0.3 * outward - 0.7 * outward * outward * outward * outward;
    const bays = fractal(x * 2.6, y * 2.6, salt);
    const ridges = 1 - Math.abs(2 * fractal(x * 1.6, y * 1.6, salt + 10) - 1);
    const hills = fractal(column / HILL_CELLS, row / HILL_CELLS, salt + 20);
    return dome + 1.1 * bays + 0.3 * ridges * ridges * ridges + 0.2 * hills;
  });
  const sorted = heights.toSorted();
  const shore = sorted[Math.floor(sorted.length * (1 - LAND_SHARE))] ?? 0;
  const peak = sorted.at(-1) ?? 1;
  return heights.map((height, cell) => {
    const [column, row] = placeOf(side, cell);
    const onRim = Math.min(column, row, side - 1 - column, side - 1 - row) < SEA_RIM_CELLS;
    return clamp((height - shore) / (peak - shore), -1, onRim ? 0 : 1);
  });
}
