import {
  distance,
  type Facing,
  facingTowards,
  type Point,
  type Spot,
  stepTowards,
} from "../core/mod.ts";
import { moveBody } from "./movement.ts";
import type { Obstacles } from "./terrain.ts";

/** A body that the server steers. */
export interface Walker extends Spot {
  facing: Facing;
  /** The points still to be reached, nearest first. */
  path: Point[];
}

/** Takes one tick's step along the path. A walker that is stopped dead gives the path up. */
export function followPath(walker: Walker, speed: number, obstacles: Obstacles): void {
  const [next] = walker.path;
  if (!next) return;
  const { x, y } = walker, left = distance(walker, next);
  turnTowards(walker, next);
  moveBody(walker, stepTowards(walker, next, Math.min(speed, left)), obstacles);
  if (left <= speed) walker.path.shift();
  else if (walker.x === x && walker.y === y) walker.path = [];
}

/** Holds its facing on a near diagonal, where the better one would change on every tick. */
export function turnTowards(walker: Walker, point: Point): void {
  const isSideways = walker.facing === "east" || walker.facing === "west";
  const dx = point.x - walker.x, dy = point.y - walker.y;
  if (dx === 0 && dy === 0) return;
  walker.facing = facingTowards({ x: 0, y: 0 }, {
    x: isSideways ? dx * 4 : dx * 3,
    y: isSideways ? dy * 3 : dy * 4,
  });
}
