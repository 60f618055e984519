import type { Labour } from "../../../content/art/figures/wardrobes.ts";
import type { Expression } from "./head.ts";
import type { Offset } from "./layers.ts";
import type { View } from "./views.ts";

/** Where a held thing points on the screen, clockwise. */
export const BEARINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type Bearing = typeof BEARINGS[number];

/** One frame of a person on their feet or knees. */
export interface Stance {
  /** A grid in legs.txt. */
  legs: string;
  /** Moves everything above the legs. */
  lean?: Offset;
  /** Moves the head further. */
  nod?: Offset;
  /** The top left pixel of the hand that holds things, and of the other, before the lean. */
  hand: Offset;
  offHand: Offset;
  /** Swings a cloak's or a skirt's lowest rows sideways. */
  hem?: number;
  bearing?: Bearing;
  /** The holding arm is on the far side of the body. */
  behind?: boolean;
  expression?: Expression;
  /** The hand holds the shield, and the weapon is in the other. */
  isShielding?: boolean;
}

export type Frames = Readonly<Record<View, readonly Stance[]>>;

const FRONT: Stance = { legs: "stand", hand: [5, -5], offHand: [-7, -5] };
const SIDE: Stance = { legs: "stand", hand: [-1, -5], offHand: [-1, -5] };
const BACK: Stance = { legs: "stand", hand: [-7, -5], offHand: [5, -5] };

export function braced(
  hand: Offset,
  bearing: Bearing,
  rest: Partial<Stance> & { offHand: Offset },
): Stance {
  return { legs: "braced", hand, bearing, ...rest };
}

const idle: Frames = {
  front: [FRONT, { ...FRONT, nod: [0, 1], hand: [5, -4], offHand: [-7, -4] }],
  side: [SIDE, { ...SIDE, nod: [0, 1], hand: [-1, -4] }],
  back: [BACK, { ...BACK, nod: [0, 1], hand: [-7, -4], offHand: [5, -4] }],
};

const walk: Frames = {
  front: [
    { legs: "left", hem: -1, hand: [4, -4], offHand: [-7, -7] },
    { ...FRONT, legs: "passing", lean: [0, -1] },
    { legs: "right", hem: 1, hand: [5, -7], offHand: [-6, -4] },
    { ...FRONT, legs: "passing", lean: [0, -1], hand: [5, -6] },
  ],
  side: [
    { legs: "left", hem: -1, hand: [-5, -6], offHand: [4, -7] },
    { ...SIDE, legs: "passing", lean: [0, -1], hand: [-2, -5] },
    { legs: "right", hem: -1, hand: [3, -6], offHand: [-6, -6] },
    { ...SIDE, legs: "passing", lean: [0, -1], hand: [0, -5] },
  ],
  back: [
    { legs: "left", hem: -1, hand: [-7, -7], offHand: [5, -4] },
    { ...BACK, legs: "passing", lean: [0, -1] },
    { legs: "right", hem: 1, hand: [-7, -4], offHand: [5, -7] },
    { ...BACK, legs: "passing", lean: [0, -1], hand: [-7, -6] },
  ],
};

const REELING: Stance = { legs: "braced", expression: "wince", hand: [7, -9], offHand: [-9, -9] };
const SUNK: Stance = { ...FRONT, legs: "kneeling", lean: [0, 2], expression: "wince" };
const SLUMPED: Stance = { ...SUNK, lean: [0, 3], nod: [1, 2], expression: "shut" };

const hurt: Frames = {
  front: [{ ...REELING, lean: [0, -1] }],
  side: [{ ...REELING, lean: [-2, 0], nod: [-1, 0], hand: [3, -7], offHand: [5, -9] }],
  back: [{ ...REELING, lean: [0, 1], hand: [-9, -9], offHand: [7, -9] }],
};

function swaying(base: Stance): Stance[] {
  return [-1, 1].map((sway) => ({
    ...base,
    legs: "braced",
    lean: [sway, 1],
    nod: [sway, 2],
    expression: "wince",
  }));
}

/** Dazed, with the arms hanging and the guard wide open. */
const stagger: Frames = {
  front: swaying({ ...FRONT, hand: [6, -4], offHand: [-8, -4], bearing: "se" }),
  side: swaying({ ...SIDE, hand: [2, -4], offHand: [-6, -4], bearing: "se" }),
  back: swaying({ ...BACK, hand: [-8, -4], offHand: [6, -4], bearing: "sw" }),
};

