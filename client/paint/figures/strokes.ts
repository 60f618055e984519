import { type Ramp, tone } from "../../../content/art/palette.ts";
import type { Sketch } from "../sprite.ts";

export const TURN = 2 * Math.PI;

interface Billow {
  x: number;
  y: number;
  radius: number;
  ramp: Ramp;
  /** The share that has thinned away, from the lower right. */
  spent?: number;
}

export function addBillow(sketch: Sketch, { x, y, radius, ramp, spent = 0 }: Billow): void {
  const reach = Math.ceil(radius);
  sketch.fill(
    [Math.round(x) - reach, Math.round(y) - reach, 2 * reach + 1, 2 * reach + 1],
    (u, v) => {
      const across = (u - reach) / radius, down = (v - reach) / radius;
      if (Math.hypot(across, down) > 1 || Math.hypot(across - 0.5, down - 0.6) < spent) return;
      return tone(ramp, 4.9 - 1.9 * Math.hypot(across + 0.35, down + 0.45));
    },
  );
}

/** Paints in axes that are turned clockwise from the screen's, out to `reach` from the origin. */
export function addTurned(
  sketch: Sketch,
  { radians, reach }: { radians: number; reach: number },
  brush: (ahead: number, aside: number) => number | undefined,
): Sketch {
  const cos = Math.cos(radians), sin = Math.sin(radians), span = Math.ceil(reach);
  return sketch.fill([-span, -span, 2 * span + 1, 2 * span + 1], (u, v) => {
    const x = u - span, y = v - span;
    return brush(x * cos + y * sin, y * cos - x * sin);
  });
}

interface Ray {
  radians: number;
  from: number;
  to: number;
  /** Half its width, at its widest. */
  girth: number;
  ramp: Ramp;
}

/** A spike of light, brightest along its spine. */
export function addRay(sketch: Sketch, { radians, from, to, girth, ramp }: Ray): void {
  addTurned(sketch, { radians, reach: to }, (ahead, aside) => {
    const share = (ahead - from) / (to - from);
    const half = 0.51 + girth * Math.min(share * 4, (1 - share) * 4 / 3);
    if (share < 0 || share > 1 || Math.abs(aside) > half) return;
    return tone(ramp, 4.4 - 2 * Math.abs(aside) / half);
  });
}

interface Ring {
  radius: number;
  girth: number;
  ramp: Ramp;
  /** Height over width. */
  flatness?: number;
}

/** Brightest at its rim. */
export function addRing(sketch: Sketch, { radius, girth, ramp, flatness = 1 }: Ring): Sketch {
  return addTurned(sketch, { radians: 0, reach: radius }, (x, y) => {
    const depth = (radius - Math.hypot(x, y / flatness)) / girth;
    return depth >= 0 && depth < 1 ? tone(ramp, 4.3 - 2 * depth) : undefined;
  });
}
