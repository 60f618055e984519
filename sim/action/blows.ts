import { AHEAD, distance, type Facing, type Point, stepTowards } from "../core/mod.ts";
import { type Ailment, AILMENTS, type DamageType } from "../folk/harm.ts";
import {
  AILMENT_RULES,
  bitOf,
  type Defence,
  type Fighter,
  FULL_BUILD_UP,
  type Impact,
  MOST_POISE,
  noteImpact,
  type Vitals,
} from "./fighter.ts";
import type { Move } from "./kinds.ts";
import { type Blow, KNOCKBACK_TICKS, knockbackSpeedOf } from "./moves.ts";

/** What a blow does to its target's own doings. One who staggers is open to a riposte. */
export type Reaction = "none" | "flinch" | "stagger" | "fall";

export interface Outcome {
  impact: Impact;
  reaction: Reaction;
  /** All the health that is lost, with any burst of bleeding. */
  damage: number;
  staminaLost: number;
  poiseLost: number;
  buildUp: Partial<Record<Ailment, number>>;
  /** Units a tick. */
  push: Point;
}

export type Defender =
  & Pick<
    Fighter,
    "x" | "y" | "facing" | "posture" | "poise" | "health" | "stamina" | "ailing" | Ailment
  >
  & Partial<Pick<Fighter, "impact" | "strainTicks">>;

export const FLINCH_TICKS = 14;
export const STAGGER_TICKS = 60;

/** A blow with this much poise damage is heavy: if it breaks poise, it staggers. */
export const HEAVY_POISE = 50;

/** Cosines. A guard covers 70 degrees to either side, and a back 45. */
const GUARD_COVER = 0.34;
const BACK_COVER = -0.7;

const STRAIN_TICKS = 150;

/** No armour stops everything. */
const MOST_ARMOUR = 90;

const NO_PUSH: Readonly<Point> = { x: 0, y: 0 };

/** What a blow that has reached a defender does, or null if they are beyond it. Changes nothing. */
export function resolveBlow(blow: Blow, defender: Defender, defence: Defence): Outcome | null {
  const { move } = blow, { posture } = defender;
  if (posture === "beyond" || defender.health === 0) return null;
  const isMet = (posture === "guard" || posture === "parry") && move.isBlockable &&
    frontalityOf(blow.from, defender) >= GUARD_COVER;
  const outcome = !isMet
    ? land(blow, defender, defence)
    : posture === "parry" && move.isParryable
    ? harmless("parried")
    : block(blow, defender, defence);
  const damage = Math.min(outcome.damage, defender.health - (blow.spares ? 1 : 0));
  const borne = defence.isUnflinching ? unmoved(outcome, { move, defender }) : outcome;
  return { ...borne, damage, reaction: damage === defender.health ? "fall" : borne.reaction };
}

/** A stab in the back hurts a boss the more, but does not stop it. A riposte ends its reeling. */
function unmoved(
  outcome: Outcome,
  { move, defender }: { move: Move; defender: Defender },
): Outcome {
  const { impact, poiseLost, reaction } = outcome, still = { ...outcome, push: NO_PUSH };
  if (impact === "riposte" || impact === "guard_broken" || reaction === "none") return still;
  const isBroken = poiseLost > 0 && move.poise >= defender.poise && defender.posture !== "reeling";
  if (!isBroken) return { ...still, reaction: "none" };
  return { ...still, impact: impact === "hit" ? "heavy" : impact, reaction: "stagger" };
}

/** Writes an outcome into a body. Acting out the `reaction` is left to whatever steps that body. */
export function bear(body: Vitals, outcome: Outcome): void {
  const { push, poiseLost, reaction } = outcome;
  body.health -= outcome.damage;
  body.stamina -= outcome.staminaLost;
  if (reaction !== "none") body.strain = body.strainTicks = 0;
  else if (poiseLost > 0) {
    body.strain = Math.min(MOST_POISE, body.strain + poiseLost);
    body.strainTicks = STRAIN_TICKS;
    body.poise = Math.max(0, body.poise - poiseLost);
  }
  for (const ailment of AILMENTS) {
    body[ailment] += outcome.buildUp[ailment] ?? 0;
    if (body[ailment] === FULL_BUILD_UP) body.ailing |= bitOf(ailment);
  }
  if (outcome.impact === "backstab") body.strainTicks = STRAIN_TICKS;
  if (push.x !== 0 || push.y !== 0) {
    body.pushX = push.x;
    body.pushY = push.y;
    body.pushTicks = KNOCKBACK_TICKS;
  }
  noteImpact(body, outcome.impact);
}

