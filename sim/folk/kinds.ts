import type { Amount, Range } from "../core/mod.ts";
import type { BuildingKind, Style } from "../land/plan.ts";
import type { Outfit } from "./look.ts";

/** The pictures that the art has for goods. An item names one. */
export const ICONS = [
  "coin",
  "heart",
  "purse",
  "log",
  "pelt",
  "fang",
  "meat",
  "bread",
  "berries",
  "herb",
  "grain",
  "iron",
  "sword",
  "letter",
  "ring",
  "bundle",
] as const;
export type Icon = typeof ICONS[number];

export interface ItemKind {
  id: string;
  name: string;
  plural: string;
  about: string;
  icon: Icon;
  worthCoin: number;
  /** Health that eating it gives back; 0 for what is not food. */
  heals: number;
  /** The move that the attack key makes with it; null for what is not a weapon. */
  swing: string | null;
}

export interface Trade {
  id: string;
  name: string;
  outfit: Outfit;
  worksAt: BuildingKind;
  /** What one worker uses up in a day. */
  needsPerDay: Amount[];
  /** Coin from a day's work, when the household has what the work needs. */
  earnsPerDay: number;
  /** What the household holds when the world opens. */
  startsWith: { good: string; count: Range }[];
}

export interface Nation {
  id: string;
  name: string;
  about: string;
  style: Style;
  /** Names of `words` tables. */
  womensNames: string;
  mensNames: string;
  settlementNames: string;
  woodNames: string;
  /** Either a table of surnames, or the endings that turn a father's name into a child's. */
  familyNames: { surnames: string } | { daughter: string; son: string };
}
