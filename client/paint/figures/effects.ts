import effectsText from "../../../content/art/figures/effects.txt" with { type: "text" };
import { PLASTER, type Ramp, STONE, tone } from "../../../content/art/palette.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { MATERIAL_KEY, readGrids, sketchOf } from "./roles.ts";
import { checkFrame } from "./views.ts";

export const EFFECT_FRAMES = { spark: 4, puff: 5, dust: 3, smoke: 5, glint: 4 } as const;
export type Effect = keyof typeof EFFECT_FRAMES;

const GRIDS = readGrids(effectsText, { name: "effects", of: "thing" });

interface Billow {
  x: number;
  y: number;
  radius: number;
  ramp: Ramp;
  /** The share that has thinned away, from the lower right. */
  spent: number;
}

function addBillow(sketch: Sketch, { x, y, radius, ramp, spent }: Billow): void {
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

/** A ring of cloud that bursts outwards and thins. */
function puff(frame: number): Sketch {
  const sketch = new Sketch(), billows = 7;
  const ring = [2, 5, 7.5, 9.5, 11][frame] ?? 0, size = [3.2, 4.4, 3.8, 2.8, 1.5][frame] ?? 0;
  for (let billow = 0; billow < billows; billow++) {
    const angle = (billow / billows - 0.3) * 2 * Math.PI;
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

/** The origin is the centre. */
export function paintEffect(effect: Effect, frame: number): Sprite {
  checkFrame(frame, { of: effect, count: EFFECT_FRAMES[effect] });
  if (effect === "puff") return puff(frame).bake();
  if (effect === "smoke") return smoke(frame).bake();
  return sketchOf(GRIDS.get(`${effect}.${frame}`), MATERIAL_KEY).bake();
}
