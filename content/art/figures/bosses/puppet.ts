import type { Gesture } from "../../../../sim/folk/gear.ts";
import type { Ramp } from "../../palette.ts";

/** In pixels from the ground under a body: to its own right, up, and ahead. */
export type Place = readonly [right: number, up: number, ahead: number];

export type Grain = "ribs" | "mail" | "folds" | "fur" | "scales" | "planks" | "stone" | "flame";

/** Five letters, dark to light, and the pattern that is worked into them. */
export interface Stuff {
  letters: string;
  grain?: Grain;
  /** The letters of a slab's border. */
  rim?: string;
}

export type Part =
  & {
    /** It is drawn as if this much nearer to the eye, from every side. */
    proud?: number;
  }
  & (
    | { shape: "ball"; at: Place; radii: Place; stuff: Stuff }
    | { shape: "limb"; from: Place; to: Place; girths: readonly [number, number]; stuff: Stuff }
    | { shape: "slab"; corners: readonly Place[]; girth: number; stuff: Stuff }
    | { shape: "block"; at: Place; radii: Place; stuff: Stuff }
    /** The grid `NAME.VIEW`, where there is one for the view. */
    | { shape: "stamp"; at: Place; name: string; isLined: boolean }
  );

/** How a body is held. The hands are placed from the chest. */
export interface Stance {
  crouch: number;
  lean: number;
  /** From -1 to 1: which foot is ahead. */
  stride: number;
  right: Place;
  left: Place;
  /** The way that a weapon points. */
  blade: Place;
  /** Its mouth or its eyes are open from 0.5. */
  gape: number;
}

/** A wind-up at its height, and the blow as it lands. */
export type Stroke = Record<"wound" | "struck", Partial<Stance>>;

export interface Look {
  /** It is past its first phase. */
  isChanged: boolean;
  isGuarding: boolean;
  /** It is winding up, or striking. */
  isStriking: boolean;
  /** 0 or 1, by turns. */
  flicker: number;
}

export interface Puppet {
  /** The grids of its stamps. */
  text: string;
  ramps: Readonly<Record<string, Ramp>>;
  /** What it throws off as it changes and as it dies. */
  light: Ramp;
  height: number;
  shadowWidth: number;
  /** Where it differs from the stances that all share. */
  strokes?: Partial<Record<Gesture, Stroke>>;
  build(stance: Stance, look: Look): Part[];
}

export const BONE: Stuff = { letters: "qqpPW" };
export const STEEL: Stuff = { letters: "UumMI" };
export const GILT: Stuff = { letters: "OOoGY" };
export const TIMBER: Stuff = { letters: "NnbBA" };
export const SCARLET: Stuff = { letters: "TTtRE" };

/** Each puppet has these ramps of its own. */
export const HIDE: Stuff = { letters: "12345" };
export const CLOTH: Stuff = { letters: "xdcCD" };
export const GLOW: Stuff = { letters: "jghHJ", grain: "flame" };

export function plus([a, b, c]: Place, [x, y, z]: Place, times = 1): Place {
  return [a + x * times, b + y * times, c + z * times];
}

export function between(from: Place, to: Place, share: number): Place {
  return plus(from, plus(to, from, -1), share);
}

export function ball(at: Place, radii: Place | number, stuff: Stuff): Part {
  const isRound = typeof radii === "number";
  return { shape: "ball", at, radii: isRound ? [radii, radii, radii] : radii, stuff };
}

export function block(at: Place, radii: Place, stuff: Stuff): Part {
  return { shape: "block", at, radii, stuff };
}

export function limb(
  [from, to]: readonly [Place, Place],
  girths: readonly [number, number],
  stuff: Stuff,
): Part {
  return { shape: "limb", from, to, girths, stuff };
}

export function slab(corners: readonly Place[], stuff: Stuff, girth = 0.6): Part {
  return { shape: "slab", corners, girth, stuff };
}

/** Marks on the part that has the same centre. */
export function stamp(name: string, at: Place, proud = 0.5): Part {
  return { shape: "stamp", at, name, proud, isLined: false };
}

/** A whole part that is drawn as a grid, such as a head. */
export function drawn(name: string, at: Place, proud = 0.5): Part {
  return { shape: "stamp", at, name, proud, isLined: true };
}

export function proudly(proud: number, ...parts: Part[]): Part[] {
  return parts.map((part) => ({ ...part, proud: proud + (part.proud ?? 0) }));
}

/** What is made for the right side, and again for the left. */
export function both(make: (side: 1 | -1) => Part | Part[]): Part[] {
  return [make(1), make(-1)].flat();
}

/** From shoulder to hand, with an elbow that juts as the two come together. */
export function arm(
  [shoulder, hand]: readonly [Place, Place],
  { length, girth, stuff }: { length: number; girth: number; stuff: Stuff },
): Part[] {
  const slack = Math.max(1, (length - Math.hypot(...plus(hand, shoulder, -1))) / 2);
  const elbow = plus(between(shoulder, hand, 0.5), [Math.sign(shoulder[0]), -0.5, -0.5], slack);
  return [
    limb([shoulder, elbow], [girth, girth * 0.8], stuff),
    limb([elbow, hand], [girth * 0.8, girth], stuff),
  ];
}

/** A tongue of fire, or a spike, that stands on a place. */
export function tongue(at: Place, [height, girth, sway]: Place, stuff: Stuff = GLOW): Part {
  return limb([at, plus(at, [sway, height, -Math.abs(sway)])], [girth, 0.4], stuff);
}
