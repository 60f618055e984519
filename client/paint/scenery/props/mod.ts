import type { Prop } from "../../../../sim/land/mod.ts";
import { FRONTS } from "../sites/fronts/mod.ts";
import { SITE_PROPS } from "../sites/props/mod.ts";
import { COMMON_PAINTERS } from "./common.ts";
import type { PropArt, PropPainter } from "./painter.ts";
import { byProp, variantBy } from "./variants.ts";

type SeenProp = Exclude<keyof typeof Prop, "none" | "part">;

/** Typed so that a new prop does not compile until it has a painter. */
export const PAINTERS: Readonly<Record<SeenProp, PropPainter>> = {
  ...COMMON_PAINTERS,
  ...SITE_PROPS,
  ...FRONTS,
};

export const BY_PROP = byProp(PAINTERS);

export function variantOf(prop: Prop, place: Parameters<typeof variantBy>[1]): number {
  return variantBy(BY_PROP.get(prop), place);
}

/** Null for a tile with nothing of its own to draw. */
export function paintProp(prop: Prop, variant: number): PropArt | null {
  return BY_PROP.get(prop)?.paint(variant) ?? null;
}
