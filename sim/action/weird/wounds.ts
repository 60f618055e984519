import type { Outcome } from "../blows.ts";
import { noteImpact } from "../fighter.ts";
import type { HeroState } from "../hero_state.ts";
import type { Move } from "../kinds.ts";
import type { Blow } from "../moves.ts";
import type { Prowess } from "../prowess.ts";
import { isInside } from "./ground.ts";
import { ticksToSpan, type Warp } from "./warp_state.ts";

/** The weird alone never takes this last share of a hero's health, so it never kills. */
const SPARED_SHARE = 1 / 3;

/** A swing may be begun this long before the beat, or after. */
export const BEAT_GRACE_TICKS = 13;
export const BEAT_FORCE = 3;

/** An open eye looks this often. */
export const GLANCE_TICKS = 20;

/** One who pays in blood gets a point of it back this often, while they stand still. */
const MENDING_TICKS = 15;

/** As much of some harm as the weird may do. */
export function bearable({ health }: HeroState, harm: number, { maxHealth }: Prowess): number {
  return Math.max(0, Math.min(harm, health - Math.ceil(maxHealth * SPARED_SHARE)));
}

export function isInRefuge(hero: HeroState, warp?: Warp | null): boolean {
  return warp?.refuge !== undefined && isInside(warp.refuge, hero);
}

export function isStirring({ act, isStepping }: HeroState): boolean {
  return isStepping || act === "walk" || act === "attack" || act === "roll" || act === "use";
}

/** Whether the swing under way was begun on the beat. */
export function isOnBeat({ pulse, actTick }: HeroState, periodTicks: number): boolean {
  const sinceBeat = (pulse - actTick + periodTicks + BEAT_GRACE_TICKS) % periodTicks;
  return sinceBeat <= 2 * BEAT_GRACE_TICKS;
}

/** What is left of a swing of the hero's. Null if it touches nothing. */
export function warpSwing(hero: HeroState, move: Move, warp?: Warp | null): Move | null {
  if (isInRefuge(hero, warp)) return null;
  if (!warp?.beat) return move;
  if (!isOnBeat(hero, warp.beat.periodTicks)) return warp.beat.isStrict ? null : move;
  return { ...move, damage: BEAT_FORCE * move.damage, poise: BEAT_FORCE * move.poise };
}

/** What really comes of a blow that has reached the hero. Call it only for one that will be borne. */
export function warpWound(
  hero: HeroState,
  { outcome, blow }: { outcome: Outcome; blow: Blow },
  { warp, maxHealth }: Prowess,
): Outcome {
  if (!warp) return outcome;
  let { damage, reaction } = outcome;
  if (warp.slate) {
    const owed = hero.owed + damage;
    // Credit runs out with the blow that would have been the last, so the slate saves nobody.
    hero.owed = owed < hero.health ? owed : 0;
    damage = hero.owed === owed ? 0 : hero.health - (blow.spares ? 1 : 0);
    if (damage === hero.health) reaction = "fall";
  }
  if (reaction !== "fall" || hero.reprieved >= (warp.reprieves ?? 0)) {
    return { ...outcome, damage, reaction };
  }
  hero.reprieved++;
  hero.health = Math.ceil(maxHealth / 2);
  return { ...outcome, damage: 0, reaction: "flinch" };
}

/** The wounds on the slate are felt, unless the hero is rolling. They never take the last point. */
export function paySlate(hero: HeroState): void {
  if (hero.owed > 0 && hero.act !== "roll" && hero.health > 0) {
    hero.health = Math.max(1, hero.health - hero.owed);
    noteImpact(hero, "hit");
  }
  hero.owed = 0;
}

export function isGlancing(pulse: number, gaze: NonNullable<Warp["gaze"]>): boolean {
  // The first look comes a moment after the eye opens, for one who stops as they see it.
  return ticksToSpan(pulse, gaze) < 0 && -ticksToSpan(pulse, gaze) % GLANCE_TICKS === 0;
}

export function heedGaze(hero: HeroState, gaze: NonNullable<Warp["gaze"]>, prowess: Prowess): void {
  const harm = isGlancing(hero.pulse, gaze) && isStirring(hero)
    ? bearable(hero, gaze.damage, prowess)
    : 0;
  hero.health -= harm;
  if (harm > 0) noteImpact(hero, "hit");
}

export function payInBlood(hero: HeroState, percent: number, prowess: Prowess): void {
  const price = Math.ceil((prowess.maxStamina - hero.stamina) * percent / 100);
  if (bearable(hero, price, prowess) === price) {
    hero.health -= price;
    hero.stamina = prowess.maxStamina;
  }
  const isMending = hero.act === "idle" && hero.pulse % MENDING_TICKS === 0;
  if (isMending) hero.health = Math.min(prowess.maxHealth, hero.health + 1);
}
