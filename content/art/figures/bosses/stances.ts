import type { Gesture } from "../../../../sim/folk/gear.ts";
import type { Stance, Stroke } from "./puppet.ts";

export const REST: Stance = {
  crouch: 0,
  lean: 0,
  stride: 0,
  right: [16, -11, 6],
  left: [-16, -12, 5],
  blade: [0.3, 0.88, 0.36],
  gape: 0,
};

export const STANCES = {
  roar: { crouch: -2, lean: -3, right: [22, 11, 3], left: [-22, 11, 3], gape: 1 },
  gathered: { crouch: 6, lean: 3, right: [7, -6, 11], left: [-7, -6, 11] },
  spent: { crouch: 5, lean: 5, right: [15, -14, 9], left: [-15, -15, 6], blade: [0.6, -0.3, 0.74] },
  reeling: {
    crouch: 9,
    lean: 4,
    right: [20, -13, 2],
    left: [-22, -13, -2],
    blade: [0.92, -0.2, 0.3],
    gape: 1,
  },
  hurt: { lean: -6, right: [20, -3, 2], left: [-21, -2, 2], blade: [0.7, 0.7, 0], gape: 1 },
} as const satisfies Record<string, Partial<Stance>>;

const SLASH: Stroke = {
  wound: { lean: -3, crouch: 2, right: [23, 7, -8], left: [-9, -6, 12], blade: [0.62, 0.6, -0.5] },
  struck: { lean: 6, crouch: 4, stride: 1, right: [-9, -7, 15], blade: [-0.8, -0.15, 0.58] },
};

const OVERHEAD: Stroke = {
  wound: { crouch: -3, lean: -4, right: [6, 20, -1], left: [-6, 19, -1], blade: [0, 0.87, -0.5] },
  struck: {
    crouch: 8,
    lean: 8,
    stride: 1,
    right: [3, -9, 17],
    left: [-3, -9, 16],
    blade: [0, -0.42, 0.9],
    gape: 1,
  },
};

const BASH: Stroke = {
  wound: { crouch: 8, lean: -7, right: [22, -2, -10], left: [-4, 0, 8], blade: [0.5, 0.3, -0.8] },
  struck: { crouch: 2, lean: 10, stride: 1, right: [17, -8, -8], left: [-3, -3, 16], gape: 1 },
};

const SHOOT: Stroke = {
  wound: { crouch: -2, lean: -2, left: [-15, 23, 4], right: [18, -12, 4], blade: [0.6, -0.5, 0.6] },
  struck: { crouch: 3, lean: 5, left: [-7, -2, 24], blade: [0.6, -0.5, 0.6], gape: 1 },
};

export const STROKES: Readonly<Record<Gesture, Stroke>> = {
  slash: SLASH,
  backslash: {
    wound: { crouch: 4, right: [-13, 4, 8], left: [-18, -12, -6], blade: [-0.7, 0.55, -0.45] },
    struck: { lean: 6, crouch: 3, stride: -1, right: [20, -6, 12], blade: [0.8, -0.15, 0.58] },
  },
  thrust: {
    wound: { crouch: 6, lean: -6, right: [21, 1, -13], left: [-17, 3, 14], blade: [-0.1, 0, 1] },
    struck: {
      crouch: 4,
      lean: 9,
      stride: 1,
      right: [5, -3, 20],
      left: [-18, -6, -10],
      blade: [0, -0.1, 1],
      gape: 1,
    },
  },
  overhead: OVERHEAD,
  spin: {
    wound: { crouch: 9, right: [25, 0, -7], left: [-25, 1, 5], blade: [0.9, 0.1, -0.42] },
    struck: {
      crouch: 1,
      right: [-13, -1, 15],
      left: [-19, 0, -11],
      blade: [-0.9, 0, 0.4],
      gape: 1,
    },
  },
  shoot: SHOOT,
  throw: {
    wound: { crouch: 3, lean: -6, left: [-25, 13, -12], right: [12, -4, 13] },
    struck: { crouch: 3, lean: 7, stride: -1, left: [-4, 5, 21], right: [19, -10, -5], gape: 1 },
  },
  drink: { wound: STANCES.gathered, struck: STANCES.roar },
  bash: BASH,
  roll: BASH,
};
