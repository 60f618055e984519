import { SORCERY } from "../lights.ts";
import text from "./viy.txt" with { type: "text" };
import {
  arm,
  ball,
  both,
  CLOTH,
  GLOW,
  HIDE,
  limb,
  type Part,
  type Place,
  plus,
  proudly,
  type Puppet,
  stamp,
  STEEL,
  type Stuff,
  TIMBER,
  tongue,
} from "./puppet.ts";

const SHAGGY: Stuff = { ...HIDE, grain: "fur" };

/** To look at anyone, he must lift his lids with both hands. */
const STROKES: Puppet["strokes"] = {
  overhead: {
    wound: { crouch: -4, lean: -2, right: [10, 20, 11], left: [-10, 20, 11], gape: 0.6 },
    struck: { crouch: 3, lean: 7, right: [19, 15, 8], left: [-19, 15, 8], gape: 1 },
  },
};

/** A mound of earth and roots with an iron face. Changed, his lids are propped up on pitchforks. */
export const VIY: Puppet = {
  text,
  ramps: {
    "12345": [0x201c2c, 0x383040, 0x544850, 0x786860, 0xa09078],
    xdcCD: [0x402848, 0x6c4868, 0x9c7488, 0xc4a0a8, 0xe8d0cc],
    jghHJ: SORCERY,
  },
  light: SORCERY,
  height: 46,
  shadowWidth: 40,
  strokes: STROKES,
  build({ crouch, lean, stride, right, left, gape }, { isChanged, flicker }): Part[] {
    const chest: Place = [stride, 22 - crouch * 0.7, lean / 2];
    const head = plus(chest, [0, 8 - crouch * 0.3, 8 + lean / 2]);
    const isLooking = isChanged || gape >= 0.5 && right[1] > 8;
    const roots = [-14, -8, -2, 5, 11, 15].map((x, at) => {
      const root = plus(chest, [x, 14 - Math.abs(x) / 2.2, at % 3 * 3 - 7]);
      const height = (isChanged ? 11 : 6) + at % 2 * 3 + (isChanged ? flicker * 2 : 0);
      return tongue(root, [height, 2.2, x / 3], isChanged ? GLOW : TIMBER);
    });
    const lids = both((side) => {
      const brow = plus(head, [side * 6.5, 3, 6]);
      return isLooking
        ? ball(plus(brow, [0, 5, 0]), [5.6, 3.2, 4], { ...CLOTH, grain: "ribs" })
        : limb([brow, [side * 9 + stride, 7, head[2] + 9]], [4.4, 3.8], {
          ...CLOTH,
          grain: "folds",
        });
    });
    const lashes = both((side) => stamp("lashes", [side * 9 + stride, 4, head[2] + 9], 9));
    const forks = both((side) => {
      const prong = plus(head, [side * 11, 7, 7]);
      return [
        limb([[side * 17, 0, head[2] + 10], prong], [1, 1], TIMBER),
        stamp("prongs", prong, 2),
      ];
    });
    return [
      ...both((side) =>
        ball([side * 10, 3, 3 + side * stride * 5], [6, 4, 7], { ...TIMBER, grain: "folds" })
      ),
      ball(plus(chest, [0, -9, -2]), [19, 11, 14], SHAGGY),
      ball(plus(chest, [0, 2, -2]), [16, 14, 13], SHAGGY),
      ...roots,
      ...both((side) => {
        const hand = plus(chest, plus(side > 0 ? right : left, [side * 6, -1, 0]));
        const fingers = [-3, 0, 3].map((x) =>
          limb(
            [hand, plus(hand, [x * 1.3, hand[1] > chest[1] ? 8 : -7, 3 + x / 2])],
            [1.7, 0.6],
            STEEL,
          )
        );
        return [
          ...arm([plus(chest, [side * 14, 5, 0]), hand], {
            length: 24,
            girth: 3.6,
            stuff: { ...TIMBER, grain: "folds" },
          }),
          ...proudly(2, ...fingers),
          ...proudly(5, ball(hand, 3.8, TIMBER)),
        ];
      }),
      ball(head, [12, 11, 8], STEEL),
      stamp(gape < 0.5 ? "face" : "shout", head, 1),
      ...isLooking ? [stamp("eyes", head, 2)] : lashes,
      ...proudly(2, ...lids),
      ...isChanged ? forks : [],
    ];
  },
};
