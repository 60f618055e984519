import type { Point } from "../../sim/core/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import { type Frame, SEE_THROUGH } from "./frame.ts";

/** In pixels from a body's centre. More than one, since leaves have gaps. */
const BODY_POINTS = [[-4, -5], [4, -5], [0, -8], [0, -14]] as const;

/** As much of the hero as must stay clear. */
const HERO = { halfWidth: 5, height: 17 };

type Upright = Point & { feet: number; sprite: Sprite };

/** Whether a sprite stands in front of a body and covers some of it. */
export function hides({ x, y, feet, sprite }: Upright, body: Point): boolean {
  return body.y < feet && BODY_POINTS.some(([dx, dy]) => {
    const u = body.x + dx - x + sprite.originX, v = body.y + dy - y + sprite.originY;
    return u >= 0 && u < sprite.width && (sprite.rgba[(v * sprite.width + u) * 4 + 3] ?? 0) > 0;
  });
}

/** A sprite fades where it hides something watched. */
export function alphaOf(upright: Upright, { moment }: Frame): number {
  return moment.watched.some((body) => hides(upright, body)) ? SEE_THROUGH : 1;
}

/** Whether a sign or a label, which hangs by the middle of its foot, lies over the hero. */
export function isOverHero(
  { x, y, width, height }: Point & { width: number; height: number },
  { moment: { hero } }: Frame,
): boolean {
  return Math.abs(x - hero.x) < width / 2 + HERO.halfWidth && y > hero.y - HERO.height &&
    y - height < hero.y;
}
