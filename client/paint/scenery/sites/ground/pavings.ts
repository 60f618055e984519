import type { Paving } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { groundTextures, type Stones, stonesOf, texelOf } from "../../ground/textures.ts";

/** The step of a floor's ramp at a pixel. */
type Pattern = (x: number, y: number) => number;

let flags: Stones | undefined;

/** A bevelled stone, by a place in it, its size, and a roll that is its own. */
function slab(u: number, v: number, [wide, high, age]: readonly [number, number, number]): number {
  if (u === wide - 1 || v === high - 1) return u + v === wide + high - 2 && age > 0.5 ? 0 : 1;
  if (v === 0 || u === 0) return age < 0.25 && u + v < 7 ? 4 : 3;
  return age < 0.25 ? 3 : 2;
}

function earth(x: number, y: number): number {
  const { fine, medium, streaks } = groundTextures(), at = texelOf(x, y);
  const lie = (medium[at] ?? 0) + (fine[at] ?? 0) * 0.35;
  return lie > 0.17 ? 3 : (streaks[at] ?? 0) - lie > 0.52 ? 1 : 2;
}

export const PAVINGS: Readonly<Record<Paving, Pattern>> = {
  /** Trodden, with a stone showing through here and there. */
  earth: (x, y) => {
    const { crack, relief, toX, toY } = groundTextures().cobbles, at = texelOf(x, y);
    const middleX = x + (toX[at] ?? 0), middleY = y + (toY[at] ?? 0);
    const stony = groundTextures().medium[texelOf(middleX >> 1, middleY >> 1)] ?? 0;
    if (hashPoint(middleX, middleY) > 0.04 + stony * 2.2) return earth(x, y);
    return crack[at] ? 1 : (relief[at] ?? 0) > 0.5 ? 4 : 3;
  },
  /** Unshaped flags, some of which the earth has taken back. */
  crazy: (x, y) => {
    const { crack, relief, toX, toY } = flags ??= stonesOf(18, 22, 0.8), at = texelOf(x, y);
    const middle = texelOf(x + (toX[at] ?? 0) >> 1, y + (toY[at] ?? 0) >> 1);
    if ((groundTextures().medium[middle] ?? 0) < -0.14) return Math.min(2, earth(x, y));
    const light = relief[at] ?? 0;
    return crack[at] ? 1 : light > 1.25 ? 4 : light > 0 ? 3 : 2;
  },
  slabs: (x, y) => {
    const u = x & 15, v = y & 15, age = hashPoint(x >> 4, y >> 4, 1);
    if (age > 0.8) return slab(u & 7, v & 7, [8, 8, hashPoint(x >> 3, y >> 3)]);
    const ring = Math.max(Math.abs(u - 7), Math.abs(v - 7));
    return ring === 4 && age > 0.5 ? (u + v < 14 ? 1 : 3) : slab(u, v, [16, 16, age]);
  },
  bond: (x, y) => {
    const row = Math.floor(y / 11), at = x + Math.floor(hashPoint(row, 4) * 19);
    return slab(at % 19, y % 11, [19, 11, hashPoint(Math.floor(at / 19), row, 2)]);
  },
  herringbone: (x, y) => {
    const column = x >> 2, row = y >> 2, turn = column - row & 3, u = x & 3, v = y & 3;
    const age = hashPoint(column - +(turn === 1), row - +(turn === 2), 3);
    if (u === 3 && turn !== 0 || v === 3 && turn !== 3) return 1;
    return age < 0.35 ? 3 : 2;
  },
  planks: (x, y) => {
    const row = y >> 3, at = x + Math.floor(hashPoint(row, 5) * 56), u = at % 56, v = y & 7;
    if (v === 7 || u === 55) return u === 55 || hashPoint(at >> 3, row) > 0.8 ? 0 : 1;
    if ((u === 2 || u === 52) && v % 3 === 2) return 1;
    const grain = hashPoint(at + v * 9 >> 3, y, 6),
      isPale = hashPoint(Math.floor(at / 56), row) < 0.4;
    return grain > 0.94 ? 1 : v === 0 || isPale !== grain < 0.14 ? 3 : 2;
  },
  diamonds: (x, y) => {
    const rising = x + y + 8, falling = x - y + 0x4008, u = rising & 15, v = falling & 15;
    if (u === 0 || v === 0) return 1;
    const isPale = ((rising ^ falling) & 16) === 0;
    return isPale ? 3 + +(u === 1 && hashPoint(rising >> 4, falling >> 4) < 0.4) : 2;
  },
  octagons: (x, y) => {
    const u = Math.abs((x & 15) - 7), v = Math.abs((y & 15) - 7);
    if (u + v > 12) return u + v > 14 ? 4 : 3;
    if (u + v === 12 || u === 8 || v === 8) return 1;
    return hashPoint(x >> 4, y >> 4, 1) < 0.3 || (y & 15) === 0 ? 3 : 2;
  },
};
