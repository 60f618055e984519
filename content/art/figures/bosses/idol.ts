import { FIRE } from "../lights.ts";
import text from "./idol.txt" with { type: "text" };
import {
  ball,
  block,
  both,
  GILT,
  GLOW,
  HIDE,
  limb,
  type Part,
  type Place,
  plus,
  proudly,
  type Puppet,
  stamp,
  type Stuff,
  tongue,
} from "./puppet.ts";

const STONE: Stuff = { ...HIDE, grain: "stone" };
const RAYS = 9;

/** A pillar with a face on each side, and fists that hang by it. Changed, it has split round a fire. */
export const IDOL: Puppet = {
  text,
  ramps: { "12345": [0x40303c, 0x70544c, 0xa08464, 0xc8b080, 0xece0b0], jghHJ: FIRE },
  light: FIRE,
  height: 58,
  shadowWidth: 32,
  build({ crouch, lean, stride, right, left, gape }, { isChanged, isStriking, flicker }): Part[] {
    const gap = isChanged ? 4 + flicker : 0, hop = Math.abs(stride) * 2 + Math.max(0, -crouch * 2);
    const sunk = Math.max(0, crouch), foot: Place = [0, 5 + hop, 0];
    const chest: Place = [stride - gap / 2, 19 + hop + gap - sunk * 0.4, lean / 2];
    const head = plus(chest, [stride + gap, 18 + gap - sunk * 0.3, lean / 2]);
    const rays = Array.from({ length: RAYS }, (_, ray) => {
      const turn = (ray / (RAYS - 1) - 0.5) * 3.6, out = 20 + (ray + flicker) % 2 * 4;
      const way: Place = [Math.sin(turn), Math.cos(turn), Math.sin(turn) * 0.8];
      return limb([plus(head, way, 8), plus(head, way, out)], [4, 0.5], GLOW);
    });
    const hat = [
      ball(plus(head, [0, 13, 0]), [8, 9, 8], STONE),
      ...proudly(2, ball(plus(head, [0, 9, 0]), [11, 1, 9], { ...GILT, grain: "ribs" })),
    ];
    return [
      ...isChanged ? proudly(-24, limb([foot, head], [6, 6], GLOW), ...rays) : proudly(1, ...hat),
      block(foot, [13, 5, 11], STONE),
      stamp("plinth", foot),
      block(chest, [10, 9, 9], STONE),
      stamp(isChanged ? "cracks" : "horn", chest),
      block(head, [9, 9, 8], STONE),
      stamp(gape >= 0.5 || isChanged ? "wrath" : "calm", head),
      ...both((side) => {
        const fist = plus(chest, plus(side > 0 ? right : left, [side * 4, isStriking ? 14 : 8, 4]));
        return proudly(2, ...[
          ...isStriking ? proudly(-3, ball(fist, 9 + flicker, GLOW)) : [],
          ...isChanged ? [tongue(plus(fist, [0, 4, -1]), [9 + flicker * 2, 4, side])] : [],
          block(fist, [5, 5, 5], isStriking ? { letters: GLOW.letters } : STONE),
          stamp("knuckles", fist),
        ]);
      }),
    ];
  },
};
