import FlatQueue from "flatqueue";
import type { Tile } from "../../core/mod.ts";
import { type Area, contains } from "../../land/area.ts";

/** What a step onto a tile costs. People go a good way round to stay on a street. */
export const TOIL = { barred: 0, street: 10, rough: 22 } as const;

const DIAGONAL = 1.4;
const MOST_ROUTES_KEPT = 600;
/** A room is crossed in less time than its routes are worth keeping, and a land has thousands. */
const LEAST_CELLS_FOR_KEEPING = 1000;
const NEIGHBOURHOOD_TILES = 70;

const frontier = new FlatQueue<number>();
/** Every search shares these, and tells its own marks by its number. */
const scratch = {
  search: 0,
  marks: new Uint32Array(),
  costs: new Uint32Array(),
  from: new Int32Array(),
};

/**
 * Where villagers may walk in one space. It is made from the plans and not from the chunks, so it
 * never changes, a route can be kept, and no walk makes the server load any land.
 */
export class Ways {
  readonly #toil: Uint8Array;
  readonly #routes = new Map<number, readonly number[]>();
  readonly #neighbourhoods = new Map<number, readonly Tile[]>();

  /** Only what can be reached from `hub` is kept, so no search can fail. */
  constructor(readonly area: Area, { toil, hub }: { toil: Uint8Array; hub: Tile }) {
    const { width, height } = area;
    toil.fill(TOIL.barred, 0, width).fill(TOIL.barred, (height - 1) * width);
    for (let row = 0; row < height; row++) toil[row * width] = toil[(row + 1) * width - 1] = 0;
    this.#toil = toil;
    const joined = new Uint8Array(toil.length);
    for (const cell of this.#spread(this.#cellOf(hub), Infinity)) joined[cell] = toil[cell] ?? 0;
    this.#toil = joined;
  }

  has(tile: Tile): boolean {
    return contains(this.area, tile[0], tile[1]) && this.#toil[this.#cellOf(tile)] !== TOIL.barred;
  }

  /** The tiles that are the fewest steps from an open one, itself first. */
  around(tile: Tile): readonly Tile[] {
    if (!this.has(tile)) return [];
    const start = this.#cellOf(tile);
    const tiles = this.#neighbourhoods.get(start) ??
      this.#spread(start, NEIGHBOURHOOD_TILES).map((cell) => this.#tileOf(cell));
    this.#neighbourhoods.set(start, tiles);
    return tiles;
  }

  /** The open tile nearest to one that may not be, if there is any within so many. */
  nearest([x, y]: Tile, reach: number): Tile | null {
    let best: Tile | null = null, least = Infinity;
    for (let dy = reach; dy >= -reach; dy--) {
      for (let dx = -reach; dx <= reach; dx++) {
        if (dx * dx + dy * dy >= least || !this.has([x + dx, y + dy])) continue;
        [best, least] = [[x + dx, y + dy], dx * dx + dy * dy];
      }
    }
    return best;
  }

  /** The corners of the easiest walk, both ends included. Null unless both are open. */
  route(from: Tile, to: Tile): readonly Tile[] | null {
    if (!this.has(from) || !this.has(to)) return null;
    const start = this.#cellOf(from), goal = this.#cellOf(to);
    const isKept = this.#toil.length >= LEAST_CELLS_FOR_KEEPING;
    return (isKept ? this.#recall(start, goal) : this.#search(start, goal)).map((cell) =>
      this.#tileOf(cell)
    );
  }

  #recall(start: number, goal: number): readonly number[] {
    const key = start * this.#toil.length + goal, known = this.#routes.get(key);
    const route = known ?? this.#search(start, goal);
    // Whichever was last used longest ago is first in the map, and is the one to go.
    this.#routes.delete(key);
    this.#routes.set(key, route);
    if (this.#routes.size > MOST_ROUTES_KEPT) {
      this.#routes.delete(this.#routes.keys().next().value ?? key);
    }
    return route;
  }

  #search(start: number, goal: number): number[] {
    const toil = this.#toil, { width } = this.area, search = ++scratch.search;
    if (scratch.marks.length < toil.length) {
      scratch.marks = new Uint32Array(toil.length);
      scratch.costs = new Uint32Array(toil.length);
      scratch.from = new Int32Array(toil.length);
    }
    const { marks, costs, from } = scratch, goalX = goal % width, goalY = Math.floor(goal / width);
    frontier.clear();
    marks[start] = search;
    costs[start] = 0;
    for (let cell = start; cell !== goal; cell = frontier.pop() ?? goal) {
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const next = cell + dy * width + dx, step = toil[next] ?? 0;
          if (!step || !toil[cell + dx] || !toil[cell + dy * width]) continue;
          const cost = (costs[cell] ?? 0) + (dx && dy ? Math.round(step * DIAGONAL) : step);
          if (marks[next] === search && (costs[next] ?? 0) <= cost) continue;
          marks[next] = search;
          costs[next] = cost;
          from[next] = cell;
          const left = Math.abs(next % width - goalX) + Math.abs(Math.floor(next / width) - goalY);
          frontier.push(next, cost + left * TOIL.street);
        }
      }
    }
    const corners = [goal];
    for (let cell = goal; cell !== start;) {
      const before = from[cell] ?? start;
      if (before === start || before - (from[before] ?? start) !== cell - before) {
        corners.push(before);
      }
      cell = before;
    }
    return corners.toReversed();
  }

  #spread(start: number, most: number): number[] {
    const { width } = this.area, cells = [start], seen = new Set(cells);
    for (const cell of cells) {
      if (cells.length >= most) break;
      for (const next of [cell + 1, cell - 1, cell + width, cell - width]) {
        if (!this.#toil[next] || seen.has(next)) continue;
        seen.add(next);
        cells.push(next);
      }
    }
    return cells;
  }

  #cellOf([x, y]: Tile): number {
    return (y - this.area.y) * this.area.width + x - this.area.x;
  }

  #tileOf(cell: number): Tile {
    const { x, y, width } = this.area;
    return [x + cell % width, y + Math.floor(cell / width)];
  }
}
