import type { Gesture } from "../../../sim/folk/gear.ts";
import type { Offset } from "./layers.ts";
import { braced, type Frames, type Stance } from "./stances.ts";

/** Two frames of wind-up, and four of the blow and its follow-through. */
type Motion = Readonly<{ windUp: Frames; attack: Frames }>;

const windUp: Frames = {
  front: [
    braced([7, -8], "ne", { offHand: [-5, -6] }),
    braced([8, -11], "n", { offHand: [-3, -6], lean: [1, 1] }),
  ],
  side: [
    braced([-6, -9], "nw", { offHand: [3, -7], lean: [-1, 0] }),
    braced([-7, -8], "w", { offHand: [4, -8], lean: [-2, 1] }),
  ],
  back: [
    braced([-9, -7], "w", { offHand: [5, -7] }),
    braced([-8, -5], "sw", { offHand: [4, -8], lean: [-1, 1] }),
  ],
};

const attack: Frames = {
  front: [
    braced([6, -4], "se", { offHand: [-7, -7], lean: [1, 0] }),
    braced([0, -1], "s", { offHand: [-8, -8], lean: [0, 2] }),
    braced([-4, -3], "sw", { offHand: [-8, -8], lean: [-1, 2] }),
    braced([-5, -6], "w", { offHand: [-7, -8], lean: [-1, 1] }),
  ],
  side: [
    braced([6, -10], "ne", { offHand: [-5, -6], lean: [1, 0] }),
    braced([6, -7], "e", { offHand: [-6, -7], lean: [2, 1], nod: [1, 0] }),
    braced([5, -5], "se", { offHand: [-6, -8], lean: [2, 1], nod: [1, 1] }),
    braced([2, -3], "s", { offHand: [-6, -7], lean: [1, 1] }),
  ],
  back: [
    braced([-9, -13], "nw", { offHand: [5, -5], lean: [-1, 0], behind: true }),
    braced([-2, -19], "n", { offHand: [6, -5], lean: [0, -1], nod: [0, -1], behind: true }),
    braced([6, -15], "ne", { offHand: [5, -4], lean: [1, -1], behind: true }),
    braced([7, -10], "e", { offHand: [4, -4], lean: [1, 0], behind: true }),
  ],
};

const slash: Motion = { windUp, attack };

/** The blade comes back along the way that a slash went. */
const backslash: Motion = {
  windUp: {
    front: [
      braced([-5, -6], "w", { offHand: [-7, -8], lean: [-1, 0] }),
      braced([-8, -8], "nw", { offHand: [-6, -5], lean: [-1, 1] }),
    ],
    side: [
      braced([1, -3], "s", { offHand: [-6, -7], lean: [0, 1] }),
      braced([-3, -4], "sw", { offHand: [3, -8], lean: [-1, 2] }),
    ],
    back: [
      braced([6, -8], "e", { offHand: [4, -4], lean: [1, 0], behind: true }),
      braced([6, -6], "se", { offHand: [3, -4], lean: [1, 1], behind: true }),
    ],
  },
  attack: {
    front: [
      ...attack.front.slice(0, 3).reverse(),
      braced([8, -7], "e", { offHand: [-6, -6], lean: [1, 1] }),
    ],
    side: [
      ...attack.side.slice(0, 3).reverse(),
      braced([7, -12], "n", { offHand: [-5, -6], behind: true }),
    ],
    back: [
      ...attack.back.slice(0, 3).reverse(),
      braced([-10, -9], "w", { offHand: [5, -5], lean: [-1, 0] }),
    ],
  },
};

/** Frames of a hand that goes straight out and back, by how far out it is, from -1 to 1. */
function straight(reaches: readonly number[], more: Partial<Stance> = {}): Frames {
  const along = (pixels: number, reach: number): number => Math.round(pixels * reach);
  return {
    front: reaches.map((reach) =>
      braced([reach > 0 ? 0 : 5, -7 + along(7, reach)], "s", {
        offHand: [-7, -7],
        lean: [0, along(2, reach)],
        ...more,
      })
    ),
    side: reaches.map((reach) =>
      braced([1 + along(8, reach), -6], "e", {
        offHand: [along(-6, reach), -7],
        lean: [along(2, reach), 1],
        ...more,
      })
    ),
    back: reaches.map((reach) =>
      braced([reach > 0 ? -2 : -9, -10 - along(11, reach)], "n", {
        offHand: [5, -6],
        lean: [0, -along(1, reach)],
        behind: reach > 0,
        ...more,
      })
    ),
  };
}

