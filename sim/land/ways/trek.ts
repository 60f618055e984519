import FlatQueue from "flatqueue";
import { lengthOf } from "../area.ts";
import { type CoarseMap } from "../map/coarse_map.ts";
import { STEP_X, STEP_Y, toilOf } from "./country.ts";

/** What the search expects a cell to cost: little, so that it goes out of its way for a road. */
const HASTE = 1.1;

export interface Trek {
  from: number;
  to: number;
  /** Any such cell will do instead. */
  mayEndAt?: (cell: number) => boolean;
  /** What a step costs, given what it would through empty country. */
  weigh: (toil: number, step: { from: number; to: number }) => number;
}

/** The cells of the easiest way across the coarse map. There always is one. */
export function trek(map: CoarseMap, { from, to, mayEndAt, weigh }: Trek): number[] {
  const { side } = map, goalX = to % side, goalY = Math.floor(to / side);
  const reached = new Map([[from, { cost: 0, before: -1, isDone: false }]]);
  const open = new FlatQueue<number>();
  let cell = from;
  for (; cell !== to && !mayEndAt?.(cell); cell = open.pop() ?? to) {
    const here = reached.get(cell), column = cell % side, row = Math.floor(cell / side);
    if (here === undefined || here.isDone) continue;
    here.isDone = true;
    for (let n = 0; n < STEP_X.length; n++) {
      const x = column + (STEP_X[n] ?? 0), y = row + (STEP_Y[n] ?? 0), next = y * side + x;
      const known = reached.get(next);
      if (x < 0 || y < 0 || x >= side || y >= side || known?.isDone) continue;
      const cost = here.cost + weigh(toilOf(map, cell, next), { from: cell, to: next });
      if (known && cost >= known.cost) continue;
      reached.set(next, { cost, before: cell, isDone: false });
      open.push(next, cost + lengthOf(goalX - x, goalY - y) * HASTE);
    }
  }
  const cells: number[] = [];
  for (; cell >= 0; cell = reached.get(cell)?.before ?? -1) cells.push(cell);
  return cells.reverse();
}
