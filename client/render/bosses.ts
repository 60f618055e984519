import { SUNLIGHT } from "../../content/art/figures/lights.ts";
import { isRush } from "../../sim/action/creatures/attacks.ts";
import { ACT_TICKS, BOSS_DEATH_TICKS, ROAR } from "../../sim/action/creatures/mod.ts";
import type { BossArt, Move } from "../../sim/action/kinds.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { CreatureView } from "../../sim/game/protocol.ts";
import {
  BOSS_FRAMES,
  type BossPose,
  type BossPosed,
  MARK_FRAMES,
  paintSwathe,
} from "../paint/figures/mod.ts";
import { type Frame, inPixels } from "./frame.ts";
import type { Timing } from "./poses.ts";
import { breedOf, seenMoveOf } from "./repertoire.ts";
import { glowOf, shadowOf } from "./shapes.ts";
import { BOSS_PAINTER, STRANGER, STRANGER_BULK } from "./strangers.ts";
import { type Likeness, solesOf, type Studio } from "./studio.ts";
import { addAilments, addStars } from "./symptoms.ts";
import { addTell } from "./tells.ts";

const FRAME_MS = { breath: 420, stride: 150, tremble: 70, sway: 220, gallop: 80 };

/** It has drawn back by this tick of a wind-up, however long that is, and trembles for the last. */
const WINDING_TICKS = { drawn: 12, trembling: 14 };

/** It stands and comes apart for this share of its death, and then falls. */
export const THROES_SHARE = 0.6;
const FADING_TICKS = 24;

/** A blow that reaches this far is marked on the ground, since no pose could show its end. */
const LONG_REACH_PIXELS = 48;
const GLOW_PIXELS = 56;
const HIDING_OPACITY = 0.6;

type Shown = Pick<CreatureView, "act" | "actTick" | "posture" | "phase">;

/** `isWarded` tells a boss that its helpers shield from one that is underground. */
export function poseOfBoss(
  { act, actTick, posture, phase }: Shown,
  { move, nowMs, isWarded = false }: Timing & { isWarded?: boolean },
): BossPosed {
  const isChanged = phase > 0, isGuarding = posture === "guard", gesture = move?.gesture;
  const at = (pose: BossPose, frame: number): BossPosed => (
    {
      pose,
      frame: Math.max(0, Math.min(BOSS_FRAMES[pose] - 1, Math.floor(frame))),
      isChanged,
      isGuarding,
    }
  );
  const beat = (frameMs: number, frames = 2): number => Math.floor(nowMs / frameMs) % frames;
  switch (act) {
    case "walk":
      return at("walk", beat(FRAME_MS.stride, BOSS_FRAMES.walk));
    case "roar":
      // A roar that only calls helpers again cannot be told from one that opens the second phase.
      if (actTick < ROAR.peakTick) return { ...at("roar", 0), isChanged: phase > 1 };
      return at("roar", 1 + beat(FRAME_MS.tremble));
    case "windUp": {
      if (posture === "beyond" && !isWarded) return at("mound", beat(FRAME_MS.tremble));
      const isNear = move && move.windUpTicks - actTick <= WINDING_TICKS.trembling;
      const drawn = Math.min(2, 2 * actTick / WINDING_TICKS.drawn);
      return { ...at("windUp", isNear ? 2 + beat(FRAME_MS.tremble) : drawn), gesture };
    }
    case "attack":
      return {
        ...at("attack", move && isRush(move) ? beat(FRAME_MS.gallop) : actTick / 2),
        gesture,
      };
    case "recover":
      return actTick < 16 ? { ...at("recover", 0), gesture } : at("recover", 1);
    case "hurt":
      return at("hurt", 0);
    case "stagger":
      return at("stagger", beat(FRAME_MS.sway));
    case "hidden":
      return at("mound", beat(FRAME_MS.stride));
    case "burrow":
    case "blink":
      return at("sink", BOSS_FRAMES.sink * actTick / ACT_TICKS[act]);
    case "dead": {
      const fallen = actTick / BOSS_DEATH_TICKS - THROES_SHARE;
      return at("death", fallen < 0 ? beat(FRAME_MS.stride) : 2 + fallen * 32);
    }
    default:
      return at("idle", beat(FRAME_MS.breath));
  }
}

