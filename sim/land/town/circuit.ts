import type { Tile } from "../../core/mod.ts";
import { type Area, cheapestFirst, contains, grown, SIDES, tilesIn } from "../area.ts";
import { Ground } from "../tiles.ts";
import { findLane, layLane } from "./lanes.ts";
import { type Site, Use } from "./site.ts";
import { raiseWall, runsOf, WALL_TILES } from "./walls.ts";

/** The ground that a house takes up within the walls, with its share of the street. */
const TILES_A_HOME = { west: 70, east: 84 };
/** However little dry ground there is, a wall goes no further out than so many reaches. */
const MOST_REACHES = 1.55;
/** What it costs to take the wall over a tile. It shuns roads, so as to cross them squarely. */
const TILE_COSTS: Readonly<Partial<Record<Use, number>>> = {
  [Use.street]: 7,
  [Use.kept]: 20,
  [Use.taken]: 20,
  [Use.hidden]: 20,
  [Use.cliff]: 2,
  [Use.water]: 0.5,
};
const SHIFTS_TILES = [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6];
/** Room for a street between the wall and what it must enclose. */
const CLEARANCE_TILES = 11;
const LEAST_NOTCH_TILES = 7;
/** A postern keeps this far from a corner, to leave room for the towers of both. */
const POSTERN_INSET_TILES = 8;
const POSTERN_LANE_COST = 130;

/** A town's wall. */
export interface Circuit {
  corners: Tile[];
  encloses(x: number, y: number): boolean;
  /** The way through each gate that no road passes. */
  posterns: Area[];
}

/**
 * Where the west, north, east and south runs lie, and then the width and depth of the notch that is
 * taken out of each corner, clockwise from the north-west.
 */
type Measures = readonly number[];

/** Walls in enough ground for some homes, on the line that the land and the roads favour. */
export function wallIn(site: Site, wish: { heart: Tile; homes: number; round: Area[] }): Circuit {
  const wanted = measure(site, wish);
  const costOf = (measures: Measures): number =>
    runsOf(cornersOf(measures)).reduce((sum, run) => sum + costOfRun(site, run), 0) +
    measures.reduce((sum, tiles, n) => sum + Math.abs(tiles - (wanted[n] ?? 0)) * 1.5, 0);
  let best = wanted, least = costOf(best);
  wanted.forEach((tiles, n) => {
    for (const shift of tiles === 0 ? [] : SHIFTS_TILES) {
      if (n >= SIDES.length && tiles + shift < LEAST_NOTCH_TILES) continue;
      const tried = best.with(n, tiles + shift), cost = costOf(tried);
      if (cost < least) [best, least] = [tried, cost];
    }
  });
  const corners = cornersOf(best), posterns = planPosterns(site, corners);
  raiseWall(site, corners);
  const notches = notchesOf(best), [left = 0, top = 0, right = 0, bottom = 0] = best;
  const whole = { x: left + 1, y: top + 1, width: right - left, height: bottom - top };
  const encloses = (x: number, y: number): boolean =>
    contains(whole, x, y) && !notches.some((notch) => contains(notch, x, y));
  return { corners, encloses, posterns };
}

function measure(
  site: Site,
  { heart: [x, y], homes, round }: { heart: Tile; homes: number; round: Area[] },
): Measures {
  const { random, form: { flatness } } = site;
  const held = round.map((area) => grown(area, CLEARANCE_TILES));
  const shares = SIDES.map(() => random.chance(0.25) ? 0 : 0.14 + random.next() * 0.14);
  for (let out = 16;; out += 2) {
    const north = Math.round(out / flatness);
    const left = Math.min(x - out, ...held.map((area) => area.x));
    const top = Math.min(y - north, ...held.map((area) => area.y + 3));
    const right = Math.max(x + out, ...held.map((area) => area.x + area.width));
    const bottom = Math.max(y + north, ...held.map((area) => area.y + area.height));
    const sizes = shares.flatMap((share) =>
      [right - left, bottom - top].map((side) =>
        share && Math.max(LEAST_NOTCH_TILES, Math.round(side * share))
      )
    );
    const notches = notchesOf([left, top, right, bottom, ...sizes]);
    const isClear = (n: number): boolean => held.every((area) => !overlaps(area, notches[n >> 1]));
    const measures = [left, top, right, bottom, ...sizes.map((size, n) => isClear(n) ? size : 0)];
    const isRoomy = roomIn(site, measures) >= homes * TILES_A_HOME[site.style];
    if (isRoomy || out > site.reach * MOST_REACHES) return measures;
  }
}

