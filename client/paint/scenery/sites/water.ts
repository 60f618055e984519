import { hashPoint } from "../../../../sim/core/mod.ts";

export const WATER_FRAMES = 4;
/** How much of its north bank shows above standing water. */
export const BANK_PIXELS = 3;

/**
 * The step of `DEEP_WATER` at a place in a tile, which has one of a few `pattern`s of wavelets.
 * None crosses the tile's edge, so tiles need not keep time with each other.
 */
export function waterAt(
  [u, v]: readonly [number, number],
  { pattern, frame, fromShore }: { pattern: number; frame: number; fromShore: number },
): number {
  if (fromShore === 0) return (u + v + frame * 2 & 7) < 3 ? 4 : 3;
  if (fromShore < 3) return fromShore === 1 || (u + v + frame & 1) ? 2 : 1;
  const band = v >> 3, age = (frame + band * 2 + pattern) % WATER_FRAMES;
  const aside = Math.abs(u - 4 - Math.floor(hashPoint(pattern, band) * 8));
  const down = (v & 7) - 2 - Math.floor(hashPoint(pattern, band, 1) * 3) - +(aside > 1);
  const half = [1, 3, 4, 2][age] ?? 0;
  return down !== 0 || aside > half ? 1 : age === 2 && aside < 2 ? 3 : 2;
}
