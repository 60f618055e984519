import FlatQueue from "flatqueue";
import { centreOf, distance, isWithin, type Spot, TILE, type Tile } from "../../core/mod.ts";
import { around, tilesIn } from "../../land/area.ts";
import { CELL, type CoarseMap, Water } from "../../land/map/coarse_map.ts";
import { cellUnder } from "../../land/ways/country.ts";
import type { LandPlan } from "../../land/plan.ts";

/** How much harder a pace across country is reckoned than one on a road, for woods, cliffs and rivers. */
const ROUGH_GOING = 5;

/** The same in choosing where to join a road, so that nobody is sent across a bend that has its reasons. */
const STRAYING = 20;

/** Nearer than this, the way is plain. */
const PLAIN_REACH = 40 * TILE;
const LOOK_AHEAD = 9 * TILE;
/** One who is this near to a road is on it. */
const VERGE = 8 * TILE;
const MOST_CHARTS = 64;

/** Points of two roads that are this near are one street, as where they leave a square side by side. */
const ABREAST_TILES = 4;

/** For each point of the roads, how far it is by road to one point, and the next point on the way. */
interface Chart {
  costs: Float64Array;
  onward: Int32Array;
}

/** The roads as a net of points, for leading a player over bridges and passes. */
export class RoadMap {
  readonly #points: Spot[] = [];
  readonly #links: number[][] = [];
  /** The points again, since every player's pointer looks through them all each second. */
  readonly #xs: Float64Array;
  readonly #ys: Float64Array;
  readonly #charts = new Map<number, Chart>();

  readonly #map: CoarseMap;

  constructor({ roads, map }: Pick<LandPlan, "roads" | "map">) {
    this.#map = map;
    const laid = new Map<number, number[]>(), keyOf = ([x, y]: Tile): number => y * 0x10000 + x;
    for (const { course: tiles } of roads) {
      const first = this.#points.length;
      for (let at = 0; at < tiles.length; at += 2) {
        const tile: Tile = [tiles[at] ?? 0, tiles[at + 1] ?? 0];
        const point = this.#points.push(centreOf(tile)) - 1;
        this.#links[point] = [];
        if (point > first) this.#link(point - 1, point);
        for (const near of tilesIn(around(tile, ABREAST_TILES))) {
          for (const other of laid.get(keyOf(near)) ?? []) {
            if (other < first) this.#link(other, point);
          }
        }
        laid.set(keyOf(tile), [...laid.get(keyOf(tile)) ?? [], point]);
      }
    }
    this.#xs = Float64Array.from(this.#points, ({ x }) => x);
    this.#ys = Float64Array.from(this.#points, ({ y }) => y);
  }

  /** A stretch of road to head for, and how far it is in all. Null where it is as well to go straight. */
  stretchTowards(here: Spot, goal: Spot): { next: Spot; units: number } | null {
    const straight = distance(here, goal);
    if (straight < PLAIN_REACH || this.#points.length === 0) return null;
    const exit = this.#best(goal, 1), { costs, onward } = this.#chartTo(exit);
    let point = this.#best(here, STRAYING, costs);
    const offRoad = distance(here, this.#spotOf(point)) + distance(this.#spotOf(exit), goal);
    const byRoad = (costs[point] ?? Infinity) + ROUGH_GOING * offRoad;
    const isRoundabout = byRoad >= ROUGH_GOING * straight;
    if (isRoundabout && !(Number.isFinite(byRoad) && this.#isOverWater(here, goal))) return null;
    const units = (costs[point] ?? 0) + offRoad;
    while (distance(here, this.#spotOf(point)) < LOOK_AHEAD) {
      if (point === exit) return null;
      point = onward[point] ?? exit;
    }
    return { next: this.#spotOf(point), units };
  }

  /** The point of a road that is nearest to where a traveller is heading. Null unless they are on one. */
  pointAhead(here: Spot, heading: Spot): Spot | null {
    if (this.#points.length === 0) return null;
    const [under, ahead] = [here, heading].map((spot) => this.#spotOf(this.#best(spot, 1))) as [
      Spot,
      Spot,
    ];
    const isFarEnough = distance(here, ahead) >= 0.75 * distance(here, heading);
    return isWithin(here, under, VERGE) && isFarEnough ? { ...ahead } : null;
  }

  /** Whether a lake or the sea lies on the straight line, which nobody can swim. */
  #isOverWater(from: Spot, to: Spot): boolean {
    const cells = Math.ceil(distance(from, to) / TILE / CELL);
    for (let cell = 1; cell < cells; cell++) {
      const along = (a: number, b: number): number => (a + (b - a) * cell / cells) / TILE;
      const water =
        this.#map.water[cellUnder(this.#map, [along(from.x, to.x), along(from.y, to.y)])];
      if (water === Water.lake || water === Water.sea) return true;
    }
    return false;
  }

  #spotOf(point: number): Spot {
    const spot = this.#points[point];
    if (!spot) throw new RangeError(`The roads have no point ${point}.`);
    return spot;
  }

  #link(a: number, b: number): void {
    this.#links[a]?.push(b);
    this.#links[b]?.push(a);
  }

  /** The point at which the way from a spot, times a weight, and its own cost come to least. */
  #best({ x, y }: Spot, weight: number, costs?: Float64Array): number {
    const xs = this.#xs, ys = this.#ys;
    let best = 0, least = Infinity;
    for (let point = 0; point < xs.length; point++) {
      const dx = (xs[point] ?? 0) - x, own = costs?.[point] ?? 0;
      if (weight * Math.abs(dx) + own >= least) continue;
      const dy = (ys[point] ?? 0) - y, cost = weight * Math.sqrt(dx * dx + dy * dy) + own;
      if (cost >= least) continue;
      best = point;
      least = cost;
    }
    return best;
  }

  #chartTo(exit: number): Chart {
    const known = this.#charts.get(exit);
    if (known) return known;
    const costs = new Float64Array(this.#points.length).fill(Infinity);
    const onward = new Int32Array(this.#points.length).fill(exit), queue = new FlatQueue<number>();
    costs[exit] = 0;
    queue.push(exit, 0);
    for (let point = queue.pop(); point !== undefined; point = queue.pop()) {
      for (const other of this.#links[point] ?? []) {
        const cost = (costs[point] ?? 0) + distance(this.#spotOf(point), this.#spotOf(other));
        if (cost >= (costs[other] ?? 0)) continue;
        costs[other] = cost;
        onward[other] = point;
        queue.push(other, cost);
      }
    }
    const [oldest] = this.#charts.keys();
    if (oldest !== undefined && this.#charts.size >= MOST_CHARTS) this.#charts.delete(oldest);
    this.#charts.set(exit, { costs, onward });
    return { costs, onward };
  }
}
