import type { Range } from "../../core/mod.ts";
import type { Gear } from "../../folk/gear.ts";
import type { Biome, Haunt } from "../../land/plan.ts";
import type { Bearing, Defence } from "../fighter.ts";
import type { CreatureArt, Drop, Move } from "../kinds.ts";
import type { Transit } from "../tools/tool_state.ts";
import type { Prowess } from "../prowess.ts";
import { MIGHT, ROAR } from "./bosses/phases.ts";

/** The ways of fighting, and the grazers who do not. See `families/` and `bosses/`. */
export const FAMILIES = [
  "pack",
  "charger",
  "swarm",
  "flier",
  "shield_bearer",
  "archer",
  "ambusher",
  "caster",
  "burrower",
  "duellist",
  "boss",
  "grazer",
] as const;
export type Family = typeof FAMILIES[number];

export const TIERS = { harmless: 0, firstHour: 1, elite: 4 } as const;

export const HOURS = ["day", "night"] as const;

export interface Attack {
  /** A move and those that it leads to. Each has a tell of its own. */
  moves: [Move, ...Move[]];
  /** `marked` lands on the ground where its prey stood, and `sprung` is made from hiding. */
  manner: "plain" | "marked" | "sprung";
}

/** What makes a creature a person who fights by a hero's rules. */
export interface Schooling {
  prowess: Prowess;
  stanceTicks: number;
}

/** What a player's own machine knows of a boss's phase. */
export interface KnownPhase {
  name: string;
  /** The share of its health at which the boss passes to the next. 0 in the last. */
  endsAt: number;
  /** Nothing hurts the boss while a helper stands. */
  isWarded: boolean;
}

export interface BossPhase extends KnownPhase {
  attacks: Attack[];
  /** For one who has kept out of the way of all its attacks. */
  reprisal: Attack;
  helpers: { creature: string; count: number }[];
  /** From the fall of the last helper to the next call. Null if it calls only once. */
  recallTicks: number | null;
  isShielded: boolean;
  blinks: boolean;
  /** It runs this many times as fast, and rests as many times less. */
  haste: number;
}

/** What a player's own machine knows of a kind of creature. */
export interface Breed {
  id: string;
  /** Stands for the kind in a snapshot. */
  tag: number;
  name: string;
  family: Family;
  tier: number;
  defence: Defence;
  /** Empty unless it is a boss. */
  phases: readonly KnownPhase[];
}

export interface CreatureKind extends Breed {
  plural: string;
  art: CreatureArt;
  /** What a duellist is seen to hold. */
  gear: Gear;
  health: number;
  /** The percentage of their damage that its moves do. */
  might: number;
  /** What its guard can bear, and what a duellist's moves are paid from. */
  stamina: number;
  tilesPerSecond: number;
  isFlying: boolean;
  /** Deep water does not drown it. */
  isSwimming: boolean;
  sightTiles: number;
  hearingTiles: number;
  /** It runs once its health is below this share. */
  fleesBelow: number;
  attacks: Attack[];
  phases: readonly BossPhase[];
  schooling: Schooling | null;
  livesIn: Biome[];
  haunts: Haunt[];
  /** Null if it is about at all hours. */
  hours: typeof HOURS[number] | null;
  band: Range;
  experience: number;
  drops: Drop[];
}

export const CREATURE_ACTS = [
  "idle",
  "walk",
  "graze",
  "notice",
  "stance",
  "windUp",
  "attack",
  "recover",
  "hurt",
  "stagger",
  "roll",
  "guard",
  "hidden",
  "emerge",
  "burrow",
  "blink",
  "roar",
  "dead",
] as const;
export type CreatureAct = typeof CREATURE_ACTS[number];

/** What anyone can see a creature doing. */
export interface CreatureDoing extends Bearing {
  act: CreatureAct;
  /** Stays 0 in an act that has no end, so that a snapshot has nothing to say. */
  actTick: number;
  /** The tag of the move under way, and otherwise 0. */
  move: number;
  /** Pixels above the ground. */
  lift: number;
  /** Pixels from the body to where the move is aimed. */
  aimX: number;
  aimY: number;
  /** The move lands where it is aimed, and not where the body is. */
  isMarking: boolean;
  transit: Transit;
  /** Which of its phases a boss is in, from 0. */
  phase: number;
}

export const MOST_LIFT_PIXELS = 31;
export const MOST_AIM_PIXELS = 255;

/** A player needs this long to see a blow coming and answer it: 400 ms. */
export const SHORTEST_TELL_TICKS = 24;

/** The acts that always take the same time. */
export const ACT_TICKS = {
  notice: 30,
  emerge: 20,
  burrow: 20,
  blink: 18,
  roar: ROAR.ticks,
  dead: 48,
} as const;

/** Blows grow more slowly than health, so that a grown foe makes a longer fight and not a sudden death. */
export function forceAt(stature: number): number {
  return Math.sqrt(stature);
}

/** Multiplies its health by one figure, and the damage of its blows by another. */
export function grownBy(kind: CreatureKind, stature: number, force = 1): CreatureKind {
  if (stature === 1 && force === 1) return kind;
  const might = Math.min(MIGHT.most, Math.round(kind.might * force));
  return { ...kind, health: Math.round(kind.health * stature), might };
}
