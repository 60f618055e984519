import { DIRT, tone, WOOD } from "../../../../content/art/palette.ts";
import { IRON, OCHRE, SHINGLE } from "../../../../content/art/scenery/ramps.ts";
import { clamp } from "../../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../../sprite.ts";
import { scales } from "../materials.ts";
import { FOOT } from "./painter.ts";

export const STACKED_GOODS = ["log", "grain", "iron"] as const;
export type StackedGood = typeof STACKED_GOODS[number];
export const FULLEST_STACK = 4;

const PIECES: Readonly<Record<StackedGood, (u: number, v: number) => number | undefined>> = {
  log: (u, v) => {
    const out = Math.hypot(u - 2, v - 2);
    return out > 2.5 ? WOOD[0] : out > 1.5 && u + v > 4 ? WOOD[2] : tone(DIRT, out < 0.5 ? 3 : 4);
  },
  grain: (u, v) =>
    v === 0 ? (u === 2 ? OCHRE[1] : undefined) : tone(OCHRE, 4.6 - u * 0.55 - v * 0.4),
  iron: (u, v) => u === 4 || v === 4 ? IRON[0] : tone(IRON, v < 2 ? 4 - v : 2),
};

/** A rack that shows how much a household has in store, from 0 (empty) to `FULLEST_STACK`. */
export function paintStack(good: StackedGood, fill: number): Sprite {
  const sketch = new Sketch().fill([-8, FOOT - 20, 17, 14], (u) => WOOD[u % 4 === 3 ? 0 : 1]).fill(
    [-8, FOOT - 6, 17, 7],
    (u, v) => tone(WOOD, v > 4 ? 1 : u % 4 === 3 ? 1 : 3),
  );
  for (const x of [-9, 8]) {
    sketch.fill([x, FOOT - 20, 2, 21], (u, v) => tone(WOOD, v ? 3 - u * 2 : 4));
  }
  for (let row = 0; row < clamp(fill, 0, FULLEST_STACK); row++) {
    for (let n = 0; n < 3; n++) sketch.fill([-7 + n * 5, FOOT - 6 - row * 5, 5, 5], PIECES[good]);
  }
  const roof = scales(SHINGLE);
  sketch.fill([-11, FOOT - 27, 23, 7], (u, v) => v === 6 ? SHINGLE[1] : roof(u, v + 2, 3));
  return sketch.outline().bake();
}
