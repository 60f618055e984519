import { isOutOfReach } from "../action/creatures/mod.ts";
import { isFree, type Keys, NO_KEYS } from "../action/hero.ts";
import type { Move } from "../action/kinds.ts";
import { clamp, distance, PIXEL, type Point, TILE } from "../core/mod.ts";
import type { CreatureView } from "../game/protocol.ts";
import type { Bot, Plan } from "./bot.ts";
import { hold, keysTowards } from "./footwork.ts";
import { isInReach, nearestFoe, tapAt } from "./swordplay.ts";

/** It leans this far from the middle of its tile, and so never leaves it. */
const LEAN = 5 * PIXEL;

/** An arrow is loosed only at a body this near to one of the eight lines that a bow can take. */
const AIMING_SLACK = 9 * PIXEL;

/** The tangent of half the angle between two of those lines. */
const HALF_TURN = 0.414;

/**
 * Stays on one tile, never dodges, and hits the nearest foe whenever it can. It spreads its blows so
 * that the foe lasts for `spanTicks`, and holds back the one that would kill.
 */
export function* snipe(bot: Bot, { perch, spanTicks }: { perch: Point; spanTicks: number }): Plan {
  for (let restTicks = 0;; restTicks--) {
    const foe = nearestFoe(bot), { hero, rules: { weapon } } = bot;
    if (!foe || !isFree(hero)) {
      yield NO_KEYS;
      continue;
    }
    if (foe.posture === "beyond") {
      // A burrower comes up only for footsteps.
      yield { ...NO_KEYS, x: hero.x > perch.x ? -1 : 1 };
      continue;
    }
    const move = moveFor(bot, foe), aim = aimAt(hero, foe);
    const isOpen = !isOutOfReach(foe, move) &&
      (weapon.isDrawn ? aim !== null : isInReach(bot, foe));
    if (!isOpen || restTicks > 0 || hero.stamina < move.stamina || foe.health <= move.damage) {
      yield keysTowards(hero, leaning(perch, foe));
      continue;
    }
    restTicks = spanTicks * move.damage / foe.maxHealth;
    if (!weapon.isDrawn) yield tapAt(bot, foe);
    else {
      const drawTicks = move === weapon.charged ? weapon.chargeTicks + 1 : 0;
      yield { ...NO_KEYS, ...aim, attack: true };
      yield* hold({ attack: true }, drawTicks);
      restTicks -= drawTicks;
    }
    yield NO_KEYS;
  }
}

/** A bow is drawn to the full for what a hurried shot would fall short of. */
function moveFor(
  { hero, rules: { weapon: { combo: [opener], charged } } }: Bot,
  foe: CreatureView,
): Move {
  const isFar = opener.missile && distance(hero, foe) > opener.missile.rangeTiles * TILE;
  return isFar && charged ? charged : opener;
}

function aimAt(from: Point, to: Point): Pick<Keys, "x" | "y"> | null {
  const dx = to.x - from.x, dy = to.y - from.y;
  const x = Math.abs(dx) > Math.abs(dy) * HALF_TURN ? Math.sign(dx) : 0;
  const y = Math.abs(dy) > Math.abs(dx) * HALF_TURN ? Math.sign(dy) : 0;
  return Math.abs(dx * y - dy * x) <= AIMING_SLACK * Math.sqrt(x * x + y * y) ? { x, y } : null;
}

function leaning(perch: Point, to: Point): Point {
  return {
    x: clamp(to.x, perch.x - LEAN, perch.x + LEAN),
    y: clamp(to.y, perch.y - LEAN, perch.y + LEAN),
  };
}
