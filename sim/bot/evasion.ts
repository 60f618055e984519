import { type Keys, NO_KEYS, stepAlong, WALK_SPEED } from "../action/hero.ts";
import { moveBody } from "../action/movement.ts";
import { lungeSpeedOf, phaseOf, ticksOf } from "../action/moves.ts";
import { distance, type Point, type Spot, TILE } from "../core/mod.ts";
import type { Bot } from "./bot.ts";
import type { Peril } from "./perils.ts";

export const STILL: Readonly<Point> = { x: 0, y: 0 };

const WAYS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** It looks this far ahead, and rolls when a blow is this near. */
export const FORESEEN_TICKS = 26;
const ROLLING_TICKS = 4;

interface Course {
  way: Point;
  /** It rolls, or else walks for this long and then stands. */
  walkTicks: number | "roll";
}

interface Fate {
  /** The tick at which it would first be struck. */
  struckAt: number;
  end: Spot;
}

export function fateOf(
  { hero, rules: { roll }, view }: Bot,
  { way, walkTicks }: Course,
  { perils, ticks = FORESEEN_TICKS }: { perils: readonly Peril[]; ticks?: number },
): Fate {
  const end = { space: hero.space, x: hero.x, y: hero.y };
  for (let tick = 0; tick <= ticks; tick++) {
    const isBeyond = walkTicks === "roll" && phaseOf(roll, tick) === "active";
    const speed = walkTicks === "roll"
      ? isBeyond ? lungeSpeedOf(roll) : tick < ticksOf(roll) ? lungeSpeedOf(roll) >> 2 : 0
      : tick < walkTicks
      ? WALK_SPEED
      : 0;
    if (speed > 0 && way !== STILL) moveBody(end, stepAlong(way, speed), view.land.terrain);
    if (isBeyond || tick < hero.mercyTicks) continue;
    const isStruck = perils.some((peril) =>
      peril.from <= tick && tick <= peril.until && peril.strikes(end, tick)
    );
    if (isStruck) return { struckAt: tick, end };
  }
  return { struckAt: Infinity, end };
}

/** Whether it could stand where it is for so long. */
export function isSafeFor(bot: Bot, perils: readonly Peril[], ticks: number): boolean {
  return perils.length === 0 ||
    fateOf(bot, { way: STILL, walkTicks: 0 }, { perils, ticks }).struckAt === Infinity;
}

/** Walks out from under a blow if there is time, and otherwise rolls, to end near `goal`. */
export function evade(bot: Bot, { perils, goal }: { perils: readonly Peril[]; goal: Point }): Keys {
  const { hero } = bot;
  const best = (walkTicks: Course["walkTicks"]): Fate & { way: Point } =>
    WAYS.map((way) => ({ way, ...fateOf(bot, { way, walkTicks }, { perils }) }))
      .reduce((one, other) => worthOf(other, goal) > worthOf(one, goal) ? other : one);
  const { struckAt } = fateOf(bot, { way: STILL, walkTicks: 0 }, { perils });
  if (hero.act !== "attack") {
    for (const ticks of [FORESEEN_TICKS / 3, FORESEEN_TICKS]) {
      const walk = best(ticks);
      if (walk.struckAt === Infinity) return { ...NO_KEYS, ...walk.way };
    }
  }
  if (struckAt > ROLLING_TICKS) return NO_KEYS;
  if (hero.stamina === 0) return { ...NO_KEYS, ...best(FORESEEN_TICKS).way };
  return { ...NO_KEYS, ...best("roll").way, roll: !hero.heldRoll };
}

/** A tick longer unhurt is worth any distance. */
function worthOf({ struckAt, end }: Fate, goal: Point): number {
  return Math.min(struckAt, 2 * FORESEEN_TICKS) * 64 * TILE - distance(end, goal);
}
