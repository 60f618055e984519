import { AHEAD, type Facing, type Point, type Spot, stepTowards } from "../core/mod.ts";
import type { Move } from "./kinds.ts";
import { moveBody } from "./movement.ts";
import {
  type Blow,
  covers,
  HERO_TARGET,
  KNOCKBACK_TICKS,
  knockbackSpeedOf,
  lungeSpeedOf,
  phaseOf,
} from "./moves.ts";
import type { Obstacles } from "./terrain.ts";

export const HERO_ACTS = ["idle", "walk", "attack", "roll", "hurt", "fallen"] as const;
export type HeroAct = typeof HERO_ACTS[number];

export const WISHES = ["none", "attack", "roll"] as const;

/** The keys that a player holds during one tick. `x` and `y` count only by their sign. */
export interface Keys {
  x: number;
  y: number;
  attack: boolean;
  roll: boolean;
}

export const NO_KEYS: Readonly<Keys> = { x: 0, y: 0, attack: false, roll: false };

/** All that a hero's next tick depends on. The client predicts it, and the server corrects it. */
export interface HeroState extends Spot {
  facing: Facing;
  act: HeroAct;
  /** Stays 0 while idle or walking, so that a snapshot has nothing to say. */
  actTick: number;
  health: number;
  stamina: number;
  /** Ticks until stamina starts to come back. */
  breathTicks: number;
  /** Ticks for which a hero who was hurt cannot be hurt again. */
  mercyTicks: number;
  /** A press that waits for the present move to end. */
  wish: typeof WISHES[number];
  wishTicks: number;
  heldAttack: boolean;
  heldRoll: boolean;
  /** Units a tick, in a lunge, a roll or a knockback. */
  driftX: number;
  driftY: number;
}

export interface Prowess {
  maxStamina: number;
  roll: Move;
  swing: Move | null;
}

/** 5.6 tiles a second. */
const WALK_SPEED = 24;
const WISH_TICKS = 8;
const BREATH_TICKS = 12;
const HURT_TICKS = 14;
const MERCY_TICKS = 50;

/** How long a fallen hero lies before they wake. It is also the most that `actTick` counts to. */
export const FALLEN_TICKS = 180;

export function restingHero(
  spot: Spot,
  { health, stamina }: { health: number; stamina: number },
): HeroState {
  return {
    ...spot,
    facing: "south",
    act: "idle",
    actTick: 0,
    health,
    stamina,
    breathTicks: 0,
    mercyTicks: 0,
    wish: "none",
    wishTicks: 0,
    heldAttack: false,
    heldRoll: false,
    driftX: 0,
    driftY: 0,
  };
}

/** One tick of a hero. Prediction and authority both call this, and nothing else moves them. */
export function stepHero(
  hero: HeroState,
  keys: Keys,
  { prowess, obstacles }: { prowess: Prowess; obstacles: Obstacles },
): void {
  const heading = { x: Math.sign(keys.x), y: Math.sign(keys.y) };
  noteWish(hero, keys);
  if (hero.mercyTicks > 0) hero.mercyTicks--;
  if (!isFree(hero)) carryOn(hero, prowess);
  grantWish(hero, heading, prowess);

  if (isFree(hero)) {
    hero.act = heading.x === 0 && heading.y === 0 ? "idle" : "walk";
    turn(hero, heading);
    moveBody(hero, stepAlong(heading, WALK_SPEED), obstacles);
    if (hero.breathTicks > 0) hero.breathTicks--;
    else hero.stamina = Math.min(prowess.maxStamina, hero.stamina + 1);
  } else {
    moveBody(hero, driftOf(hero, prowess), obstacles);
  }
}

export function isFree({ act }: Pick<HeroState, "act">): boolean {
  return act === "idle" || act === "walk";
}

/** The move under way, if any. */
export function moveOf({ act }: Pick<HeroState, "act">, prowess: Prowess): Move | null {
  return act === "attack" ? prowess.swing : act === "roll" ? prowess.roll : null;
}

/** Whether the hero is in the active ticks of an attack or of a roll. */
export function isActive(hero: HeroState, act: HeroAct, prowess: Prowess): boolean {
  const move = moveOf(hero, prowess);
  return hero.act === act && move !== null && phaseOf(move, hero.actTick) === "active";
}

