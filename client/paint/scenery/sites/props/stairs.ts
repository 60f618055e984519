import { INK, tone } from "../../../../../content/art/palette.ts";
import { ABYSS } from "../../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Prop } from "../../../../../sim/land/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { artOf, type PropPainter, type Setting } from "../../props/painter.ts";
import type { Masonry } from "../masonry.ts";
import { byMasonry, insetFrom, SIDE, sidesWith } from "./painters.ts";

const CURB_PIXELS = 4;

/** A flight between curbs. `tread` colours it, by pixels in from the nearer curb and down from its far end. */
function flight(
  { wall }: Masonry,
  { joins, top, tread }: {
    joins: number;
    top: number;
    tread(inward: number, down: number): number;
  },
): Sketch {
  const left = joins & SIDE.west ? 0 : CURB_PIXELS, right = joins & SIDE.east ? 0 : CURB_PIXELS;
  const height = 8 - top;
  return new Sketch().fill([-8 - left, top, 16 + left + right, height], (u, v) => {
    const west = left ? u : Infinity, east = right ? 15 + left + right - u : Infinity;
    const side = Math.min(west, east), up = height - 1 - v;
    if (side > CURB_PIXELS) return tread(side - CURB_PIXELS - 1, v);
    if (side === 0 || side === CURB_PIXELS || v === 0 || up === 0) return INK;
    return wall[up < 5 ? 2 - (up >> 2) : west === 1 || east === 3 || up === 5 ? 4 : 3];
  });
}

/** It climbs into the light. */
function stairsUp(masonry: Masonry, joins: number): Sketch {
  return flight(masonry, {
    joins,
    top: -18,
    tread: (inward, v) => {
      const light = [4.4, 4, 2.2, 1.4][(v + 3) % 4] ?? 0;
      return v === 0 ? INK : tone(masonry.wall, light - v / 30 - +(inward < 1));
    },
  });
}

/** It narrows as it goes down into the dark. */
function stairsDown(masonry: Masonry, joins: number): Sketch {
  const { wall } = masonry;
  return flight(masonry, {
    joins,
    top: -13,
    tread: (inward, v) => {
      if (v < 5) return v % 4 ? wall[v === 1 ? 4 : v === 2 ? 3 : 1] : INK;
      const step = 20 - v >> 2, up = 20 - v & 3;
      if (inward < step || step > 2) return ABYSS[step > 2 ? 0 : 2];
      return up === 0 && step ? ABYSS[1] : tone(wall, 2.6 - step * 1.2 + +(up === 3));
    },
  });
}

function hole({ wall, floor }: Masonry, joins: number): Sketch {
  return new Sketch().fill([-8, -8, 16, 16], (u, v) => {
    const round = joins ? insetFrom(15 - joins, u, v) : 8.8 - Math.hypot(u - 7.5, v - 7.5);
    const out = round - hashPoint(u >> 1, v >> 1, 2) * 1.4;
    if (out < 0) return undefined;
    if (out < 2) return out < 1 ? floor[v > 7 ? 4 : 0] : INK;
    const isFarSide = !(joins & SIDE.north) && v < 7 && out < 4.5;
    return isFarSide ? (u % 3 ? wall[out < 3.3 ? 1 : 0] : ABYSS[2]) : ABYSS[0];
  });
}

function joined(prop: Prop, sketch: (masonry: Masonry, joins: number) => Sketch): PropPainter {
  return byMasonry((...look) => artOf(sketch(...look), { flat: true }), {
    shapes: 16,
    shapeOf: (setting: Setting) => sidesWith(setting, prop),
    shown: [0, 0],
  });
}

export const STAIRS = {
  stairsUp: joined(Prop.stairsUp, stairsUp),
  stairsDown: joined(Prop.stairsDown, stairsDown),
  hole: joined(Prop.hole, hole),
} satisfies Record<string, PropPainter>;