const DRAWING_BACK = [-0.5, -1], DRIVING = [0.75, 1, 0.85, 0.3];
const thrust: Motion = { windUp: straight(DRAWING_BACK), attack: straight(DRIVING) };

const bash: Motion = {
  windUp: straight([-0.1, -0.5], { isShielding: true }),
  attack: straight([0.55, 0.9, 0.7, 0.3], { isShielding: true }),
};

const overhead: Motion = {
  windUp: {
    front: [
      braced([7, -13], "n", { offHand: [-6, -7], lean: [0, -1] }),
      braced([3, -22], "nw", { offHand: [-7, -10], lean: [0, -1], behind: true }),
    ],
    side: [
      braced([-6, -13], "nw", { offHand: [3, -8], lean: [-1, -1] }),
      braced([-8, -16], "w", { offHand: [4, -10], lean: [-2, -1], nod: [-1, 0] }),
    ],
    back: [
      braced([-9, -13], "n", { offHand: [5, -7], lean: [0, -1] }),
      braced([-4, -19], "se", { offHand: [5, -10], lean: [0, 1] }),
    ],
  },
  attack: {
    front: [
      braced([0, -21], "n", { offHand: [-6, -9], lean: [0, -1], behind: true }),
      braced([-1, -1], "s", { offHand: [-3, -3], lean: [0, 2], nod: [0, 1] }),
      braced([-1, -1], "s", { offHand: [-3, -3], lean: [0, 3], nod: [0, 2] }),
      braced([1, -3], "s", { offHand: [-6, -5], lean: [0, 1], nod: [0, 1] }),
    ],
    side: [
      braced([6, -15], "ne", { offHand: [3, -9], lean: [1, -1], behind: true }),
      braced([7, -6], "e", { offHand: [5, -6], lean: [2, 1], nod: [1, 1] }),
      braced([7, -4], "e", { offHand: [5, -5], lean: [3, 2], nod: [1, 2] }),
      braced([5, -4], "e", { offHand: [3, -6], lean: [1, 1], nod: [1, 1] }),
    ],
    back: [
      braced([-2, -24], "n", { offHand: [5, -10], lean: [0, -1], behind: true }),
      braced([-1, -18], "n", { offHand: [4, -9], nod: [0, 1], behind: true }),
      braced([-1, -17], "n", { offHand: [4, -9], lean: [0, 1], nod: [0, 2], behind: true }),
      braced([-4, -15], "n", { offHand: [5, -7], nod: [0, 1], behind: true }),
    ],
  },
};

/** The same stances for each frame, each a little lower than the last. */
function sinking(count: number, { front, side, back }: Record<keyof Frames, Stance>): Frames {
  const frames = (stance: Stance): Stance[] =>
    Array.from({ length: count }, (_, frame) => ({
      ...stance,
      lean: [stance.lean?.[0] ?? 0, (stance.lean?.[1] ?? 0) + (frame & 1)],
      nod: [0, frame >> 1],
    }));
  return { front: frames(front), side: frames(side), back: frames(back) };
}

/** The painter turns the body a quarter on with each frame of the blow. */
const spin: Motion = {
  windUp: sinking(2, {
    front: braced([8, -6], "e", { offHand: [-2, -6], lean: [1, 1] }),
    side: braced([-7, -6], "w", { offHand: [3, -7], lean: [-1, 1] }),
    back: braced([-10, -6], "w", { offHand: [2, -7], lean: [-1, 1] }),
  }),
  attack: sinking(4, {
    front: braced([0, -1], "s", { offHand: [-9, -9] }),
    side: braced([8, -7], "e", { offHand: [-7, -8] }),
    back: braced([-2, -19], "n", { offHand: [7, -7], behind: true }),
  }),
};

