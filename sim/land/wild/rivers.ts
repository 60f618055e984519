import {
  CELL,
  cellAt,
  cellsBeside,
  type CoarseMap,
  downstreamOf,
  isOpenWater,
  placeOf,
  Water,
} from "../map/coarse_map.ts";
import { coursesOf } from "../map/courses.ts";
import type { Wilds } from "../plan.ts";
import { outletOf } from "./streams.ts";

/** A river as a line for maps. The two arrays run side by side, from source to mouth. */
export interface River {
  /** Tiles, about a cell apart, with the water's height as a share of the highest peak. */
  points: [x: number, y: number, height: number][];
  flow: number[];
}

/** A shorter stream is only a brook. */
const LEAST_RIVER_CELLS = 3;

/** Every river, on to deep water in a lake or the sea: a tributary runs on down its trunk. */
export function riversOf(wilds: Wilds): River[] {
  const { map } = wilds, rivers: River[] = [];
  for (const course of coursesOf(map)) {
    // What leaves a deep lake is another river.
    for (let start = 0; start < course.length; start++) {
      if (map.water[course[start] ?? 0] !== Water.river) continue;
      const cells = downToDeepWater(map, course[start] ?? 0);
      if (course.length - start >= LEAST_RIVER_CELLS) rivers.push(lineOf(wilds, cells));
      start += cells.length - 1;
    }
  }
  return rivers;
}

function lineOf(wilds: Wilds, cells: number[]): River {
  const { map } = wilds;
  let flow = 0;
  return {
    points: cells.map((cell) => {
      const [column, row] = placeOf(map.side, cell);
      const { x, y } = isOpenWater(map, cell)
        ? { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }
        : outletOf(wilds, cell);
      return [Math.floor(x), Math.floor(y), map.height[cell] ?? 0];
    }),
    flow: cells.map((cell) => flow = Math.max(flow, map.flow[cell] ?? 0)),
  };
}

/** No bank, cliff or bridge reaches the middle of a cell that has open water all round it. */
function isDeep(map: CoarseMap, cell: number): boolean {
  const [column, row] = placeOf(map.side, cell);
  return [-1, 0, 1].every((dy) =>
    [-1, 0, 1].every((dx) => isOpenWater(map, cellAt(map.side, column + dx, row + dy)))
  );
}

function downToDeepWater(map: CoarseMap, source: number): number[] {
  const cells = [source];
  let last = source;
  while (map.water[last] !== Water.sea && !isDeep(map, last)) {
    cells.push(last = downstreamOf(map, last));
  }
  const ways = new Map([[last, cells]]);
  for (const [cell, way] of ways) {
    if (isDeep(map, cell)) return way;
    for (const next of cellsBeside(map.side, cell)) {
      if (map.water[next] === Water.sea && !ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return cells;
}
