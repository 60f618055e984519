import { FIRE } from "../lights.ts";
import text from "./hog_rider.txt" with { type: "text" };
import {
  ball,
  between,
  BONE,
  both,
  CLOTH,
  drawn,
  GILT,
  HIDE,
  limb,
  type Part,
  type Place,
  plus,
  proudly,
  type Puppet,
  SCARLET,
  slab,
  stamp,
  STEEL,
  type Stuff,
  TIMBER,
  tongue,
} from "./puppet.ts";

const BRISTLY: Stuff = { ...HIDE, grain: "fur" };

/** The hog's forequarters follow `crouch`, and the rider's hands are a third as far out as a giant's. */
const STROKES: Puppet["strokes"] = {
  bash: {
    wound: { crouch: 9, lean: -7, stride: 1, right: [22, -2, 4], blade: [0.1, -0.1, 1] },
    struck: { crouch: 5, lean: 6, stride: -1, right: [16, -2, 14], blade: [0, -0.2, 1], gape: 1 },
  },
  slash: {
    wound: { crouch: 6, lean: -2, right: [30, 8, -8], left: [-38, -8, 0], blade: [0.8, 0.5, -0.3] },
    struck: { crouch: -8, lean: 5, left: [-2, 0, 8], blade: [-0.5, 0.6, 0.6], gape: 1 },
  },
  overhead: {
    wound: { crouch: -17, lean: -5, right: [18, 18, 0], left: [-16, 18, 0], gape: 1 },
    struck: { crouch: 6, lean: 4 },
  },
  throw: {
    wound: { crouch: -3, lean: -3, left: [-16, 30, -14], blade: [0.9, 0.4, 0] },
    struck: { crouch: 2, lean: 3, left: [-16, 6, 22], gape: 1 },
  },
  shoot: {
    wound: { crouch: -6, right: [12, 28, 0], blade: [0, 1, 0], gape: 1 },
    struck: { crouch: 2, right: [12, 4, 20], blade: [0, 0.3, 0.95] },
  },
};

/** A hob lord on a war hog. Changed, the saddle cloth has burnt off and the bristles are alight. */
export const HOG_RIDER: Puppet = {
  text,
  ramps: {
    "12345": [0x281c2c, 0x48303c, 0x70484c, 0x9c6c5c, 0xc89c7c],
    xdcCD: [0x3c4428, 0x6c7c2c, 0xa4b038, 0xd0d858, 0xf4f49c],
    jghHJ: FIRE,
    "rsSLi": [0x6c2c48, 0xac5068, 0xe08088, 0xf8b0a8, 0xffe0d0],
  },
  light: FIRE,
  height: 52,
  shadowWidth: 44,
  strokes: STROKES,
  build({ crouch, lean, stride, right, left, blade, gape }, { isChanged, flicker }): Part[] {
    const fore: Place = [0, 19 - crouch * 0.7, 6 + lean / 2], rump: Place = [0, 16, lean / 2 - 11];
    const head = plus(fore, [(left[0] + 16) / 3, -3 - crouch * 0.4, 14 + lean / 3]);
    const rider = plus(between(fore, rump, 0.4), [0, 18, lean / 3]);
    const grip = plus(rider, [right[0] / 1.7, right[1] / 3 + 2, right[2] / 2]);
    const free = plus(rider, [Math.max(-12, left[0] / 1.7), left[1] / 2.4 + 2, left[2] / 2]);
    const tip = plus(grip, blade, 20);
    const leg = (top: Place, [side, swing]: readonly [number, number]): Part[] => {
      const hoof: Place = [side * 9, Math.max(2, top[1] - 19), top[2] + swing * 6];
      return [
        limb([plus(top, [side * 8, -6, 0]), hoof], [5, 2.6], HIDE),
        ...proudly(1, ball(hoof, [3, 2.2, 3.4], STEEL)),
      ];
    };
    const mane = [-18, -12, 8, 13].flatMap((ahead, at) =>
      both((side) => {
        const root = plus(ahead > 0 ? fore : rump, [
          side * 5,
          ahead > 0 ? 11 : 9,
          ahead + (ahead > 0 ? -6 : 11),
        ]);
        return isChanged
          ? tongue(plus(root, [side * 3, -1, 0]), [15 + (at + flicker) % 2 * 5, 4.4, side * 11])
          : tongue(root, [4, 2, side * 2], HIDE);
      })
    );
    return [
      ...both((
        side,
      ) => [...leg(fore, [side, side * stride]), ...leg(rump, [side, -side * stride])]),
      limb([plus(rump, [0, 4, -11]), plus(rump, [flicker * 2, 10, -16])], [1.4, 1], HIDE),
      ball(rump, [13, 11, 13], BRISTLY),
      ball(fore, [16, 13, 14], BRISTLY),
      ...mane,
      ...isChanged ? [] : both((side) =>
        slab(
          [[-8, 10, 9], [6, 12, 10], [6, -2, 16], [-1, -6, 16], [-8, -2, 15]].map((
            [ahead = 0, up = 0, out = 0],
          ) => plus(between(fore, rump, 0.45), [side * out, up, ahead])),
          { ...SCARLET, rim: GILT.letters },
        )
      ),
      ball(head, [10.5, 9, 9], BRISTLY),
      stamp(gape < 0.5 ? "snout" : "squeal", head, 1),
      ...both((side) => {
        const root = plus(head, [side * 6, -4, 7]), bend = plus(root, [side * 5, 1, 5]);
        const stuff = isChanged ? GILT : BONE;
        return proudly(
          3,
          limb([root, bend], [2, 2.2], stuff),
          limb([bend, plus(bend, [side, 9, 2])], [2.2, 0.5], stuff),
        );
      }),
      ...proudly(
        6,
        ball(rider, [6, 6, 5], { ...STEEL, grain: "mail" }),
        limb([plus(rider, [5, 2, 0]), grip], [2, 1.8], CLOTH),
        limb([plus(rider, [-5, 2, 0]), free], [2, 1.8], CLOTH),
        limb([plus(grip, blade, -7), tip], [1, 1], TIMBER),
        limb([tip, plus(tip, blade, 7)], [2.6, 0.4], STEEL),
        ...left[1] > 20
          ? [ball(free, 4, TIMBER), tongue(plus(free, [0, 4, 0]), [6, 2, flicker])]
          : [],
        drawn("hob", plus(rider, [0, 9, 1]), 1),
      ),
    ];
  },
};
