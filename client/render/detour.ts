import { findPath } from "../../sim/action/paths.ts";
import type { Obstacles } from "../../sim/action/terrain.ts";
import { centreOf, distance, type Spot, TILE } from "../../sim/core/mod.ts";

/** The search runs inside a frame, so it is seldom, short and near. */
const SEARCH = { everyMs: 400, mostTiles: 450, reach: 24 * TILE } as const;
/** A way that is less than this much longer than the straight line is plain to see. */
const ROUNDABOUT = 2.5 * TILE;
const STEPS_AHEAD = 3;

/** Finds where to head when a fence, a cliff or a house stands between the hero and their aim. */
export class Detour {
  #foundAtMs = -Infinity;
  #turning: Spot | null = null;

  /** Null where it is as well to go straight, or no way round is found. */
  between(
    hero: Spot,
    aim: Spot,
    { obstacles, nowMs }: { obstacles: Obstacles; nowMs: number },
  ): Spot | null {
    const straight = distance(hero, aim);
    if (hero.space !== aim.space || straight > SEARCH.reach) return null;
    if (nowMs - this.#foundAtMs < SEARCH.everyMs) return this.#turning;
    this.#foundAtMs = nowMs;
    const path = findPath(hero, aim, {
      obstacles,
      mostTiles: SEARCH.mostTiles,
      // A grave or a shut door is solid, and is reached from beside it.
      isNearEnough: (tile) => distance(centreOf(tile), aim) <= 1.1 * TILE,
    }) ?? [];
    const length = path.reduce((sum, spot, at) => sum + distance(path[at - 1] ?? hero, spot), 0);
    const isRoundabout = length > straight + ROUNDABOUT;
    return this.#turning = isRoundabout && path[Math.min(STEPS_AHEAD, path.length) - 1] || null;
  }
}
