import iconsText from "../../../content/art/figures/icons.txt" with { type: "text" };
import { PURPLE } from "../../../content/art/figures/colours.ts";
import armourText from "../../../content/art/figures/icons_armour.txt" with { type: "text" };
import armsText from "../../../content/art/figures/icons_arms.txt" with { type: "text" };
import materialsText from "../../../content/art/figures/icons_materials.txt" with { type: "text" };
import suppliesText from "../../../content/art/figures/icons_supplies.txt" with { type: "text" };
import { FLAME } from "../../../content/art/scenery/ramps.ts";
import type { Icon } from "../../../sim/folk/kinds.ts";
import type { Sprite } from "../sprite.ts";
import { GridFile } from "./grids.ts";
import type { Cell } from "./layers.ts";
import { bakeOutlined, type Key, keyOf, MATERIAL_KEY } from "./roles.ts";

const KEY: Key = { ...MATERIAL_KEY, ...keyOf("12345", PURPLE), ...keyOf("jghHJ", FLAME) };
const STEM = "content/art/figures/icons";
const MORE_TEXTS = {
  arms: armsText,
  armour: armourText,
  supplies: suppliesText,
  materials: materialsText,
};

const GRIDS = new GridFile(iconsText, { file: `${STEM}.txt`, letters: Object.keys(KEY).join("") });
for (const [name, text] of Object.entries(MORE_TEXTS)) GRIDS.fillFrom(text, `${STEM}_${name}.txt`);

export const SIGNS = ["offer", "hand_in", "wyrd", "alarm", "pointer"] as const;
export type Sign = typeof SIGNS[number];

/** At most 14 by 14, with the origin at the bottom centre. */
export function paintIcon(icon: Icon): Sprite {
  return bakeOutlined(GRIDS.get(icon), KEY);
}

/** The origin is the bottom centre. */
export function paintSign(sign: Sign): Sprite {
  return bakeOutlined(GRIDS.get(sign), KEY);
}

/** A heart fills from its top left lobe, anticlockwise. */
function quarterOf({ x, y }: Cell): number {
  const isUpper = y < -4;
  if (x <= 0) return isUpper ? 0 : 1;
  return isUpper ? 3 : 2;
}

/** 11 by 10, with the origin at the bottom centre. Only the quarters of its `room` are drawn. */
export function paintHeart(quarters: number, room = 4): Sprite {
  if (!Number.isInteger(quarters) || quarters < 0 || quarters > 4) {
    throw new RangeError(`a heart holds 0 to 4 quarters, not ${quarters}`);
  }
  const filled = GRIDS.get("health.full").filter((cell) => quarterOf(cell) < quarters);
  const vessel = GRIDS.get("health.empty").filter((cell) => quarterOf(cell) < room);
  return bakeOutlined(vessel.concat(filled), MATERIAL_KEY);
}
