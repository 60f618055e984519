import { DYING_TICKS } from "../../sim/action/creature.ts";
import { moveTagged, type Prowess } from "../../sim/action/prowess.ts";
import type { CreatureView, HeroView, VillagerView } from "../../sim/game/protocol.ts";
import {
  CREATURE_FRAMES,
  type CreaturePose,
  PERSON_FRAMES,
  type PersonPose,
} from "../paint/figures/mod.ts";

export interface Posed<Pose> {
  pose: Pose;
  frame: number;
}

const BREATH_MS = 620;
const RUN_FRAME_MS = 105;
const STROLL_FRAME_MS = 170;
const WORK_FRAME_MS = 210;
const COLLAPSE_TICKS = 32;

/** The blade's arc is drawn this much longer than it cuts, or the eye would miss it. */
const FOLLOW_THROUGH_TICKS = 3;

/** The frame that is `share` of the way through an animation, which then holds its last. */
function through(frames: number, share: number): number {
  return Math.max(0, Math.min(frames - 1, Math.floor(share * frames)));
}

function looping(frames: number, beats: number): number {
  return Math.floor(beats) % frames;
}

export function poseOfHero(
  hero: Pick<HeroView, "act" | "actTick" | "move">,
  { prowess, nowMs }: { prowess: Prowess; nowMs: number },
): Posed<PersonPose> & { showsArc?: boolean } {
  const { act, actTick } = hero, move = act === "charge" ? null : moveTagged(hero.move, prowess);
  const once = (pose: PersonPose, share: number): Posed<PersonPose> => (
    { pose, frame: through(PERSON_FRAMES[pose], share) }
  );
  if (act === "fallen") return once("death", actTick / COLLAPSE_TICKS);
  if (act === "hurt" || act === "stagger") return once("hurt", 0);
  if (act === "walk") {
    return { pose: "walk", frame: looping(PERSON_FRAMES.walk, nowMs / RUN_FRAME_MS) };
  }
  if (!move) return { pose: "idle", frame: looping(PERSON_FRAMES.idle, nowMs / BREATH_MS) };
  const { windUpTicks, activeTicks, recoverTicks } = move;
  if (act === "roll") {
    const share = actTick / (windUpTicks + activeTicks + recoverTicks / 2);
    return share < 1 ? once("roll", share) : { pose: "walk", frame: 0 };
  }
  if (actTick < windUpTicks) return once("windUp", actTick / windUpTicks);
  const share = (actTick - windUpTicks) / (activeTicks + FOLLOW_THROUGH_TICKS);
  return { ...once("attack", share), showsArc: share < 1 };
}

export function poseOfVillager({ act }: VillagerView, nowMs: number): Posed<PersonPose> {
  if (act === "hurt") return { pose: act, frame: 0 };
  if (act === "stunned") return { pose: "death", frame: PERSON_FRAMES.death - 1 };
  const frameMs = { idle: BREATH_MS, walk: STROLL_FRAME_MS, work: WORK_FRAME_MS }[act];
  return { pose: act, frame: looping(PERSON_FRAMES[act], nowMs / frameMs) };
}

export function poseOfCreature({ act, actTick }: CreatureView, nowMs: number): Posed<CreaturePose> {
  switch (act) {
    case "idle":
    case "recover":
      return { pose: "idle", frame: looping(CREATURE_FRAMES.idle, nowMs / BREATH_MS * 2) };
    case "walk":
      return { pose: "walk", frame: looping(CREATURE_FRAMES.walk, nowMs / RUN_FRAME_MS) };
    case "windUp":
      return { pose: act, frame: looping(CREATURE_FRAMES.windUp, actTick / 4) };
    case "attack":
      return { pose: act, frame: through(CREATURE_FRAMES.attack, actTick / 12) };
    case "dead":
      return { pose: "death", frame: through(CREATURE_FRAMES.death, actTick / DYING_TICKS * 2) };
    case "stagger":
      return { pose: "hurt", frame: 0 };
    default:
      return { pose: act, frame: 0 };
  }
}
