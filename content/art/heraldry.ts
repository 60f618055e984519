/** How a `Banner` looks, with no tie to a canvas: the game and the chronicle both draw from it. */
import type { Banner, Tincture } from "../../sim/society/banners.ts";
import { CHARGE_GRIDS, CHARGE_PIXELS } from "./charges.ts";
import { GOLD, INK, type Ramp, tone, WOOD } from "./palette.ts";

/** The middle step is the cloth in plain light. Every metal is far lighter than any colour. */
export const TINCTURE_RAMPS: Readonly<Record<Tincture, Ramp>> = {
  red: [0x481c34, 0x882438, 0xb8303c, 0xdc5048, 0xf89478],
  blue: [0x1c2458, 0x28408c, 0x3058b8, 0x4c84dc, 0x94c4f4],
  green: [0x143430, 0x1c543c, 0x247844, 0x3c9c54, 0x84d078],
  black: [0x1c1826, 0x28243c, 0x38344c, 0x504e68, 0x8488a4],
  purple: [0x2c1c48, 0x502c78, 0x743c9c, 0x985cbc, 0xd0a0e4],
  gold: [0xa86c24, 0xdca030, 0xf8d050, 0xfce488, 0xfcf4b0],
  white: [0x8c88a0, 0xbcbcc4, 0xece8dc, 0xfcfcf0, 0xffffff],
};

export interface Size {
  width: number;
  height: number;
}

/** A small picture: its colour as 0xRRGGBB at a pixel, or nothing where it is clear. */
export interface Emblem extends Size {
  at(u: number, v: number): number | undefined;
}

/** Where the trim lies, by pixels from the middle of a cloth whose half sizes are `across` and `down`. */
type Parting = (at: { x: number; y: number; across: number; down: number }) => boolean;

const PARTINGS: Readonly<Record<Banner["division"], Parting>> = {
  plain: () => false,
  pale: ({ x }) => x > 0,
  fess: ({ y }) => y > 0,
  bend: ({ x, y, across, down }) => y * across > x * down,
  quarters: ({ x, y }) => x > 0 !== y > 0,
  chevron: ({ x, y }) => y > Math.abs(x) - 1,
  border: ({ x, y, across, down }) => Math.abs(x) > across - 1 || Math.abs(y) > down - 1,
};

/** Tells apart any two banners that differ, as the name of a picture. */
export function keyOfBanner({ field, trim, division, charge, ink }: Banner): string {
  return `${field} ${trim} ${division} ${charge} ${ink}`;
}

/** The bare cloth of a flag of any size, from its top left corner. */
export function clothAt(banner: Banner, size: Size, [u, v]: readonly [number, number]): Ramp {
  const across = (size.width - 1) / 2, down = (size.height - 1) / 2;
  const isTrim = PARTINGS[banner.division]({ x: u - across, y: v - down, across, down });
  return TINCTURE_RAMPS[isTrim ? banner.trim : banner.field];
}

/** The cloth with its charge in the middle. `light` is in steps of a ramp, either side of plain. */
export function armsOn(
  banner: Banner,
  size: Size,
): (u: number, v: number, light?: number) => number {
  const left = size.width - CHARGE_PIXELS >> 1, top = size.height - CHARGE_PIXELS >> 1;
  const grid = CHARGE_GRIDS[banner.charge], ink = TINCTURE_RAMPS[banner.ink];
  return (u, v, light = 0) => {
    const cloth = clothAt(banner, size, [u, v]), mark = grid[v - top]?.[u - left] ?? ".";
    if (mark === ".") return tone(cloth, 2 + light);
    // A player may choose an ink that is the cloth's own colour, and the charge must still show.
    if (cloth === ink) return tone(ink, banner.ink === "black" ? 4 : 0);
    return tone(ink, (mark === "+" ? 1 : 2) + Math.max(light, -0.4));
  };
}

/** Adds a line of ink all round, and a pixel to each side to hold it. */
export function outlined({ width, height, at }: Emblem): Emblem {
  const within = (u: number, v: number): number | undefined =>
    u < 1 || v < 1 || u > width || v > height ? undefined : at(u - 1, v - 1);
  const isEdge = (u: number, v: number): boolean =>
    (within(u - 1, v) ?? within(u + 1, v) ?? within(u, v - 1) ?? within(u, v + 1)) !== undefined;
  return {
    width: width + 2,
    height: height + 2,
    at: (u, v) => within(u, v) ?? (isEdge(u, v) ? INK : undefined),
  };
}

const HANGING: Size = { width: 13, height: 13 };
const TAIL_PIXELS = 2;

/** A flag that hangs flat from a rod, and ends in three tails. */
export function hangingOf(banner: Banner): Emblem {
  const arms = armsOn(banner, HANGING), { width, height } = HANGING;
  return outlined({
    width,
    height: 1 + height + TAIL_PIXELS,
    at(u, v): number | undefined {
      if (v === 0) return u === 0 || u === width - 1 ? GOLD[3] : WOOD[3];
      if (v <= height) return arms(u, v - 1, u === 0 ? 1 : u === width - 1 ? -1 : 0);
      const isTail = u % 5 < 3 && (v === height + 1 || u % 5 === 1);
      return isTail ? arms(u, height - 1, -1) : undefined;
    },
  });
}

const ROUNDEL_PIXELS = 15;

/** A faith's symbol, on a disc with a rim. */
export function roundelOf(symbol: Banner): Emblem {
  const size = { width: ROUNDEL_PIXELS, height: ROUNDEL_PIXELS }, middle = ROUNDEL_PIXELS >> 1;
  const arms = armsOn(symbol, size);
  const rim = TINCTURE_RAMPS[symbol.division === "border" ? symbol.trim : symbol.ink];
  return outlined({
    ...size,
    at(u, v): number | undefined {
      const out = Math.hypot(u - middle, v - middle);
      if (out > middle + 0.5) return undefined;
      return out > middle - 0.5 ? rim[u + v < 2 * middle ? 2 : 1] : arms(u, v);
    },
  });
}
