import type { Facing, Point } from "../../sim/core/mod.ts";
import type { CartView } from "../../sim/game/bodies/wayfarers.ts";
import { CART_FRAMES, paintCart, paintHorse } from "../paint/carts.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, SEE_THROUGH } from "./frame.ts";
import { glowOf, shadowOf } from "./shapes.ts";
import { solesOf } from "./studio.ts";

const FRAME_MS = { walk: 150, idle: 900 };

/** Where the horse and the cart stand from the middle of the two, in pixels. */
export const HITCHES: Readonly<Record<Facing, { horse: Point; cart: Point }>> = {
  east: { horse: { x: 15, y: 0 }, cart: { x: -15, y: 1 } },
  west: { horse: { x: -15, y: 0 }, cart: { x: 15, y: 1 } },
  south: { horse: { x: 0, y: 11 }, cart: { x: 0, y: -4 } },
  north: { horse: { x: 0, y: -14 }, cart: { x: 0, y: 10 } },
};

export function addCart(frame: Frame, atlas: Atlas, body: CartView): void {
  const { style, facing, isRolling, load, fill } = body, { nowMs, hero } = frame.moment;
  const gait = isRolling ? "walk" : "idle", middle = solesOf(body);
  const step = Math.floor(nowMs / FRAME_MS[gait] + body.id) % CART_FRAMES[gait];
  const pose = { ...body, frame: step }, name = `${style} ${facing} ${gait} ${step}`;
  const isSideOn = facing === "east" || facing === "west";
  const parts = [
    [HITCHES[facing].horse, atlas.get(`horse ${name}`, () => paintHorse(pose)), isSideOn ? 13 : 8],
    [HITCHES[facing].cart, atlas.get(`cart ${name} ${load} ${fill}`, () => paintCart(pose)), 15],
  ] as const;
  for (const [offset, picture, halfWidth] of parts) {
    const x = middle.x + offset.x, y = middle.y + offset.y;
    const hidesHero = Math.abs(x - hero.x) < halfWidth && y > hero.y + 2 && y < hero.y + 16;
    frame.shadows.push({ picture: shadowOf(atlas, halfWidth, 4), x, y: y - 1 });
    frame.standing.push({ picture, x, y, feet: y, alpha: hidesHero ? SEE_THROUGH : 1 });
  }
  frame.glows.push({ picture: glowOf(atlas, 44), x: middle.x, y: middle.y - 10, alpha: 0.6 });
}
