import type { Amount, Range } from "../core/mod.ts";
import type { Biome } from "../land/plan.ts";
import type { HarvestName } from "../land/tiles.ts";

/** An action is this data and one small machine: wind up, act, recover. */
export interface Move {
  id: string;
  windUpTicks: number;
  activeTicks: number;
  recoverTicks: number;
  stamina: number;
  /** In quarter hearts. */
  damage: number;
  /** The blow covers a box this far ahead of the body's centre, and this wide. */
  reachPixels: number;
  widthPixels: number;
  /** How far the move carries the body while it is active. */
  lungePixels: number;
  knockbackPixels: number;
}

export interface Drop {
  good: string;
  count: Range;
  /** From 0 to 1. */
  chance: number;
}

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
] as const;
export type CreatureArt = typeof CREATURE_ART[number];

export interface CreatureKind {
  id: string;
  name: string;
  plural: string;
  art: CreatureArt;
  health: number;
  tilesPerSecond: number;
  sightTiles: number;
  /** The name of a move. */
  attack: string;
  livesIn: Biome[];
  drops: Drop[];
}

export interface Harvest {
  id: HarvestName;
  blows: number;
  drops: Drop[];
  regrowTicks: number;
}

/** What every new character has. */
export interface Birthright {
  /** In quarter hearts. */
  health: number;
  stamina: number;
  /** The name of a move. */
  roll: string;
  carries: Amount[];
  /** The trades that the village of their birth should have. */
  neighbours: string[];
}
