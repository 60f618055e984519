import { isRush, targetOf } from "../action/creatures/attacks.ts";
import { AIM_LOCK_TICKS } from "../action/creatures/step.ts";
import type { Move } from "../action/kinds.ts";
import { covers, HERO_TARGET, type Sweep, sweepOf, widened } from "../action/moves.ts";
import { blowAt, spanOf } from "../action/tools/flight.ts";
import { ageOf } from "../action/tools/incoming.ts";
import { distance, PIXEL, type Point, type Spot, stepTowards, TILE } from "../core/mod.ts";
import { attackOf, attackOfMissile } from "../game/foresight.ts";
import type { CreatureView, MissileView } from "../game/protocol.ts";
import type { Bot } from "./bot.ts";
import { REACTION_TICKS } from "./dodging.ts";

/** Harm that is on its way. Ticks count from now. */
export interface Peril {
  from: number;
  until: number;
  strikes(spot: Spot, tick: number): boolean;
}

const MARGIN = 3 * PIXEL;
const HEEDED_REACH = 16 * TILE;

/** A shot from this near comes too soon to be seen in flight. */
const POINT_BLANK = 2 * TILE;

/** What the screen warns of. A tell is not heeded until it has shown for a reaction's time. */
export function perilsOf(bot: Bot, foes: readonly CreatureView[]): Peril[] {
  const { hero, rules, view } = bot, time = view.net.getWorldState()?.time ?? 0;
  const blows = foes.flatMap((foe) => {
    const isTold = foe.act === "attack" || foe.act === "windUp" && foe.actTick >= REACTION_TICKS;
    const move = isTold && distance(hero, foe) < HEEDED_REACH && attackOf(foe, rules);
    return move && perilOfBlow(foe, { move, prey: hero }) || [];
  });
  const shots = bot.sees("missile").flatMap((missile) => {
    const move = attackOfMissile(missile, rules), age = Math.floor(ageOf(missile, time));
    return move && age <= spanOf(missile) ? perilOfMissile(missile, { move, age }) : [];
  });
  return [...blows, ...shots];
}

function isUnder(sweep: Sweep, spot: Spot): boolean {
  return covers(widened(sweep, MARGIN), spot, HERO_TARGET);
}

function perilOfBlow(foe: CreatureView, { move, prey }: { move: Move; prey: Point }): Peril | null {
  const from = foe.act === "windUp" ? move.windUpTicks - foe.actTick : -foe.actTick;
  const span = { from: from - 1, until: from + move.activeTicks };
  if (move.missile) {
    if (move.shape === "ring" || from < 0) return null;
    return { ...span, until: from + 6, strikes: (spot) => distance(foe, spot) < POINT_BLANK };
  }
  if (foe.isMarking) {
    const sweep = sweepOf({ ...foe, ...targetOf(foe) }, move);
    return { ...span, strikes: (spot) => isUnder(sweep, spot) };
  }
  const lunge = move.lungePixels * PIXEL, reach = move.reachPixels * PIXEL;
  if (from > AIM_LOCK_TICKS && move.shape !== "ring") {
    // It is still turning, so only distance is safe, and from a rush not even that.
    const range = lunge + reach + 3 * MARGIN;
    return isRush(move) ? null : { ...span, strikes: (spot) => distance(foe, spot) < range };
  }
  const isLaned = foe.aimX !== 0 || foe.aimY !== 0, goal = isLaned ? targetOf(foe) : prey;
  const whole = isLaned ? lunge : Math.min(lunge, distance(foe, prey));
  return {
    ...span,
    strikes(spot, tick): boolean {
      const ticks = Math.max(0, Math.min(tick, span.until) - Math.max(0, from));
      const step = stepTowards(foe, goal, whole * ticks / move.activeTicks);
      const sweep = sweepOf({ ...foe, x: foe.x + step.x, y: foe.y + step.y }, move);
      // A leap does not show where it is aimed.
      return isUnder(isLaned ? sweep : widened(sweep, lunge / 4), spot);
    },
  };
}

function perilOfMissile(missile: MissileView, { move, age }: { move: Move; age: number }): Peril {
  const left = spanOf(missile) - age, isLobbed = missile.burstPixels > 0;
  return {
    from: isLobbed ? left - 1 : -age,
    until: left + 1,
    strikes: (spot, tick) => isUnder(blowAt(missile, { move, age: age + tick, by: 0 }).sweep, spot),
  };
}
