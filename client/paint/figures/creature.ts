import { WOLF_COAT } from "../../../content/art/figures/colours.ts";
import wolfText from "../../../content/art/figures/wolf.txt" with { type: "text" };
import type { CreatureArt } from "../../../sim/action/kinds.ts";
import type { Facing } from "../../../sim/core/mod.ts";
import type { Sprite } from "../sprite.ts";
import type { GridFile } from "./grids.ts";
import { bakeOutlined, coatKey, type Key, readGrids } from "./roles.ts";
import { checkFrame, faced, VIEW_OF } from "./views.ts";

export const CREATURE_FRAMES = {
  idle: 2,
  walk: 4,
  notice: 1,
  windUp: 2,
  attack: 2,
  hurt: 1,
  death: 4,
} as const;
export type CreaturePose = keyof typeof CREATURE_FRAMES;

/** Each file has a grid named VIEW.POSE.FRAME for every frame. */
const CREATURES: Readonly<Record<CreatureArt, { grids: GridFile; key: Key }>> = {
  wolf: { grids: readGrids(wolfText, { name: "wolf", of: "creature" }), key: coatKey(WOLF_COAT) },
};

/** The origin is the ground under the body's centre. */
export function paintCreature(
  art: CreatureArt,
  { pose, facing, frame }: { pose: CreaturePose; facing: Facing; frame: number },
): Sprite {
  checkFrame(frame, { of: pose, count: CREATURE_FRAMES[pose] });
  const { grids, key } = CREATURES[art];
  return bakeOutlined(faced(grids.get(`${VIEW_OF[facing]}.${pose}.${frame}`), facing), key);
}
