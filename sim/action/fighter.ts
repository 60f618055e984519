import { type Facing, PIXEL, type Spot } from "../core/mod.ts";
import { type Ailment, AILMENTS, type DamageType } from "../folk/harm.ts";
import { moveBody } from "./movement.ts";
import { KNOCKBACK_TICKS } from "./moves.ts";
import type { Obstacles } from "./terrain.ts";

/** How a body stands to receive a blow. Nothing lands on one that is `beyond` reach. */
export const POSTURES = ["open", "guard", "parry", "reeling", "beyond"] as const;
export type Posture = typeof POSTURES[number];

/** What can befall a body in a fight. */
export const IMPACTS = [
  "hit",
  "heavy",
  "blocked",
  "parried",
  "guard_broken",
  "backstab",
  "riposte",
  "slam",
] as const;
export type Impact = typeof IMPACTS[number];

/** Each figure but the ticks is a percentage. */
export interface Guard {
  /** Of the damage, which would otherwise come through. */
  absorbs: number;
  /** Of the stamina that a blow would otherwise cost. */
  steadiness: number;
  /** For how long it parries once raised. */
  parryTicks: number;
  isShield: boolean;
}

export interface Defence {
  /** The percentage of each type that is stopped. Below 0, it is a weakness. */
  armour: Partial<Record<DamageType, number>>;
  /** The percentage of each build-up that is shrugged off. */
  resistance: Partial<Record<Ailment, number>>;
  /** The poise damage, in quick succession, that it takes to break off what the body is doing. */
  poise: number;
  guard: Guard;
  /** Nothing moves it, and only a broken poise or guard breaks off what it is doing. */
  isUnflinching?: boolean;
}

export const PARRY_TICKS = 8;

/** A weapon or a forearm, held across the body. */
export const BARE_GUARD: Readonly<Guard> = {
  absorbs: 60,
  steadiness: 0,
  parryTicks: PARRY_TICKS / 2,
  isShield: false,
};

export const NO_DEFENCE: Readonly<Defence> = {
  armour: {},
  resistance: {},
  poise: 0,
  guard: BARE_GUARD,
};

/** What anyone can see of a body in a fight. */
export interface Bearing {
  posture: Posture;
  /** The poise damage that would now break off what it is doing. */
  poise: number;
  /** A bit for each ailment that has taken hold: see `ailmentsOf`. */
  ailing: number;
  /** The last thing that befell it, and a count of them that wraps round. */
  impact: Impact;
  impacts: number;
}

/** What heroes and creatures have in common: all that a blow reads and changes. */
export interface Vitals extends Bearing, Record<Ailment, number> {
  health: number;
  stamina: number;
  /** Poise damage borne lately, and the ticks until it is forgotten. */
  strain: number;
  strainTicks: number;
  /** Counts round while anything has built up, and times what ailments do. */
  ailTick: number;
  /** A knockback, in units a tick. */
  pushX: number;
  pushY: number;
  pushTicks: number;
}

export interface Fighter extends Spot, Vitals {
  facing: Facing;
}

export const IMPACTS_COUNTED = 8;
export const MOST_POISE = 255;

/** Build-up takes hold at this, and then the ailment lasts until it has drained away. */
export const FULL_BUILD_UP = 100;

/** On every `pulseTicks`, an ailment that has taken hold does `harm` and drains by `drain`. */
export const AILMENT_RULES: Readonly<
  Record<Ailment, { burst: number; harm: number; pulseTicks: number; drain: number }>
> = {
  bleeding: { burst: 30, harm: 0, pulseTicks: 10, drain: 10 },
  poison: { burst: 0, harm: 2, pulseTicks: 60, drain: 5 },
  burning: { burst: 0, harm: 3, pulseTicks: 20, drain: 10 },
};

/** Every pulse divides this. */
export const AIL_CYCLE_TICKS = 60;

