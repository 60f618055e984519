import { type Facing, FACINGS, TILE } from "../../core/mod.ts";
import { coast, flag, oneOf, slide, uint, type WorldObject } from "../../engine/mod.ts";
import { type Style, STYLES } from "../../land/plan.ts";

/** The ways in which the art can load a cart. */
export const LOAD_ART = ["sacks", "casks", "crates", "bales", "ore", "logs"] as const;
export type LoadArt = typeof LOAD_ART[number];
export const FULL_CART = 3;

/** How near a hero must stand to the middle of a cart to look over its load. */
export const CART_REACH = 2.25 * TILE;

/** A horse and cart. Its carter is a villager who walks beside it. */
export interface CartView extends WorldObject {
  readonly type: "cart";
  style: Style;
  facing: Facing;
  isRolling: boolean;
  load: LoadArt;
  fill: number;
}

export const CART_TYPE = {
  fields: {
    style: oneOf(STYLES),
    facing: oneOf(FACINGS),
    isRolling: flag(),
    load: oneOf(LOAD_ART),
    fill: uint(2),
  },
  interpolate: slide,
  extrapolate: coast,
};
