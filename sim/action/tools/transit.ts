import { distance, PIXEL, type Point, type Spot } from "../../core/mod.ts";
import { HEART } from "../../folk/harm.ts";
import { relieve } from "../fighter.ts";
import { beginAct, type HeroState } from "../hero_state.ts";
import type { Prowess } from "../prowess.ts";
import type { Plunge } from "./hazards.ts";
import type { Transit } from "./tool_state.ts";

export const PLUNGE_TICKS = 42;
export const PLUNGE_DAMAGE = HEART;

/** Units a tick. */
const HAUL_SPEED = 5 * PIXEL;

/** Where a hero stands, or will when they are next on their feet. */
export function footingOf({ space, x, y, boundX, boundY }: HeroState): Spot {
  return { space, x: x + boundX, y: y + boundY };
}

export function beginHaul(hero: HeroState, to: Point): void {
  const ticks = Math.max(1, Math.ceil(distance(hero, to) / HAUL_SPEED));
  begin(hero, { transit: "haul", to, ticks });
}

export function beginPlunge(hero: HeroState, { hazard, bank }: Plunge): void {
  // A fallen hero's purse must lie where it can be fetched.
  if (hero.act === "fallen") return void Object.assign(hero, bank);
  beginAct(hero, "hurt");
  begin(hero, { transit: hazard, to: bank, ticks: PLUNGE_TICKS });
  if (hazard === "water") relieve(hero, "burning");
}

/** Nothing can touch a hero in transit, so nothing can leave them short of its end. */
function begin(
  hero: HeroState,
  { transit, to, ticks }: { transit: Transit; to: Point; ticks: number },
): void {
  hero.transit = transit;
  hero.transitTicks = ticks;
  hero.boundX = to.x - hero.x;
  hero.boundY = to.y - hero.y;
  hero.posture = "beyond";
  hero.pushTicks =
    hero.pushX =
    hero.pushY =
    hero.wishTicks =
      0;
  hero.wish = "none";
}

/** One tick of a hero in transit, in place of `stepHero`. */
export function stepTransit(hero: HeroState, { mercyTicks }: Prowess): void {
  const isHauled = hero.transit === "haul", left = hero.transitTicks--;
  if (isHauled || left === 1) {
    const x = Math.round(hero.boundX / left), y = Math.round(hero.boundY / left);
    hero.x += x;
    hero.y += y;
    hero.boundX -= x;
    hero.boundY -= y;
  }
  if (!isHauled) hero.actTick++;
  if (left > 1) return;
  hero.transit = "none";
  hero.posture = "open";
  beginAct(hero, "idle");
  if (isHauled) return;
  hero.health = Math.max(1, hero.health - PLUNGE_DAMAGE);
  hero.mercyTicks = mercyTicks;
}
