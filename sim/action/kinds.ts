import type { Amount, Range } from "../core/mod.ts";
import type { Gesture, MissileArt } from "../folk/gear.ts";
import type { Ailment, DamageType } from "../folk/harm.ts";
import type { Kit } from "../folk/kit.ts";
import type { HarvestName } from "../land/tile_rules.ts";

export const SHAPES = ["box", "arc", "ring"] as const;

export const PATTERNS = ["fan", "circle", "shower"] as const;

/** What a move lets fly, in place of a blow by hand. */
export interface Missile {
  art: MissileArt;
  tilesPerSecond: number;
  rangeTiles: number;
  /** How long it lies before it bursts, if it is lobbed. */
  fuseTicks: number;
  /** A creature looses so many at once. */
  volley?: { count: number; pattern: typeof PATTERNS[number] };
}

/** An action is this data and one small machine: wind up, act, recover. */
export interface Move {
  id: string;
  /** Stands for it in a snapshot: a writer's name for it may be of any length. */
  tag: number;
  windUpTicks: number;
  activeTicks: number;
  recoverTicks: number;
  stamina: number;
  damage: number;
  damageType: DamageType;
  /** Harm of a second type, as from a burning blade. */
  added: { damage: number; type: DamageType } | null;
  /** Poise damage. */
  poise: number;
  /** Poise that its maker gains until its recovery. */
  bracing: number;
  /** The stamina that it costs to block. */
  guardDamage: number;
  /** What a backstab or a riposte multiplies its damage by. At 1 it makes neither. */
  critical: number;
  buildUp: Partial<Record<Ailment, number>>;
  isBlockable: boolean;
  isParryable: boolean;
  shape: typeof SHAPES[number];
  /** The blow covers this far from the body's centre; and, unless it is a ring, is this wide. */
  reachPixels: number;
  widthPixels: number;
  /** How far the move carries the body while it is active. */
  lungePixels: number;
  knockbackPixels: number;
  /** The blows that it counts as against a tree. */
  chops: number;
  gesture: Gesture;
  /** The name of the move that follows it in a combo. */
  next: string | null;
  missile: Missile | null;
}

/** What the attack key does with a kind of weapon. */
export interface Moveset {
  id: string;
  combo: [Move, ...Move[]];
  /** What is let loose after the key has been held for `chargeTicks`. */
  charged: Move | null;
  chargeTicks: number;
  /** The charge begins with the press, and not after a swing; cut short, it makes the opener. */
  isDrawn: boolean;
  /** What is done from behind a raised shield. */
  guarded: Move | null;
}

export interface Drop {
  good: string;
  count: Range;
  /** From 0 to 1. */
  chance: number;
}

export const BOSS_ART = [
  "barrow_king",
  "lindworm",
  "castellan",
  "hog_rider",
  "viy",
  "idol",
] as const;
export type BossArt = typeof BOSS_ART[number];

/** The creatures that the art can draw. */
export const CREATURE_ART = [
  "wolf",
  "warg",
  "jackal",
  "boar",
  "aurochs",
  "ram",
  "rat",
  "wasp",
  "fire_beetle",
  "raven",
  "sirin",
  "wyvern",
  "bone_warden",
  "drowned_guard",
  "hob_archer",
  "hob_slinger",
  "hob_firebrand",
  "vodyanik",
  "stump_mimic",
  "rock_troll",
  "kikimora",
  "wisp",
  "frost_wraith",
  "sand_worm",
  "grave_mole",
  "black_knight",
  "bogatyr",
  "cutthroat",
  "deer",
  "hare",
  "grouse",
  "fox",
  ...BOSS_ART,
] as const;
export type CreatureArt = typeof CREATURE_ART[number];

export interface Harvest {
  id: HarvestName;
  name: string;
  plural: string;
  blows: number;
  drops: Drop[];
  regrowTicks: number;
}

/** What every new character has. */
export interface Birthright {
  health: number;
  stamina: number;
  /** The names of moves, by load. */
  rolls: Record<"light" | "medium" | "heavy", string>;
  /** The name of a moveset. */
  fists: string;
  carries: Amount[];
  /** The first piece for each slot, of those that they carry. */
  worn: Kit["worn"];
  /** The trades that the village of their birth should have. */
  neighbours: string[];
}
