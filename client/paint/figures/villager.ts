import type { Kit } from "../../../content/art/figures/wardrobes.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Held, VillagerAct, VillagerView } from "../../../sim/game/bodies/villagers.ts";
import type { Sprite } from "../sprite.ts";
import { toolAt } from "./arms.ts";
import { bodyOf, placeOf } from "./body.ts";
import { headOf } from "./head.ts";
import { type Cell, type Grid, moved, type Offset, over } from "./layers.ts";
import { cutOf, type Dressed, kitOf } from "./outfits.ts";
import { paintPerson, type PersonPose } from "./person.ts";
import { bakeOutlined, chosen, personKey } from "./roles.ts";
import { type Stance, STANCES } from "./stances.ts";
import { faced, type View, VIEW_OF } from "./views.ts";

/** Every act loops through this many frames, though some show the same in several. */
export const VILLAGER_FRAMES = 4;

export interface VillagerPosing extends Pick<VillagerView, "act" | "perch" | "held" | "facing"> {
  frame: number;
}

const KITS: Readonly<Record<Held, Partial<Kit>>> = {
  tool: {},
  nothing: { carries: undefined, bearsShield: false },
  basket: { tool: "basket", labour: "ply", carries: "basket" },
  pail: { tool: "pail", labour: "ply", carries: "pail" },
  lantern: { tool: "lantern", labour: "ply", carries: "lantern" },
  net: { tool: "net", labour: "ply", carries: "net" },
  broom: { tool: "broom", labour: "sweep", carries: "broom" },
  hoe: { tool: "hoe", labour: "chop", carries: "hoe" },
};

/** Acts that are drawn as anyone's are, and the frame of that pose for each of the act's. */
const COMMON: Partial<Record<VillagerAct, [pose: PersonPose, frames: number[]]>> = {
  idle: ["idle", [0, 1, 0, 1]],
  walk: ["walk", [0, 1, 2, 3]],
  run: ["walk", [0, 1, 2, 3]],
  work: ["work", [0, 1, 2, 3]],
  fight: ["work", [0, 1, 2, 3]],
  hurt: ["hurt", [0, 0, 0, 0]],
  stunned: ["death", [3, 3, 3, 3]],
};

/** A pastime at one frame. Hands are given as seen from the front, with the body at rest. */
interface Gesture
  extends Partial<Pick<Stance, "nod" | "expression" | "hand" | "offHand" | "legs">> {
  holds?: string;
  offHolds?: string;
  isDown?: boolean;
  /** Off the ground, in pixels. */
  hop?: number;
  /** How far above the hands a ball is. */
  ball?: number;
}

const SHUT = { expression: "shut" } as const;
const GESTURES: Partial<Record<VillagerAct, readonly Gesture[]>> = {
  sit: [0, 1, 0, 1].map((nod) => ({
    isDown: true,
    hand: [3, -5],
    offHand: [-5, -5],
    nod: [0, nod],
  })),
  eat: [-6, -8, -10, -8].map((y) => (
    {
      holds: "spoon",
      offHolds: "bowl",
      hand: [y < -8 ? 2 : 4, y],
      offHand: [-4, -5],
      nod: [0, Number(y < -8)],
    }
  )),
  drink: [-5, -5, -8, -10].map((y) => (
    { holds: "tankard", hand: [y < -8 ? 1 : 5, y], ...y < -8 ? { ...SHUT, nod: [0, -1] } : {} }
  )),
  pray: [1, 1, 2, 1].map((nod) => ({
    ...SHUT,
    isDown: true,
    hand: [0, -8],
    offHand: [-2, -8],
    nod: [0, nod],
  })),
  chat: [[5, -5], [7, -8], [6, -7], [7, -9]].map(([x = 0, y = 0], n) => ({
    hand: [x, y],
    nod: [0, n % 2],
  })),
  toss: [0, 12, 18, 12].map((ball) => ({
    ball,
    hand: [ball ? 6 : 2, ball ? -10 : -6],
    offHand: [ball ? -8 : -4, ball ? -10 : -6],
  })),
  skip: [0, 3, 4, 2].map((hop) => (
    { hop, legs: hop ? "left" : "braced", hand: [7, -6 - hop], offHand: [-9, -6 - hop] }
  )),
  cower: [0, 1, 0, 1].map((shiver) => (
    { isDown: true, expression: "wince", hand: [6, -13], offHand: [-8, -13], nod: [shiver, 2] }
  )),
};

