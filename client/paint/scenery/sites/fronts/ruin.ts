import { INK, type Ramp, tone } from "../../../../../content/art/palette.ts";
import { MOSS } from "../../../../../content/art/scenery/building_ramps.ts";
import { ABYSS, DEEP_LEAF, FLAME } from "../../../../../content/art/scenery/ramps.ts";
import { BRAZIER } from "../../../../../content/art/scenery/sites/furnishings.ts";
import { GHOSTLIGHT } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { burn, flickering } from "../../props/fire.ts";
import type { PropArt } from "../../props/painter.ts";
import { affix } from "../props/painters.ts";

type Box = readonly [x: number, y: number, width: number, height: number];

/** From the tile that a front stands on to the foot of its doorway, about which it is painted. */
const DOORWAY = { x: 48, y: 8 };
const LIGHT_PIXELS = 52;
/** On a stone's top, its two shoulders, its two sides and its foot. */
const FACET_LIGHTS = [4, 3.6, 2.6, 3, 1, 1];
const FIRE_BOWL = { ...BRAZIER, rows: BRAZIER.rows.slice(0, 6) };

/** A front, with a pale fire so far to each side of its doorway and so high, and whatever else moves. */
export function frontOf(
  body: Sketch,
  { fires: [aside, up], moving }: {
    fires: readonly [aside: number, up: number];
    moving?(sketch: Sketch, frame: number): void;
  },
): PropArt {
  for (const x of [-aside, aside]) affix(body, FIRE_BOWL, [x, -up]);
  const still = body.bake();
  const frames = flickering((frame) => {
    const motion = new Sketch();
    for (const x of [-aside, aside]) burn(motion, [x - 4, -up - 13, 8, 12], frame + +(x > 0));
    recolour(motion, FLAME, GHOSTLIGHT);
    moving?.(motion, frame);
    return motion;
  }).map((motion) => overlaid(still, motion));
  const shadow = { radiusX: 60, radiusY: 8 };
  return {
    frames,
    shadow,
    flat: false,
    canopy: false,
    light: LIGHT_PIXELS,
    hue: "cold",
    middleX: DOORWAY.x,
  };
}

/** A copy of the baked body, which is far quicker than sketching so large a thing again for each frame. */
function overlaid(still: Sprite, motion: Sketch): Sprite {
  const { width, originX, originY } = still, rgba = still.rgba.slice();
  const pixels = new DataView(rgba.buffer);
  for (const [x, y, colour] of motion.pixels()) {
    if (y + originY >= 0) {
      pixels.setUint32(((y + originY) * width + x + originX) * 4, colour * 256 + 255);
    }
  }
  return { ...still, rgba, originX: originX - DOORWAY.x, originY: originY - DOORWAY.y };
}

export function recolour(sketch: Sketch, from: Ramp, to: Ramp): void {
  for (const [x, y, colour] of sketch.pixels()) {
    sketch.set(x, y, to[from.indexOf(colour)] ?? colour);
  }
}

/** The way in: worn steps that go on into the dark, under a head that is rounded by so much. */
export function mouth(
  sketch: Sketch,
  { half, tall, round, stone }: { half: number; tall: number; round: number; stone: Ramp },
): void {
  addPart(sketch, (part) =>
    part.fill([-half, -tall, 2 * half, tall - 1], (u, v) => {
      const aside = Math.abs(u + 0.5 - half), up = tall - 2 - v;
      if (v < round && Math.hypot(aside / half, (round - v) / round) > 1.02) return undefined;
      if (up > 8 || aside > half - up / 3) return ABYSS[up > 12 || (u + v) % 2 ? 0 : 1];
      return up % 3 === 0 && up > 0 ? ABYSS[1] : tone(stone, 2.4 - up / 3.4 + +(up % 3 === 2));
    }));
}

