import type { Amount } from "../../core/mod.ts";
import type { Gear } from "../../folk/gear.ts";
import type { Ailment, DamageType } from "../../folk/harm.ts";
import type { ItemKind } from "../../folk/kinds.ts";
import type { Attributes, Slot } from "../../folk/kit.ts";
import type { HarvestName } from "../../land/tile_rules.ts";
import type { Guard } from "../fighter.ts";
import type { Drop, Move, Moveset } from "../kinds.ts";
import type { Use } from "../tools/uses.ts";

export type GearArt = NonNullable<Gear[keyof Gear]>;

/** What a piece of gear, or its virtue, does for whoever wears it. */
export interface Perks {
  raises: Partial<Attributes>;
  /** Percentages, as in a `Defence`. */
  armour: Partial<Record<DamageType, number>>;
  resistance: Partial<Record<Ailment, number>>;
  poise: number;
  /** For each blow of a weapon. */
  added: Move["added"];
  buildUp: Move["buildUp"];
}

/** The side of an item that can be worn. */
export interface Piece {
  slot: Slot;
  /** Null for a trinket, which is too small to see. */
  art: GearArt | null;
  weight: number;
  /** The name of a weapon's moveset. */
  moveset: string | null;
  /** Multiplies the damage of a weapon's moves. */
  power: number;
  /** How much of each attribute a weapon puts to use, from 0 to 1. */
  scaling: Partial<Attributes>;
  guard: Guard | null;
  perks: Perks;
}

export interface Item extends ItemKind {
  piece: Piece | null;
  use: Use | null;
  /** While it is carried, the blows that it takes to clear these. */
  clears: Partial<Record<HarvestName, number>>;
  /** What a rod lands. Empty for anything else. */
  catches: Drop[];
}

/** What qualities and virtues have in common. Each figure but the chance is a multiplier. */
export interface Temper {
  id: string;
  name: string;
  /** Of damage, armour and a shield's steadiness. */
  potency: number;
  price: number;
  /** That a piece which is found has it, from 0 to 1. */
  chance: number;
}

/** A rare property of one piece of gear. */
export interface Virtue extends Temper {
  /** Its name comes after the item's, as "of the bear" does. */
  isAfter: boolean;
  suits: Slot[];
  heft: number;
  perks: Perks;
}

export const STATIONS = ["hearth", "forge"] as const;
export type Station = typeof STATIONS[number];

export interface Recipe {
  id: string;
  station: Station;
  needs: Amount[];
  /** It does one of these two: makes goods, or gives the weapon in hand a virtue. */
  makes: Amount | null;
  imbues: string | null;
}

export const LOADS = ["light", "medium", "heavy"] as const;
export type Load = typeof LOADS[number];

/** All that the lore says of things, as plain data. Both sides reckon from it. */
export interface Catalogue {
  items: Item[];
  qualities: Temper[];
  virtues: Virtue[];
  recipes: Recipe[];
  movesets: Moveset[];
  /** Where each item comes from, in words, and which of those are cut from the land. */
  sources: { item: string; from: string[]; harvests: HarvestName[] }[];
  /** A hero who has nothing and has learnt nothing. */
  bare: { health: number; stamina: number; fists: Moveset; rolls: Record<Load, Move> };
}
