import { GOLD, INK } from "../../content/art/palette.ts";
import {
  type Effect,
  EFFECT_FRAMES,
  paintEffect,
  paintSign,
  type Sign,
} from "../paint/figures/mod.ts";
import { Sketch } from "../paint/sprite.ts";
import type { Atlas, Picture } from "./atlas.ts";

const SHADE = 0x101c38;
const LAMPLIGHT = [0xb08048, 0x80582c, 0x503418, 0x281808];
/** A site's own lights are brighter at heart, and fall off in more steps, since they are all that there is. */
const SITE_LIGHTS = {
  fire: [0xf0c898, 0xc09868, 0x906c40, 0x644824, 0x3c2810, 0x1c1004],
  cold: [0x68c0b8, 0x489890, 0x30706c, 0x1c4c4c, 0x0c2c30, 0x041418],
  /** What eyes make out in a dark room. */
  faint: [0x8888a0, 0x8888a0, 0x707088, 0x505068, 0x303044, 0x181824],
};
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
export function glowOf(atlas: Atlas, radius: number, hue?: keyof typeof SITE_LIGHTS): Picture {
  const rings = hue ? SITE_LIGHTS[hue] : LAMPLIGHT;
  return atlas.get(
    `glow ${radius} ${hue}`,
    () =>
      new Sketch().fill([-radius, -radius, 2 * radius, 2 * radius], (u, v) => {
        const out = Math.hypot(u - radius, (v - radius) * 1.2) / radius;
        return rings[Math.floor(out * rings.length + (u + v) % 2 * 0.2)];
      }).bake(),
  );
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
