import { type Facing, FACINGS } from "../../core/mod.ts";
import { flag, oneOf, text, uint, type WorldObject } from "../../engine/mod.ts";
import { type Icon, ICONS } from "../../folk/kinds.ts";
import { LOOK_BITS } from "../../folk/look.ts";
import { HANDFULS, MOST_CAPTION_LETTERS } from "../../folk/handfuls.ts";
import { MAX_NAME_BYTES } from "../credentials.ts";

export const VILLAGER_ACTS = [
  "idle",
  "walk",
  "work",
  "hurt",
  "stunned",
  "run",
  "cower",
  "sit",
  "sleep",
  "ail",
  "eat",
  "drink",
  "pray",
  "chat",
  "toss",
  "skip",
  "fight",
] as const;
export type VillagerAct = typeof VILLAGER_ACTS[number];

/** What a villager rests on. Whoever is on a seat or a bed is on a solid tile, beside an open one. */
export const PERCHES = ["ground", "seat", "bed"] as const;
export type Perch = typeof PERCHES[number];

/** `tool` is the one that goes with their outfit. */
const HELD = ["tool", "nothing", ...HANDFULS] as const;
export type Held = typeof HELD[number];

export interface VillagerView extends WorldObject {
  readonly type: "villager";
  name: string;
  look: number;
  facing: Facing;
  act: VillagerAct;
  perch: Perch;
  held: Held;
  /** What they are about, for a player who comes near. */
  caption: string;
}

export const UNOCCUPIED = { perch: "ground" as Perch, held: "tool" as Held, caption: "" };

const MOST_BYTES_A_LETTER = 3;

export const VILLAGER_FIELDS = {
  name: text(MAX_NAME_BYTES),
  look: uint(LOOK_BITS),
  facing: oneOf(FACINGS),
  act: oneOf(VILLAGER_ACTS),
  perch: oneOf(PERCHES),
  held: oneOf(HELD),
  caption: text(MOST_CAPTION_LETTERS * MOST_BYTES_A_LETTER),
};

export const FULL_STACK = 4;

/** What can be seen of a household's ledger: the pile in its yard, and whether its fires burn. */
export interface StackView extends WorldObject {
  readonly type: "stack";
  /** `none` where the work is done indoors, and there is no pile to draw. */
  art: Icon | "none";
  fill: number;
  building: number;
  /** The work lacks what it needs. */
  isCold: boolean;
}

export const STACK_FIELDS = {
  art: oneOf(["none", ...ICONS] as const),
  fill: uint(3),
  building: uint(24),
  isCold: flag(),
};
