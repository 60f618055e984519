/** The kernel's noise in TypeScript, made as quick as we could, and a race between the two. */
import type { Area } from "../../sim/land/area.ts";
import { cornerAt, fillNoise, type Grain, octavesOf } from "../../sim/land/kernel/mod.ts";
import { median } from "./measures.ts";

/** It works in doubles, since rounding each step to the kernel's floats would only slow it. */
export function fillNoiseInScript({ x, y, width, height }: Area, grain: Grain, into: Float32Array) {
  into.fill(0);
  for (const [ux, uy, vx, vy, salt, weight] of octavesOf(grain)) {
    for (let row = 0, at = 0; row < height; row++) {
      const rowU = (y + row) * uy, rowV = (y + row) * vy;
      let i = NaN, j = NaN, north = 0, northSlope = 0, below = 0, belowSlope = 0;
      for (let column = x; column < x + width; column++, at++) {
        const u = column * ux + rowU, v = column * vx + rowV;
        const newI = Math.floor(u), newJ = Math.floor(v);
        if (newI !== i || newJ !== j) {
          i = newI;
          j = newJ;
          north = cornerAt(i | 0, j | 0, salt);
          northSlope = cornerAt(i + 1 | 0, j | 0, salt) - north;
          below = cornerAt(i | 0, j + 1 | 0, salt);
          belowSlope = cornerAt(i + 1 | 0, j + 1 | 0, salt) - below;
        }
        const s = u - i, t = v - j, across = s * s * (3 - 2 * s);
        const upper = north + northSlope * across, lower = below + belowSlope * across;
        into[at] += (upper + (lower - upper) * (t * t * (3 - 2 * t))) * weight;
      }
    }
  }
  return into;
}

/** What the game asks for: a continent's heights, a chunk's tiles, and a chunk's pixels. */
export const WORKLOADS: Record<string, { side: number; grain: Grain }> = {
  heights: { side: 128, grain: { salt: 1, span: 24, octaves: 4 } },
  tiles: { side: 46, grain: { salt: 2, span: 8, shearX: 0.5, shearY: -0.5 } },
  pixels: { side: 512, grain: { salt: 3, span: 11 } },
};

const POINTS_A_TURN = 2_000_000, TURNS = 15;

/** Millions of points a second for each, taking turns so that a busy spell falls on both. */
export function raceNoise({ side, grain }: { side: number; grain: Grain }) {
  const into = new Float32Array(side * side), rounds = Math.ceil(POINTS_A_TURN / into.length);
  const speedOf = (fill: typeof fillNoiseInScript): number => {
    const start = performance.now();
    for (let n = 0; n < rounds; n++) {
      fill({ x: n * 32, y: 64, width: side, height: side }, grain, into);
    }
    return rounds * into.length / (performance.now() - start) / 1000;
  };
  const turns = Array.from(
    { length: TURNS },
    () => [speedOf(fillNoise), speedOf(fillNoiseInScript)],
  );
  return { kernel: median(turns.map(([a]) => a)), script: median(turns.map(([, b]) => b)) };
}
