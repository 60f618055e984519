import { clamp, type Point, TILE } from "../../core/mod.ts";
import { HALF_BODY } from "../movement.ts";
import { type Chamber, FULL_DIN } from "./warp_state.ts";

/** However loud it gets, the walls leave this much of a room, each way. */
const LEFT_OPEN = 3 * TILE;

/** In units. */
export interface Opening {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What is left of a room at some din. */
export function openingOf({ x, y, width, height }: Chamber, din: number): Opening {
  const inset = (tiles: number): number =>
    Math.trunc(Math.max(0, tiles * TILE - LEFT_OPEN) / 2 * din / FULL_DIN);
  const across = inset(width), down = inset(height);
  return {
    left: x * TILE + across,
    top: y * TILE + down,
    right: (x + width) * TILE - across,
    bottom: (y + height) * TILE - down,
  };
}

/** The step, of at most `most` units each way, that brings a body back within the walls. */
export function squeezeOf(body: Point, { left, top, right, bottom }: Opening, most: number): Point {
  return {
    x: clamp(clamp(body.x, left + HALF_BODY.x, right - HALF_BODY.x) - body.x, -most, most),
    y: clamp(clamp(body.y, top + HALF_BODY.y, bottom - HALF_BODY.y) - body.y, -most, most),
  };
}
