import { VENOM } from "../lights.ts";
import text from "./lindworm.txt" with { type: "text" };
import {
  ball,
  between,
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
  type Stuff,
  tongue,
} from "./puppet.ts";

const COILS = 15, NECK_JOINTS = 8;

/** It has no hands, so its strokes lean and crouch its head, and `left` swings it aside. */
const STROKES: Puppet["strokes"] = {
  thrust: {
    wound: { lean: -12, crouch: 11, left: [-26, 0, 0] },
    struck: { lean: 16, crouch: 15, gape: 1 },
  },
  shoot: { wound: { lean: -8, crouch: -6, gape: 1 }, struck: { lean: 9, crouch: 6, gape: 1 } },
  spin: {
    wound: { lean: -15, crouch: 19, left: [2, 0, 0] },
    struck: { lean: 3, crouch: 13, left: [-36, 0, 0], gape: 1 },
  },
  overhead: { wound: { lean: 2, crouch: -13 }, struck: { lean: 10, crouch: 22 } },
  throw: {
    wound: { lean: -5, crouch: -4, left: [-2, 0, 0], gape: 1 },
    struck: { lean: 2, crouch: -10, left: [-26, 0, 0], gape: 1 },
  },
  bash: { wound: { lean: 4, crouch: 23 }, struck: { crouch: -14, gape: 1 } },
};

/** A serpent with two claws, reared from its coils. Changed, it has a raw new skin and a ruff. */
export const LINDWORM: Puppet = {
  text,
  ramps: {
    "12345": [0x16303c, 0x1f5248, 0x36804c, 0x68ac50, 0xb4dc74],
    xdcCD: [0x501c40, 0x8c3454, 0xc85c68, 0xec9488, 0xffd4b8],
    jghHJ: VENOM,
  },
  light: VENOM,
  height: 50,
  shadowWidth: 42,
  strokes: STROKES,
  build({ crouch, lean, stride, left, gape }, { isChanged, flicker }): Part[] {
    const skin: Stuff = { ...isChanged ? CLOTH : HIDE, grain: "scales" };
    const head: Place = [left[0] + 16 + stride * 2, 38 - crouch, 8 + lean * 1.4];
    const root: Place = [0, 7, 3], bend: Place = [-head[0] / 2, 28 - crouch / 2, lean - 12];
    const neckAt = (share: number): Place =>
      between(between(root, bend, share), between(bend, head, share), share);
    const coilAt = (joint: number): Place => {
      const turn = joint * 0.4 + stride * 0.12, out = 9 + joint * 0.75;
      return [Math.sin(turn) * out, 6 - joint / 5, Math.cos(turn) * out * 0.9 - 3];
    };
    const spine = (at: Place, height: number): Part =>
      tongue(at, [height * (isChanged ? 1.7 : 1), 2, 0], isChanged ? GLOW : BONE);
    const coils = Array.from({ length: COILS }, (_, joint) => {
      const girth = 7 - joint * 0.36, at = coilAt(joint);
      const coil = limb([at, coilAt(joint + 1)], [girth, girth - 0.36], skin);
      return joint % 2 ? [coil, spine(plus(at, [0, girth, 0]), 4)] : [coil];
    });
    const neck = Array.from({ length: NECK_JOINTS }, (_, joint) => {
      const at = neckAt(joint / NECK_JOINTS), girth = 8 - joint * 0.35;
      return [
        ball(at, girth, skin),
        ball(plus(at, [0, -1, girth * 0.55]), [girth * 0.62, 2.8, girth * 0.5], GILT),
        ...joint % 2 ? [spine(plus(at, [0, 2, -girth]), 5)] : [],
      ];
    });
    const ruff = [-1, -0.55, 0, 0.55, 1].map((side) =>
      limb(
        [
          plus(head, [side * 4, 0, -4]),
          plus(head, [side * (18 + flicker), 17 - Math.abs(side) * 15, -15]),
        ],
        [4.5, 0.6],
        GLOW,
      )
    );
    return [
      ...coils.flat(),
      ...neck.flat(),
      ...both((side) => {
        const shoulder = plus(neckAt(0.42), [side * 7, 0, 2]);
        const claw = plus(shoulder, [side * 7, gape * 7 - 5 + side * stride, 8]);
        return [
          limb([shoulder, claw], [2.8, 1.8], skin),
          limb([claw, plus(claw, [0, -4, 2])], [2, 0.5], BONE),
        ];
      }),
      ...isChanged ? ruff : [],
      ...proudly(4, drawn(`${isChanged ? "raw" : "old"}${gape < 0.5 ? "" : "_gape"}`, head)),
    ];
  },
};
