/** Banners as they fly in the world: from a pole, and from a soldier's back. */
import { armsOn, clothAt, type Size, TINCTURE_RAMPS } from "../../content/art/heraldry.ts";
import { GOLD, tone, WOOD } from "../../content/art/palette.ts";
import { IRON } from "../../content/art/scenery/ramps.ts";
import type { Banner } from "../../sim/society/banners.ts";
import { Sketch, type Sprite } from "./sprite.ts";

export const FLUTTER_FRAMES = 6;

const FLAG: Size = { width: 17, height: 13 };
const PENNON: Size = { width: 15, height: 7 };
const PENNANT: Size = { width: 11, height: 9 };
const POLE_PIXELS = 50;
const STICK_PIXELS = 40;

interface Cloth extends Size {
  /** Its corner at the top of the pole, and which way it flies from there. */
  x: number;
  y: number;
  way?: 1 | -1;
  frame: number;
  at(u: number, v: number, light: number): number | undefined;
}

/**
 * The folds run down the whole cloth, but only its last `loose` columns rise and fall, since a charge
 * of nine pixels cannot be read once it is bent.
 */
function fly(sketch: Sketch, { x, y, way = 1, frame, ...cloth }: Cloth, loose: number): void {
  for (let u = 0; u < cloth.width; u++) {
    const wave = Math.sin(u * 0.5 - frame / FLUTTER_FRAMES * 2 * Math.PI);
    const slack = Math.min(1.4, Math.max(0, u + loose - cloth.width + 1) * 0.4);
    const column = [x + way * u, y + Math.round(wave * slack), 1, cloth.height] as const;
    sketch.fill(column, (_, v) => cloth.at(u, v, wave * 0.6));
  }
}

/** Whether a pixel lies in the notch of a swallow's tail. */
function isNotched({ width, height }: Size, [u, v]: readonly [number, number]): boolean {
  return Math.abs(v - (height - 1) / 2) < u - width + 4;
}

/** Too narrow for a charge, so a stripe of its ink runs down the middle. */
function pennonAt(banner: Banner): Cloth["at"] {
  return (u, v, light) => {
    const aside = Math.abs(v - (PENNON.height - 1) / 2);
    if (aside > (PENNON.width - u) / 4) return undefined;
    const ramp = aside < 1 ? TINCTURE_RAMPS[banner.ink] : clothAt(banner, PENNON, [u, v]);
    return tone(ramp, 2 + light);
  };
}

/** A holder's banner, under the pennon of their liege. Its origin is the centre of its socket. */
export function paintPole(
  { banner, over }: { banner: Banner; over: Banner | null },
  frame: number,
): Sprite {
  const sketch = new Sketch(), hoist = 4 - POLE_PIXELS;
  const top = -POLE_PIXELS - (over ? PENNON.height + 2 : 0);
  const arms = armsOn(banner, { ...FLAG, width: FLAG.height });
  const at: Cloth["at"] = (u, v, light) =>
    isNotched(FLAG, [u, v]) ? undefined : arms(Math.min(u, FLAG.height - 1), v, light);
  fly(sketch, { ...FLAG, x: 1, y: hoist, frame, at }, 6);
  if (over) fly(sketch, { ...PENNON, x: 1, y: top + 4, frame: frame + 2, at: pennonAt(over) }, 10);
  sketch.fill([-1, top, 2, -top], (u, v) => v < 3 ? GOLD[u ? 2 : 4] : WOOD[u ? 2 : 4]);
  sketch.fill([-2, top + 1, 4, 2], (u, v) => tone(GOLD, 4.4 - u * 0.6 - v));
  sketch.fill([-2, -3, 4, 4], (u, v) => tone(IRON, 4 - u * 0.7 - +(v > 0)));
  return sketch.outline().bake();
}

/** A flag on a stick, which clears a soldier's helm. Its origin is the ground under the stick. */
export function paintPennant(
  banner: Banner,
  { way, frame }: { way: 1 | -1; frame: number },
): Sprite {
  const sketch = new Sketch(), arms = armsOn(banner, PENNANT), width = PENNANT.width + 2;
  const at: Cloth["at"] = (u, v, light) =>
    u >= PENNANT.width && v % 4 > 0 ? undefined : arms(Math.min(u, PENNANT.width - 1), v, light);
  fly(sketch, { ...PENNANT, width, x: way, y: 1 - STICK_PIXELS, way, frame, at }, 3);
  sketch.fill([0, -STICK_PIXELS, 1, STICK_PIXELS - 9], (_, v) => v === 0 ? GOLD[3] : WOOD[3]);
  return sketch.outline().bake();
}