/** From the side, both hands are out in front of the body. */
function seenFrom(view: View, [x, y]: Offset): Offset {
  return view === "front" ? [x, y] : view === "back" ? [-2 - x, y] : [4 + (Math.abs(x) >> 2), y];
}

function gesturing(look: Dressed, { act, perch, facing, frame }: VillagerPosing): Grid {
  const view = VIEW_OF[facing], rest = chosen(STANCES.idle[view], 0, "frame");
  const gesture = chosen(GESTURES[act] ?? GESTURES.sit ?? [], frame, "frame");
  const isDown = gesture.isDown || perch === "seat", carried = look.kit?.carries;
  const stance: Stance = {
    legs: isDown ? "kneeling" : gesture.legs ?? "stand",
    lean: [0, isDown ? (look.build === "child" ? 1 : 2) : 0],
    nod: gesture.nod,
    expression: gesture.expression,
    hand: gesture.hand ? seenFrom(view, gesture.hand) : rest.hand,
    offHand: gesture.offHand ? seenFrom(view, gesture.offHand) : rest.offHand,
    behind: view === "back",
  };
  let figure = bodyOf(look, { view, stance, held: gesture.holds ? toolAt(gesture.holds) : [] });
  const add = (thing: string, [x, y]: Offset): void => {
    const grid = moved(toolAt(thing), [x + 1, y + 1]);
    figure = view === "back" ? over(grid, figure) : over(figure, grid);
  };
  const other = gesture.offHolds ?? carried;
  if (other) add(other, placeOf(look, stance, stance.offHand));
  if (gesture.ball !== undefined) {
    add("ball", placeOf(look, stance, [view === "side" ? 6 : -1, -7 - gesture.ball]));
  }
  return moved(figure, [0, -(gesture.hop ?? 0)]);
}

function patch(
  [x, y, width, height]: readonly [number, number, number, number],
  letterAt: (u: number, v: number) => string,
): Cell[] {
  return Array.from({ length: width * height }, (_, n) => {
    const u = n % width, v = Math.floor(n / width);
    return { x: x + u, y: y + v, letter: letterAt(u, v) };
  });
}

/** Bareheaded on the pillow. A bed brings its own quilt, and a pallet has a blanket of their cloth. */
function lying(look: Dressed, { act, perch, frame }: VillagerPosing): Grid {
  const [clothes, sleeve] = cutOf(look), breath = frame >> 1;
  const expression = act === "sleep" ? "shut" : act === "ail" ? "wince" : undefined;
  const head = headOf({ ...look, cut: [clothes, sleeve, ""] } as Dressed, "front", expression);
  const compress = act === "ail" ? patch([-4, -16, 8, 2], (_, v) => v ? "Z" : "W") : [];
  const hands = [-5, 3].flatMap((x) =>
    patch([x, -6 - breath, 2, 2], (u, v) => u + v > 1 ? "s" : "S")
  );
  const sheet = patch([-6, -8, 12, 2], (_, v) => v ? "P" : "W");
  const sleeper = over(over(head.concat(compress), sheet), hands);
  if (perch === "bed") return moved(sleeper, [0, act === "sit" ? -6 : -5]);
  const straw = patch([-7, -20, 14, 23], (u, v) => (u * 3 + v) % 5 ? "G" : "o");
  const blanket = patch(
    [-6, -6, 12, 8],
    (u, v) => u === 0 ? "C" : u === 11 || v === 7 ? "d" : "c",
  );
  return over(over(straw, blanket), sleeper);
}

export function isLying({ act, perch }: Pick<VillagerView, "act" | "perch">): boolean {
  return perch === "bed" || act === "sleep" || act === "ail";
}

/** The origin is the ground under the body's centre. */
export function paintVillager(plain: Look, posing: VillagerPosing): Sprite {
  const { act, facing, frame, held } = posing;
  // Nobody fights with a quill or a lute.
  const isUnarmed = act === "fight" && !["chop", "thrust"].includes(kitOf(plain).labour);
  const look: Dressed = {
    ...plain,
    kit: isUnarmed ? { tool: "broom", labour: "chop" } : KITS[held],
  };
  if (isLying(posing)) return bakeOutlined(lying(look, posing), personKey(look));
  const [pose, frames = []] = COMMON[act] ?? [];
  if (pose) return paintPerson(look, { pose, facing, frame: chosen(frames, frame, "frame") });
  return bakeOutlined(faced(gesturing(look, posing), facing), personKey(look));
}
