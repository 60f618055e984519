import { distance, type Point, TILE } from "./space.ts";

/** The tangent of 22.5 degrees, where one of eight bearings gives way to the next. */
const SLANT = 0.4142;

export function bearingOf(from: Point, to: Point): string {
  const dx = to.x - from.x, dy = to.y - from.y;
  return [
    Math.abs(dy) >= SLANT * Math.abs(dx) && (dy < 0 ? "north" : "south"),
    Math.abs(dx) > SLANT * Math.abs(dy) && (dx < 0 ? "west" : "east"),
  ].filter(Boolean).join("-");
}

/** The further off, the rounder the figure. */
export function pacesBetween(from: Point, to: Point): number {
  const tiles = distance(from, to) / TILE, round = tiles < 10 ? 1 : tiles < 50 ? 5 : 10;
  return Math.round(tiles / round) * round;
}