/** The hand holds the bow, and the other the string: `pulls` are in pixels. */
function drawing(pulls: readonly number[]): Frames {
  const rock = (pull: number): number => pull > 5 ? -1 : pull < 0 ? 1 : 0;
  return {
    front: pulls.map((pull) =>
      braced([-1, -1], "s", { offHand: [-1, -4 - (pull >> 1)], lean: [0, rock(pull)] })
    ),
    side: pulls.map((pull) =>
      braced([11, -7], "e", { offHand: [7 - pull, -8], lean: [rock(pull), 0] })
    ),
    back: pulls.map((pull) =>
      braced([-1, -23], "n", { offHand: [6, -13 + (pull >> 1)], nod: [0, 1], behind: true })
    ),
  };
}

export const PULL_PIXELS = [3, 6] as const;
const shoot: Motion = { windUp: drawing(PULL_PIXELS), attack: drawing([10, 8, 4, 0]) };

const hurl: Motion = { windUp: overhead.windUp, attack: thrust.attack };

function tipping(heights: readonly number[]): Frames {
  const stance = (hand: Offset, offHand: Offset, height: number): Stance => ({
    legs: "stand",
    hand: [hand[0], hand[1] - height],
    offHand,
    bearing: height > 3 ? "w" : "n",
    nod: [0, height > 4 ? -1 : 0],
    expression: height > 3 ? "shut" : undefined,
  });
  return {
    front: heights.map((height) => stance([5, -6], [-7, -5], height)),
    side: heights.map((height) => stance([9, -6], [-3, -5], height)),
    back: heights.map((height) => ({ ...stance([-10, -6], [5, -5], height), bearing: "ne" })),
  };
}

const drink: Motion = { windUp: tipping([1, 4]), attack: tipping([5, 6, 4, 0]) };

export type ArmGesture = Exclude<Gesture, "roll">;

export const MOTIONS: Readonly<Record<ArmGesture, Motion>> = {
  slash,
  backslash,
  thrust,
  overhead,
  spin,
  shoot,
  throw: hurl,
  drink,
  bash,
};

const isShielding = true;

const block: Frames = {
  front: [braced([-2, -6], "ne", { offHand: [6, -6], lean: [0, 1], isShielding })],
  side: [braced([5, -8], "nw", { offHand: [-6, -6], lean: [-1, 1], isShielding })],
  back: [braced([-9, -14], "ne", { offHand: [7, -6], lean: [0, 1], behind: true, isShielding })],
};

/** The shield is swept out to meet the blow. */
const parry: Frames = {
  front: [braced([-5, -4], "ne", { offHand: [7, -9], lean: [-1, 2], isShielding })],
  side: [braced([8, -10], "w", { offHand: [-6, -6], lean: [1, 0], isShielding })],
  back: [braced([-10, -19], "e", { offHand: [7, -6], lean: [1, -1], behind: true, isShielding })],
};

/** With no shield, the weapon is held across the body. */
export const BARE_GUARDS: Readonly<Record<"block" | "parry", Frames>> = {
  block: {
    front: [braced([5, -6], "w", { offHand: [-6, -7], lean: [0, 1] })],
    side: [braced([7, -5], "n", { offHand: [5, -10], lean: [-1, 1] })],
    back: [braced([-10, -13], "n", { offHand: [6, -11], lean: [0, 1], behind: true })],
  },
  parry: {
    front: [braced([5, -4], "nw", { offHand: [-8, -8], lean: [0, 2] })],
    side: [braced([7, -7], "ne", { offHand: [-5, -7], lean: [1, 0] })],
    back: [braced([-9, -16], "nw", { offHand: [6, -7], lean: [0, -1], behind: true })],
  },
};

const expression = "wince";

/** Both arms are flung wide. */
const guardBroken: Frames = {
  front: [braced([9, -12], "ne", { offHand: [-12, -13], lean: [0, -1], expression })],
  side: [braced([-7, -7], "w", { offHand: [7, -15], lean: [-2, 0], nod: [-1, 0], expression })],
  back: [braced([-11, -12], "nw", { offHand: [10, -13], lean: [0, 1] })],
};

/** A duellist's tell: the weapon goes high over the head, as it does at no other time. */
const stance = sinking(2, {
  front: braced([9, -19], "n", { offHand: [-8, -7] }),
  side: braced([-9, -19], "n", { offHand: [6, -8] }),
  back: braced([-11, -19], "n", { offHand: [6, -7] }),
});

export const GUARDS = { block, parry, guardBroken, stance };