/** Build-up that has not taken hold fades by a point this often. */
const FADE_TICKS = 10;

/** A body that is thrown at least this fast is slammed by a wall, and not merely stopped. */
const SLAM_SPEED = 20 * PIXEL / KNOCKBACK_TICKS;
export const SLAM_DAMAGE = 10;

export function freshVitals({ health, stamina }: { health: number; stamina: number }): Vitals {
  return {
    health,
    stamina,
    posture: "open",
    poise: 0,
    ailing: 0,
    impact: "hit",
    impacts: 0,
    strain: 0,
    strainTicks: 0,
    bleeding: 0,
    poison: 0,
    burning: 0,
    ailTick: 0,
    pushX: 0,
    pushY: 0,
    pushTicks: 0,
  };
}

export function bitOf(ailment: Ailment): number {
  return 1 << AILMENTS.indexOf(ailment);
}

export function ailmentsOf({ ailing }: Pick<Bearing, "ailing">): Ailment[] {
  return AILMENTS.filter((ailment) => ailing & bitOf(ailment));
}

/** Lowers a build-up, and ends its ailment if none is left. */
export function relieve(body: Vitals, ailment: Ailment, amount: number = FULL_BUILD_UP): void {
  body[ailment] = Math.max(0, body[ailment] - amount);
  if (body[ailment] === 0) body.ailing &= ~bitOf(ailment);
}

/** Call when what a body is doing may have changed. `bracing` is what its present move adds. */
export function takePosture(
  body: Vitals,
  posture: Posture,
  { defence, bracing = 0 }: { defence: Defence; bracing?: number },
): void {
  body.posture = posture;
  body.poise = Math.max(0, Math.min(MOST_POISE, defence.poise + bracing - body.strain));
}

export function noteImpact(body: Bearing, impact: Impact): void {
  body.impact = impact;
  body.impacts = (body.impacts + 1) % IMPACTS_COUNTED;
}

/**
 * One tick of what blows have left behind: strain, ailments and knockback. Says whether the body was
 * slammed into one of the `walls`.
 */
export function endure(body: Fighter, walls: Obstacles): boolean {
  if (body.strainTicks > 0 && --body.strainTicks === 0) body.strain = 0;
  if (body.bleeding + body.poison + body.burning > 0) ail(body);
  else body.ailTick = 0;
  return body.pushTicks > 0 && fly(body, walls);
}

function ail(body: Vitals): void {
  body.ailTick = (body.ailTick + 1) % AIL_CYCLE_TICKS;
  for (const ailment of AILMENTS) {
    const { harm, pulseTicks, drain } = AILMENT_RULES[ailment];
    if (!(body.ailing & bitOf(ailment))) {
      if (body.ailTick % FADE_TICKS === 0) relieve(body, ailment, 1);
    } else if (body.ailTick % pulseTicks === 0) {
      wear(body, harm);
      relieve(body, ailment, drain);
    }
  }
}

function fly(body: Fighter, walls: Obstacles): boolean {
  const { x, y, pushX, pushY } = body, squaredSpeed = pushX * pushX + pushY * pushY;
  moveBody(body, { x: pushX, y: pushY }, walls);
  // A body that glances off a wall keeps most of its way, and slides on.
  const isStopped = 2 * ((body.x - x) * pushX + (body.y - y) * pushY) < squaredSpeed;
  const isSlammed = isStopped && squaredSpeed >= SLAM_SPEED * SLAM_SPEED && body.health > 0;
  if (--body.pushTicks === 0 || isSlammed) body.pushTicks = body.pushX = body.pushY = 0;
  if (isSlammed) {
    wear(body, SLAM_DAMAGE);
    noteImpact(body, "slam");
  }
  return isSlammed;
}

/** Only a blow takes the last point, so that every death has a killer and could have been dodged. */
function wear(body: Vitals, harm: number): void {
  if (body.health > 0) body.health = Math.max(1, body.health - harm);
}
