import { FIRE } from "../lights.ts";
import text from "./castellan.txt" with { type: "text" };
import {
  arm,
  ball,
  between,
  both,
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
  SCARLET,
  slab,
  stamp,
  STEEL,
  TIMBER,
  tongue,
} from "./puppet.ts";

const DOOR = [[-10, -15], [-10, 9], [-6, 14], [0, 16], [6, 14], [10, 9], [10, -15]] as const;
const SPIKES: readonly Place[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [
  0,
  0,
  -1,
]];

/** Armour with nobody in it, behind a door. Changed, it has lost door and helm, and burns within. */
export const CASTELLAN: Puppet = {
  text,
  ramps: { "12345": [0x20203c, 0x38405c, 0x586884, 0x8c9cb0, 0xd0dce0], jghHJ: FIRE },
  light: FIRE,
  height: 52,
  shadowWidth: 38,
  build(
    { crouch, lean, stride, right, left, blade, gape },
    { isChanged, isGuarding, flicker },
  ): Part[] {
    const chest: Place = [0, 27 - crouch, lean], hips: Place = [0, 15 - crouch * 0.6, lean / 3];
    const head = plus(chest, [0, 14, 1 + lean / 4]);
    const grip = plus(chest, plus(right, [3, 0, 0])), tip = plus(grip, blade, 11);
    // The ball hangs from a haft that is still, and flies out from one that is swung.
    const isHanging = blade[1] > 0.8 && right[1] < 0;
    const weight = isHanging ? plus(tip, [1 + stride, -13, 6]) : plus(tip, blade, 12 + gape * 5);
    const held = plus(chest, isGuarding ? [left[0] / 3, -9, 11 + left[2] / 5] : [-22, -11, -4]);
    const door = [
      slab(
        DOOR.map(([x, up]) => plus(held, [x, up, 3 - x / 2.6])),
        { ...TIMBER, grain: "planks", rim: STEEL.letters },
        1,
      ),
      stamp("ironwork", plus(held, [0, 0, 3]), 1),
    ];
    const fire = [-3, 3, 0].map((x, at) =>
      tongue(plus(head, [x, -3, 0]), [11 + at * 2 + (at + flicker) % 2 * 3, 4.5, x / 2 + flicker])
    );
    return [
      ...both((side) => {
        const foot: Place = [side * 8, 3, side * stride * 5];
        return [
          limb([plus(hips, [side * 6, -2, 0]), foot], [4.5, 3.6], HIDE),
          ball(plus(foot, [0, -1, 2]), [4.6, 3, 6], STEEL),
        ];
      }),
      ball(hips, [11, 6, 8], { ...STEEL, grain: "mail" }),
      ...isChanged ? [] : both((side) =>
        slab(
          [[-5, 3], [5, 3], [5, -10], [0, -7], [-5, -10]].map(([x = 0, up = 0]) =>
            plus(hips, [x, up, side * 8])
          ),
          { ...SCARLET, grain: "folds" },
        )
      ),
      ball(chest, [13, 11, 10], HIDE),
      stamp(isChanged ? "breach" : "blazon", chest, 1),
      ...both((side) => {
        const shoulder = plus(chest, [side * 14, 6, 0]);
        const hand = side > 0 ? grip : isChanged ? plus(chest, plus(left, [-3, 0, 0])) : held;
        return [
          ...arm([shoulder, hand], { length: 21, girth: 3.8, stuff: HIDE }),
          ...proudly(1, ball(hand, 4.2, STEEL)),
          ...proudly(3, ball(shoulder, [7.5, 6, 7], STEEL)),
          ...proudly(
            4,
            tongue(plus(shoulder, [side * 2, 4, 0]), [7, 2.2, side * 3], isChanged ? GLOW : GILT),
          ),
        ];
      }),
      limb([plus(grip, blade, -4), tip], [1.6, 1.6], TIMBER),
      ...[0.2, 0.45, 0.7].map((share) => ball(between(tip, weight, share), 1.5, STEEL)),
      ...SPIKES.map((way) => limb([weight, plus(weight, way, 7.5)], [2.6, 0.4], STEEL)),
      ...proudly(6, ball(weight, 5.2, isChanged ? GLOW : HIDE)),
      ...proudly(2, ...isChanged ? [...fire, stamp("embers", head, 4)] : [drawn("helm", head)]),
      ...isChanged ? [] : door,
    ];
  },
};