/** On one knee, after a heavy roll. */
const rise: Frames = {
  front: [{ ...SUNK, expression: "shut", bearing: "ne" }],
  side: [{ ...SUNK, expression: "shut", nod: [1, 0], hand: [4, -4], bearing: "ne" }],
  back: [{ ...SUNK, hand: BACK.hand, offHand: BACK.offHand, bearing: "nw" }],
};

/** The last frame is tipped over to lie on the ground. */
const death: Frames = {
  front: [{ ...REELING, nod: [-1, 0] }, SUNK, SLUMPED, { ...FRONT, expression: "shut" }],
  side: [
    { ...REELING, lean: [-1, 0], nod: [-1, 0], hand: [4, -8], offHand: [-7, -8] },
    { ...SUNK, hand: [1, -5], offHand: [2, -5] },
    { ...SLUMPED, nod: [2, 2], hand: [3, -5], offHand: [4, -5] },
    { ...SIDE, expression: "shut" },
  ],
  back: [
    { ...REELING, nod: [-1, 0], hand: [-9, -9], offHand: [7, -9] },
    { ...SUNK, hand: BACK.hand, offHand: BACK.offHand },
    { ...SLUMPED, hand: BACK.hand, offHand: BACK.offHand },
    BACK,
  ],
};

const chop: Frames = {
  front: [
    braced([7, -9], "ne", { offHand: [-6, -5] }),
    braced([7, -13], "n", { offHand: [-6, -6], lean: [0, -1] }),
    braced([0, -4], "s", { offHand: [-2, -5], lean: [0, 1], nod: [0, 1] }),
    braced([3, -5], "se", { offHand: [0, -5], lean: [0, 1] }),
  ],
  side: [
    braced([5, -8], "ne", { offHand: [3, -6] }),
    braced([-5, -11], "nw", { offHand: [2, -8], lean: [-1, 0] }),
    braced([4, -6], "e", { offHand: [3, -6], lean: [1, 1], nod: [1, 1] }),
    braced([4, -7], "e", { offHand: [3, -7], lean: [1, 0] }),
  ],
  back: [
    braced([-9, -9], "nw", { offHand: [5, -6] }),
    braced([-9, -11], "w", { offHand: [5, -7], lean: [0, -1] }),
    braced([-2, -16], "n", { offHand: [4, -8], nod: [0, 1], behind: true }),
    braced([-6, -14], "n", { offHand: [4, -7], behind: true }),
  ],
};

function sweeping(base: Stance, [x, y]: Offset): Stance[] {
  return ([[1, "se"], [0, "s"], [-1, "sw"], [0, "s"]] as const).map(([sway, bearing], frame) => ({
    ...base,
    hand: [x + sway, y],
    nod: [sway, frame === 1 ? 1 : 0],
    bearing,
  }));
}

const sweep: Frames = {
  front: sweeping({ ...FRONT, offHand: [1, -7] }, [5, -7]),
  side: sweeping({ ...SIDE, offHand: [3, -8] }, [6, -7]),
  back: sweeping({ ...BACK, behind: true }, [-9, -8]),
};

const thrust: Frames = {
  front: [-11, -14, -5, -8].map((y) => braced([6, y], "s", { offHand: [-6, -6] })),
  side: [-1, -4, 5, 2].map((x) =>
    braced([x, -6], "e", { offHand: [3, -7], lean: [x > 0 ? 1 : 0, 0] })
  ),
  back: [-7, -5, -13, -10].map((y) => braced([-8, y], "n", { offHand: [5, -6], behind: true })),
};

/** The thing is held upright and lifted in turn, while the other hand is busy with it. */
function plying(base: Stance, [x, y]: Offset): Stance[] {
  return ([[0, 0], [1, -2], [0, -1], [-1, 1]] as const).map(([sway, lift], frame) => ({
    ...base,
    hand: [x + sway, y + lift],
    offHand: [base.offHand[0] + frame % 2 * 2, base.offHand[1] + lift],
    nod: [0, frame >> 1],
    bearing: "n",
  }));
}

const ply: Frames = {
  front: plying({ ...FRONT, offHand: [0, -6] }, [6, -6]),
  side: plying({ ...SIDE, offHand: [3, -7] }, [7, -6]),
  back: plying({ ...BACK, offHand: [3, -7], behind: true }, [-11, -7]),
};

export const STANCES = { idle, walk, hurt, stagger, rise, death };
export const LABOURS: Readonly<Record<Labour, Frames>> = { chop, sweep, thrust, ply };
