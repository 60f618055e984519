import { type Keys, NO_KEYS } from "../action/hero.ts";
import { isInside } from "../action/weird/ground.ts";
import { RETREAT_REACH } from "../action/weird/warp.ts";
import { ticksToSpan } from "../action/weird/warp_state.ts";
import { isInRefuge, isOnBeat } from "../action/weird/wounds.ts";
import { AHEAD, isWithin, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { TwistName } from "../story/weird/twists.ts";
import type { Bot, Plan } from "./bot.ts";
import { waitFor } from "./footwork.ts";

/** It stops this long before an eye opens, so that a swing has time to end. */
const WARY_TICKS = 24;

/** It turns round this far from the edge of a room that loops. */
const TURNING_REACH = TILE / 4;
const BACKING_TICKS = 30;

/** Longer than a turn and a shock together can last. */
const COURSE_TICKS = 6 * 60 * TICKS_PER_SECOND + TICKS_PER_SECOND;

/** Those that move a body, and so upset a puzzle that is done with the feet. */
const UNSETTLING: readonly TwistName[] = ["tilt", "recall", "swap", "walls"];

/**
 * Carries out a plan as one would who had read the journal's page: it backs out of a room that
 * loops, keeps still under an open eye, swings on the beat, and braces itself on a slope. The plan
 * is not asked for keys meanwhile, so its patience is not spent.
 */
export function* copeWithWeird<Result>(bot: Bot, plan: Plan<Result>): Plan<Result> {
  for (let next = plan.next();; next = plan.next()) {
    if (next.done) return next.value;
    const keys = next.value;
    if (!bot.rules.warp) {
      yield keys;
      continue;
    }
    while (isWatched(bot)) yield NO_KEYS;
    if (keys.attack && !bot.hero.heldAttack) { while (isOffBeat(bot)) yield NO_KEYS; }
    if (wouldLoop(bot, keys)) yield* backOut(bot, keys);
    else yield isSliding(bot, keys) ? { ...keys, guard: true } : keys;
  }
}

/** Whether a weird is moving the bot about, or keeping its blows from landing where it stands. */
export function isWeirdInTheWay({ view, hero, rules }: Bot): boolean {
  const { spell } = view.weird;
  return isInRefuge(hero, rules.warp) ||
    spell !== null && spell.stage !== "hint" && spell.twists.some((is) => UNSETTLING.includes(is));
}

/** Stands until the weird is no longer in the way, as it soon is not: every course has a lull. */
export function* awaitLull(bot: Bot): Plan<boolean> {
  return yield* copeWithWeird(bot, waitFor(() => !isWeirdInTheWay(bot), COURSE_TICKS));
}

function isWatched({ hero, rules: { warp } }: Bot): boolean {
  return !!warp?.gaze?.damage && hero.act !== "fallen" &&
    ticksToSpan(hero.pulse, warp.gaze) <= WARY_TICKS;
}

function isOffBeat({ hero, rules: { warp } }: Bot): boolean {
  return !!warp?.beat?.isStrict && hero.act !== "fallen" &&
    !isOnBeat({ ...hero, pulse: hero.pulse + 1, actTick: 0 }, warp.beat.periodTicks);
}

function isSliding({ rules }: Bot, { x, y, attack, roll, item }: Keys): boolean {
  return !!rules.warp?.slope?.isSlick && x === 0 && y === 0 && !attack && !roll && !item;
}

function wouldLoop({ hero, rules: { warp } }: Bot, keys: Keys): boolean {
  if (!warp?.loop || keys.guard || !isInside(warp.loop.room, hero)) return false;
  const x = hero.x + Math.sign(keys.x) * TURNING_REACH;
  const y = hero.y + Math.sign(keys.y) * TURNING_REACH;
  return !isInside(warp.loop.room, { ...hero, x, y }) &&
    !isWithin(hero, warp.loop.back, RETREAT_REACH / 2);
}

function* backOut(bot: Bot, { x, y }: Keys): Plan {
  const room = bot.rules.warp?.loop?.room, { hero } = bot;
  if (!room) return;
  const isSideways = !isInside(room, { ...hero, x: hero.x + Math.sign(x) * TURNING_REACH });
  const out = isSideways ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
  const isFacingIn = (): boolean =>
    AHEAD[bot.hero.facing].x * out.x + AHEAD[bot.hero.facing].y * out.y < 0;
  for (let left = BACKING_TICKS; left > 0 && isInside(room, bot.hero); left--) {
    if (!isFacingIn()) yield { ...NO_KEYS, x: -out.x, y: -out.y };
    // A guard that is raised with an arrow held is raised that way.
    else yield { ...NO_KEYS, ...bot.hero.act === "guard" && out, guard: true };
  }
}