/** 1 for what lies straight ahead of a body, and -1 for what lies straight behind. */
export function frontalityOf(point: Point, body: Point & { facing: Facing }): number {
  const ahead = AHEAD[body.facing], apart = distance(point, body);
  return apart === 0 ? 0 : ((point.x - body.x) * ahead.x + (point.y - body.y) * ahead.y) / apart;
}

function harmless(impact: Impact): Outcome {
  const losses = { damage: 0, staminaLost: 0, poiseLost: 0, buildUp: {} };
  return { impact, reaction: "none", ...losses, push: NO_PUSH };
}

function less(amount: number, percent = 0): number {
  return amount * (100 - percent) / 100;
}

function damageThrough({ armour }: Defence, { damage, damageType, added }: Move): number {
  const through = (amount: number, type: DamageType): number =>
    less(amount, Math.min(MOST_ARMOUR, armour[type] ?? 0));
  return through(damage, damageType) + (added ? through(added.damage, added.type) : 0);
}

function pushOf({ from, move }: Blow, defender: Point, share: number): Point {
  return stepTowards(from, defender, knockbackSpeedOf(move) * share);
}

function block(blow: Blow, defender: Defender, defence: Defence): Outcome {
  const { absorbs, steadiness } = defence.guard;
  const cost = Math.ceil(less(blow.move.guardDamage, steadiness));
  const isBroken = cost > 0 && cost >= defender.stamina;
  return {
    ...harmless(isBroken ? "guard_broken" : "blocked"),
    reaction: isBroken ? "stagger" : "none",
    damage: Math.round(less(damageThrough(defence, blow.move), absorbs)),
    staminaLost: Math.min(cost, defender.stamina),
    push: pushOf(blow, defender, 1 / 2),
  };
}

function land(blow: Blow, defender: Defender, defence: Defence): Outcome {
  const { move } = blow, critical = criticalOf(blow, defender);
  const buildUp: Outcome["buildUp"] = {};
  let damage = Math.ceil(damageThrough(defence, move) * (critical ? move.critical : 1));
  for (const ailment of AILMENTS) {
    const amount = Math.round(less(move.buildUp[ailment] ?? 0, defence.resistance[ailment]));
    if (amount <= 0 || defender.ailing & bitOf(ailment)) continue;
    const room = FULL_BUILD_UP - defender[ailment];
    buildUp[ailment] = Math.min(amount, room);
    if (amount >= room) damage += AILMENT_RULES[ailment].burst;
  }
  const isBroken = critical !== null || (move.poise > 0 && move.poise >= defender.poise);
  // One who already reels only flinches, or a heavy weapon could keep them reeling for ever.
  const isHeavy = isBroken && !critical && move.poise >= HEAVY_POISE &&
    defender.posture !== "reeling";
  return {
    impact: critical ?? (isHeavy ? "heavy" : "hit"),
    reaction: isHeavy ? "stagger" : isBroken ? "flinch" : "none",
    damage,
    staminaLost: 0,
    poiseLost: move.poise,
    buildUp,
    push: isBroken || damage >= defender.health ? pushOf(blow, defender, 1) : NO_PUSH,
  };
}

function criticalOf({ move, from }: Blow, defender: Defender): "riposte" | "backstab" | null {
  if (move.critical === 1) return null;
  if (defender.posture === "reeling") return "riposte";
  // Or a quick blade could stab again before its victim had stopped flinching, for ever.
  if (defender.impact === "backstab" && defender.strainTicks !== 0) return null;
  return frontalityOf(from, defender) <= BACK_COVER ? "backstab" : null;
}
