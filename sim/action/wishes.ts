import { AHEAD, type Point } from "../core/mod.ts";
import { beginAct, type HeroState, isFree, type Keys, type Wish } from "./hero_state.ts";
import type { Move } from "./kinds.ts";
import { ticksOf } from "./moves.ts";
import { moveTagged, type Prowess } from "./prowess.ts";

/** A press waits this long for the hero to be free. */
export const WISH_TICKS = 8;

/** A combo goes on if the next press comes this soon after a swing has ended. */
export const LINK_TICKS = 18;

/** The pause before stamina comes back: longer for one who has spent it all. */
export const BREATH_TICKS = 18;
const SPENT_BREATH_TICKS = 45;

export const GASP_TICKS = 30;

/** A guard parries no more often than this, so that drumming on the key is no defence. */
export const PARRY_REST_TICKS = 30;

/** A roll may cut short this much of a swing's recovery, so that striking first is never a trap. */
export const CANCEL_TICKS = 10;

export function noteWish(hero: HeroState, keys: Keys): void {
  const pressed = pressOf(hero, keys);
  hero.heldAttack = keys.attack;
  hero.heldRoll = keys.roll;
  hero.heldGuard = keys.guard;
  hero.heldItem = keys.item;
  // One who reaches for a draught in the thick of it is still hitting the attack key.
  const isReaching = hero.wish === "item" && (hero.act === "attack" || hero.act === "roll");
  if (isReaching && pressed !== "roll" && pressed !== "guard") return;
  if (pressed !== "none") {
    hero.wish = pressed;
    hero.wishTicks = WISH_TICKS;
  } else if (hero.wishTicks > 0) hero.wishTicks--;
  else hero.wish = "none";
}

/** Begins what the player has asked for, if the hero can. */
export function grantWish(hero: HeroState, heading: Point, prowess: Prowess): void {
  if (hero.wish !== "none" && isReadyFor(hero, prowess) && beginWish(hero, heading, prowess)) {
    hero.wish = "none";
    hero.wishTicks = 0;
  } else if (hero.heldGuard && isFree(hero)) beginAct(hero, "guard");
}

export function isParrying({ parryTicks }: HeroState, { defence }: Prowess): boolean {
  return parryTicks > PARRY_REST_TICKS - defence.guard.parryTicks;
}

/** An attack that cannot be paid for is made all the same, feebly, while the hero gets their breath. */
export function startMove(hero: HeroState, act: "attack" | "roll" | "use", move: Move): void {
  beginAct(hero, act, move.tag);
  hero.link = hero.linkTicks = 0;
  hero.isWinded = act === "attack" && hero.stamina < move.stamina;
  if (hero.stamina < move.stamina) hero.gaspTicks = GASP_TICKS;
  if (hero.isWinded || move.stamina === 0) return;
  hero.stamina = Math.max(0, hero.stamina - move.stamina);
  hero.breathTicks = hero.stamina === 0 ? SPENT_BREATH_TICKS : BREATH_TICKS;
}

export function startCharge(hero: HeroState, charged: Move): void {
  beginAct(hero, "charge", charged.tag);
}

/** On a diagonal a hero keeps facing the way that they were, if it is one of the two. */
export function turn(hero: HeroState, heading: Point): void {
  const before = AHEAD[hero.facing];
  if (before.x * heading.x + before.y * heading.y <= 0) {
    if (heading.x !== 0) hero.facing = heading.x > 0 ? "east" : "west";
    else if (heading.y !== 0) hero.facing = heading.y > 0 ? "south" : "north";
  }
  const aim = heading.x !== 0 || heading.y !== 0 ? heading : AHEAD[hero.facing];
  hero.aimX = aim.x;
  hero.aimY = aim.y;
}

function pressOf(hero: HeroState, keys: Keys): Wish {
  if (keys.roll && !hero.heldRoll) return "roll";
  if (keys.guard && !hero.heldGuard) return "guard";
  if (keys.attack && !hero.heldAttack) return "attack";
  return keys.item && !hero.heldItem ? "item" : "none";
}

function isReadyFor(hero: HeroState, prowess: Prowess): boolean {
  const { act, wish } = hero;
  if (isFree(hero) || act === "guard") return true;
  if (act === "charge") return wish === "roll" || wish === "guard";
  const swing = act === "attack" && wish === "roll" ? moveTagged(hero.move, prowess) : null;
  return swing !== null &&
    hero.actTick >= ticksOf(swing) - Math.min(CANCEL_TICKS, swing.recoverTicks);
}

function beginWish(hero: HeroState, heading: Point, prowess: Prowess): boolean {
  const { wish } = hero, { weapon, defence } = prowess;
  if (wish === "attack" && hero.act === "guard" && weapon.guarded && defence.guard.isShield) {
    startMove(hero, "attack", weapon.guarded);
    return true;
  }
  const move = wish === "roll" ? prowess.roll : wish === "item" ? prowess.tool : undefined;
  if (move === null) return false;
  if (move && move.stamina > 0 && hero.stamina === 0) {
    hero.gaspTicks = GASP_TICKS;
    return false;
  }
  turn(hero, heading);
  if (move) startMove(hero, wish === "roll" ? "roll" : "use", move);
  else if (wish === "guard") {
    beginAct(hero, "guard");
    if (hero.parryTicks === 0) hero.parryTicks = PARRY_REST_TICKS;
  } else if (weapon.isDrawn && weapon.charged) startCharge(hero, weapon.charged);
  else startMove(hero, "attack", weapon.combo[hero.link] ?? weapon.combo[0]);
  return true;
}
