import { BLOOD } from "../../../content/art/figures/lights.ts";
import { AHEAD, type Facing } from "../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { MISSILE_TURNS } from "./missiles.ts";
import { addTurned, TURN } from "./strokes.ts";
import { checkFrame } from "./views.ts";

export const MARK_FRAMES = 6;

/** Ground that is about to be struck: a rim, and a hatching that spreads out to it. */
export function paintMark(frame: number, radiusPixels: number): Sprite {
  checkFrame(frame, { of: "mark", count: MARK_FRAMES });
  const spread = radiusPixels * (frame + 1) / MARK_FRAMES;
  return addTurned(new Sketch(), { radians: 0, reach: radiusPixels }, (x, y) => {
    const out = Math.hypot(x, y), depth = radiusPixels - out;
    if (depth < 0) return;
    if (depth < 2) return BLOOD[depth < 1 ? 1 : frame === MARK_FRAMES - 1 ? 4 : 3];
    return out < spread && (x + y) % (out > spread - 2 ? 2 : 4) === 0 ? BLOOD[2] : undefined;
  }).bake();
}

/** The same, for a long blow straight ahead. */
export function paintSwathe(
  frame: number,
  { reachPixels: reach, widthPixels, facing }: {
    reachPixels: number;
    widthPixels: number;
    facing: Facing;
  },
): Sprite {
  checkFrame(frame, { of: "swathe", count: MARK_FRAMES });
  const spread = reach * (frame + 1) / MARK_FRAMES, way = AHEAD[facing];
  return new Sketch().fill([-reach, -reach, 2 * reach, 2 * reach], (u, v) => {
    const x = u - reach + 0.5, y = v - reach + 0.5, ahead = x * way.x + y * way.y;
    const depth = Math.min(reach - ahead, widthPixels / 2 - Math.abs(y * way.x - x * way.y));
    if (ahead < 0 || depth < 0) return;
    if (depth < 2) return BLOOD[depth < 1 ? 1 : frame === MARK_FRAMES - 1 ? 4 : 3];
    return ahead < spread && (u + v) % 4 === 0 ? BLOOD[2] : undefined;
  }).bake();
}

/** One chevron of the line that a charge will take. `turn` counts as a missile's does. */
export function paintLane(turn: number): Sprite {
  return addTurned(
    new Sketch(),
    { radians: turn / MISSILE_TURNS * TURN, reach: 6 },
    (ahead, aside) =>
      Math.abs(aside) < 4.5 && Math.abs(ahead + Math.abs(aside) - 2) < 1.1 ? BLOOD[3] : undefined,
  ).outline(BLOOD[1]).bake();
}
