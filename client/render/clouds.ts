/** Cloud shadows and banks of fog, which drift east. Each has a patch of the sky to itself. */
import { hashPoint } from "../../sim/core/mod.ts";
import { paintVeil, type Sprite } from "../paint/sprite.ts";
import type { Atlas } from "./atlas.ts";
import type { Frame } from "./frame.ts";

export interface Vapour {
  name: string;
  width: number;
  height: number;
  colour: number;
  /** How opaque it is, from its rim to its heart. */
  depths: readonly number[];
  patch: { width: number; height: number };
  pixelsPerSecond: number;
}

export const CLOUD_SHADOW: Vapour = {
  name: "cloud shadow",
  width: 168,
  height: 84,
  colour: 0x182858,
  depths: [0.09, 0.16, 0.16, 0.16, 0.16],
  patch: { width: 250, height: 150 },
  pixelsPerSecond: 7,
};

export const FOG: Vapour = {
  name: "fog",
  width: 220,
  height: 48,
  colour: 0xe8f0f4,
  depths: [0.1, 0.19, 0.27],
  patch: { width: 150, height: 52 },
  pixelsPerSecond: 4,
};

const SHAPES = 4;
const PUFFS = 9;

/** Round puffs, which are smaller towards its ends. */
function paintVapour({ width, height, colour, depths }: Vapour, shape: number): Sprite {
  const squash = width / height * 0.75;
  const puffs = Array.from({ length: PUFFS }, (_, puff) => {
    const along = puff / (PUFFS - 1);
    const radius = height *
      (0.15 + 0.17 * Math.sin(along * Math.PI) * (0.5 + hashPoint(puff, shape) / 2));
    const x = radius * squash + along * (width - 2 * radius * squash);
    return { x, y: radius + (height - 2 * radius) * hashPoint(puff, shape, 1), radius };
  });
  return paintVeil({ width, height, colour }, (u, v) => {
    let inside = 0;
    for (const { x, y, radius } of puffs) {
      const across = (u - x) / squash, down = v - y;
      inside = Math.max(inside, radius - Math.sqrt(across * across + down * down));
    }
    const band = Math.floor(inside / 2.5 + (u + v) % 2 * 0.4 - 0.4);
    return depths[Math.min(band, depths.length - 1)] ?? 0;
  });
}

/** `share` of the patches have one. As it changes, they come and go by degrees. */
export function addVapours(
  frame: Frame,
  atlas: Atlas,
  { vapour, share, opacity, nowMs }: {
    vapour: Vapour;
    share: number;
    opacity: number;
    nowMs: number;
  },
): void {
  if (share <= 0 || opacity <= 0) return;
  const { left, top, width, height } = frame.camera, { patch, name } = vapour;
  const firstRow = Math.floor((top - vapour.height) / patch.height) - 1;
  for (let row = firstRow; row * patch.height < top + height; row++) {
    const drift = Math.floor(
      nowMs / 1000 * vapour.pixelsPerSecond * (0.8 + 0.4 * hashPoint(row, 0)),
    );
    const first = Math.floor((left - drift - vapour.width) / patch.width) - 1;
    for (let column = first; column * patch.width + drift < left + width; column++) {
      const roll = (salt: number): number => hashPoint(column, row, vapour.width + salt);
      const alpha = Math.min(1, (share - roll(0)) * 8) * opacity,
        shape = Math.floor(roll(1) * SHAPES);
      if (alpha <= 0) continue;
      frame.overhead.push({
        picture: atlas.get(`${name} ${shape}`, () => paintVapour(vapour, shape)),
        x: Math.floor((column + roll(2) * 0.4) * patch.width) + drift,
        y: Math.floor((row + roll(3) * 0.45) * patch.height),
        alpha,
      });
    }
  }
}
