import { tone } from "../../../../content/art/palette.ts";
import { FLAME } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import type { Sketch } from "../../sprite.ts";

export const FIRE_FRAMES = 4;

export function flickering(sketch: (frame: number) => Sketch): Sketch[] {
  return Array.from({ length: FIRE_FRAMES }, (_, frame) => sketch(frame));
}

/** Tongues of flame that fill a box from its floor, tallest in the middle. */
export function burn(
  sketch: Sketch,
  box: readonly [x: number, y: number, width: number, height: number],
  frame: number,
): Sketch {
  const [, , width, height] = box;
  return sketch.fill(box, (u, v) => {
    const aside = Math.abs((u + 0.5) / width * 2 - 1);
    const tongue = height * (1 - aside * aside * 0.8) *
      (0.55 + hashPoint((u + frame) >> 1, frame) * 0.5);
    const up = (height - v - 0.5) / tongue;
    return up > 1 ? undefined : tone(FLAME, 4.6 - up * 3 - aside * 1.6);
  });
}
