import { ACT_TICKS } from "../../sim/action/creatures/mod.ts";
import type { Move } from "../../sim/action/kinds.ts";
import { phaseOf } from "../../sim/action/moves.ts";
import { PIXEL } from "../../sim/core/mod.ts";
import type { CreatureView, HeroView } from "../../sim/game/protocol.ts";
import {
  CREATURE_FRAMES,
  type CreaturePose,
  PERSON_FRAMES,
  type PersonPose,
  type Posing,
  SWING_FRAMES,
} from "../paint/figures/mod.ts";

export type PersonPosed = Omit<Posing, "facing" | "gear">;

export interface CreaturePosed {
  pose: CreaturePose;
  frame: number;
}

/** The move that a body's tag names, if any, and a clock for whatever loops. */
export interface Timing {
  move: Move | undefined;
  nowMs: number;
}

const BREATH_MS = 620;
const RUN_FRAME_MS = 105;
const STROLL_FRAME_MS = 170;
const WING_BEAT_MS = 130;
const BUZZ_MS = 60;
const SWAY_MS = 190;
const STRIDE = 9 * PIXEL;
const COLLAPSE_TICKS = 32;
const GUARD_BROKEN_TICKS = 22;
const DRAWING_TICKS = 12;

/** A disguise opens its eyes now and then, for those who look. */
const PEEK = { everyMs: 2500, forMs: 300 };

/** These wind up in two stages, the second for the end of the tell. The rest quiver between theirs. */
const GATHERING: readonly CreatureView["art"][] = [
  "bone_warden",
  "drowned_guard",
  "hob_archer",
  "hob_firebrand",
  "kikimora",
  "wisp",
  "frost_wraith",
];
const GATHERED_SHARE = 0.6;

/** The blade's arc is drawn this much longer than it cuts, or the eye would miss it. */
const FOLLOW_THROUGH_TICKS = 3;

/** This far into a recovery, a duellist sinks to one knee: the time to strike. */
const SPENT_SHARE = 0.7;

/** The frame that is `share` of the way through an animation, which then holds its last. */
function through(frames: number, share: number): number {
  return Math.max(0, Math.min(frames - 1, Math.floor(share * frames)));
}

function once(pose: PersonPose, share: number): PersonPosed {
  return { pose, frame: through(PERSON_FRAMES[pose], share) };
}

function looping(pose: PersonPose, beats: number): PersonPosed {
  return { pose, frame: Math.floor(beats) % PERSON_FRAMES[pose] };
}

/** A light roll leaves shadows of itself, and a heavy one ends on one knee. */
export function weightOf({ activeTicks, recoverTicks }: Move): "light" | "medium" | "heavy" {
  if (activeTicks >= 2 * recoverTicks) return "light";
  return recoverTicks >= 1.5 * activeTicks ? "heavy" : "medium";
}

/** The frame of a blow's trail, `tick` ticks into its move, or null while it shows none. */
export function swingFrameOf(move: Move, tick: number): number | null {
  const share = (tick - move.windUpTicks) / (move.activeTicks + FOLLOW_THROUGH_TICKS);
  const isBlow = move.missile === null && move.reachPixels > 0 && move.damage > 0;
  return isBlow && share >= 0 && share < 1 ? through(SWING_FRAMES, share) : null;
}

/** The tick of a move at which its weapon is straight ahead. */
export function contactTickOf({ windUpTicks, activeTicks }: Move): number {
  return windUpTicks + Math.ceil((activeTicks + FOLLOW_THROUGH_TICKS) / SWING_FRAMES);
}

function poseOfMove(move: Move, tick: number): PersonPosed {
  const { windUpTicks, activeTicks, recoverTicks, gesture } = move;
  if (gesture === "roll") {
    const isHeavy = weightOf(move) === "heavy";
    const share = tick / (windUpTicks + activeTicks + recoverTicks / (isHeavy ? 4 : 2));
    return share < 1 ? once("roll", share) : once(isHeavy ? "rise" : "walk", 0);
  }
  if (phaseOf(move, tick) === "windUp") return { ...once("windUp", tick / windUpTicks), gesture };
  const share = (tick - windUpTicks) / (activeTicks + FOLLOW_THROUGH_TICKS);
  // A spin comes full circle, and ends facing the way that it began.
  const isRound = gesture === "spin" && share >= 1;
  return { ...once("attack", isRound ? 0 : share), gesture };
}

function reeling(
  { impact, actTick }: Pick<HeroView, "impact" | "actTick">,
  nowMs: number,
): PersonPosed {
  const isFlung = impact === "guard_broken" && actTick < GUARD_BROKEN_TICKS;
  return isFlung ? once("guardBroken", 0) : looping("stagger", nowMs / SWAY_MS);
}

