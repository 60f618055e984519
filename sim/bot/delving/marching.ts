import { isFree, NO_KEYS } from "../../action/hero.ts";
import { findPath } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import {
  centreOf,
  distance,
  facingTowards,
  type Spot,
  TICKS_PER_SECOND,
  type Tile,
  tileOf,
} from "../../core/mod.ts";
import { workOn } from "../../game/sites/handles.ts";
import { isTrapUp } from "../../game/sites/traps.ts";
import { isSameTile } from "../../game/sites/trials.ts";
import { SIDES } from "../../land/area.ts";
import { Ground, Prop } from "../../land/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { face, keysTowards, waitFor, WAYPOINT_REACH } from "../footwork.ts";
import { fendOff } from "./fending.ts";

const PATH_TILES = 6000;
const REPLAN_TICKS = 30;
const PATIENCE_TICKS = 40 * TICKS_PER_SECOND;

/** In tiles of walking that it is worth to keep off one. */
const TOLLS: Partial<Record<Prop, number>> = {
  [Prop.plate]: 12,
  [Prop.pressedPlate]: 40,
  [Prop.spikeHoles]: 4,
  [Prop.spikes]: 4,
  [Prop.vent]: 4,
  [Prop.flames]: 4,
};

/** From the middle of one tile to well past the next. */
const CROSSING_TICKS = [6, 12, 18];

function pathTo({ hero, view: { land: { terrain } } }: Bot, goals: readonly Tile[]): Spot[] | null {
  const { space } = hero,
    isGoal = (tile: Tile): boolean => goals.some((it) => isSameTile(it, tile));
  return findPath(hero, centreOf(goals[0] as Tile), {
    obstacles: {
      // Land that it has not been sent yet is taken to be open.
      isSolid: (_, x, y) =>
        terrain.chunkAt(space, x, y) !== undefined && (terrain.isSolid(space, x, y) ||
          terrain.groundAt({ space, x, y }) === Ground.doorway && !isGoal([x, y])),
    },
    tollOf: (x, y) => TOLLS[terrain.propAt({ space, x, y })] ?? 0,
    isNearEnough: isGoal,
    mostTiles: PATH_TILES,
  });
}

function isPerilous({ view: { site, net } }: Bot, { x, y }: Spot, inTicks: number[]): boolean {
  const time = net.getWorldState()?.time ?? 0;
  const trap = site.traps.find(({ tile }) => isSameTile(tile, [tileOf(x), tileOf(y)]));
  return !!trap && inTicks.some((ticks) => isTrapUp(trap, time + ticks));
}

/**
 * Walks to the middle of any of some tiles, past traps, round plates and through whoever bars the
 * way. It also ends, and as if it had arrived, when a doorway takes it elsewhere.
 */
export function* march(bot: Bot, ...goals: Tile[]): Plan<boolean> {
  const { space } = bot.hero;
  let path: Spot[] | null = null, ticksLeft = 0;
  for (let tick = 0; tick < PATIENCE_TICKS && goals.length > 0; tick++) {
    if (yield* fendOff(bot)) ticksLeft = 0;
    const { hero } = bot;
    const isThrough = bot.view.land.terrain.groundAt(squareAt(hero)) === Ground.doorway;
    if (hero.space !== space || isThrough) return true;
    if (--ticksLeft < 0) [path, ticksLeft] = [pathTo(bot, goals), REPLAN_TICKS];
    if (!path) return false;
    if (path[0] && distance(hero, path[0]) <= WAYPOINT_REACH) path.shift();
    const here = centreOf([tileOf(hero.x), tileOf(hero.y)], space), [next = here] = path;
    if (next === here && distance(hero, here) <= WAYPOINT_REACH) {
      if (goals.some((goal) => distance(hero, centreOf(goal)) <= WAYPOINT_REACH)) return true;
      ticksLeft = 0;
    }
    const waits = distance(hero, here) <= WAYPOINT_REACH && next !== here &&
      isPerilous(bot, next, CROSSING_TICKS) && !isPerilous(bot, here, [0, 6]);
    yield waits ? NO_KEYS : keysTowards(hero, next);
  }
  return false;
}

export function propOn({ hero: { space }, view }: Bot, [x, y]: Tile): Prop {
  return view.land.terrain.propAt({ space, x, y });
}

/** Stands beside a tile, presses the talk key, and says whether that changed what is on it. */
export function* operate(bot: Bot, tile: Tile, from?: Tile): Plan<boolean> {
  const { space } = bot.hero, { terrain } = bot.view.land;
  const sides = SIDES.map(([x, y]): Tile => [tile[0] + x, tile[1] + y])
    .filter((side) => !terrain.isSolid(space, ...side));
  if (!(yield* march(bot, ...from ? [from] : sides)) || bot.hero.space !== space) return false;
  const before = propOn(bot, tile);
  yield* waitFor(() => isFree(bot.hero));
  yield* face(bot, facingTowards(bot.hero, centreOf(tile)));
  bot.view.ask(workOn(tile));
  return yield* waitFor(() => propOn(bot, tile) !== before, TICKS_PER_SECOND);
}
