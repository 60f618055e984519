import type { Point } from "../../sim/core/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import { type Frame, SEE_THROUGH } from "./frame.ts";

/** In pixels from a body's centre. More than one, since leaves have gaps. */
const BODY_POINTS = [[-4, -5], [4, -5], [0, -8], [0, -14]] as const;

/** A sprite fades where it stands in front of something watched and covers it. */
export function alphaOf(
  { x, y, feet, sprite }: Point & { feet: number; sprite: Sprite },
  { moment }: Frame,
): number {
  const covers = (body: Point, [dx, dy]: readonly [number, number]): boolean => {
    const u = body.x + dx - x + sprite.originX, v = body.y + dy - y + sprite.originY;
    return u >= 0 && u < sprite.width && (sprite.rgba[(v * sprite.width + u) * 4 + 3] ?? 0) > 0;
  };
  const hides = (body: Point): boolean =>
    body.y < feet && BODY_POINTS.some((point) => covers(body, point));
  return moment.watched.some(hides) ? SEE_THROUGH : 1;
}
