import { BLOOD } from "../../../content/art/figures/lights.ts";
import { INK, type Ramp } from "../../../content/art/palette.ts";
import { HUE_RAMPS, WEIRD_GRIDS, type WeirdGrid } from "../../../content/art/weird.ts";
import type { Point } from "../../../sim/core/mod.ts";
import type { Hue } from "../../../sim/story/weird/senses.ts";
import { Sketch } from "../../paint/sprite.ts";
import type { Atlas, Picture } from "../atlas.ts";

export const TURN = 2 * Math.PI;

export function rampOf(hue: Hue): Ramp {
  return HUE_RAMPS[hue];
}

export function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** From 0 to 1, and always the same for the same two numbers. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** One of the weird's grids, about its centre. */
export function glyphOf(
  atlas: Atlas,
  name: WeirdGrid,
  { hue, isOutlined = false }: { hue: Hue; isOutlined?: boolean },
): Picture {
  return atlas.get(`weird ${name} ${hue} ${isOutlined}`, () => {
    const rows = WEIRD_GRIDS[name], key = { ...rampOf(hue), "#": INK, r: BLOOD[2], w: 0xffffff };
    const [x, y] = [-(rows[0].length >> 1), -(rows.length >> 1)];
    const sketch = new Sketch().grid(rows, { x, y, key: key as unknown as Record<string, number> });
    return (isOutlined ? sketch.outline() : sketch).bake();
  });
}

/** A ring that lies on the ground, drawn in whole pixels. */
export function ringOf(atlas: Atlas, radius: number, colour: number): Picture {
  const size = Math.max(2, Math.round(radius));
  return atlas.get(`ring ${size} ${colour}`, () => {
    const sketch = new Sketch(), steps = 8 * size;
    for (let step = 0; step < steps; step++) {
      const angle = step / steps * TURN;
      sketch.set(Math.cos(angle) * size, Math.sin(angle) * size * 0.6, colour);
    }
    return sketch.bake();
  });
}

/** Points every so many pixels from one end of a line to the other. */
export function along(from: Point, to: Point, pixels: number): (Point & { share: number })[] {
  const steps = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / pixels));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + (to.x - from.x) * step / steps),
    y: Math.round(from.y + (to.y - from.y) * step / steps),
    share: step / steps,
  }));
}
