import effectsText from "../../../content/art/figures/effects.txt" with { type: "text" };
import {
  BLOOD,
  FIRE,
  FROST,
  GLEAM,
  SORCERY,
  SUNLIGHT,
} from "../../../content/art/figures/lights.ts";
import { DIRT, INK, PLASTER, type Ramp, STONE, WATER } from "../../../content/art/palette.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { MATERIAL_KEY, readGrids, sketchOf } from "./roles.ts";
import { addBillow, addRay, addRing, TURN } from "./strokes.ts";
import { checkFrame } from "./views.ts";

export const EFFECT_FRAMES = {
  spark: 4,
  crash: 5,
  weakness: 5,
  dull: 3,
  clank: 4,
  parry: 6,
  shatter: 6,
  backstab: 6,
  riposte: 6,
  slam: 5,
  kill: 5,
  puff: 5,
  dust: 3,
  clods: 5,
  smoke: 5,
  glint: 4,
  tell: 4,
  peril: 4,
  ready: 5,
  flame: 4,
  bubble: 4,
  drip: 3,
  star: 2,
  splash: 6,
  frost: 6,
  hex: 6,
} as const;
export type Effect = keyof typeof EFFECT_FRAMES;

export const BLAST_FRAMES = 8;

const GRIDS = readGrids(effectsText, { name: "effects", of: "thing" });

/** A ring of cloud that bursts outwards and thins. */
function puff(frame: number): Sketch {
  const sketch = new Sketch(), billows = 7;
  const ring = [2, 5, 7.5, 9.5, 11][frame] ?? 0, size = [3.2, 4.4, 3.8, 2.8, 1.5][frame] ?? 0;
  for (let billow = 0; billow < billows; billow++) {
    const angle = (billow / billows - 0.3) * TURN;
    addBillow(sketch, {
      x: Math.cos(angle) * ring,
      y: Math.sin(angle) * ring * 0.8,
      radius: size - (billow % 2) * 0.4,
      ramp: PLASTER,
      spent: frame === 3 ? 0.7 : 0,
    });
  }
  return frame < 3 ? sketch.outline(STONE[1]) : sketch;
}

/** One curl from a chimney. It stays on its origin: whoever draws it makes it rise. */
function smoke(frame: number): Sketch {
  const sketch = new Sketch(), radius = 1.6 + frame * 0.7, spent = Math.max(0, frame - 2) * 0.6;
  addBillow(sketch, { x: frame / 2, y: frame / 3, radius: radius * 0.7, ramp: STONE, spent });
  addBillow(sketch, { x: -frame / 3, y: -frame / 3, radius, ramp: STONE, spent });
  return sketch;
}

/** Paints one frame. `age` runs from just over 0 to 1. */
type Painter = (age: number, sketch: Sketch) => Sketch;

interface Star {
  points: number;
  reach: number;
  girth: number;
  ramp: Ramp;
  /** In turns. */
  tilt?: number;
}

/** Rays that leap out at once, and then burn away from the middle. */
function star({ points, reach, girth, ramp, tilt = 0 }: Star): Painter {
  return (age, sketch) => {
    for (let point = 0; point < points; point++) {
      const length = points > 4 && point % 2 ? reach * 0.65 : reach;
      addRay(sketch, {
        radians: (point / points + tilt) * TURN,
        from: length * (1.25 * age * age - 0.4),
        to: length * (0.7 + 0.3 * age),
        girth: girth * (1.15 - age),
        ramp,
      });
    }
    return sketch;
  };
}

function ring(reach: number, ramp: Ramp, flatness = 1): Painter {
  return (age, sketch) =>
    addRing(sketch, { radius: reach * Math.sqrt(age), girth: 3.6 - 2.6 * age, ramp, flatness });
}

/** Lumps that are thrown up and fall back. */
function spray(reach: number, ramp: Ramp): Painter {
  return (age, sketch) => {
    for (const way of [-1, 0.9, -0.55, 0.45, -0.1]) {
      const y = -reach * (1.6 - Math.abs(way)) * 3 * age * (1 - 0.85 * age);
      addBillow(sketch, { x: way * reach * age, y, radius: 2.8 - 1.7 * age, ramp });
    }
    return sketch;
  };
}

function shards(age: number, sketch: Sketch): Sketch {
  const shard = sketchOf(GRIDS.get("shard"), MATERIAL_KEY).outline();
  for (let piece = 0; piece < 7; piece++) {
    const radians = (piece / 7 + 0.05) * TURN, out = 4 + 12 * Math.sqrt(age);
    const right = Math.round(Math.cos(radians) * out);
    const down = Math.round(Math.sin(radians) * out * 0.7 + 6 * age * age);
    sketch.stamp(shard, (x, y) => [(piece % 2 ? x : -x) + right, y + down]);
  }
  return sketch;
}

