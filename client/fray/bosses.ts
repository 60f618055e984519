import { GLEAM } from "../../content/art/figures/lights.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import { BOSS_DEATH_TICKS, ROAR } from "../../sim/action/creatures/mod.ts";
import type { BossArt, Move } from "../../sim/action/kinds.ts";
import { PIXEL, type Spot } from "../../sim/core/mod.ts";
import type { CreatureView } from "../../sim/game/protocol.ts";
import { THROES_SHARE } from "../render/bosses.ts";
import { sizeOf } from "../render/creatures.ts";
import type { Scene } from "../render/scene.ts";
import { BOSS_PAINTER } from "../render/strangers.ts";

export const BOSS_VOICES: Readonly<
  Record<BossArt, Record<"notice" | "tell" | "death", SoundName>>
> = {
  barrow_king: { notice: "kingRoar", tell: "unsheathe", death: "wail" },
  lindworm: { notice: "wormRoar", tell: "hiss", death: "shriek" },
  castellan: { notice: "castellanRoar", tell: "scrape", death: "clatter" },
  hog_rider: { notice: "hogRoar", tell: "snort", death: "groan" },
  viy: { notice: "viyRoar", tell: "whisper", death: "wail" },
  idol: { notice: "idolRoar", tell: "heave", death: "crumble" },
};

/** Slow enough to be no strobe. */
const THROE_TICKS = 21;
const FALL_TICK = Math.round(BOSS_DEATH_TICKS * THROES_SHARE);
const LAST_BLAST_PIXELS = 44;

interface Stage {
  scene: Scene;
  sound(name: SoundName, from: Spot): void;
}

function beside({ space, x, y }: Spot, radians: number, pixels: number): Spot {
  const units = pixels * PIXEL;
  return { space, x: x + Math.cos(radians) * units, y: y + Math.sin(radians) * units * 0.7 };
}

/** Call once a frame: a boss's roar, the weight of its blows, and its death. */
export function watchBoss(
  body: CreatureView,
  { before, art, move }: { before: CreatureView; art: BossArt; move: Move | undefined },
  { scene, sound }: Stage,
): void {
  const { act, actTick } = body, { effects } = scene, { height } = sizeOf(body);
  const ramp = BOSS_PAINTER.get()?.lightOfBoss(art) ?? GLEAM;
  const reaches = (tick: number): boolean =>
    actTick >= tick && !(before.act === act && before.actTick >= tick);
  const ring = (effect: "dust" | "clods" | "puff", pixels: number, about: Spot = body): void => {
    for (let turn = 0; turn < 8; turn++) {
      effects.burst(effect, beside(about, turn * Math.PI / 4, pixels));
    }
  };
  if (act === "roar" && reaches(0)) sound("rumble", body);
  if (act === "roar" && reaches(ROAR.peakTick)) {
    sound(BOSS_VOICES[art].notice, body);
    scene.shake();
    ring("dust", 30);
    for (const share of [0.3, 0.6, 0.9]) {
      effects.scatter(body, { ramp, count: 12, liftPixels: height * share });
    }
  }
  if (act === "attack" && move && !move.missile && reaches(0)) {
    const { aimX, aimY, isMarking, space, x, y } = body;
    if (isMarking) {
      ring("clods", move.reachPixels / 2, { space, x: x + aimX * PIXEL, y: y + aimY * PIXEL });
    } else if (move.gesture === "overhead" || move.gesture === "bash" && move.shape === "ring") {
      sound("slam", body);
      scene.shake();
      if (move.shape === "ring") ring("clods", move.reachPixels * 0.7);
    }
  }
  if (act !== "dead") return;
  for (let tick = THROE_TICKS; tick < FALL_TICK; tick += THROE_TICKS) {
    if (!reaches(tick)) continue;
    const spot = beside(body, tick, 12), liftPixels = height * (0.2 + tick % 5 / 8);
    effects.burst("kill", spot, liftPixels);
    effects.scatter(spot, { ramp, count: 9, liftPixels });
    sound("crash", body);
  }
  if (!reaches(FALL_TICK)) return;
  effects.blast(body, LAST_BLAST_PIXELS);
  effects.scatter(body, { ramp, count: 40, liftPixels: height / 2 });
  ring("puff", 36);
  scene.shake();
  sound("vanquished", body);
  sound("victory", body);
}
