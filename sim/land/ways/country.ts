import FlatQueue from "flatqueue";
import type { Tile } from "../../core/mod.ts";
import { CELL, cellAt, type CoarseMap, isOpenWater, placeOf, Water } from "../map/coarse_map.ts";
import { massesOf } from "../map/fields.ts";

/** What a cell costs to enter, on top of 1 for level ground. */
const COST = { terrace: 2, river: 2.2, lake: 30, sea: 60, rise: 14, crags: 14 };
/** Above this share of the highest peak the ground is ever more broken, so a way seeks a pass. */
const CRAGS_ABOVE = 0.25;

/** The four sides and then the four corners. */
export const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1] as const;
export const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1] as const;

export function cellUnder({ side }: CoarseMap, [x, y]: Tile): number {
  return cellAt(side, Math.floor(x / CELL), Math.floor(y / CELL));
}

export function middleOf({ side }: CoarseMap, cell: number): Tile {
  const [column, row] = placeOf(side, cell);
  return [column * CELL + CELL / 2, row * CELL + CELL / 2];
}

export function isLand(map: CoarseMap, cell: number): boolean {
  return !isOpenWater(map, cell);
}

/** What it costs to walk from a cell to one that touches it. Nothing is impossible, only dear. */
export function toilOf(map: CoarseMap, from: number, to: number): number {
  const { side, water, level, height } = map, across = to % side - from % side;
  const isAslant = across !== 0 && to - from !== across;
  // A step aslant brushes two more cells, and must not slip between two of a river's.
  const wettest = isAslant
    ? Math.max(water[to] ?? 0, Math.min(water[from + across] ?? 0, water[to - across] ?? 0))
    : water[to];
  const wet = wettest === Water.sea
    ? COST.sea
    : wettest === Water.lake
    ? COST.lake
    : wettest === Water.river
    ? COST.river
    : 0;
  return (isAslant ? Math.SQRT2 : 1) + wet +
    Math.abs((level[to] ?? 0) - (level[from] ?? 0)) * COST.terrace +
    Math.abs((height[to] ?? 0) - (height[from] ?? 0)) * COST.rise +
    Math.max(0, (height[to] ?? 0) - CRAGS_ABOVE) * COST.crags;
}

/** 1 for each cell of the largest stretch of land that can be walked. Lakes are not of it. */
export function mainlandOf(map: CoarseMap): Uint8Array {
  const mainland = new Uint8Array(map.water.length);
  for (const cell of massesOf(map.side, (cell) => isLand(map, cell))[0] ?? []) mainland[cell] = 1;
  return mainland;
}

/** Two homes whose countrysides meet, by their indexes, and the length of the walk between. */
export interface Link {
  a: number;
  b: number;
  tiles: number;
}

/** Gives each cell of land to the home that is the easiest walk away, and links those that meet. */
export function linksOf(map: CoarseMap, homes: readonly Tile[]): Link[] {
  const { side } = map, owner = new Int32Array(side * side).fill(-1);
  const toil = new Float64Array(owner.length).fill(Infinity),
    steps = new Float32Array(owner.length);
  const done = new Uint8Array(owner.length), open = new FlatQueue<number>();
  const links = new Map<number, Link & { toil: number }>();
  homes.forEach((home, n) => {
    const cell = cellUnder(map, home);
    owner[cell] = n;
    toil[cell] = 0;
    open.push(cell, 0);
  });
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    if (done[cell]) continue;
    done[cell] = 1;
    const a = owner[cell] ?? 0;
    for (let n = 0; n < STEP_X.length; n++) {
      const next = cell + (STEP_X[n] ?? 0) + (STEP_Y[n] ?? 0) * side, b = owner[next] ?? -1;
      if (!isLand(map, next) || done[next] && a === b) continue;
      const cost = (toil[cell] ?? 0) + toilOf(map, cell, next);
      const walked = (steps[cell] ?? 0) + (n < 4 ? 1 : Math.SQRT2);
      if (done[next]) {
        const key = Math.min(a, b) * homes.length + Math.max(a, b),
          whole = cost + (toil[next] ?? 0);
        if (whole >= (links.get(key)?.toil ?? Infinity)) continue;
        links.set(key, { a, b, toil: whole, tiles: (walked + (steps[next] ?? 0)) * CELL });
      } else if (cost < (toil[next] ?? 0)) {
        owner[next] = a;
        toil[next] = cost;
        steps[next] = walked;
        open.push(next, cost);
      }
    }
  }
  return [...links.values()].sort((one, other) => one.toil - other.toil)
    .map(({ a, b, tiles }) => ({ a, b, tiles: Math.round(tiles) }));
}
