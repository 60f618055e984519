import { INK, STONE } from "../../content/art/palette.ts";
import { FLAME } from "../../content/art/scenery/ramps.ts";
import type { Square } from "../../sim/action/terrain.ts";
import { OVERWORLD, tileOf } from "../../sim/core/mod.ts";
import type { StackView } from "../../sim/game/bodies/villagers.ts";
import { Prop } from "../../sim/land/mod.ts";
import { paintIcon } from "../paint/figures/mod.ts";
import { paintStack } from "../paint/scenery/props/stacks.ts";
import { STACKED_GOODS } from "../paint/scenery/props/stacks.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";

/** The fires that go out when a workshop has nothing to work with. A hearth is kept in. */
export const WORK_FIRES: readonly Prop[] = [Prop.forge, Prop.campfire, Prop.oven, Prop.kiln];

const YARD_TILES = 3;
/** Where each of a good stands on the rack, in the order that it fills. */
const SHELVED = [[-3, 5], [3, 6], [-2, -1], [3, -4]] as const;

/** Logs, grain and iron are piled as such. Of any other good, the rack holds its icon so many times. */
export function addStack(frame: Frame, atlas: Atlas, body: StackView): void {
  const { art, fill } = body, { x, y } = inPixels(body);
  if (art === "none") return;
  const piled = STACKED_GOODS.find((good) => good === art), rows = piled ? fill : 0;
  const rack = atlas.get(`stack ${piled} ${rows}`, () => paintStack(piled ?? "log", rows));
  frame.standing.push({ picture: rack, x, y, feet: y });
  if (piled) return;
  const picture = atlas.get(`icon ${art}`, () => paintIcon(art));
  for (const [right, down] of SHELVED.slice(0, fill).reverse()) {
    frame.standing.push({ picture, x: x + right, y: y + down, feet: y });
  }
}

export function isAtWorks({ space, x, y }: Square, stack: StackView): boolean {
  if (space !== OVERWORLD) return space === stack.building;
  return Math.abs(x - tileOf(stack.x)) <= YARD_TILES && Math.abs(y - tileOf(stack.y)) <= 1;
}

/** The same picture with ash for its flames. */
export function quenched(sprite: Sprite): Sprite {
  const rgba = sprite.rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) {
    const heat = FLAME.indexOf(
      (rgba[at] ?? 0) << 16 | (rgba[at + 1] ?? 0) << 8 | (rgba[at + 2] ?? 0),
    );
    const ash = heat > 2 ? STONE[1] : heat > 0 ? STONE[0] : INK;
    if (heat >= 0) rgba.set([ash >> 16, ash >> 8 & 255, ash & 255], at);
  }
  return { ...sprite, rgba };
}
