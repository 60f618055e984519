import { clamp, distance, PIXEL, type Point, type Spot, TILE, tileOf } from "../core/mod.ts";
import type { Obstacles } from "./terrain.ts";

/** Every body stands on a box of 12 by 10 pixels, so that it fits through a gap of one tile. */
export const HALF_BODY: Readonly<Point> = { x: 6 * PIXEL, y: 5 * PIXEL };

/** A body that clips a corner by no more than this is eased around it. */
const CORNER_GRACE = 8 * PIXEL;

type Axis = "x" | "y";
const ACROSS = { x: "y", y: "x" } as const;

/** The first and last tile that a body covers along an axis. */
function span(body: Point, axis: Axis): [number, number] {
  return [tileOf(body[axis] - HALF_BODY[axis]), tileOf(body[axis] + HALF_BODY[axis] - 1)];
}

function isSolidAt(
  obstacles: Obstacles,
  { space, axis, along, across }: { space: number; axis: Axis; along: number; across: number },
): boolean {
  return axis === "x"
    ? obstacles.isSolid(space, along, across)
    : obstacles.isSolid(space, across, along);
}

function isLaneShut(
  body: Spot,
  obstacles: Obstacles,
  { axis, along }: { axis: Axis; along: number },
): boolean {
  return span(body, ACROSS[axis]).some((across) =>
    isSolidAt(obstacles, { space: body.space, axis, along, across })
  );
}

/**
 * Moves along one axis by less than a tile, and says whether the way was clear. Only tiles that the
 * body would enter can stop it, so one that something has grown over can always walk out.
 */
function advance(body: Spot, obstacles: Obstacles, axis: Axis, step: number): boolean {
  if (step === 0) return true;
  const edge = step > 0 ? body[axis] + HALF_BODY[axis] - 1 : body[axis] - HALF_BODY[axis];
  const along = tileOf(edge + step);
  const isBlocked = along !== tileOf(edge) && isLaneShut(body, obstacles, { axis, along });
  if (!isBlocked) body[axis] += step;
  else if (step > 0) body[axis] = along * TILE - HALF_BODY[axis];
  else body[axis] = (along + 1) * TILE + HALF_BODY[axis];
  return !isBlocked;
}

/**
 * Sidesteps a blocked body towards an open tile ahead: around a corner that it has clipped, or along a
 * cliff or shore that runs on the slant, whose tiles are a flight of steps.
 */
function roundCorner(body: Spot, obstacles: Obstacles, [axis, step]: [Axis, number]): void {
  const side = ACROSS[axis], { space } = body, lane = tileOf(body[side]);
  const here = span(body, axis)[step > 0 ? 1 : 0], ahead = here + Math.sign(step);
  const isOpen = (along: number, across: number): boolean =>
    !isSolidAt(obstacles, { space, axis, along, across });
  const slant = [-1, 1].find((way) =>
    isOpen(ahead, lane + way) && isOpen(here, lane + way) && !isOpen(here, lane - way)
  );
  const opening = span(body, side).find((across) => isOpen(ahead, across)) ??
    (slant === undefined ? undefined : lane + slant);
  if (opening === undefined) return;
  const [first, last] = [opening * TILE + HALF_BODY[side], (opening + 1) * TILE - HALF_BODY[side]];
  const gap = clamp(body[side], first, last) - body[side];
  if (slant === undefined && Math.abs(gap) > CORNER_GRACE) return;
  advance(body, obstacles, side, clamp(gap, -Math.abs(step), Math.abs(step)));
}

/** The one way that anything moves: it slides along walls and rounds corners. */
export function moveBody(body: Spot, step: Point, obstacles: Obstacles): void {
  const parts = Math.floor(Math.max(Math.abs(step.x), Math.abs(step.y)) / TILE) + 1;
  const x = Math.trunc(step.x / parts), y = Math.trunc(step.y / parts);
  for (let part = 0; part < parts; part++) {
    if (!advance(body, obstacles, "x", x) && y === 0) roundCorner(body, obstacles, ["x", x]);
    if (!advance(body, obstacles, "y", y) && x === 0) roundCorner(body, obstacles, ["y", y]);
  }
}

export function fitsAt(spot: Spot, obstacles: Obstacles): boolean {
  return span(spot, "x").every((x) =>
    span(spot, "y").every((y) => !obstacles.isSolid(spot.space, x, y))
  );
}

/** Whether a body could walk straight from one point to the other. */
export function isWayClear(from: Spot, to: Point, obstacles: Obstacles): boolean {
  const steps = Math.ceil(distance(from, to) / HALF_BODY.y);
  for (let step = 1; step <= steps; step++) {
    const x = from.x + Math.round((to.x - from.x) * step / steps);
    const y = from.y + Math.round((to.y - from.y) * step / steps);
    if (!fitsAt({ space: from.space, x, y }, obstacles)) return false;
  }
  return true;
}
