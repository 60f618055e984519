import { isRush } from "../../sim/action/creatures/attacks.ts";
import type { Move } from "../../sim/action/kinds.ts";
import type { CreatureView } from "../../sim/game/protocol.ts";
import { MARK_FRAMES, MISSILE_TURNS, paintLane, paintMark } from "../paint/figures/mod.ts";
import type { Atlas, Picture } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { twinkleOf } from "./shapes.ts";
import type { Outline } from "./symptoms.ts";

const GLINT_TICKS = 4;
const LANE_STEP_PIXELS = 18;

/** A ring on the ground, which fills as `share` goes from 0 to 1 and the blow comes. */
export function markOf(atlas: Atlas, radiusPixels: number, share: number): Picture {
  const frame = Math.min(MARK_FRAMES - 1, Math.floor(share * MARK_FRAMES));
  return atlas.get(`mark ${radiusPixels} ${frame}`, () => paintMark(frame, radiusPixels));
}

/** What gives a blow away, besides the pose: a glint, and marks on the ground that it will cover. */
export function addTell(
  frame: Frame,
  atlas: Atlas,
  { body, move, outline }: { body: CreatureView; move: Move; outline: Outline },
): void {
  const { act, actTick, aimX, aimY, isMarking } = body, { x, y } = inPixels(body);
  const picture = twinkleOf(atlas, move.isBlockable ? "tell" : "peril", actTick / GLINT_TICKS);
  frame.signs.push({ picture, x: outline.x, y: outline.y - outline.height - 6 });
  if (act !== "windUp" || move.missile) return;
  if (isMarking || move.shape === "ring" && move.lungePixels === 0 || body.posture === "beyond") {
    const mark = markOf(atlas, move.reachPixels, actTick / move.windUpTicks);
    const placed = { picture: mark, x: x + (isMarking ? aimX : 0), y: y + (isMarking ? aimY : 0) };
    frame.flats.push(placed);
    // Drawn again over the dark, so that it can be dodged by night.
    frame.signs.push({ ...placed, alpha: frame.moment.darkness / 2 });
  } else if (isRush(move)) addLane(frame, atlas, body);
}

function addLane(frame: Frame, atlas: Atlas, { aimX, aimY, actTick, ...body }: CreatureView): void {
  const { x, y } = inPixels(body), length = Math.hypot(aimX, aimY);
  const turn = Math.round(Math.atan2(aimY, aimX) / (2 * Math.PI) * MISSILE_TURNS);
  const picture = atlas.get(`lane ${turn}`, () => paintLane(turn));
  for (let out = LANE_STEP_PIXELS; out <= Math.min(length, actTick * 8); out += LANE_STEP_PIXELS) {
    const share = out / length;
    const placed = { picture, x: x + Math.round(aimX * share), y: y + Math.round(aimY * share) };
    frame.flats.push(placed);
    if (frame.isUnlit(placed)) frame.signs.push({ ...placed, alpha: 0.5 });
  }
}
