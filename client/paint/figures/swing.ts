import { GLEAM, LIGHTS, VENOM } from "../../../content/art/figures/lights.ts";
import { type Ramp, tone } from "../../../content/art/palette.ts";
import type { Move } from "../../../sim/action/kinds.ts";
import { AHEAD, type Facing } from "../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../sprite.ts";
import { chosen } from "./roles.ts";
import { TURN } from "./strokes.ts";
import { checkFrame } from "./views.ts";

export const SWING_FRAMES = 4;

/** The blade passes above the ground that the blow covers. */
export const SWING_LIFT_PIXELS = 4;

export type Swing = Pick<Move, "gesture" | "shape" | "reachPixels" | "widthPixels">;

/** How deep in a trail a point of the blow's ground lies: 0 is brightest, and past 1 is clear. */
type Trail = (ahead: number, along: number) => number;

const CLEAR = Infinity;

/** Where each frame's crescent begins and ends, from -1 to 1 across the blow, and its girth. */
const CRESCENTS = [
  { from: -1.15, to: -0.25, pixels: 5 },
  { from: -1.1, to: 0.45, pixels: 9 },
  { from: -0.8, to: 1.1, pixels: 9 },
  { from: 0.15, to: 1.15, pixels: 3 },
];

/** Thickest just behind the blade, and tapering to a thread where the swing began. */
function girthAt(share: number, pixels: number): number {
  return pixels * Math.sin(Math.PI * share ** 1.6) + 0.9;
}

function crescent({ reachPixels, widthPixels }: Swing, frame: number): Trail {
  const { from, to, pixels } = chosen(CRESCENTS, frame, "frame");
  // The centre is ahead of the body, so that the curve fills the blow's corners as well as it can.
  const half = widthPixels / 2, centre = Math.max(0, reachPixels - half * 1.25);
  const radius = reachPixels - centre;
  return (ahead, along) => {
    const u = (ahead - centre) / radius, v = along / half;
    const share = (Math.atan2(v, u) * 4 / TURN - from) / (to - from);
    if (share < 0 || share > 1 || ahead < 0) return CLEAR;
    return (1 - Math.hypot(u, v)) * radius / girthAt(share, pixels * Math.min(1.3, radius / 20));
  };
}

/** Where each frame's streak begins and ends, as shares of the reach, and its share of the girth. */
const STREAKS = [
  { from: 0.2, to: 0.85, girth: 0.7 },
  { from: 0.25, to: 1, girth: 1 },
  { from: 0.55, to: 1, girth: 0.7 },
  { from: 0.8, to: 1, girth: 0.25 },
];

/** A point of light that runs out to the blow's end, between two threads that mark its sides. */
function streak({ reachPixels, widthPixels, gesture }: Swing, frame: number): Trail {
  const { from, to, girth } = chosen(STREAKS, frame, "frame"), half = widthPixels / 2;
  const widest = girth * (gesture === "overhead" ? half * 0.6 : Math.min(3.5, half / 2));
  return (ahead, along) => {
    const share = (ahead / reachPixels - from) / (to - from), aside = Math.abs(along);
    if (share < 0 || share > 1) return CLEAR;
    if (aside > half - 1 && aside < half && share > 0.3 && share < 0.75) return 0.55;
    return aside / (0.55 + widest * Math.min(share / 0.75, (1 - share) / 0.25));
  };
}

/** From the side, a blow from above is seen to fall: from over the head to the end of its reach. */
function downfall(swing: Swing, { frame, way }: { frame: number; way: number }): Trail {
  const falling = crescent({ ...swing, widthPixels: 2 * swing.reachPixels }, Math.min(frame, 2));
  const landing = streak(swing, frame);
  return (ahead, along) =>
    way * along < 0 && frame < 2
      ? falling(ahead, way * along)
      : frame
      ? landing(ahead, along)
      : CLEAR;
}

/** Air that is shoved ahead, as by a shield. */
function bowWave({ reachPixels, widthPixels }: Swing, frame: number): Trail {
  const half = widthPixels / 2, front = reachPixels - ([4, 1, 0, 0][frame] ?? 0);
  return (ahead, along) =>
    Math.abs(along) > half || (frame === SWING_FRAMES - 1 && Math.abs(along) < half / 2)
      ? CLEAR
      : (front - 5 * (along / half) ** 2 - ahead) / (4 - frame);
}

/** A comet that goes round clockwise, a quarter with each frame. */
function whirl({ reachPixels }: Swing, frame: number): Trail {
  const head = frame / SWING_FRAMES + 0.08, length = frame === 0 ? 0.45 : 0.7;
  return (ahead, along) => {
    const share = 1 - ((head - Math.atan2(along, ahead) / TURN + 2) % 1) / length;
    return share < 0 ? CLEAR : (reachPixels - Math.hypot(ahead, along)) / girthAt(share, 9);
  };
}

function shockwave({ reachPixels }: Swing, frame: number): Trail {
  const radius = reachPixels * ([0.6, 0.88, 1, 1][frame] ?? 1);
  return (ahead, along) => (radius - Math.hypot(ahead, along)) / (7 - 2 * frame);
}

function trailOf(swing: Swing, { facing, frame }: { facing: Facing; frame: number }): Trail {
  const { gesture, shape } = swing;
  if (shape === "ring") return (gesture === "spin" ? whirl : shockwave)(swing, frame);
  const way = AHEAD[facing].x;
  if (gesture === "overhead" && way !== 0) return downfall(swing, { frame, way });
  if (gesture === "thrust" || gesture === "overhead") return streak(swing, frame);
  if (gesture === "bash") return bowWave(swing, frame);
  const forehand = crescent(swing, frame);
  // West mirrors east, so there a slash goes the other way round.
  const hand = (gesture === "backslash") === (facing === "west") ? 1 : -1;
  return (ahead, along) => forehand(ahead, hand * along);
}

/** A blade that burns, freezes, poisons or is blessed leaves a trail of that colour. */
export function lightOf({ added, damageType, buildUp }: Move): Ramp {
  return buildUp.poison ? VENOM : LIGHTS[added?.type ?? damageType];
}

/** The trail of a blow, over the very ground that it covers, about the same origin as its maker. */
export function paintSwing(
  swing: Swing,
  { facing, frame, light = GLEAM }: { facing: Facing; frame: number; light?: Ramp },
): Sprite {
  checkFrame(frame, { of: "swing", count: SWING_FRAMES });
  const trail = trailOf(swing, { facing, frame }), way = AHEAD[facing], span = swing.reachPixels;
  return new Sketch().fill([-span, -span - SWING_LIFT_PIXELS, 2 * span, 2 * span], (u, v) => {
    const x = u - span + 0.5, y = v - span + 0.5;
    if (swing.shape !== "box" && Math.hypot(x, y) > span) return;
    const depth = trail(x * way.x + y * way.y, y * way.x - x * way.y);
    return depth >= 0 && depth <= 1 ? tone(light, 4.9 - 3.7 * depth * depth) : undefined;
  }).bake();
}
