import { GOLD, INK } from "../../content/art/palette.ts";
import { isFlashingReduced } from "../comfort.ts";
import {
  type Effect,
  EFFECT_FRAMES,
  paintEffect,
  paintSign,
  type Sign,
} from "../paint/figures/mod.ts";
import { paintVeil, Sketch } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";

const SHADE = 0x101c38;
/** Each light's colour, and how much of the night's own it replaces, ring by ring from its heart. */
const GLOWS = {
  lamp: { colour: 0xffdc9c, rings: [0.9, 0.72, 0.5, 0.3, 0.13] },
  /** A site's own lights fall off in more steps, since they are all that there is. */
  fire: { colour: 0xfff0cc, rings: [1, 0.92, 0.76, 0.56, 0.34, 0.15] },
  cold: { colour: 0xb0fcf8, rings: [0.9, 0.74, 0.56, 0.4, 0.24, 0.1] },
  /** What eyes make out in a dark room. */
  faint: { colour: 0xe8e8ff, rings: [0.6, 0.6, 0.5, 0.36, 0.22, 0.1] },
};
const GLOW_SQUASH = 1.2;
const ARROW_TURNS = 16;

export function shadowOf(atlas: Atlas, radiusX: number, radiusY: number): Picture {
  const rx = Math.ceil(radiusX), ry = Math.ceil(radiusY);
  return atlas.get(`shadow ${radiusX} ${radiusY}`, () =>
    new Sketch().fill(
      [-rx, -ry, 2 * rx, 2 * ry],
      (u, v) =>
        Math.hypot((u - rx + 0.5) / radiusX, (v - ry + 0.5) / radiusY) <= 1 ? SHADE : undefined,
    ).bake());
}

/** A pool of light in dithered rings, which suits the art better than a gradient. */
export function glowOf(atlas: Atlas, radius: number, hue: keyof typeof GLOWS = "lamp"): Picture {
  return atlas.get(`glow ${radius} ${hue}`, () => {
    const { colour, rings } = GLOWS[hue], half = Math.ceil(radius / GLOW_SQUASH);
    const glow = paintVeil({ width: 2 * radius, height: 2 * half, colour }, (u, v) => {
      const x = u - radius, y = (v - half) * GLOW_SQUASH, out = Math.sqrt(x * x + y * y) / radius;
      return rings[Math.floor(out * rings.length + (u + v) % 2 * 0.2)] ?? 0;
    });
    return { ...glow, originX: radius, originY: half };
  });
}

export function arrowOf(atlas: Atlas, radians: number): Picture {
  const turn = Math.round(radians / (2 * Math.PI) * ARROW_TURNS);
  const cos = Math.cos(turn / ARROW_TURNS * 2 * Math.PI);
  const sin = Math.sin(turn / ARROW_TURNS * 2 * Math.PI);
  return atlas.get(`arrow ${turn}`, () =>
    new Sketch().fill([-7, -7, 15, 15], (u, v) => {
      const ahead = (u - 7) * cos + (v - 7) * sin, aside = (v - 7) * cos - (u - 7) * sin;
      const isInside = Math.abs(aside) <= (5.2 - ahead) * 0.5 &&
        ahead >= -1.5 - Math.abs(aside) / 2;
      return isInside ? GOLD[v < 7 ? 4 : 3] : undefined;
    }).outline().bake());
}

/** `beats` counts frames, and goes round. */
export function effectOf(atlas: Atlas, effect: Effect, beats: number): Picture {
  const frame = Math.floor(beats) % EFFECT_FRAMES[effect];
  return atlas.get(`${effect} ${frame}`, () => paintEffect(effect, frame));
}

/** The same, but held on one frame for a player who is spared flashing. */
export function twinkleOf(atlas: Atlas, effect: Effect, beats: number): Picture {
  return effectOf(atlas, effect, isFlashingReduced.value ? 1 : beats);
}

export function signOf(atlas: Atlas, sign: Sign): Picture {
  return atlas.get(sign, () => paintSign(sign));
}

export function speckOf(atlas: Atlas, colour: number, size: number): Picture {
  return atlas.get(
    `speck ${colour} ${size}`,
    () => new Sketch().fill([0, 0, size, Math.ceil(size * 0.6)], () => colour).bake(),
  );
}

const BAR_WIDTH = 14;

export function healthBarOf(atlas: Atlas, share: number): Picture {
  const filled = Math.ceil(share * BAR_WIDTH);
  return atlas.get(`bar ${filled}`, () =>
    new Sketch()
      .fill([-BAR_WIDTH / 2, -1, BAR_WIDTH, 1], (u) => u < filled ? 0xe83c48 : INK)
      .outline().bake());
}
