import { AHEAD, type Point, stepTowards } from "../core/mod.ts";
import { bear, FLINCH_TICKS, type Outcome, resolveBlow, STAGGER_TICKS } from "./blows.ts";
import { endure, type Posture, relieve, takePosture } from "./fighter.ts";
import {
  aimOf,
  beginAct,
  FALLEN_TICKS,
  type HeroAct,
  type HeroState,
  isFree,
  type Keys,
} from "./hero_state.ts";
import type { Move } from "./kinds.ts";
import { moveBody } from "./movement.ts";
import { type Blow, covers, HERO_TARGET, lungeSpeedOf, phaseOf } from "./moves.ts";
import { feebleOf, moveTagged, type Prowess } from "./prowess.ts";
import type { Obstacles } from "./terrain.ts";
import { isInRefuge, warpWound } from "./weird/wounds.ts";
import {
  BREATH_TICKS,
  grantWish,
  isParrying,
  LINK_TICKS,
  noteWish,
  startCharge,
  startMove,
  turn,
} from "./wishes.ts";

export * from "./hero_state.ts";
export type { Prowess };

/** 5.6 tiles a second. */
export const WALK_SPEED = 24;
const STRAFE_SPEED = 11;

/** Behind a guard, stamina comes back only on every so many ticks. */
const GUARDED_BREATH_TICKS = 3;

/** A guard or a charge may be held for ever, so its `actTick` goes round the last second. */
const HOLD_LOOP_TICKS = 60;

/** Each tick of a roll smothers this much burning, so that two rolls put out any fire. */
const SMOTHERING = 2;

/** A blow's ticks may reach the screen unevenly, so it is taken to last this much longer. */
const MET_SLACK_TICKS = 3;

/**
 * One tick of a hero. Prediction and authority both call this, and nothing else moves them. `walls`
 * stop a body that is thrown, which may fly where it could not walk.
 */
export function stepHero(
  hero: HeroState,
  keys: Keys,
  { prowess, obstacles, walls = obstacles }: {
    prowess: Prowess;
    obstacles: Obstacles;
    walls?: Obstacles;
  },
): void {
  const heading = { x: Math.sign(keys.x) | 0, y: Math.sign(keys.y) | 0 };
  countDown(hero);
  noteWish(hero, keys);
  if (!isFree(hero)) carryOn(hero, prowess);
  grantWish(hero, heading, prowess);
  travel(hero, heading, { prowess, obstacles });
  if (endure(hero, walls) && hero.act === "hurt") hero.actTick = 0;
  if (hero.act === "roll") relieve(hero, "burning", SMOTHERING);
  breathe(hero, prowess);
  settlePosture(hero, prowess);
}

/** The move under way, if any. */
export function moveOf(hero: HeroState, prowess: Prowess): Move | null {
  const move = hero.move === 0 || hero.act === "charge" ? null : moveTagged(hero.move, prowess);
  return move && hero.isWinded ? feebleOf(move) : move;
}

/** Whether the hero is in the active ticks of an attack, a roll or the use of an item. */
export function isActive(hero: HeroState, act: HeroAct, prowess: Prowess): boolean {
  const move = hero.act === act ? moveOf(hero, prowess) : null;
  return move !== null && phaseOf(move, hero.actTick) === "active";
}

/** The move whose edge is out on this tick, if any. */
export function strikeOf(hero: HeroState, prowess: Prowess): Move | null {
  const move = isActive(hero, "attack", prowess) ? moveOf(hero, prowess) : null;
  return move?.missile ? null : move;
}

/** The attack or the use of an item that takes effect on this very tick, if any. */
export function releaseOf(hero: HeroState, prowess: Prowess): Move | null {
  const move = hero.act === "attack" || hero.act === "use" ? moveOf(hero, prowess) : null;
  return hero.actTick === move?.windUpTicks ? move : null;
}

export function canBeHit({ posture, mercyTicks }: HeroState): boolean {
  return posture !== "beyond" && mercyTicks === 0;
}

/** Judges a blow against a hero, and says what came of it: null if it never touched them. */
export function sufferBlow(hero: HeroState, blow: Blow, prowess: Prowess): Outcome | null {
  const isMet = hero.metTicks > 0 && hero.metFrom === blow.by;
  if (isMet || !canBeHit(hero) || !covers(blow.sweep, hero, HERO_TARGET)) return null;
  const borne = prowess.isWatchedOver ? { ...blow, spares: true } : blow;
  const plain = !isInRefuge(hero, prowess.warp) && resolveBlow(borne, hero, prowess.defence);
  if (!plain) return null;
  const outcome = warpWound(hero, { outcome: plain, blow: borne }, prowess);
  hurtHero(hero, outcome, prowess);
  hero.metFrom = blow.by;
  hero.metTicks = blow.move.activeTicks + MET_SLACK_TICKS;
  // A duel has no mercy, or no combo could land in it.
  if (blow.spares) hero.mercyTicks = 0;
  return outcome;
}

/** Bears an outcome and acts out its reaction. */
export function hurtHero(hero: HeroState, outcome: Outcome, prowess: Prowess): void {
  const { impact, reaction } = outcome;
  bear(hero, outcome);
  if (impact === "blocked" || impact === "guard_broken") hero.breathTicks = BREATH_TICKS;
  // A parry that is earned may be tried again at once, against the next blow of a string.
  else if (impact === "parried") hero.parryTicks = 0;
  else hero.mercyTicks = prowess.mercyTicks;
  if (reaction !== "none") breakOff(hero, ACT_OF_REACTION[reaction]);
  settlePosture(hero, prowess);
}

