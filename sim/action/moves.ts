import { AHEAD, type Facing, PIXEL, type Point, type Spot } from "../core/mod.ts";
import type { Move } from "./kinds.ts";

export type Phase = "windUp" | "active" | "recover" | "over";

/** A move's ticks count from 0, on the tick that it starts. */
export function phaseOf({ windUpTicks, activeTicks, recoverTicks }: Move, tick: number): Phase {
  if (tick < windUpTicks) return "windUp";
  if (tick < windUpTicks + activeTicks) return "active";
  return tick < windUpTicks + activeTicks + recoverTicks ? "recover" : "over";
}

export function ticksOf({ windUpTicks, activeTicks, recoverTicks }: Move): number {
  return windUpTicks + activeTicks + recoverTicks;
}

/** Units that a move carries its body on each active tick. */
export function lungeSpeedOf({ lungePixels, activeTicks }: Move): number {
  return Math.round(lungePixels * PIXEL / activeTicks);
}

/** The ground that a blow covers: a box, or as much of it as lies within a disc. */
export interface Sweep {
  space: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
  disc: Point & { radius: number } | null;
}

/** A blow also covers this much behind the body's centre, for a foe that stands on top of it. */
const BACKSWING = 4 * PIXEL;

export function sweepOf(body: Spot & { facing: Facing }, move: Move): Sweep {
  const ahead = AHEAD[body.facing], reach = move.reachPixels * PIXEL;
  const extent = (centre: number, way: number): [number, number] => {
    const half = move.shape === "ring" ? reach : move.widthPixels * PIXEL / 2;
    if (way === 0 || move.shape === "ring") return [centre - half, centre + half];
    return way > 0 ? [centre - BACKSWING, centre + reach] : [centre - reach, centre + BACKSWING];
  };
  const [left, right] = extent(body.x, ahead.x), [top, bottom] = extent(body.y, ahead.y);
  const disc = move.shape === "box" ? null : { x: body.x, y: body.y, radius: reach };
  return { space: body.space, left, top, right, bottom, disc };
}

export function widened({ space, left, top, right, bottom, disc }: Sweep, units: number): Sweep {
  const box = {
    left: left - units,
    top: top - units,
    right: right + units,
    bottom: bottom + units,
  };
  return { space, ...box, disc: disc && { ...disc, radius: disc.radius + units } };
}

/** One active tick of an attack, or anything else that is judged like one. */
export interface Blow {
  move: Move;
  sweep: Sweep;
  /** Where it comes from: a guard must face this, and what it hits is thrown away from it. */
  from: Point;
  /** The body that makes it. One body's move lands only once on a hero. */
  by: number;
  /** It leaves the last point of health, as in a duel. */
  spares?: boolean;
}

/** A blow that is judged once a player's screen has reached `time`. */
export interface TimedBlow {
  time: number;
  blow: Blow;
}

/** A blow comes from this far behind its maker, who may have lunged right up to their target. */
const SHOULDER = 10 * PIXEL;

export function blowOf(body: Spot & { id: number; facing: Facing }, move: Move): Blow {
  const ahead = AHEAD[body.facing], back = move.shape === "ring" ? 0 : SHOULDER;
  const from = { x: body.x - ahead.x * back, y: body.y - ahead.y * back };
  return { move, sweep: sweepOf(body, move), from, by: body.id };
}

/** A creature is easier to hit than a hero: close calls go the player's way. */
export const HERO_TARGET: Readonly<Point> = { x: 4 * PIXEL, y: 4 * PIXEL };
export const CREATURE_TARGET: Readonly<Point> = { x: 8 * PIXEL, y: 7 * PIXEL };

export function covers(sweep: Sweep, target: Spot, halfSize: Point): boolean {
  const isInBox = target.space === sweep.space &&
    target.x + halfSize.x > sweep.left && target.x - halfSize.x < sweep.right &&
    target.y + halfSize.y > sweep.top && target.y - halfSize.y < sweep.bottom;
  if (!isInBox || !sweep.disc) return isInBox;
  const x = Math.max(0, Math.abs(target.x - sweep.disc.x) - halfSize.x);
  const y = Math.max(0, Math.abs(target.y - sweep.disc.y) - halfSize.y);
  return x * x + y * y < sweep.disc.radius * sweep.disc.radius;
}

/** A struck body is pushed for this long. */
export const KNOCKBACK_TICKS = 8;

export function knockbackSpeedOf({ knockbackPixels }: Move): number {
  return Math.round(knockbackPixels * PIXEL / KNOCKBACK_TICKS);
}
