import { girthOf, TIERS } from "../action/creatures/mod.ts";
import { isFree, type Keys, NO_KEYS } from "../action/hero.ts";
import { isWayClear } from "../action/movement.ts";
import { covers, sweepOf } from "../action/moves.ts";
import { findPath } from "../action/paths.ts";
import {
  AHEAD,
  distance,
  facingTowards,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
} from "../core/mod.ts";
import { breedOf, isAtPeaceWith } from "../game/foresight.ts";
import type { CreatureView } from "../game/protocol.ts";
import type { Bot, Plan } from "./bot.ts";
import { keysTowards, waitFor, WAYPOINT_REACH } from "./footwork.ts";

const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;
const PATH_TILES = 800;
const REPLAN_TICKS = 20;

/** Gets its breath, swings once the way that it faces, and recovers. */
export function* swing(bot: Bot): Plan {
  yield* waitFor(() => isFree(bot.hero) && bot.hero.stamina >= bot.rules.weapon.combo[0].stamina);
  yield { ...NO_KEYS, attack: true };
  yield* waitFor(() => isFree(bot.hero));
}

/** The living creatures on its screen, but for the harmless. */
export function foesOf(bot: Bot): CreatureView[] {
  return bot.sees("creature")
    .filter((foe) =>
      foe.act !== "dead" && breedOf(foe, bot.rules)?.tier !== TIERS.harmless &&
      !isAtPeaceWith(foe, bot.rules)
    );
}

export function nearestFoe(
  bot: Bot,
  among: CreatureView[] = foesOf(bot),
): CreatureView | undefined {
  return among.toSorted((a, b) => distance(bot.hero, a) - distance(bot.hero, b))[0];
}

/** Whether its first blow would reach a spot, if it turned that way. */
export function isInReach({ hero, rules }: Bot, spot: Spot): boolean {
  const sweep = sweepOf({ ...hero, facing: facingTowards(hero, spot) }, rules.weapon.combo[0]);
  return covers(sweep, spot, girthOf(spot));
}

/** Turns to a point, and presses the attack key unless it is still down from the last tick. */
export function tapAt({ hero }: Bot, point: Point): Keys {
  return { ...NO_KEYS, ...AHEAD[facingTowards(hero, point)], attack: !hero.heldAttack };
}

/** Gives the keys that lead towards a point that may move, round whatever is in the way. */
export function pursuitBy(bot: Bot): (goal: Point) => Keys {
  let path: Point[] = [], ticksLeft = 0;
  return (goal) => {
    const { hero } = bot, obstacles = bot.view.land.terrain;
    if (isWayClear(hero, goal, obstacles)) {
      ticksLeft = 0;
      return keysTowards(hero, goal);
    }
    if (--ticksLeft <= 0) {
      ticksLeft = REPLAN_TICKS;
      path = findPath(hero, goal, { obstacles, mostTiles: PATH_TILES }) ?? [];
    }
    if (path[0] && distance(hero, path[0]) <= WAYPOINT_REACH) path.shift();
    return keysTowards(hero, path[0] ?? goal);
  };
}

/** Walks up to the nearest foe and taps attack, until none is in sight. It does nothing else. */
export function* brawl(bot: Bot): Plan<boolean> {
  const towards = pursuitBy(bot);
  for (let left = PATIENCE_TICKS; left > 0; left--) {
    const foe = nearestFoe(bot);
    if (!foe) return true;
    yield isInReach(bot, foe) ? tapAt(bot, foe) : towards(foe);
  }
  return false;
}
