import { AHEAD, type Facing, PIXEL, type Point, type Spot } from "../core/mod.ts";
import type { Move } from "./kinds.ts";

export type Phase = "windUp" | "active" | "recover" | "over";

/** A move's ticks count from 0, on the tick that it starts. */
export function phaseOf({ windUpTicks, activeTicks, recoverTicks }: Move, tick: number): Phase {
  if (tick < windUpTicks) return "windUp";
  if (tick < windUpTicks + activeTicks) return "active";
  return tick < windUpTicks + activeTicks + recoverTicks ? "recover" : "over";
}

/** Units that a move carries its body on each active tick. */
export function lungeSpeedOf({ lungePixels, activeTicks }: Move): number {
  return Math.round(lungePixels * PIXEL / activeTicks);
}

/** The ground that a blow covers. */
export interface Sweep {
  space: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A blow also covers this much behind the body's centre, for a foe that stands on top of it. */
const BACKSWING = 4 * PIXEL;

export function sweepOf(body: Spot & { facing: Facing }, move: Move): Sweep {
  const ahead = AHEAD[body.facing];
  const extent = (centre: number, way: number): [number, number] => {
    const half = move.widthPixels * PIXEL / 2, reach = move.reachPixels * PIXEL;
    if (way === 0) return [centre - half, centre + half];
    return way > 0 ? [centre - BACKSWING, centre + reach] : [centre - reach, centre + BACKSWING];
  };
  const [left, right] = extent(body.x, ahead.x), [top, bottom] = extent(body.y, ahead.y);
  return { space: body.space, left, top, right, bottom };
}

/** One active tick of an attack. Whoever it hits is thrown along `way`. */
export interface Blow {
  move: Move;
  sweep: Sweep;
  way: Point;
}

export function blowOf(body: Spot & { facing: Facing }, move: Move): Blow {
  return { move, sweep: sweepOf(body, move), way: AHEAD[body.facing] };
}

/** A creature is easier to hit than a hero: close calls go the player's way. */
export const HERO_TARGET: Readonly<Point> = { x: 4 * PIXEL, y: 4 * PIXEL };
export const CREATURE_TARGET: Readonly<Point> = { x: 8 * PIXEL, y: 7 * PIXEL };

export function covers(sweep: Sweep, target: Spot, halfSize: Point): boolean {
  return target.space === sweep.space &&
    target.x + halfSize.x > sweep.left && target.x - halfSize.x < sweep.right &&
    target.y + halfSize.y > sweep.top && target.y - halfSize.y < sweep.bottom;
}

/** A struck body is pushed for this long. */
export const KNOCKBACK_TICKS = 8;

export function knockbackSpeedOf({ knockbackPixels }: Move): number {
  return Math.round(knockbackPixels * PIXEL / KNOCKBACK_TICKS);
}
