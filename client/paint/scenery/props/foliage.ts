import { type Ramp, tone } from "../../../../content/art/palette.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import type { Sketch } from "../../sprite.ts";

/** Where a clump of leaves is, and its step on the ramp. */
export type Clump = readonly [x: number, y: number, step: number];

export interface Foliage {
  ramp: Ramp;
  radius: number;
  salt: number;
  /** How many times wider than high a clump is. */
  squash?: number;
}

/** Lays clumps back to front, each lit from the upper left, with a scalloped hem. */
export function leaves(sketch: Sketch, clumps: readonly Clump[], foliage: Foliage): Sketch {
  const { ramp, salt, squash = 1.15 } = foliage, reach = Math.ceil(foliage.radius) + 3;
  for (const [atX, atY, step] of clumps) {
    const jog = (n: number): number => hashPoint(atX, atY, salt * 3 + n);
    const x = atX + Math.round(jog(0) * 2.4 - 1.2), y = atY + Math.round(jog(1) * 2 - 1);
    const radius = foliage.radius + jog(2);
    sketch.fill([x - reach, y - reach, 2 * reach + 1, 2 * reach + 1], (u, v) => {
      const dx = u - reach, dy = v - reach, turn = Math.atan2(dy, dx);
      const edge = radius + Math.sin(turn * 7 + jog(0) * 6) * (dy > 0 ? 0.9 : 0.45);
      if (Math.hypot(dx, dy * squash) > edge) return undefined;
      const lit = Math.hypot(dx + radius * 0.3, dy * squash / 1.15 + radius * 0.45) / radius +
        leafAt(x + dx, y + dy);
      return tone(ramp, step + (lit < 0.52 ? 1 : lit > 1.1 ? -1 : 0));
    });
  }
  return sketch;
}

/** Small pointed leaves in staggered rows, which break up the bands of light. */
function leafAt(x: number, y: number): number {
  const row = Math.floor(y / 3), across = (x + 400 + row * 2) % 4, down = y - row * 3;
  const isLeaf = down === 0 ? across < 3 : down === 1 && across === 1;
  return (isLeaf ? -0.13 : 0.09) + (hashPoint((x + 400 + row * 2) >> 2, row) - 0.5) * 0.2;
}
