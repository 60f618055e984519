import { type Ramp, STONE, tone, WOOD } from "../../../content/art/palette.ts";
import { BRICK, IRON, OCHRE, SLATE } from "../../../content/art/scenery/ramps.ts";
import type { Sketch } from "../sprite.ts";

/** Half the width of a stretched hide, row by row. */
const PELT_ROWS = [2, 6, 6, 5, 4, 4, 4, 4, 4, 5, 6, 6, 1];

/** A stretched hide, by its middle and its top. */
export function pelt(sketch: Sketch, { x, y, ramp }: { x: number; y: number; ramp: Ramp }): Sketch {
  return sketch.fill([x - 6, y, 12, PELT_ROWS.length], (u, v) => {
    const aside = Math.abs(u - 5.5), half = PELT_ROWS[v] ?? 0;
    return aside > half
      ? undefined
      : tone(ramp, aside > half - 1.6 ? 2 : aside < 1 && v % 3 ? 4 : 3);
  });
}

/** A net that sags between its top corners, with floats along its hem. */
export function net(
  sketch: Sketch,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
): Sketch {
  return sketch.fill([x, y, width, height], (u, v) => {
    const hem = height - 6 + Math.round(Math.sin((u + 0.5) / width * Math.PI) * 4);
    if (v >= hem) {
      return v < hem + 2 && u % 6 < 2 ? BRICK[v === hem ? 4 : 2] : v === hem ? OCHRE[1] : undefined;
    }
    return (u + v) % 4 === 0 || (u - v + 40) % 4 === 0 ? OCHRE[v < 3 ? 2 : 3] : undefined;
  });
}

/** A fish hung by its tail. */
export function driedFish(sketch: Sketch, x: number, y: number): Sketch {
  const key = { 1: SLATE[3], 2: SLATE[4], 3: STONE[4], 0: IRON[0] };
  return sketch.grid(["2.1", ".2.", "321", "321", "321", "301", ".2."], { x: x - 1, y, key });
}

/** A wheel seen from its side. `turn` is how far it has gone from one spoke to the next. */
export function spokedWheel(
  sketch: Sketch,
  { x, y, radius, spokes, turn = 0 }: {
    x: number;
    y: number;
    radius: number;
    spokes: number;
    turn?: number;
  },
): Sketch {
  const rim = radius > 9 ? 3 : 2;
  return sketch.fill([x - radius, y - radius, 2 * radius, 2 * radius], (u, v) => {
    const dx = u - radius + 0.5, dy = v - radius + 0.5, out = Math.hypot(dx, dy);
    if (out > radius) return undefined;
    if (out < rim) return IRON[dx + dy < 0 ? 3 : 2];
    if (out > radius - rim) return tone(WOOD, 3.2 - (dx + dy) / radius * 0.8);
    const spoke = Math.atan2(dy, dx) / (2 * Math.PI) * spokes - turn + spokes + 1;
    return Math.abs(spoke % 1 - 0.5) * out * 2 * Math.PI / spokes < rim / 3 ? WOOD[3] : undefined;
  });
}
