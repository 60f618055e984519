import { ABYSS } from "../../content/art/scenery/ramps.ts";
import { PLUNGE_TICKS } from "../../sim/action/tools/transit.ts";
import { clamp, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { CreatureView, HeroView } from "../../sim/game/protocol.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { effectOf } from "./shapes.ts";
import type { Likeness } from "./studio.ts";

/** The share of a fall by which the body is out of sight, and by which it is clear of the bank. */
const SUNK_BY = 0.75;
const CLEAR_BY = 0.15;

export function isPlunging({ transit }: HeroView | CreatureView): boolean {
  return transit === "water" || transit === "pit";
}

/** A body that goes under: into ripples, or into the dark. */
export function addPlunge(
  frame: Frame,
  atlas: Atlas,
  { body, likeness }: { body: HeroView | CreatureView; likeness: Likeness },
): void {
  const share = body.actTick / PLUNGE_TICKS, depth = Math.min(1, share / SUNK_BY);
  // A fall begins on the very edge, so the picture slides on to the middle of the tile.
  const inward = (at: number): number => {
    const middle = (Math.floor(at / TILE_PIXELS) + 0.5) * TILE_PIXELS;
    return Math.round(at + (middle - at) * Math.min(1, share / CLEAR_BY));
  };
  const edge = inPixels({ x: body.x - 8, y: body.y - 8 }),
    x = inward(edge.x),
    y = inward(edge.y) + 3;
  const whole = atlas.get(likeness.name, likeness.paint), isWet = body.transit === "water";
  const sunk = Math.round(whole.originY * (isWet ? 0.25 + 0.75 * depth * depth : depth * depth));
  const height = clamp(whole.originY - sunk, 0, whole.height), place = { x, y: y + sunk, feet: y };
  if (isWet) {
    frame.flats.push({ picture: effectOf(atlas, "splash", 3 + body.actTick / 5 % 3), x, y });
  }
  if (height === 0) return;
  frame.standing.push({ ...place, picture: { ...whole, height } });
  if (isWet) return;
  const dark = atlas.tinted(whole, ABYSS[0]);
  frame.standing.push({ ...place, picture: { ...dark, height }, alpha: depth });
}