export function likenessOfBoss(art: BossArt, posed: BossPosed, { facing }: CreatureView): Likeness {
  const { pose, frame, gesture, isChanged, isGuarding } = posed, painter = BOSS_PAINTER.get();
  if (!painter) return STRANGER;
  return {
    name: `${art} ${pose} ${facing} ${frame} ${gesture} ${isChanged} ${isGuarding}`,
    paint: () => painter.paintBoss(art, { ...posed, facing }),
  };
}

export function addBoss(
  frame: Frame,
  studio: Studio,
  { body, art, rules }: { body: CreatureView; art: BossArt; rules: Rules },
): void {
  const { atlas } = studio, { nowMs, hero } = frame.moment, { act, actTick, posture } = body;
  const move = seenMoveOf(body, rules), at = solesOf(body), painter = BOSS_PAINTER.get();
  const isWarded = posture === "beyond" && act !== "dead" && act !== "roar" &&
    Boolean(breedOf(body, rules)?.phases[body.phase]?.isWarded);
  const posed = poseOfBoss(body, { move, nowMs, isWarded });
  const { height, shadowWidth: width, shadowHeight } = painter?.bulkOfBoss(art) ?? STRANGER_BULK;
  const isBuried = posed.pose === "mound";
  const hidesHero = !isBuried && Math.abs(hero.x - at.x) < width / 2 && hero.y < at.y &&
    hero.y > at.y - height * 0.7;
  const fading = act === "dead" ? (BOSS_DEATH_TICKS - actTick) / FADING_TICKS : 1;
  const alpha = Math.min(fading, hidesHero ? HIDING_OPACITY : 1);
  const isBlazing = act === "roar" && actTick >= ROAR.peakTick ||
    act === "dead" && actTick < BOSS_DEATH_TICKS * THROES_SHARE;
  const halo = isWarded ? SUNLIGHT[2] : isBlazing ? painter?.lightOfBoss(art)[3] : undefined;
  // A rim is four more of its picture, which nothing would show through.
  const rim = hidesHero ? undefined : halo;
  studio.stand(frame, body, { likeness: likenessOfBoss(art, posed, body), at, alpha, rim });
  // Its every move must be read, however dark its hall.
  frame.glows.push({ picture: glowOf(atlas, GLOW_PIXELS), x: at.x, y: at.y - height / 3, alpha });
  if (!isBuried) {
    frame.shadows.push({ picture: shadowOf(atlas, width / 2, shadowHeight / 2), ...at, alpha });
  }
  const outline = { ...at, width, height: isBuried ? shadowHeight : height };
  if (act === "dead") return;
  if (!isBuried) addAilments(frame, atlas, { body, outline });
  if (act === "stagger") addStars(frame, atlas, { ...outline, height: height * 0.8 });
  if (act !== "windUp" || !move) return;
  // A warded boss is beyond reach too, but its blow is not one from underground.
  addTell(frame, atlas, { body: isWarded ? { ...body, posture: "open" } : body, move, outline });
  addSwathe(frame, studio, { body, move });
}

function addSwathe(
  frame: Frame,
  { atlas }: Studio,
  { body, move }: { body: CreatureView; move: Move },
): void {
  const { facing, actTick, isMarking } = body, { reachPixels, widthPixels, shape } = move;
  if (shape !== "box" || isMarking || move.missile || reachPixels < LONG_REACH_PIXELS) return;
  const step = Math.min(MARK_FRAMES - 1, Math.floor(MARK_FRAMES * actTick / move.windUpTicks));
  const picture = atlas.get(
    `swathe ${reachPixels} ${widthPixels} ${facing} ${step}`,
    () => paintSwathe(step, { reachPixels, widthPixels, facing }),
  );
  frame.flats.push({ picture, ...inPixels(body) });
  frame.signs.push({ picture, ...inPixels(body), alpha: frame.moment.darkness / 2 });
}
