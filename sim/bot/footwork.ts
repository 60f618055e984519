import { type Keys, NO_KEYS } from "../action/hero.ts";
import { findPath, type Search } from "../action/paths.ts";
import type { Obstacles } from "../action/terrain.ts";
import {
  AHEAD,
  distance,
  type Facing,
  FACINGS,
  PIXEL,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../core/mod.ts";
import type { Bot, Plan } from "./bot.ts";

/** Half a step: any nearer, and the next step would overshoot. */
const NEAR_ENOUGH = 12;
export const WAYPOINT_REACH = 3 * PIXEL;
const PATH_TILES = 6000;
const REPLAN_TICKS = TICKS_PER_SECOND;
const PATIENCE_TICKS = 90 * TICKS_PER_SECOND;

export function* hold(keys: Partial<Keys>, ticks: number): Plan {
  for (let left = ticks; left > 0; left--) yield { ...NO_KEYS, ...keys };
}

/** Stands still until something is so, and says whether it came to be in time. */
export function* waitFor(
  isSo: () => unknown,
  mostTicks: number = 5 * TICKS_PER_SECOND,
): Plan<boolean> {
  for (let left = mostTicks; left > 0 && !isSo(); left--) yield NO_KEYS;
  return Boolean(isSo());
}

export function keysTowards(from: Point, to: Point): Keys {
  const way = (gap: number): number => Math.abs(gap) > NEAR_ENOUGH ? Math.sign(gap) : 0;
  return { ...NO_KEYS, x: way(to.x - from.x), y: way(to.y - from.y) };
}

export function* face(bot: Bot, facing: Facing): Plan {
  if (bot.hero.facing !== facing) yield { ...NO_KEYS, ...AHEAD[facing] };
}

/** To a tile beside one that is solid, as is the bed of a sleeper or the stool of a drinker. */
function pathBeside(from: Spot, goal: Point, search: Search): Spot[] | null {
  const isSolid = ({ x, y }: Point): boolean =>
    search.obstacles.isSolid(from.space, tileOf(x), tileOf(y));
  if (!isSolid(goal)) return null;
  return FACINGS.values().map((way) => ({
    x: goal.x + AHEAD[way].x * TILE,
    y: goal.y + AHEAD[way].y * TILE,
  }))
    .filter((beside) => !isSolid(beside)).map((beside) => findPath(from, beside, search))
    .find((path) => path !== null) ?? null;
}

/** Walks by the land that it knows until it is within `reach` of a goal, and says whether it got there. */
export function* walkTo(bot: Bot, goal: Point, reach: number = WAYPOINT_REACH): Plan<boolean> {
  const { space } = bot.hero, { terrain } = bot.view.land;
  // Land that it has not seen yet is taken to be open, and the path mended as that comes in.
  const obstacles: Obstacles = {
    isSolid: (...tile) => terrain.chunkAt(...tile) !== undefined && terrain.isSolid(...tile),
  };
  const search = { obstacles, mostTiles: PATH_TILES };
  let path: Point[] = [];
  for (let tick = 0; tick < PATIENCE_TICKS && bot.hero.space === space; tick++) {
    if (distance(bot.hero, goal) <= reach) return true;
    if (tick % REPLAN_TICKS === 0) {
      const found = findPath(bot.hero, goal, search) ?? pathBeside(bot.hero, goal, search);
      if (!found) return false;
      path = found;
    }
    if (path[0] && distance(bot.hero, path[0]) <= WAYPOINT_REACH) path.shift();
    yield keysTowards(bot.hero, path[0] ?? goal);
  }
  return false;
}
