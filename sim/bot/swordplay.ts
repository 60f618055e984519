import { isFree, NO_KEYS } from "../action/hero.ts";
import { isWayClear } from "../action/movement.ts";
import { covers, CREATURE_TARGET, sweepOf } from "../action/moves.ts";
import { findPath } from "../action/paths.ts";
import { AHEAD, distance, facingTowards, TICKS_PER_SECOND } from "../core/mod.ts";
import type { CreatureView } from "../game/protocol.ts";
import type { Bot, Plan } from "./bot.ts";
import { hold, keysTowards, waitFor } from "./footwork.ts";

const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;
const PATH_TILES = 800;
const CHASE_TICKS = 6;

/** Gets its breath, swings once the way that it faces, and recovers. */
export function* swing(bot: Bot): Plan {
  yield* waitFor(() => isFree(bot.hero) && bot.hero.stamina >= bot.rules.weapon.combo[0].stamina);
  yield { ...NO_KEYS, attack: true };
  yield* waitFor(() => isFree(bot.hero));
}

export function nearestFoe(bot: Bot): CreatureView | undefined {
  return bot.sees("creature")
    .filter(({ act }) => act !== "dead")
    .sort((a, b) => distance(bot.hero, a) - distance(bot.hero, b))[0];
}

/** Walks up to the nearest foe and swings as soon as it is in reach, until none is in sight. */
export function* fight(bot: Bot): Plan<boolean> {
  const obstacles = bot.view.land.terrain;
  for (let left = PATIENCE_TICKS; left > 0; left--) {
    const foe = nearestFoe(bot), { hero, rules: { weapon: { combo: [move] } } } = bot;
    if (!foe) return true;
    const facing = facingTowards(hero, foe);
    if (covers(sweepOf({ ...hero, facing }, move), foe, CREATURE_TARGET)) {
      yield { ...NO_KEYS, ...AHEAD[facing], attack: true };
      yield NO_KEYS;
    } else if (isWayClear(hero, foe, obstacles)) {
      yield keysTowards(hero, foe);
    } else {
      const [next = foe] = findPath(hero, foe, { obstacles, mostTiles: PATH_TILES }) ?? [];
      yield* hold(keysTowards(hero, next), CHASE_TICKS);
    }
  }
  return false;
}