export function canBeHit(hero: HeroState, prowess: Prowess): boolean {
  return hero.act !== "fallen" && hero.mercyTicks === 0 && !isActive(hero, "roll", prowess);
}

/** Lands a blow if it reaches the hero and they can be hit, and says whether it did. */
export function sufferBlow(hero: HeroState, blow: Blow, prowess: Prowess): boolean {
  const lands = canBeHit(hero, prowess) && covers(blow.sweep, hero, HERO_TARGET);
  if (lands) hurtHero(hero, blow);
  return lands;
}

export function hurtHero(hero: HeroState, { move, way }: Omit<Blow, "sweep">): void {
  hero.health = Math.max(0, hero.health - move.damage);
  hero.mercyTicks = MERCY_TICKS;
  begin(hero, hero.health === 0 ? "fallen" : "hurt", stepAlong(way, knockbackSpeedOf(move)));
}

function noteWish(hero: HeroState, { attack, roll }: Keys): void {
  const pressed = roll && !hero.heldRoll ? "roll" : attack && !hero.heldAttack ? "attack" : null;
  hero.heldAttack = attack;
  hero.heldRoll = roll;
  if (pressed) {
    hero.wish = pressed;
    hero.wishTicks = WISH_TICKS;
  } else if (hero.wishTicks > 0) hero.wishTicks--;
  else hero.wish = "none";
}

function carryOn(hero: HeroState, prowess: Prowess): void {
  hero.actTick++;
  if (hero.act === "fallen") {
    hero.actTick = Math.min(hero.actTick, FALLEN_TICKS);
    return;
  }
  const move = moveOf(hero, prowess);
  if (move ? phaseOf(move, hero.actTick) === "over" : hero.actTick >= HURT_TICKS) {
    begin(hero, "idle", { x: 0, y: 0 });
  }
}

function grantWish(hero: HeroState, heading: Point, prowess: Prowess): void {
  const { wish } = hero;
  if (wish === "none") return;
  const move = moveOf({ act: wish }, prowess);
  // A roll may cut a swing's recovery short, so that striking first is never a trap.
  const canCancel = wish === "roll" && hero.act === "attack" && prowess.swing !== null &&
    phaseOf(prowess.swing, hero.actTick) === "recover";
  if (!move || hero.stamina < move.stamina || !(isFree(hero) || canCancel)) return;
  turn(hero, heading);
  const isAimed = wish === "roll" && (heading.x !== 0 || heading.y !== 0);
  begin(hero, wish, stepAlong(isAimed ? heading : AHEAD[hero.facing], lungeSpeedOf(move)));
  hero.stamina -= move.stamina;
  hero.breathTicks = BREATH_TICKS;
  hero.wish = "none";
  hero.wishTicks = 0;
}

function begin(hero: HeroState, act: HeroAct, drift: Point): void {
  hero.act = act;
  hero.actTick = 0;
  hero.driftX = drift.x;
  hero.driftY = drift.y;
}

function driftOf(hero: HeroState, prowess: Prowess): Point {
  const move = moveOf(hero, prowess), { driftX: x, driftY: y, actTick } = hero;
  if (!move) return actTick <= KNOCKBACK_TICKS ? { x, y } : { x: 0, y: 0 };
  if (phaseOf(move, actTick) === "active") return { x, y };
  // A roll eases in and out; stopping dead at its ends would feel like hitting a wall.
  return hero.act === "roll" ? { x: Math.trunc(x / 4), y: Math.trunc(y / 4) } : { x: 0, y: 0 };
}

/** On a diagonal a hero keeps facing the way that they were, if it is one of the two. */
function turn(hero: HeroState, heading: Point): void {
  const ahead = AHEAD[hero.facing];
  if (ahead.x * heading.x + ahead.y * heading.y > 0) return;
  if (heading.x !== 0) hero.facing = heading.x > 0 ? "east" : "west";
  else if (heading.y !== 0) hero.facing = heading.y > 0 ? "south" : "north";
}

function stepAlong(way: Point, length: number): Point {
  return stepTowards({ x: 0, y: 0 }, way, length);
}