function overlaps(a: Area, b: Area | undefined): boolean {
  return b !== undefined && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
    b.y < a.y + a.height;
}

/** The free tiles within a wall and its berm, counted from a sample. */
function roomIn(site: Site, measures: Measures): number {
  const [left = 0, top = 0, right = 0, bottom = 0] = measures, notches = notchesOf(measures);
  const step = 3, inset = 2 * WALL_TILES;
  let room = 0;
  for (let y = top + inset; y < bottom - WALL_TILES; y += step) {
    for (let x = left + inset; x < right - WALL_TILES; x += step) {
      if (site.isFree(x, y) && !notches.some((notch) => contains(notch, x, y))) room += step * step;
    }
  }
  return room;
}

function notchesOf([left = 0, top = 0, right = 0, bottom = 0, ...sizes]: Measures): Area[] {
  return SIDES.map((_, n) => {
    const width = sizes[2 * n] ?? 0, height = sizes[2 * n + 1] ?? 0;
    const x = n === 0 || n === 3 ? left : right - width, y = n < 2 ? top : bottom - height;
    return { x: x + 1, y: y + 1, width, height };
  });
}

function cornersOf(measures: Measures): Tile[] {
  return notchesOf(measures).flatMap(({ x: u, y: v, width, height }, n): Tile[] => {
    const x = u - 1, y = v - 1;
    const round: Tile[] = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
    // The wall goes round the three corners of a notch that are not the town's own.
    return width === 0 ? [[x, y]] : [3, 2, 1].map((turn) => round[(n + turn) % 4] ?? [x, y]);
  });
}

function costOfRun(site: Site, { x, y, width, height }: Area): number {
  let cost = 0;
  for (let v = y; v < y + height; v++) {
    for (let u = x; u < x + width; u++) cost += TILE_COSTS[site.useAt(u, v)] ?? 0;
  }
  return cost;
}

/** Leaves a gap in each long run that has no road through it, to let people out to the fields. */
function planPosterns(site: Site, corners: readonly Tile[]): Area[] {
  return runsOf(corners).flatMap((run): Area[] => {
    const isAcross = run.width > run.height, length = Math.max(run.width, run.height);
    if (length < site.reach * 0.6 || tilesIn(run).some((tile) => site.isStreet(...tile))) return [];
    const places = Array.from(
      { length: length - 2 * POSTERN_INSET_TILES },
      (_, n) => n + POSTERN_INSET_TILES,
    );
    const gap = cheapestFirst(places, (along) => Math.abs(along - length / 2)).map(
      (along): Area => {
        return isAcross
          ? { x: run.x + along, y: run.y - 3, width: 2, height: 8 }
          : { x: run.x - 3, y: run.y + along, width: 8, height: 2 };
      },
    ).find((area) => site.isAll(grown(area, 1), Use.free));
    if (gap === undefined) return [];
    for (const tile of tilesIn(gap)) site.promise(tile, Use.planned);
    return [gap];
  });
}

/** Paves each postern, and runs a street two tiles wide from it to the square. */
export function joinPosterns(site: Site, { posterns }: Circuit, square: Area): void {
  const endsAt = (x: number, y: number): boolean => contains(square, x, y);
  const spare: Use[] = [Use.free, Use.planned, Use.hidden];
  for (const way of posterns) {
    const start: Tile = [way.x + (way.width - 1 >> 1), way.y + (way.height - 1 >> 1)];
    const lane = findLane(site, start, { mostCost: POSTERN_LANE_COST, endsAt });
    if (lane === null) continue;
    for (const tile of tilesIn(way).filter((tile) => site.isOpen(...tile))) {
      site.pave(tile, Ground.flagstones);
    }
    for (const [x, y] of layLane(site, lane)) {
      const blocks = SIDES.map((_, n) =>
        tilesIn({ x: x - (n & 1), y: y - (n >> 1), width: 2, height: 2 })
      );
      const unpaved = blocks.map((block) => block.filter((tile) => !site.isStreet(...tile)))
        .filter((tiles) => tiles.every((tile) => spare.includes(site.useAt(...tile))));
      for (const tile of cheapestFirst(unpaved, ({ length }) => length)[0] ?? []) site.pave(tile);
    }
  }
}
