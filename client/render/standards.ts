import { keyOfBanner } from "../../content/art/heraldry.ts";
import { type Facing, hashPoint, type Point } from "../../sim/core/mod.ts";
import type { StandardView } from "../../sim/game/standards/messages.ts";
import type { Banner } from "../../sim/society/banners.ts";
import { paintShrine, SHRINE_FRAMES } from "../paint/shrines.ts";
import type { Sprite } from "../paint/sprite.ts";
import { FLUTTER_FRAMES, paintPennant, paintPole } from "../paint/standards.ts";
import { paintMonument, paintStone, paintWaystone, WAYSTONE_FRAMES } from "../paint/stones.ts";
import type { Atlas } from "./atlas.ts";
import { alphaOf } from "./fading.ts";
import { type Frame, inPixels, SEE_THROUGH } from "./frame.ts";
import { isMotionReduced } from "../comfort.ts";
import { glowOf, shadowOf, signOf } from "./shapes.ts";

const FRAME_MS = 150;
/** No picture or light of a standard reaches further from its socket, in pixels. */
const REACH = 72;
const STONE_HEIGHT = 16;
const RUNELIGHT = 48;
const CANDLELIGHT = { plain: 0, devout: 40, festive: 64 };

/** Where a pennant's stick is from its bearer's soles, which way it flies, and whether it is before them. */
const CARRIAGE: Readonly<Record<Facing, { x: number; way: 1 | -1; depth: number }>> = {
  east: { x: -6, way: -1, depth: -0.5 },
  west: { x: 5, way: 1, depth: -0.5 },
  south: { x: 5, way: 1, depth: -0.5 },
  north: { x: 3, way: 1, depth: 0.5 },
};

/** In pixels from its stick: where a hero stands whom a pennant's cloth would cover. */
const PENNANT_SHADE = { aside: 7, reach: 10, from: 12, to: 40 };

function beatOf({ moment }: Frame, offset = 0): number {
  return isMotionReduced.value ? 0 : Math.floor(moment.nowMs / FRAME_MS + offset);
}

function paint(standard: StandardView, step: number): Sprite {
  if (standard.is === "monument") return paintMonument();
  if (standard.is === "waystone") return paintWaystone(standard.isAwake, step);
  if (standard.is === "stone") return paintStone(standard);
  return standard.is === "banner" ? paintPole(standard, step) : paintShrine(standard, step);
}

function lookOf(standard: StandardView): { name: string; frames: number } {
  if (standard.is === "monument") return { name: "monument", frames: 1 };
  if (standard.is === "waystone") {
    return { name: `waystone ${standard.isAwake}`, frames: standard.isAwake ? WAYSTONE_FRAMES : 1 };
  }
  if (standard.is === "stone") {
    return { name: `stone ${standard.charge} ${standard.isLit}`, frames: 1 };
  }
  const arms = keyOfBanner(standard.banner);
  if (standard.is === "banner") {
    return {
      name: `pole ${standard.over && keyOfBanner(standard.over)} ${arms}`,
      frames: FLUTTER_FRAMES,
    };
  }
  const { style, mood } = standard;
  return { name: `shrine ${style} ${mood} ${arms}`, frames: mood === "plain" ? 1 : SHRINE_FRAMES };
}

function lightOf(standard: StandardView): number {
  if (standard.is === "stone") return standard.isLit ? CANDLELIGHT.festive : CANDLELIGHT.devout;
  return standard.is === "shrine" ? CANDLELIGHT[standard.mood] : 0;
}

/** Banners on their poles, shrines and stones. Each one's `spot` is the centre of its socket's tile. */
export function addStandards(frame: Frame, atlas: Atlas, standards: readonly StandardView[]): void {
  for (const standard of standards) {
    const at = inPixels(standard.spot);
    if (standard.spot.space !== frame.camera.space || !frame.shows(at, REACH)) continue;
    const { name, frames } = lookOf(standard);
    const step = beatOf(frame, hashPoint(at.x, at.y) * frames) % frames;
    const key = `${name} ${step}`;
    const picture = atlas.get(key, () => paint(standard, step));
    // Its first frame decides, so that it does not blink as the cloth moves.
    const sprite = atlas.get(`${name} 0`, () => paint(standard, 0));
    // A little south, so that it is drawn over its socket.
    const feet = at.y + 0.5;
    frame.standing.push({ picture, ...at, feet, alpha: alphaOf({ ...at, feet, sprite }, frame) });
    if (standard.is === "stone" && !standard.isLit) {
      frame.signs.push({ picture: signOf(atlas, "wyrd"), x: at.x, y: at.y - STONE_HEIGHT });
    }
    if (standard.is === "waystone") {
      frame.shadows.push({ picture: shadowOf(atlas, 10, 4), x: at.x + 1, y: at.y + 5 });
      const glow = glowOf(atlas, RUNELIGHT, "cold");
      if (standard.isAwake) frame.glows.push({ picture: glow, x: at.x, y: at.y - 10 });
    }
    const light = lightOf(standard);
    if (light > 0) frame.glows.push({ picture: glowOf(atlas, light), x: at.x, y: at.y - 4 });
  }
}

/** The flag at a soldier's back. `at` is their soles, in pixels. */
export function addPennant(
  frame: Frame,
  atlas: Atlas,
  { banner, at, facing }: { banner: Banner; at: Point; facing: Facing },
): void {
  const { x, way, depth } = CARRIAGE[facing], step = beatOf(frame) % FLUTTER_FRAMES;
  const name = `pennant ${keyOfBanner(banner)} ${way} ${step}`;
  const picture = atlas.get(name, () => paintPennant(banner, { way, frame: step }));
  const { hero } = frame.moment, behind = at.y - hero.y;
  const hidesHero = Math.abs(at.x + x + way * PENNANT_SHADE.aside - hero.x) < PENNANT_SHADE.reach &&
    behind > PENNANT_SHADE.from && behind < PENNANT_SHADE.to;
  const alpha = hidesHero ? SEE_THROUGH : 1;
  frame.standing.push({ picture, x: at.x + x, y: at.y, feet: at.y + depth, alpha });
}
