import { type Keys, NO_KEYS } from "../../action/hero.ts";
import { findPath } from "../../action/paths.ts";
import { squareAt, Terrain } from "../../action/terrain.ts";
import { centreOf, distance, type Point, type Spot, TILE, tileOf } from "../../core/mod.ts";
import { isSolid, PROP_RULES } from "../../land/tile_rules.ts";
import { Ground } from "../../land/tiles.ts";
import type { Bot } from "../bot.ts";
import { keysTowards, WAYPOINT_REACH } from "../footwork.ts";
import { tapAt } from "../swordplay.ts";

const PATH_TILES = 30_000;

/** It cuts its way through nothing stouter than this, and reckons each blow as so many tiles' walk. */
const MOST_BLOWS = 4, TILES_A_BLOW = 12;

/** How much of its path it looks over at each step, for what has come into sight. */
const FORESIGHT_TILES = 24;

/** A goal may stray by this share of its distance before the path is made again. */
const STRAYING = 0.25;

/** A failed search is dear, so it is not made again until the goal or the hero has moved, or this long. */
const BAFFLED_TICKS = 120;

/** Without getting a tile further, in which time any tree is down. */
const STALLED_TICKS = 240;

/** Finds a bot's way over all the land that it has been shown, and takes the rest to be open. */
export class Traveller {
  readonly #remembered = new Terrain();
  #path: Spot[] | null = null;
  #planned: { goal: Spot; reach: number; from: Spot } | null = null;
  /** The tiles of the path that it has always meant to cut. */
  #toCut = new Set<Spot>();
  #ticksOnTile = 0;

  constructor(private readonly bot: Bot) {}

  /**
   * One tick's keys towards any tile within `reach` of a goal in the hero's own space, and from there
   * straight at it. Null if no way is known. It steps on no doorway but the goal.
   */
  towards(goal: Point, reach = 0): Keys | null {
    const { hero, view } = this.bot;
    if (this.#isStale(goal, reach)) this.#plan(goal, reach);
    const path = this.#path;
    if (!path) return null;
    if (path[0] && distance(hero, path[0]) <= WAYPOINT_REACH) {
      path.shift();
      this.#ticksOnTile = 0;
      if (this.#isBarred(path)) this.#planned = null;
    }
    const [next] = path;
    if (!next) return keysTowards(hero, goal);
    if (!view.land.terrain.isSolid(next.space, tileOf(next.x), tileOf(next.y))) {
      return keysTowards(hero, next);
    }
    const here = centreOf([tileOf(hero.x), tileOf(hero.y)]);
    if (distance(hero, here) > WAYPOINT_REACH) return keysTowards(hero, here);
    return PROP_RULES[view.land.terrain.propAt(squareAt(next))].cut
      ? tapAt(this.bot, next)
      : NO_KEYS;
  }

  #isStale(goal: Point, reach: number): boolean {
    const { hero } = this.bot, planned = this.#planned, next = this.#path?.[0];
    if (planned?.goal.space !== hero.space || planned.reach !== reach) return true;
    if (++this.#ticksOnTile > (this.#path ? STALLED_TICKS : BAFFLED_TICKS)) return true;
    if (distance(goal, planned.goal) > Math.max(TILE / 2, STRAYING * distance(hero, goal))) {
      return true;
    }
    if (!this.#path) return distance(hero, planned.from) > 2 * TILE;
    return next ? distance(hero, next) > 2 * TILE : distance(hero, goal) > reach + TILE;
  }

  #plan({ x, y }: Point, reach: number): void {
    const { hero } = this.bot, { space } = hero, goal = { space, x, y };
    this.#planned = { goal, reach, from: { space, x: hero.x, y: hero.y } };
    this.#ticksOnTile = 0;
    this.#remember();
    this.#path = findPath(hero, goal, {
      obstacles: { isSolid: (_, x, y) => this.#blowsToPass(x, y) > MOST_BLOWS },
      tollOf: (x, y) => this.#blowsToPass(x, y) * TILES_A_BLOW,
      isNearEnough: (tile) => distance(centreOf(tile), goal) <= reach,
      mostTiles: PATH_TILES,
    });
    this.#toCut = new Set(this.#path?.filter((spot) => this.#blowsAt(spot) > 0));
  }

  #isBarred(path: readonly Spot[]): boolean {
    this.#remember();
    return path.slice(0, FORESIGHT_TILES)
      .some((spot) => this.#blowsAt(spot) > 0 && !this.#toCut.has(spot));
  }

  #remember(): void {
    for (const chunk of this.bot.view.land.terrain.chunks()) this.#remembered.add(chunk);
  }

  #blowsAt({ x, y }: Point): number {
    return this.#blowsToPass(tileOf(x), tileOf(y));
  }

  #blowsToPass(x: number, y: number): number {
    const { goal } = this.#planned ?? {}, land = this.#remembered;
    if (!goal || !land.chunkAt(goal.space, x, y)) return 0;
    const square = { space: goal.space, x, y };
    const ground = land.groundAt(square), prop = land.propAt(square);
    if (ground === Ground.doorway && (x !== tileOf(goal.x) || y !== tileOf(goal.y))) {
      return Infinity;
    }
    if (!isSolid(ground, prop)) return 0;
    const { cut } = PROP_RULES[prop];
    return cut && !isSolid(ground, cut.leaves)
      ? this.bot.rules.blowsToClear[cut.harvest]
      : Infinity;
  }
}
