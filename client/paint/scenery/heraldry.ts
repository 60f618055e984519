import { GOLD, type Ramp, tone, WOOD } from "../../../content/art/palette.ts";
import { LIMESTONE } from "../../../content/art/scenery/building_ramps.ts";
import { CRIMSON } from "../../../content/art/scenery/ramps.ts";
import type { Style } from "../../../sim/land/mod.ts";
import type { Sketch } from "../sprite.ts";

/** A nation's two colours, and where the second lies on the first, from the middle of a cloth. */
export interface Arms {
  field: Ramp;
  charge: Ramp;
  isCharged(dx: number, dy: number): boolean;
}

const EMERALD: Ramp = [0x143430, 0x1c543c, 0x247c48, 0x40a458, 0x84d078];

export const ARMS: Readonly<Record<Style, Arms>> = {
  west: {
    field: LIMESTONE,
    charge: CRIMSON,
    isCharged: (dx, dy) => Math.abs(dx) < 1.1 || Math.abs(dy) < 1.1,
  },
  east: { field: EMERALD, charge: GOLD, isCharged: (dx, dy) => Math.abs(dx) + Math.abs(dy) < 3.1 },
};

export function armsAt(arms: Arms, [dx, dy]: readonly [number, number], light: number): number {
  const ramp = arms.isCharged(dx, dy) ? arms.charge : arms.field;
  return tone(ramp, light + (ramp === LIMESTONE || ramp === GOLD ? 0.9 : 0));
}

/** A swallow-tailed flag on a pole, by the pole's top. `turn` runs from 0 to 1 as it waves. */
export function flag(
  sketch: Sketch,
  { x, y, pole, length, arms, turn }: {
    x: number;
    y: number;
    pole: number;
    length: number;
    arms: Arms;
    turn: number;
  },
): Sketch {
  const height = length > 12 ? 10 : 6;
  sketch.fill([x - 1, y, 2, pole], (u, v) => v < 2 ? GOLD[u ? 3 : 4] : WOOD[u ? 1 : 3]);
  for (let u = 0; u < length; u++) {
    const wave = Math.sin(u * 0.55 - turn * 2 * Math.PI);
    sketch.fill([x + 1 + u, y + 3 + Math.round(wave * Math.min(1.2, u / 4)), 1, height], (_, v) => {
      const dy = v - height / 2 + 0.5;
      if (Math.abs(dy) < u - length + height * 0.45) return undefined;
      return armsAt(arms, [u - (length >> 2) - 1.5, dy], 2.4 + wave * 0.6);
    });
  }
  return sketch;
}

/** A long cloth hanging from a rod, by its middle and its top. */
export function hanging(
  sketch: Sketch,
  { x, y, height, arms }: { x: number; y: number; height: number; arms: Arms },
): Sketch {
  return sketch.fill([x - 5, y, 10, height], (u, v) => {
    const dx = u - 4.5;
    if (v === 0) return GOLD[3];
    if (Math.abs(dx) > Math.min(4, height - v)) return undefined;
    return armsAt(arms, [dx, v - Math.round(height * 0.4) + 0.5], v < 2 || u > 7 ? 1.4 : 2.4);
  });
}

/** A shield 8 wide, by its middle and its top. */
export function shield(
  sketch: Sketch,
  { x, y, arms }: { x: number; y: number; arms: Arms },
): Sketch {
  return sketch.fill([x - 4, y, 8, 10], (u, v) => {
    const dx = u - 3.5;
    if (Math.abs(dx) > (10 - v) * 0.9) return undefined;
    return armsAt(arms, [dx, v - 3.5], 3 - (u + v) / 9);
  });
}