/** The effects that are painted by code, each in layers. The rest are grids. */
const PAINTERS: Readonly<Partial<Record<Effect, readonly Painter[]>>> = {
  crash: [ring(13, FIRE), star({ points: 8, reach: 16, girth: 2.6, ramp: FIRE, tilt: 0.04 })],
  weakness: [
    star({ points: 12, reach: 18, girth: 2.4, ramp: SORCERY, tilt: 1 / 24 }),
    star({ points: 6, reach: 11, girth: 2, ramp: SUNLIGHT }),
  ],
  clank: [star({ points: 6, reach: 10, girth: 1.2, ramp: GLEAM, tilt: 1 / 12 })],
  parry: [ring(19, FROST), star({ points: 4, reach: 22, girth: 2.6, ramp: GLEAM })],
  shatter: [star({ points: 6, reach: 13, girth: 2, ramp: GLEAM, tilt: 0.1 }), shards],
  backstab: [star({ points: 4, reach: 21, girth: 3, ramp: BLOOD, tilt: 1 / 8 })],
  riposte: [
    ring(14, BLOOD),
    star({ points: 2, reach: 24, girth: 3.4, ramp: SUNLIGHT, tilt: -0.09 }),
    star({ points: 2, reach: 11, girth: 2, ramp: SUNLIGHT, tilt: 0.16 }),
  ],
  slam: [star({ points: 8, reach: 14, girth: 2.4, ramp: PLASTER }), spray(12, STONE)],
  kill: [ring(18, GLEAM, 0.5), spray(16, PLASTER)],
  clods: [spray(11, DIRT)],
  ready: [ring(10, SUNLIGHT), star({ points: 4, reach: 10, girth: 1.4, ramp: SUNLIGHT })],
  splash: [ring(14, WATER, 0.45), spray(11, GLEAM)],
  frost: [
    ring(12, FROST, 0.6),
    star({ points: 12, reach: 14, girth: 1.6, ramp: FROST, tilt: 0.25 }),
  ],
  hex: [ring(12, SORCERY), spray(8, SORCERY)],
};

/** These must read on any ground, and on a body that is flashing white. */
const RIMS: Readonly<Partial<Record<Effect, number>>> = {
  tell: INK,
  peril: INK,
  star: INK,
  drip: INK,
  bubble: INK,
  dull: INK,
  spark: FIRE[2],
  crash: FIRE[1],
  weakness: SORCERY[1],
  riposte: BLOOD[2],
  backstab: BLOOD[1],
  clank: GLEAM[1],
  parry: GLEAM[1],
  slam: STONE[1],
};

/** The origin is the centre. */
export function paintEffect(effect: Effect, frame: number): Sprite {
  const count = EFFECT_FRAMES[effect];
  checkFrame(frame, { of: effect, count });
  if (effect === "puff") return puff(frame).bake();
  if (effect === "smoke") return smoke(frame).bake();
  const sketch =
    PAINTERS[effect]?.reduce((under, paint) => paint((frame + 1) / count, under), new Sketch()) ??
      sketchOf(GRIDS.get(`${effect}.${frame}`), MATERIAL_KEY);
  const rim = RIMS[effect];
  return (rim === undefined ? sketch : sketch.outline(rim)).bake();
}

/** A flash, a ball of fire that fills the ground that it harms, and smoke. */
export function paintBlast(frame: number, radiusPixels: number): Sprite {
  checkFrame(frame, { of: "blast", count: BLAST_FRAMES });
  const sketch = new Sketch(), age = frame / (BLAST_FRAMES - 1), billows = 9;
  if (frame === 0) {
    return star({ points: 12, reach: radiusPixels * 1.2, girth: 6, ramp: FIRE })(0.2, sketch)
      .bake();
  }
  if (frame < 4) addRing(sketch, { radius: radiusPixels, girth: 4 - frame, ramp: SUNLIGHT });
  for (let billow = 0; billow <= billows; billow++) {
    const isCore = billow === billows, radians = (billow * 4 / billows) * TURN;
    const out = isCore ? 0 : radiusPixels * (0.4 + 0.35 * age + billow % 2 * 0.08);
    addBillow(sketch, {
      x: Math.cos(radians) * out,
      y: Math.sin(radians) * out * 0.85 - 8 * age,
      radius: radiusPixels * (0.46 - 0.34 * age * age),
      ramp: age + billow % 3 * 0.1 < 0.62 ? FIRE : STONE,
      spent: Math.max(0, age - 0.55) * 2.4,
    });
  }
  return sketch.bake();
}
