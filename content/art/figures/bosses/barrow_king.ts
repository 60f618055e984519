import { VERDIGRIS } from "../../palette.ts";
import { FROST } from "../lights.ts";
import text from "./barrow_king.txt" with { type: "text" };
import {
  arm,
  ball,
  BONE,
  both,
  CLOTH,
  drawn,
  GILT,
  GLOW,
  HIDE,
  limb,
  type Part,
  type Place,
  plus,
  proudly,
  type Puppet,
  slab,
  stamp,
  STEEL,
  tongue,
} from "./puppet.ts";

/** The hem of his mantle, from right to left: how far across, and how far it is torn up. */
const HEM = [[17, 1], [12, 6], [9, 0], [4, 5], [0, 0], [-5, 6], [-9, 1], [-13, 5], [
  -17,
  0,
]] as const;

/** A tall skeleton in a mantle. Changed, the mantle has burnt away to a cold fire. */
export const BARROW_KING: Puppet = {
  text,
  ramps: {
    "12345": VERDIGRIS,
    xdcCD: [0x2c1c48, 0x482868, 0x6c3c90, 0x9460b4, 0xc498d8],
    jghHJ: FROST,
  },
  light: FROST,
  height: 54,
  shadowWidth: 32,
  build({ crouch, lean, stride, right, left, blade, gape }, { isChanged, flicker }): Part[] {
    const chest: Place = [0, 29 - crouch, lean], hips: Place = [0, 17 - crouch * 0.7, lean / 3];
    const head = plus(chest, [0, 12, 2 + lean / 4]), grip = plus(chest, right);
    const across: Place = [
      blade[1] * 5 + blade[2] * 3,
      -blade[0] * 5 + blade[2] * 3,
      -blade[1] * 3,
    ];
    const hilt = plus(grip, blade, 3);
    const mantle = [
      slab([
        plus(chest, [11, 6, -4]),
        ...HEM.map(([x, up]): Place => [x + flicker, up, Math.min(0, lean * 1.3) - 11 - stride]),
        plus(chest, [-11, 6, -4]),
      ], { ...CLOTH, grain: "folds" }),
      slab([plus(chest, [0, 6, -3]), [0, 2, -3], [0, 5, -9], [0, 0, -17 - flicker]], CLOTH, 1.5),
      ball(plus(chest, [0, 6, -2]), [11, 4, 6], { ...BONE, grain: "fur" }),
    ];
    const fire = [-13, -7, 0, 7, 13].map((x, at) =>
      tongue(plus(chest, [x, 2, -5]), [15 + (at + flicker) % 2 * 5, 4, x / 3])
    );
    return [
      ...isChanged ? proudly(-9, ...fire) : mantle,
      ...both((side) => {
        const foot: Place = [side * 6, 2, side * stride * 6];
        return [
          limb([plus(hips, [side * 4, -2, 0]), foot], [2.2, 1.8], BONE),
          ball(plus(foot, [0, 0, 2]), [3.2, 2.4, 5], HIDE),
        ];
      }),
      ...proudly(
        4,
        limb([plus(hips, [0, 1, 0]), plus(hips, [0, -2, 0])], [5, 7], { ...HIDE, grain: "mail" }),
        ball(plus(hips, [0, 4, 0.5]), [6, 2, 5], GILT),
      ),
      ball(chest, [9, 8, 6], { letters: "kqpPW", grain: "ribs" }),
      ...isChanged ? [stamp("heart", chest, 1)] : [],
      ...both((side) => {
        const shoulder = plus(chest, [side * 11, 4, 0]),
          hand = plus(chest, side > 0 ? right : left);
        return [
          ...arm([shoulder, hand], { length: 21, girth: 2.2, stuff: BONE }),
          ...proudly(2, ball(shoulder, [5.5, 4, 5], HIDE), ball(hand, 3, BONE)),
        ];
      }),
      limb([hilt, plus(grip, blade, 31)], [3, 1.4], isChanged ? GLOW : STEEL),
      ...proudly(1, limb([plus(hilt, across), plus(hilt, across, -1)], [1.4, 1.4], GILT)),
      drawn(gape < 0.5 ? "skull" : "howl", head, 7),
      stamp(isChanged ? "icicles" : "crown", head, 7.5),
    ];
  },
};