/** The hero's own blow has been parried. */
export function staggerHero(hero: HeroState, prowess: Prowess): void {
  if (hero.act === "fallen") return;
  breakOff(hero, "stagger");
  settlePosture(hero, prowess);
}

const ACT_OF_REACTION = { flinch: "hurt", stagger: "stagger", fall: "fallen" } as const;

function breakOff(hero: HeroState, act: HeroAct): void {
  beginAct(hero, act);
  hero.link = hero.linkTicks = 0;
}

function countDown(hero: HeroState): void {
  if (hero.mercyTicks > 0) hero.mercyTicks--;
  if (hero.gaspTicks > 0) hero.gaspTicks--;
  if (hero.parryTicks > 0) hero.parryTicks--;
  if (hero.metTicks > 0 && --hero.metTicks === 0) hero.metFrom = 0;
  if (hero.linkTicks > 0 && --hero.linkTicks === 0) hero.link = 0;
}

function carryOn(hero: HeroState, prowess: Prowess): void {
  const tick = ++hero.actTick;
  if (hero.act === "fallen") hero.actTick = Math.min(tick, FALLEN_TICKS);
  else if (hero.act === "hurt" || hero.act === "stagger") {
    if (tick >= (hero.act === "hurt" ? FLINCH_TICKS : STAGGER_TICKS)) beginAct(hero, "idle");
  } else if (hero.act === "guard" || hero.act === "charge") {
    if (tick >= FALLEN_TICKS) hero.actTick -= HOLD_LOOP_TICKS;
    if (hero.act === "charge") holdCharge(hero, prowess);
    // A tap is enough for a parry.
    else if (!hero.heldGuard && !isParrying(hero, prowess)) beginAct(hero, "idle");
  } else {
    const move = moveOf(hero, prowess);
    if (!move || phaseOf(move, tick) === "over") finishMove(hero, prowess);
  }
}

function finishMove(hero: HeroState, { weapon }: Prowess): void {
  const place = weapon.combo.findIndex(({ tag }) => tag === hero.move);
  hero.link = hero.isWinded ? 0 : (place + 1) % weapon.combo.length;
  hero.linkTicks = hero.link === 0 ? 0 : LINK_TICKS;
  const isHeld = place >= 0 && hero.heldAttack && hero.wish === "none";
  if (isHeld && weapon.charged && !weapon.isDrawn) startCharge(hero, weapon.charged);
  else beginAct(hero, "idle");
}

function holdCharge(hero: HeroState, { weapon }: Prowess): void {
  const { charged, chargeTicks, isDrawn, combo: [opener] } = weapon;
  hero.isCharged = hero.actTick >= chargeTicks;
  if (hero.heldAttack && hero.move === charged?.tag) return;
  const move = hero.isCharged ? charged : isDrawn ? opener : null;
  if (move && hero.move === charged?.tag) startMove(hero, "attack", move);
  else beginAct(hero, "idle");
}

function travel(
  hero: HeroState,
  heading: Point,
  { prowess, obstacles }: { prowess: Prowess; obstacles: Obstacles },
): void {
  const isHeading = heading.x !== 0 || heading.y !== 0;
  if (isFree(hero)) {
    hero.act = isHeading ? "walk" : "idle";
    turn(hero, heading);
    const pace = (prowess.warp?.pacePercent ?? 100) / 100 * (prowess.pacePercent ?? 100) / 100;
    const speed = Math.round(WALK_SPEED * pace);
    return moveBody(hero, stepAlong(heading, speed), obstacles);
  }
  if (hero.act === "guard" || hero.act === "charge") {
    hero.isStepping = isHeading;
    if (hero.act === "charge" && prowess.weapon.isDrawn && isHeading) turn(hero, heading);
    return moveBody(hero, stepAlong(heading, STRAFE_SPEED), obstacles);
  }
  const move = moveOf(hero, prowess), isRolling = hero.act === "roll";
  if (!move) return;
  // A roll eases in and out; stopping dead at its ends would feel like hitting a wall.
  const share = phaseOf(move, hero.actTick) === "active" ? 1 : isRolling ? 1 / 4 : 0;
  const way = isRolling ? aimOf(hero) : AHEAD[hero.facing];
  moveBody(hero, stepAlong(way, Math.trunc(lungeSpeedOf(move) * share)), obstacles);
}

function breathe(hero: HeroState, { maxStamina }: Prowess): void {
  const isResting = isFree(hero) || hero.isWinded || hero.act === "stagger" ||
    hero.act === "guard";
  if (!isResting) return;
  if (hero.breathTicks > 0) hero.breathTicks--;
  else if (hero.act !== "guard" || hero.actTick % GUARDED_BREATH_TICKS === 0) {
    hero.stamina = Math.min(maxStamina, hero.stamina + 1);
  }
}

function settlePosture(hero: HeroState, prowess: Prowess): void {
  const move = moveOf(hero, prowess), phase = move && phaseOf(move, hero.actTick);
  const bracing = move && phase !== "recover" ? move.bracing : 0;
  takePosture(hero, postureOf(hero, prowess), { defence: prowess.defence, bracing });
}

function postureOf(hero: HeroState, prowess: Prowess): Posture {
  if (hero.act === "fallen" || isActive(hero, "roll", prowess)) return "beyond";
  if (hero.act === "stagger") return "reeling";
  if (hero.act === "guard") return isParrying(hero, prowess) ? "parry" : "guard";
  return hero.move === prowess.weapon.guarded?.tag ? "guard" : "open";
}

export function stepAlong(way: Point, length: number): Point {
  return stepTowards({ x: 0, y: 0 }, way, length);
}
