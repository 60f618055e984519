import { isFree, type Keys, NO_KEYS } from "../action/hero.ts";
import { isWayClear } from "../action/movement.ts";
import { AHEAD, distance, PIXEL, type Point, stepTowards, TILE } from "../core/mod.ts";
import type { CreatureView } from "../game/protocol.ts";
import type { Bot, Plan } from "./bot.ts";
import { foesOf, isInReach, nearestFoe, pursuitBy, tapAt } from "./swordplay.ts";

/** 250 ms. */
export const REACTION_TICKS = 15;

/** It waits for a foe's move from no further than this, and heeds a tell from within this. */
const MEASURE = 2 * TILE;
const DANGER_REACH = 4 * TILE;

/** Less than a roll's length: a way that is clear this far leads out from under a blow. */
const ROLLING_ROOM = 28 * PIXEL;

const WAYS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** Call once a tick. It gives the foes as the screen showed them a reaction's time ago. */
export function slowSightOf(bot: Bot): () => CreatureView[] {
  const screens: CreatureView[][] = [];
  return () => {
    screens.push(foesOf(bot).map((foe) => ({ ...foe })));
    return screens.length > REACTION_TICKS ? screens.shift() ?? [] : [];
  };
}

/**
 * Rolls from each tell, strikes only a foe that is open, and keeps the stamina for one more roll. All
 * that it knows of a foe is where it stood, how it faced and what it was doing, a reaction's time ago.
 */
export function* dodgeAndPunish(bot: Bot): Plan {
  const glance = slowSightOf(bot), towards = pursuitBy(bot);
  let hasRolled = false;
  while (true) {
    const foe = nearestFoe(bot, glance()), { hero, rules } = bot;
    if (!foe) {
      yield NO_KEYS;
      continue;
    }
    const apart = distance(hero, foe);
    if (foe.act === "stance" || foe.act === "windUp" || foe.act === "attack") {
      hasRolled ||= hero.act === "roll";
      const mustRoll = !hasRolled && apart < DANGER_REACH;
      yield mustRoll ? { ...NO_KEYS, ...wayOut(bot, foe), roll: !hero.heldRoll } : NO_KEYS;
      continue;
    }
    hasRolled = false;
    if (foe.act === "recover" || foe.act === "stagger") {
      const canAfford = hero.stamina >= rules.weapon.combo[0].stamina + rules.roll.stamina;
      if (!isInReach(bot, foe)) yield towards(foe);
      else yield canAfford && isFree(hero) ? tapAt(bot, foe) : NO_KEYS;
    } else yield apart > MEASURE ? towards(foe) : NO_KEYS;
  }
}

/** Of the ways with room to roll, the one that ends furthest round from where the foe faces. */
function wayOut({ hero, view }: Bot, foe: CreatureView): Pick<Keys, "x" | "y"> {
  const ahead = AHEAD[foe.facing];
  const safetyOf = (way: Point): number => {
    const step = stepTowards({ x: 0, y: 0 }, way, ROLLING_ROOM);
    const end = { x: hero.x + step.x, y: hero.y + step.y };
    if (!isWayClear(hero, end, view.land.terrain)) return -Infinity;
    const x = end.x - foe.x, y = end.y - foe.y;
    return Math.abs(x * ahead.y - y * ahead.x) - (x * ahead.x + y * ahead.y);
  };
  return WAYS.reduce((best, way) => safetyOf(way) > safetyOf(best) ? way : best);
}
