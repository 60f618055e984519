import { GOLD, type Ramp, STONE, WATER, WOOD } from "../../content/art/palette.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import { squareAt } from "../../sim/action/terrain.ts";
import type { Cue, SiteNews } from "../../sim/game/sites/messages.ts";
import type { Effect } from "../paint/figures/mod.ts";
import type { Scene } from "../render/scene.ts";
import { playSound } from "../sound/mod.ts";

const CUES: Record<Cue, { sound: SoundName; effect?: Effect; chips?: Ramp; shakes?: true }> = {
  unlocked: { sound: "unlock", effect: "glint" },
  refused: { sound: "dull" },
  gate: { sound: "rumble", effect: "dust", shakes: true },
  crumbled: { sound: "crumble", effect: "puff", chips: STONE, shakes: true },
  burnt: { sound: "ignite", effect: "flame", chips: WOOD },
  water: { sound: "splash", effect: "splash", chips: WATER },
  lever: { sound: "clank", effect: "clank" },
  plate: { sound: "thunk", effect: "dust" },
  lit: { sound: "ignite", effect: "ready" },
  shoved: { sound: "scrape", effect: "dust" },
  botched: { sound: "botched", effect: "smoke" },
  solved: { sound: "solved" },
  secret: { sound: "solved", effect: "ready" },
  chest: { sound: "creak", effect: "ready", chips: GOLD },
  cleared: { sound: "victory" },
};

/** Stone carries sound, so whatever happens on a floor is heard all over it. */
export function showSiteCue(
  { cue, at, from }: SiteNews & { kind: "site_cue" },
  scene: Scene,
): void {
  const { sound, effect, chips, shakes } = CUES[cue];
  playSound(sound);
  if (effect) scene.effects.burst(effect, { ...at, ...from }, from ? 0 : 6);
  if (chips) scene.effects.scatter(at, { ramp: chips, count: 12, liftPixels: 8 });
  if (shakes) scene.shake();
  if (from) scene.scenery.slide(squareAt(at), { from, nowMs: scene.nowMs });
}
