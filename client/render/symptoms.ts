import { bitOf, FULL_BUILD_UP } from "../../sim/action/fighter.ts";
import type { Point } from "../../sim/core/mod.ts";
import { type Ailment, AILMENTS } from "../../sim/folk/harm.ts";
import type { Effect } from "../paint/figures/mod.ts";
import type { Atlas } from "./atlas.ts";
import type { Frame } from "./frame.ts";
import { effectOf, glowOf } from "./shapes.ts";

/** Where a body's picture stands, and its size, in pixels. */
export interface Outline extends Point {
  width: number;
  height: number;
}

/** Only the player's own build-up is known. */
export type Ailing = { ailing: number } & Partial<Record<Ailment, number>>;

/** Each mote begins at `from`, as a share of the body's height, and rises by `pixels` in its life. */
const MOTES: Readonly<
  Record<Ailment, { effect: Effect; frames: number; lifeMs: number; from: number; pixels: number }>
> = {
  bleeding: { effect: "drip", frames: 3, lifeMs: 420, from: 0.45, pixels: -9 },
  poison: { effect: "bubble", frames: 4, lifeMs: 900, from: 0.7, pixels: 11 },
  burning: { effect: "flame", frames: 8, lifeMs: 560, from: 0.1, pixels: 12 },
};

/** Across the body, from -1 to 1. */
const MOTE_PLACES = [0.1, -0.7, 0.75, -0.25];
const STARS = 3;
const STAR_ROUND_MS = 800;

/** One mote from a third of a build-up, two from two thirds, and all once it has taken hold. */
export function motesOf(body: Ailing, ailment: Ailment): number {
  if (body.ailing & bitOf(ailment)) return MOTE_PLACES.length;
  return Math.floor(3 * (body[ailment] ?? 0) / FULL_BUILD_UP);
}

export function addAilments(
  frame: Frame,
  atlas: Atlas,
  { body, outline: { x, y, width, height } }: { body: Ailing; outline: Outline },
): void {
  for (const ailment of AILMENTS) {
    const { effect, frames, lifeMs, from, pixels } = MOTES[ailment], count = motesOf(body, ailment);
    for (let mote = 0; mote < count; mote++) {
      const share = (frame.moment.nowMs / lifeMs + mote * 0.37) % 1;
      frame.signs.push({
        picture: effectOf(atlas, effect, share * frames),
        x: x + Math.round((MOTE_PLACES[mote] ?? 0) * width / 2),
        y: y - Math.round(from * height + share * pixels),
      });
    }
  }
  if (body.ailing & bitOf("burning")) {
    frame.glows.push({ picture: glowOf(atlas, 32), x, y: y - 8 });
  }
}

/** Stars that wheel over one who is open to a riposte. */
export function addStars(frame: Frame, atlas: Atlas, { x, y, height }: Outline): void {
  for (let star = 0; star < STARS; star++) {
    const radians = (frame.moment.nowMs / STAR_ROUND_MS + star / STARS) * 2 * Math.PI;
    frame.signs.push({
      picture: effectOf(atlas, "star", Math.sin(radians) > 0 ? 0 : 1),
      x: x + Math.round(Math.cos(radians) * 8),
      y: y - height + Math.round(Math.sin(radians) * 2.5),
    });
  }
}
