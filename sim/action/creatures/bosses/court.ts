import { centreOf, isWithin, type Spot, TILE, tileOf } from "../../../core/mod.ts";
import { fitsAt, isWayClear } from "../../movement.ts";
import { begin, setMood, type Surroundings } from "../creature.ts";
import { rouse } from "../moods.ts";
import { type Boss, phaseNow } from "./reign.ts";

const MOST_HELPERS = 6;
const CALLING_TILES = 4;
const PLACING_TRIES = 16;

/** No helper comes up nearer than this to a hero, or to its master. */
const CLEARANCE = 2 * TILE;

/** Each hero after the first adds this share to its health, up to a crowd of `MOST_COUNTED`. */
const HEALTH_PER_HERO = 0.7;
const MOST_COUNTED = 8;

export function crowdOf({ reign }: Boss): number {
  return Math.min(MOST_COUNTED, Math.max(1, reign.assailants.length));
}

/** It keeps its share of health, so that nobody gains or loses by coming or going. */
export function matchCrowd(boss: Boss): void {
  const whole = Math.round(boss.kind.health * (1 + HEALTH_PER_HERO * (crowdOf(boss) - 1)));
  if (whole === boss.maxHealth) return;
  boss.health = Math.ceil(boss.health * whole / boss.maxHealth);
  boss.maxHealth = whole;
}

/** Brings its helpers up to the phase's number, with one more for every second hero. */
export function callHelpers(boss: Boss, around: Surroundings): void {
  const { reign, prey } = boss, { helpers, recallTicks } = phaseNow(boss);
  reign.recallTicks = recallTicks ?? Infinity;
  for (const { creature, count } of helpers) {
    const present = reign.helpers.filter(({ kind }) => kind.id === creature).length;
    let wanted = count + Math.floor(crowdOf(boss) / 2) - present;
    for (; wanted > 0 && reign.helpers.length < MOST_HELPERS; wanted--) {
      const helper = around.call(creature, { at: placeFor(boss, around), master: boss });
      if (!helper) break;
      reign.helpers.push(helper);
      if (prey) rouse(helper, prey, around);
      if (!helper.isConcealed) begin(helper, "emerge");
    }
  }
}

export function dismissHelpers({ reign }: Pick<Boss, "reign">): void {
  for (const helper of reign.helpers.splice(0)) {
    if (helper.mood === "gone") continue;
    setMood(helper, "gone");
    begin(helper, "blink");
  }
}

function placeFor(boss: Boss, around: Surroundings): Spot {
  const { space, x, y } = boss, { random, ground } = around;
  const stray = (): number => random.between(-CALLING_TILES, CALLING_TILES);
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const spot = centreOf([tileOf(x) + stray(), tileOf(y) + stray()], space);
    if ([boss, ...boss.quarry].some((body) => isWithin(body, spot, CLEARANCE))) continue;
    if (!fitsAt(spot, ground) || around.isBarred(boss, spot)) continue;
    if (isWayClear(boss, spot, ground)) return spot;
  }
  return { space, x, y };
}
