import { hashPoint, type Point, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { StackView } from "../../sim/game/bodies/villagers.ts";
import type { BuildingKind } from "../../sim/land/mod.ts";
import { EFFECT_FRAMES, paintEffect } from "../paint/figures/mod.ts";
import type { Atlas } from "./atlas.ts";
import { alphaOf } from "./fading.ts";
import type { Frame, Placed } from "./frame.ts";
import type { PaintedBuilding } from "./ground_worker.ts";
import { glowOf } from "./shapes.ts";
import { quenched } from "./stacks.ts";

const MOTION_FRAME_MS = 140;
const SMOKE_MS = 2600;
/** Smoke, sails and the glow at a door all stay within this of the building's picture. */
const SPILL_PIXELS = 48;
/** These show their fire to the street. */
const FIRED: readonly BuildingKind[] = ["smithy", "bakery"];

/** Puts a building into a frame, with its moving parts, its lights and its smoke. One that is `cold` stands still. */
export function addBuilding(
  frame: Frame,
  atlas: Atlas,
  { building, art, cold }: PaintedBuilding & { cold: readonly StackView[] },
): void {
  const { darkness, nowMs } = frame.moment, cover = art.sprite;
  const x = building.x * TILE_PIXELS, y = (building.y + building.height) * TILE_PIXELS;
  const middle = {
    x: x - cover.originX + cover.width / 2,
    y: y - cover.originY + cover.height / 2,
  };
  if (!frame.shows(middle, Math.max(cover.width, cover.height) / 2 + SPILL_PIXELS)) return;

  // Sorted by the back of its doorway, so that whoever steps in is seen in front of the door.
  const feet = y - TILE_PIXELS, alpha = alphaOf({ x, y, feet, sprite: cover }, frame);
  const isCold = cold.some((stack) => stack.building === building.id);
  const isOut = isCold && FIRED.includes(building.kind);
  const front = isOut ? atlas.get(`cold front ${building.id}`, () => quenched(cover)) : art.sprite;
  frame.standing.push({ picture: front, x, y, feet, alpha });
  if (darkness > 0 && !isOut) {
    const picture = art.litWindows, [doorX, doorY] = building.door;
    frame.standing.push({ picture, x, y, feet, alpha: alpha * darkness });
    frame.lights.push({ picture, x, y });
    frame.glows.push({
      picture: glowOf(atlas, 36),
      x: (doorX + 0.5) * TILE_PIXELS,
      y: doorY * TILE_PIXELS - 4,
      alpha: 0.7,
    });
  }
  const beat = isCold ? 0 : Math.floor(nowMs / MOTION_FRAME_MS);
  const moving = art.motion[(beat + building.id) % art.motion.length];
  if (moving) frame.standing.push({ picture: moving, x, y, feet, alpha });
  for (const chimney of isCold ? [] : art.chimneys) {
    frame.overhead.push(...smokeOf(atlas, { x: x + chimney.x, y: y + chimney.y }, nowMs));
  }
}

function smokeOf(atlas: Atlas, { x, y }: Point, nowMs: number): Placed[] {
  return [0, 1 / 3, 2 / 3].map((lead) => {
    const age = (nowMs / SMOKE_MS + lead + hashPoint(x, y)) % 1;
    const frame = Math.floor(age * EFFECT_FRAMES.smoke);
    return {
      picture: atlas.get(`smoke ${frame}`, () => paintEffect("smoke", frame)),
      x: x + Math.round(age * age * 12),
      y: y - 2 - Math.round(age * 22),
      alpha: 0.85 * (1 - age * age),
    };
  });
}
