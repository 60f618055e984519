import type { Point } from "../../sim/core/mod.ts";

export type Way = "Up" | "Down" | "Left" | "Right";

/** The sine of 22.5 degrees, which gives each of eight ways the same share of the circle. */
const DIAGONAL_SHARE = 0.383;

/** The ways in which a stick leans: none inside its dead zone, and two on a diagonal. */
export function waysOf(
  { x, y }: Point,
  { deadZone, hasDiagonals }: { deadZone: number; hasDiagonals: boolean },
): Way[] {
  const lean = Math.hypot(x, y);
  if (!(lean > deadZone)) return [];
  const across: Way = x < 0 ? "Left" : "Right", down: Way = y < 0 ? "Up" : "Down";
  const isDiagonal = Math.min(Math.abs(x), Math.abs(y)) > DIAGONAL_SHARE * lean;
  if (hasDiagonals && isDiagonal) return [across, down];
  return [Math.abs(x) > Math.abs(y) ? across : down];
}
