import { INK, type Ramp } from "../../content/art/palette.ts";
import { HUE_RAMPS } from "../../content/art/weird.ts";
import { hashPoint, type Point, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { LeakView } from "../../sim/game/leaks/messages.ts";
import type { PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView } from "../../sim/game/protocol.ts";
import { Sketch, type Sprite } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import { type Frame, inPixels } from "./frame.ts";
import { isMotionReduced } from "../comfort.ts";
import { glowOf, speckOf } from "./shapes.ts";

interface Swirl {
  hue: LeakView["hue"];
  motes: number;
  /** In pixels. */
  radius: number;
  height: number;
  size: number;
}

const RISING_MS = 2600;
const EYE_PIXELS = 24, EYE_FRAMES = 6, EYE_FRAME_MS = 140;

const STAIN = { pixels: 56, veins: 11 };
const HEART = { motes: 60, radius: 18, height: 56, size: 3 };
const CLINGING = { motes: 9, radius: 9, height: 26, size: 2 };
const ABROAD = { omen: 50, blight: 260, radius: 15 * TILE_PIXELS, height: 40, size: 2 };

/** A whirlpool in the ground, with three arms. */
function paintEye(ramp: Ramp, turn: number): Sprite {
  const reach = EYE_PIXELS;
  return new Sketch().fill([-reach, -reach, 2 * reach, 2 * reach], (u, v) => {
    const x = u - reach + 0.5, y = (v - reach + 0.5) * 1.5, out = Math.hypot(x, y) / reach;
    const arm = (3 * Math.atan2(y, x) / (2 * Math.PI) + 2 * out + turn / EYE_FRAMES + 3) % 1;
    if (out > 1 || out > 0.7 && arm > 0.4) return undefined;
    return out < 0.2 ? INK : ramp[arm < 0.2 ? 4 : arm < 0.4 ? 2 : 0];
  }).bake();
}

/** The ground round a whirlpool, stained and split by veins that run out from it. */
function paintStain(ramp: Ramp): Sprite {
  const reach = STAIN.pixels, sketch = new Sketch();
  sketch.fill([-reach, -reach, 2 * reach, 2 * reach], (u, v) => {
    const out = Math.hypot(u - reach, (v - reach) * 1.5) / reach + hashPoint(u >> 2, v >> 1) / 7;
    if (out < 0.55) return out < 0.45 || (u + v) % 2 === 0 ? INK : ramp[0];
    return (out < 0.7 ? (u + v) % 2 === 0 : out < 0.85 && u % 2 + v % 2 === 0)
      ? ramp[1]
      : undefined;
  });
  for (let vein = 0; vein < STAIN.veins; vein++) {
    let turn = 2 * Math.PI * (vein + hashPoint(vein, 1) / 2) / STAIN.veins;
    const length = reach * (0.8 + hashPoint(vein, 2) / 2);
    for (let out = EYE_PIXELS * 0.7; out < length; out += 0.5) {
      turn += (hashPoint(vein, Math.floor(out / 5)) - 0.5) / out;
      const x = Math.round(Math.cos(turn) * out), y = Math.round(Math.sin(turn) * out / 1.5);
      sketch.set(x, y + 1, INK);
      sketch.set(x, y, ramp[out < length * 0.7 ? 3 : 2]);
    }
  }
  return sketch.bake();
}

/** Motes that wind upwards round a point. For one who prefers stillness, they hang in the air. */
function addSwirl(frame: Frame, atlas: Atlas, { x, y, hue, ...swirl }: Swirl & Point): void {
  const laps = isMotionReduced.value ? 0 : frame.moment.nowMs / RISING_MS;
  const isWide = swirl.radius > HEART.radius;
  for (let mote = 0; mote < swirl.motes; mote++) {
    const risen = (laps + hashPoint(mote, 0)) % 1;
    const turn = 2 * Math.PI * (hashPoint(mote, 1) + risen * (isWide ? 0.02 : 1.5));
    const out = swirl.radius * (isWide ? Math.sqrt(hashPoint(mote, 2)) : 1 - 0.6 * risen);
    const at = {
      x: Math.round(x + Math.cos(turn) * out),
      y: Math.round(y + Math.sin(turn) * out * (isWide ? 1 : 0.5) - risen * swirl.height),
    };
    if (!frame.shows(at, 0)) continue;
    const picture = speckOf(atlas, HUE_RAMPS[hue][2 + mote % 3] as number, swirl.size);
    frame.signs.push({ picture, ...at, alpha: Math.min(1, 4 * risen, 3 * (1 - risen)) });
  }
}

/** The heart of a blight, the air round it, the door that it came from, and whoever carries it. */
export function addLeaks(
  frame: Frame,
  atlas: Atlas,
  { view: { leaks, carriers }, bodies }: { view: PlayerView; bodies: readonly BodyView[] },
): void {
  const turn = isMotionReduced.value
    ? 0
    : Math.floor(frame.moment.nowMs / EYE_FRAME_MS) % EYE_FRAMES;
  for (const { at, hue, is } of leaks) {
    if (at?.space !== frame.camera.space) continue;
    const eye = atlas.get(`leak ${hue} ${turn}`, () => paintEye(HUE_RAMPS[hue], turn));
    const stain = atlas.get(`stain ${hue}`, () => paintStain(HUE_RAMPS[hue]));
    frame.flats.push({ picture: stain, ...inPixels(at), alpha: is === "blight" ? 0.9 : 0.65 });
    frame.flats.push({ picture: eye, ...inPixels(at) });
    frame.glows.push({ picture: glowOf(atlas, 2 * EYE_PIXELS), ...inPixels(at) });
    addSwirl(frame, atlas, { ...inPixels(at), hue, ...HEART });
    if (is !== "omen" && is !== "blight") continue;
    addSwirl(frame, atlas, { ...inPixels(at), hue, ...ABROAD, motes: ABROAD[is] });
  }
  for (const body of carriers.size > 0 ? bodies : []) {
    const hue = carriers.get(body.id);
    if (hue) addSwirl(frame, atlas, { ...inPixels(body), hue, ...CLINGING });
  }
}
