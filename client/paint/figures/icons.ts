import iconsText from "../../../content/art/figures/icons.txt" with { type: "text" };
import type { Icon } from "../../../sim/folk/kinds.ts";
import type { Sprite } from "../sprite.ts";
import type { Cell } from "./layers.ts";
import { bakeOutlined, MATERIAL_KEY, readGrids } from "./roles.ts";

const GRIDS = readGrids(iconsText, { name: "icons", of: "thing" });

export const SIGNS = ["offer", "hand_in", "alarm", "pointer"] as const;
export type Sign = typeof SIGNS[number];

/** At most 14 by 14, with the origin at the bottom centre. */
export function paintIcon(icon: Icon): Sprite {
  return bakeOutlined(GRIDS.get(icon), MATERIAL_KEY);
}

/** The origin is the bottom centre. */
export function paintSign(sign: Sign): Sprite {
  return bakeOutlined(GRIDS.get(sign), MATERIAL_KEY);
}

/** A heart fills from its top left lobe, anticlockwise. */
function quarterOf({ x, y }: Cell): number {
  const isUpper = y < -4;
  if (x <= 0) return isUpper ? 0 : 1;
  return isUpper ? 3 : 2;
}

/** 11 by 10, with the origin at the bottom centre. */
export function paintHeart(quarters: number): Sprite {
  if (!Number.isInteger(quarters) || quarters < 0 || quarters > 4) {
    throw new RangeError(`a heart holds 0 to 4 quarters, not ${quarters}`);
  }
  const filled = GRIDS.get("health.full").filter((cell) => quarterOf(cell) < quarters);
  return bakeOutlined(GRIDS.get("health.empty").concat(filled), MATERIAL_KEY);
}
