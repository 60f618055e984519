import { TILE } from "../../sim/core/mod.ts";
import type { Wonder } from "../../sim/game/faiths/messages.ts";
import { TINCTURE_RAMPS } from "../../content/art/heraldry.ts";
import { GOLD, STONE } from "../../content/art/palette.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import type { Scene } from "../render/scene.ts";

const SOUNDS: Record<Wonder["is"], SoundName> = {
  sign: "chime",
  boon: "solved",
  omen: "knell",
  power: "ignite",
};
const BURSTS_A_TILE = 3;

/** Shows what a god has done, and gives the sound that goes with it. */
export function showWonder(scene: Scene, { is, at, tincture, reachTiles }: Wonder): SoundName {
  const { effects } = scene,
    ramp = is === "omen" ? STONE : is === "power" ? TINCTURE_RAMPS[tincture] : GOLD;
  effects.scatter(at, { ramp, count: is === "sign" ? 6 : 24, liftPixels: 22 });
  effects.burst(is === "omen" ? "smoke" : is === "sign" ? "glint" : "ready", at, 18);
  if (is === "omen") scene.shake();
  for (let burst = 0; burst < reachTiles * BURSTS_A_TILE; burst++) {
    const turn = 2 * Math.PI * burst / (reachTiles * BURSTS_A_TILE),
      out = reachTiles * TILE * (burst % 2 ? 1 : 0.6);
    const spot = {
      space: at.space,
      x: at.x + Math.cos(turn) * out,
      y: at.y + Math.sin(turn) * out,
    };
    effects.scatter(spot, { ramp, count: 4, liftPixels: 8 });
    effects.burst("glint", spot, 4);
  }
  return SOUNDS[is];
}
