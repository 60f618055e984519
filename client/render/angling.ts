import type { CastLine } from "../../sim/action/things/angling.ts";
import type { Point } from "../../sim/core/mod.ts";
import { Sketch } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { speckOf } from "./shapes.ts";

const COLOURS = { rod: 0x6c4028, line: 0xe8ecf4, cap: 0xe83c48, cork: 0xfcf8e4, ring: 0xd8f0fc };
const HAND_PIXELS = 6;
const ROD_RISE_PIXELS = 11;
/** A rod that pointed straight at the viewer would not be seen at all. */
const ROD_LEAST_ASIDE_PIXELS = 11;

/** How much of the way to the float the rod reaches. */
const ROD_SHARE = 0.5;

/** How far a float of four pixels is pulled under, and how fast its ripples spread. */
const LOOKS = {
  still: { sunk: 0, rippleMs: 420 },
  nibble: { sunk: 2, rippleMs: 90 },
  bite: { sunk: 4, rippleMs: 55 },
} as const;

/** The player's own rod, line and float. */
export function addLine(frame: Frame, atlas: Atlas, { float, state }: CastLine): void {
  const { hero, nowMs } = frame.moment, at = inPixels(float), { sunk, rippleMs } = LOOKS[state];
  const radius = (state === "bite" ? 5 : 3) + Math.floor(nowMs / rippleMs) % 4;
  const ripple = atlas.get(`ripple ${radius}`, () =>
    new Sketch().fill(
      [-radius, -radius, 2 * radius + 1, 2 * radius + 1],
      (u, v) =>
        Math.round(Math.hypot(u - radius, (v - radius) * 1.6)) === radius
          ? COLOURS.ring
          : undefined,
    ).bake());
  frame.shadows.push({ picture: ripple, ...at, alpha: 0.8 });
  if (state !== "bite") {
    const picture = atlas.get(
      `float ${sunk}`,
      () =>
        new Sketch().fill([-1, sunk - 4, 3, 4 - sunk], (_, v) => v < 2 ? COLOURS.cap : COLOURS.cork)
          .outline().bake(),
    );
    frame.standing.push({ picture, ...at, feet: at.y });
  }
  const side = at.x < hero.x ? -1 : 1, hand = { x: hero.x + 4 * side, y: hero.y - HAND_PIXELS };
  const tip = {
    x: hand.x + side * Math.max(ROD_LEAST_ASIDE_PIXELS, Math.abs(at.x - hero.x) * ROD_SHARE + 3),
    y: hand.y + (at.y - hero.y) * ROD_SHARE - ROD_RISE_PIXELS + sunk,
  };
  const stroke = (from: Point, to: Point, colour: number): void => {
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(from.x + (to.x - from.x) * step / steps);
      const y = Math.round(from.y + (to.y - from.y) * step / steps);
      frame.overhead.push({
        picture: speckOf(atlas, colour, colour === COLOURS.rod ? 2 : 1),
        x,
        y,
      });
    }
  };
  stroke(tip, { x: at.x, y: at.y + sunk - 4 }, COLOURS.line);
  stroke(hand, tip, COLOURS.rod);
}
