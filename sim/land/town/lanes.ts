import FlatQueue from "flatqueue";
import type { Tile } from "../../core/mod.ts";
import { type Area, contains, SIDES } from "../area.ts";
import { Ground } from "../tiles.ts";
import { type Site, Use } from "./site.ts";

/** What a step onto each kind of tile costs. No other kind can be walked. */
const STEP_COSTS: Readonly<Partial<Record<Use, number>>> = {
  [Use.street]: 0.4,
  [Use.planned]: 0.4,
  [Use.free]: 1.5,
  [Use.kept]: 2,
  [Use.hidden]: 7,
};
const TURN_COST = 0.7;
const STAIRS = { longestTiles: 3, cost: 9, crookedCost: 45 };
const BRIDGE = { longestTiles: 12, cost: 14, costATile: 2.5 };

/** The tiles that take a lane over water or up a cliff, with those abreast of them. */
interface Crossing {
  ground: Ground;
  tiles: Tile[];
  /** Abreast of the lane at each end. */
  landings: Tile[];
}

export interface Lane {
  tile: Tile;
  cost: number;
  /** The index in `SIDES` of the step that came here. */
  heading: number;
  crossing: Crossing | null;
  before: Lane | null;
}

export interface Errand {
  mostCost: number;
  /** What is about to be built, and so cannot be crossed. */
  avoid?: readonly Area[];
  /** The ground that it must keep to. */
  within?: Area;
  /** Which streets will do as its end. Any will, if this is absent. */
  endsAt?: (x: number, y: number) => boolean;
}

/** The cheapest way from a tile to a street, given by its last step; or null. Nothing is laid. */
export function findLane(site: Site, start: Tile, errand: Errand): Lane | null {
  const { mostCost, avoid = [], within = site.bounds, endsAt } = errand;
  const useAt = (x: number, y: number): Use => {
    for (const area of avoid) if (contains(area, x, y)) return Use.taken;
    return contains(within, x, y) ? site.useAt(x, y) : Use.taken;
  };
  if (STEP_COSTS[useAt(start[0], start[1])] === undefined) return null;
  const open = new FlatQueue<Lane>(), best = new Map<number, number>();
  open.push({ tile: start, cost: 0, heading: -1, crossing: null, before: null }, 0);
  best.set(site.keyOf(start[0], start[1]), 0);
  for (let lane = open.pop(); lane; lane = open.pop()) {
    const x = lane.tile[0], y = lane.tile[1];
    if (lane.cost > (best.get(site.keyOf(x, y)) ?? Infinity)) continue;
    if (site.isStreet(x, y) && (endsAt?.(x, y) ?? true)) return lane;
    for (let heading = 0; heading < SIDES.length; heading++) {
      const next = stepFrom(site, lane, { heading, mostCost, useAt });
      if (next === null || next.cost > mostCost) continue;
      const key = site.keyOf(next.tile[0], next.tile[1]);
      if (next.cost >= (best.get(key) ?? Infinity)) continue;
      best.set(key, next.cost);
      open.push(next, next.cost);
    }
  }
  return null;
}

interface Step {
  heading: number;
  mostCost: number;
  useAt(x: number, y: number): Use;
}

function stepFrom(site: Site, before: Lane, step: Step): Lane | null {
  const { heading, useAt } = step, side = SIDES[heading] ?? before.tile;
  const x = before.tile[0] + side[0], y = before.tile[1] + side[1], use = useAt(x, y);
  if (use === Use.water && before.cost + BRIDGE.cost > step.mostCost) return null;
  if (use === Use.water || use === Use.cliff) return cross(site, before, step);
  const cost = STEP_COSTS[use];
  if (cost === undefined) return null;
  // A bridge has rails, so no lane joins it from the side.
  const railed = side[0] === 0 ? Ground.bridge : Ground.bridgeNorth;
  if (use === Use.street && site.survey.groundAt(x, y) === railed) return null;
  const turn = heading === before.heading ? 0 : TURN_COST;
  return { tile: [x, y], cost: before.cost + cost + turn, heading, crossing: null, before };
}

/** Goes straight over the water or cliff ahead, two abreast on the blocks that roads keep to. */
function cross({ survey }: Site, before: Lane, { heading, useAt }: Step): Lane | null {
  const [x, y] = before.tile, [dx, dy] = SIDES[heading] ?? before.tile, use = useAt(x + dx, y + dy);
  const at = (n: number): Tile => [x + n * dx, y + n * dy];
  const abreast = ([u, v]: Tile): Tile => dx === 0 ? [u ^ 1, v] : [u, v ^ 1];
  const isWalked = (tile: Tile): boolean => STEP_COSTS[useAt(...tile)] !== undefined;
  const { longestTiles } = use === Use.water ? BRIDGE : STAIRS;
  let length = 1;
  while (length < longestTiles && useAt(x + (length + 1) * dx, y + (length + 1) * dy) === use) {
    length++;
  }
  const tile = at(length + 1);
  if (!isWalked(tile)) return null;
  const run: Tile[] = [];
  while (run.length < length) run.push(at(run.length + 1));
  const beside = run.map(abreast).filter((next) => useAt(...next) === use);
  const landings = [before.tile, tile].map(abreast).filter(isWalked);
  const isSquare = beside.length === length && landings.length === 2;
  let cost = BRIDGE.cost + BRIDGE.costATile * length + (isSquare ? 0 : BRIDGE.cost);
  let ground: Ground = dx === 0 ? Ground.bridgeNorth : Ground.bridge;
  if (use === Use.cliff) {
    const climbs = survey.levelAt(x, y) !== survey.levelAt(...tile);
    cost = isSquare && climbs ? STAIRS.cost : STAIRS.crookedCost;
    if (survey.groundAt(...at(1)) === Ground.stairs) cost = length;
    ground = Ground.stairs;
  }
  const crossing = { ground, tiles: [...run, ...beside], landings };
  return { tile, cost: before.cost + cost, heading, crossing, before };
}

/** Lays a lane, and the whole width of any planned street that it follows. Gives its tiles. */
export function layLane(site: Site, end: Lane, ground: Ground = Ground.road): Tile[] {
  const tiles: Tile[] = [];
  for (let lane: Lane | null = end; lane; lane = lane.before) {
    const { tile, crossing } = lane;
    tiles.push(tile);
    if (crossing === null) continue;
    for (const over of crossing.tiles) site.pave(over, crossing.ground);
    for (const landing of crossing.landings) site.pave(landing);
  }
  const planned = tiles.filter(([x, y]) => site.useAt(x, y) === Use.planned);
  for (const tile of tiles) site.pave(tile, ground);
  if (site.form.isUrban) widen(site, planned, Use.planned);
  return tiles;
}

/** Paves the tiles of some use that lie beside a street's. */
export function widen(site: Site, street: readonly Tile[], use: Use): void {
  for (const [x, y] of street) {
    for (const [dx, dy] of SIDES) {
      if (site.useAt(x + dx, y + dy) === use) site.pave([x + dx, y + dy]);
    }
  }
}
