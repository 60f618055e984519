import { WATER } from "../../../content/art/palette.ts";
import type { Facing } from "../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { chosen } from "./roles.ts";

const REACH_PIXELS = 26;
const HALF_WIDTH_PIXELS = 16;
/** The blade passes above the ground that the blow covers. */
const LIFT_PIXELS = 4;
/** The arc's centre is ahead of the body, so that the arc fills the corners of the blow's box. */
const CENTRE_PIXELS = 6;
const WHITE = 0xffffff;

/** Where each frame's crescent begins and ends, in degrees from straight ahead, and its girth. */
const CRESCENTS = [
  { from: -110, to: -30, pixels: 4 },
  { from: -100, to: 35, pixels: 8 },
  { from: -80, to: 90, pixels: 8 },
  { from: 15, to: 100, pixels: 3 },
];

/** From a distance ahead and a distance along the sweep to a pixel. West mirrors east. */
const PLACES: Readonly<Record<Facing, (ahead: number, along: number) => [number, number]>> = {
  east: (ahead, along) => [ahead, along],
  west: (ahead, along) => [-1 - ahead, along],
  south: (ahead, along) => [-1 - along, ahead],
  north: (ahead, along) => [along, -1 - ahead],
};

/** The trail of the sword in each frame of an attack, about the same origin as the person. */
export function paintSwing({ facing, frame }: { facing: Facing; frame: number }): Sprite {
  const { from, to, pixels } = chosen(CRESCENTS, frame, "frame");
  const sketch = new Sketch(), radius = REACH_PIXELS - CENTRE_PIXELS;
  for (let ahead = 0; ahead < REACH_PIXELS; ahead++) {
    for (let along = -HALF_WIDTH_PIXELS; along < HALF_WIDTH_PIXELS; along++) {
      const u = (ahead + 0.5 - CENTRE_PIXELS) / radius, v = (along + 0.5) / HALF_WIDTH_PIXELS;
      const share = (Math.atan2(v, u) * 180 / Math.PI - from) / (to - from);
      if (share < 0 || share > 1) continue;
      // Thickest just behind the blade, and tapering to a thread where the swing began.
      const girth = pixels * Math.sin(Math.PI * share ** 1.6) + 0.6;
      const depth = (1 - Math.hypot(u, v)) * radius / girth;
      if (depth < 0 || depth > 1) continue;
      const [x, y] = PLACES[facing](ahead, along);
      sketch.set(x, y - LIFT_PIXELS, depth < 0.5 ? WHITE : WATER[depth < 0.75 ? 4 : 3]);
    }
  }
  return sketch.bake();
}
