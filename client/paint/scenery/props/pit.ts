import { tone, WOOD } from "../../../../content/art/palette.ts";
import { FLAME, IRON } from "../../../../content/art/scenery/ramps.ts";
import { Sketch } from "../../sprite.ts";
import { artOf, type PropPainter } from "./painter.ts";

const LANTERN_LIGHT_PIXELS = 40;

function rails(): Sketch {
  return new Sketch().fill([-8, -8, 16, 16], (u, v) => {
    if (u === 3 || u === 11) return IRON[4];
    if (u === 4 || u === 12) return IRON[1];
    return v % 8 < 3 ? WOOD[v % 8 === 2 ? 0 : 2] : undefined;
  });
}

/** A post with a braced cap that holds up the roof, and a lantern on it. */
function pitProp(): Sketch {
  return new Sketch().fill([-10, -28, 20, 34], (u, v) => {
    const aside = Math.abs(u - 9.5);
    if (v < 4) return tone(WOOD, 3.6 - v * 0.7);
    if (aside < 2 && v > 13 && v < 21) {
      return v === 14 || v === 20 ? IRON[1] : FLAME[aside < 1 ? 4 : 3];
    }
    if (aside < 3) return tone(WOOD, 3 - (u - 7) * 0.4);
    return Math.abs(aside + v - 12) < 1.2 ? WOOD[1] : undefined;
  }).outline();
}

export const PIT = {
  rails: { variants: 1, paint: () => artOf(rails(), { flat: true }) },
  pitProp: {
    variants: 1,
    paint: () => artOf(pitProp(), { shadow: 5, light: LANTERN_LIGHT_PIXELS }),
  },
} satisfies Record<string, PropPainter>;