/** A stone split along a few planes, and lit from the upper left. Its shoulders are cut by up to `cut` of it. */
export function stone(
  sketch: Sketch,
  box: Box,
  { ramp, cut = 0.3 }: { ramp: Ramp; cut?: number },
): void {
  const [x, y, width, height] = box, roll = (salt: number): number => hashPoint(x, y, salt);
  const least = Math.min(width, height), bevel = Math.min(8, 1.5 + least * 0.16);
  const left = least * cut * (0.6 + roll(1)),
    right = least * cut * (0.6 + roll(2)),
    tilt = (roll(3) - 0.5) * cut;
  addPart(sketch, (part) =>
    part.fill(box, (u, v) => {
      const east = width - 1 - u, up = height - 1 - v, batter = up * cut * 0.25;
      // How far the pixel is inside each plane, in the order of `FACET_LIGHTS`.
      const depths = [
        v - tilt * (tilt > 0 ? u : -east),
        (u + v * 0.8 - left) * 0.9,
        (east + v * 0.9 - right) * 0.9,
        (u - batter + 0.5) * 1.5,
        (east - batter + 0.5) * 0.9,
        (up + Math.min(u, east) - 1) * 9,
      ];
      const depth = Math.min(...depths), light = FACET_LIGHTS[depths.indexOf(depth)] ?? 0;
      if (depth < 0) return undefined;
      const pock = hashPoint(x + u >> 1, y + v + (u >> 2) >> 1, 2);
      const isSeam = least > 20 && (v + (u >> 2) * (roll(4) < 0.5 ? 1 : -1) + 99) % 13 === 0 &&
        pock > 0.15;
      if (depth < bevel) return tone(ramp, light - +(pock > 0.93 && light > 2));
      return ramp[isSeam || pock > 0.94 || up < height / 5 && pock > up / height * 5 ? 1 : 2];
    }));
}

/** Moss in patches, on whatever is painted in a ramp. It is thickest near the ground. */
export function mossOver(sketch: Sketch, ramp: Ramp): void {
  for (const [x, y, colour] of sketch.pixels()) {
    const step = ramp.indexOf(colour);
    if (step < 1) continue;
    const damp = Math.sin(x / 5 + Math.sin(y / 4) * 1.5) * Math.sin(y / 7 + x / 13) + y / 130;
    if (damp + hashPoint(x, y) * 0.3 > 0.82) sketch.set(x, y, tone(MOSS, step - 1));
  }
}

/** Ivy that climbs from a place, and thins as it goes. */
export function ivy(sketch: Sketch, [x, y, tall]: readonly [number, number, number]): void {
  addPart(sketch, (part) => {
    for (let n = 0; n < tall * 1.3; n++) {
      const up = n / 1.3, spread = 13 * (1 - up / tall) + 2;
      const left = Math.round(x + Math.sin(up / 6 + x) * 2.5 + (hashPoint(n, x) - 0.5) * spread);
      const light = 2.6 + hashPoint(n, y) * 1.2;
      part.fill(
        [left, y - Math.round(up) - 3, 3, 2],
        (u, v) => v && u === 2 ? undefined : tone(DEEP_LEAF, light - v - u * 0.4),
      );
    }
  }, DEEP_LEAF[0]);
}

export function crack(sketch: Sketch, [x, y, long]: readonly [number, number, number]): void {
  for (let n = 0, at = x; n < long; n++) {
    sketch.set(at, y + n, INK);
    if (n % 2) sketch.set(at += Math.round(hashPoint(n, x) * 2.6 - 1.3), y + n, INK);
  }
}

/** Paints a part, and then breaks off whatever of it `isLost`. */
export function broken(
  sketch: Sketch,
  paint: (whole: Sketch) => void,
  isLost: (x: number, y: number) => boolean,
): void {
  const whole = new Sketch();
  paint(whole);
  for (const [x, y, colour] of whole.pixels()) {
    if (isLost(x, y)) continue;
    const isRaw = isLost(x, y - 1) || isLost(x + 1, y) || isLost(x - 1, y) || isLost(x, y + 1);
    sketch.set(x, y, isRaw ? INK : colour);
  }
}

/** What is left of a flag, flying east from the top of its pole. */
export function rag(
  sketch: Sketch,
  [x, y]: readonly [number, number],
  { cloth, frame }: { cloth: Ramp; frame: number },
): void {
  addPart(sketch, (part) => {
    for (let u = 0; u < 15; u++) {
      const wave = Math.sin(u / 2.2 - frame * Math.PI / 2),
        top = y + Math.round(wave * u / 9 + u / 6);
      part.fill(
        [x + u, top, 1, 7],
        (_, v) =>
          u > 7 + hashPoint(v >> 1, 5) * 9 || u > 6 && v === 3
            ? undefined
            : cloth[wave > 0 ? 1 : 2],
      );
    }
  });
}
