import { type Facing, FACINGS } from "../../core/mod.ts";
import { oneOf, text, uint, type WorldObject } from "../../engine/mod.ts";
import { LOOK_BITS } from "../../folk/look.ts";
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
] as const;
export type VillagerAct = typeof VILLAGER_ACTS[number];

export interface VillagerView extends WorldObject {
  readonly type: "villager";
  name: string;
  look: number;
  facing: Facing;
  act: VillagerAct;
}

export const VILLAGER_FIELDS = {
  name: text(MAX_NAME_BYTES),
  look: uint(LOOK_BITS),
  facing: oneOf(FACINGS),
  act: oneOf(VILLAGER_ACTS),
};

/** The goods that the art can pile up in a yard. */
export const STACK_ART = ["log", "grain", "iron"] as const;
export const FULL_STACK = 4;

export interface StackView extends WorldObject {
  readonly type: "stack";
  art: typeof STACK_ART[number];
  fill: number;
}

export const STACK_FIELDS = { art: oneOf(STACK_ART), fill: uint(3) };