export function poseOfHero(
  hero: Pick<HeroView, "act" | "actTick" | "posture" | "impact" | "isStepping">,
  { move, nowMs }: Timing,
): PersonPosed {
  const { act, actTick } = hero;
  const stride = hero.isStepping ? looping("walk", nowMs / STROLL_FRAME_MS).frame : undefined;
  if (act === "fallen") return once("death", actTick / COLLAPSE_TICKS);
  if (act === "hurt") return once("hurt", 0);
  if (act === "stagger") return reeling(hero, nowMs);
  if (act === "walk") return looping("walk", nowMs / RUN_FRAME_MS);
  if (act === "guard") return { ...once(hero.posture === "parry" ? "parry" : "block", 0), stride };
  if (!move) return looping("idle", nowMs / BREATH_MS);
  if (act !== "charge" || move.gesture === "roll") return poseOfMove(move, actTick);
  return { ...once("windUp", actTick / DRAWING_TICKS / 2), gesture: move.gesture, stride };
}

/** A creature counts ticks from the start of each phase, and a hero from the start of the move. */
export function tickInMove(
  { act, actTick }: Pick<CreatureView, "act" | "actTick">,
  move: Move,
): number {
  const { windUpTicks, activeTicks } = move;
  if (act === "windUp") return Math.min(actTick, windUpTicks - 1);
  if (act === "attack") return windUpTicks + actTick;
  return act === "recover" ? windUpTicks + activeTicks + actTick : actTick;
}

export function poseOfDuellist(
  body: Pick<CreatureView, "x" | "y" | "act" | "actTick" | "posture" | "impact">,
  { move, nowMs }: Timing,
): PersonPosed {
  const { act, actTick } = body;
  if (act === "stance") return looping("stance", nowMs / SWAY_MS);
  if (act === "notice") return once("block", 0);
  if (act === "dead") return once("death", actTick / COLLAPSE_TICKS);
  if (act === "walk" || act === "hurt" || act === "stagger" || act === "guard") {
    const posed = poseOfHero({ ...body, act, isStepping: false }, { move, nowMs });
    // Nothing says whether a guard is walking, so its legs follow the ground that it has covered.
    const strides = (body.x + 2 * body.y) / STRIDE;
    return act === "guard" ? { ...posed, stride: looping("walk", strides).frame } : posed;
  }
  if (!move) return looping("idle", nowMs / BREATH_MS);
  const isSpent = act === "recover" && actTick > move.recoverTicks * SPENT_SHARE;
  return isSpent ? once("rise", 0) : poseOfMove(move, tickInMove(body, move));
}

export function poseOfCreature(
  { art, act, actTick, posture, lift }: Pick<
    CreatureView,
    "art" | "act" | "actTick" | "posture" | "lift"
  >,
  { move, nowMs }: Timing,
): CreaturePosed {
  const loop = (pose: CreaturePose, frameMs: number): CreaturePosed => (
    { pose, frame: Math.floor(nowMs / frameMs) % CREATURE_FRAMES[pose] }
  );
  const at = (pose: CreaturePose, share: number): CreaturePosed => (
    { pose, frame: through(CREATURE_FRAMES[pose], share) }
  );
  switch (act) {
    case "idle":
      if (posture === "guard") return at("guard", 0);
      return loop("idle", art === "wasp" ? BUZZ_MS : lift > 0 ? WING_BEAT_MS : BREATH_MS / 2);
    case "walk":
      return loop("walk", art === "wasp" ? BUZZ_MS : RUN_FRAME_MS);
    case "graze":
      return loop("graze", BREATH_MS / 2);
    case "hidden":
      if (posture === "beyond") return loop("hidden", STROLL_FRAME_MS);
      return { pose: "hidden", frame: nowMs % PEEK.everyMs < PEEK.forMs ? 1 : 0 };
    case "stance":
    case "windUp":
      if (posture === "beyond") return loop("hidden", BUZZ_MS);
      if (!move || !GATHERING.includes(art)) return loop("windUp", BUZZ_MS);
      return { pose: "windUp", frame: actTick < move.windUpTicks * GATHERED_SHARE ? 0 : 1 };
    case "attack":
      // A long charge runs on its two frames, where a bite shows each once.
      return move && move.activeTicks > 24
        ? loop("attack", RUN_FRAME_MS)
        : at("attack", actTick / (move?.activeTicks ?? 1));
    case "stagger":
      return loop("stagger", SWAY_MS);
    case "emerge":
      return at("emerge", actTick / ACT_TICKS.emerge);
    case "burrow":
      return at("emerge", 1 - actTick / ACT_TICKS.burrow);
    case "blink":
    case "roar":
    case "roll":
      return at("notice", 0);
    case "dead":
      return at("death", actTick / ACT_TICKS.dead * 2);
    default:
      return at(act, 0);
  }
}
