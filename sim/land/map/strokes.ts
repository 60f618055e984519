import type { Point, Random } from "../../core/mod.ts";
import { lengthOf } from "../area.ts";

/** A value between two others, at random. */
export function within(random: Random, [least, most]: readonly [number, number]): number {
  return least + random.next() * (most - least);
}

interface Stroke {
  from: Point;
  /** Of any length. */
  heading: Point;
  length: number;
  /** About how far it turns aside over its whole length, in radians. */
  bend: number;
}

/** The points of a line that curves at random, about a cell apart: a gulf, or a range's crest. */
export function wander({ from, heading, length, bend }: Stroke, random: Random): Point[] {
  const points = [from], steps = Math.ceil(length), turnEvery = Math.ceil(steps / 3);
  let { x, y } = from, { x: dx, y: dy } = heading, turn = 0;
  for (let step = 0; step < steps; step++) {
    if (step % turnEvery === 0) turn = within(random, [-2, 2]) * bend / steps;
    [dx, dy] = [dx - turn * dy, dy + turn * dx];
    const stride = lengthOf(dx, dy) || 1;
    x += dx / stride;
    y += dy / stride;
    points.push({ x, y });
  }
  return points;
}
