import { clamp, hashPoint } from "../../../sim/core/mod.ts";
import type { Geography } from "../../../sim/game/geography.ts";
import { CELL, Water } from "../../../sim/land/map/coarse_map.ts";
import { BIOMES } from "../../../sim/land/mod.ts";
import { type Ramp, tone } from "../palette.ts";
import { BEACH, BIOME_RAMPS, COAST, DEPTHS, FOAM, UPLAND } from "./colours.ts";
import { type Lookup, noiseOver, Probe, type Relief } from "./relief.ts";
import { blend, Cover, type Sheet } from "./sheet.ts";

/** What every pass over a sheet reads. */
export interface Ground {
  geography: Geography;
  relief: Relief;
  lookup: Lookup;
}

/** A ramp with a step between each two of its own. */
const halved = (ramp: Ramp): number[] =>
  Array.from({ length: 9 }, (_, n) => blend(tone(ramp, n >> 1), tone(ramp, n + 1 >> 1), 0.5));

const SHADES = BIOMES.map((biome) => halved(BIOME_RAMPS[biome]));
const UPLAND_SHADES = halved(UPLAND);
const DITHER = [-0.375, 0.125, 0.375, -0.125];
/** Where each of `DEPTHS` gives way to the next. */
const DEPTH_TILES = [7, 18, 36, 66, 110];
/** The lines that follow a coast, in pixels from it at one pixel to three tiles. */
const RIPPLES = [4, 9, 16];
const BARE_HEIGHT = 0.5;

/** Lays the sea, the lakes and the shaded land. */
export function paintGround(sheet: Sheet, { geography, relief, lookup }: Ground): void {
  const { view, colours, cover } = sheet, { width, scale } = view;
  const probe = new Probe(relief.side);
  const folds = noiseOver(view, { salt: 30, span: 30, octaves: scale > 0.8 ? 4 : 3 });
  const lakes = Float32Array.from(
    geography.water,
    (kind) => kind === Water.lake ? 1 : kind === Water.sea ? -1 : 0,
  );
  const ripple = Math.sqrt(scale * 3), fray = Math.min(0.9, 4 / (scale * CELL));
  for (let n = 0; n < colours.length; n++) {
    const x = view.x + n % width, y = view.y + Math.floor(n / width);
    const column = lookup.columns[n] ?? 0, row = lookup.rows[n] ?? 0, fold = folds[n] ?? 0;
    const beyond = Math.max(0, -column, -row, column - relief.side + 1, row - relief.side + 1);
    const shore = probe.moveTo(column, row).read(relief.shore) - beyond * CELL;
    const dither = DITHER[(x & 1) + 2 * (y & 1)] ?? 0;
    if (shore <= 0) {
      cover[n] = probe.read(lakes) > 0 ? Cover.lake : Cover.sea;
      const water = depthColour(-shore * (0.75 + fold / 2) * (1 + dither * 0.12));
      const line = fold > 0.36 ? rippleAt(-shore * scale, ripple) : 0;
      colours[n] = blend(water, FOAM, line);
      continue;
    }
    const height = probe.read(relief.height);
    const slope = (fold - (folds[n - width - 1] ?? fold)) * scale * (14 + 60 * height);
    const step = clamp(Math.round(4.6 + probe.read(relief.light) * 9 + slope + dither * 0.5), 0, 8);
    const bare = clamp(Math.round((height - BARE_HEIGHT + (fold - 0.5) * 0.2) * 14 + dither), 0, 3);
    const isBeach = shore * scale < 1 + (fold - 0.3) * 5 * ripple && probe.read(lakes) < 0 &&
      height < 0.12;
    const jitter = (salt: number): number => (hashPoint(x, y, salt) - 0.5) * fray;
    const biome = probe.moveTo(column + jitter(1), row + jitter(2)).vote(geography.biome);
    colours[n] = isBeach
      ? BEACH
      : blend(SHADES[biome]?.[step] ?? 0, UPLAND_SHADES[step] ?? 0, bare / 4);
  }
  inkCoasts(sheet);
}

function depthColour(tiles: number): number {
  let depth = 0;
  while (tiles > (DEPTH_TILES[depth] ?? Infinity)) depth++;
  return DEPTHS[depth] ?? 0;
}

/** How much foam shows, so many pixels out from the shore. */
function rippleAt(pixels: number, spacing: number): number {
  if (pixels > 20 * spacing) return 0;
  const line = RIPPLES.findIndex((out) => Math.abs(pixels - out * spacing) < 0.5);
  return line < 0 ? 0 : 0.4 - 0.12 * line;
}

/** The land stands a little above the water: a dark edge, a bank to the south, and then foam. */
function inkCoasts({ view: { width }, colours, cover }: Sheet): void {
  const isLand = (n: number): boolean => cover[n] === Cover.land;
  for (let n = 0; n < colours.length; n++) {
    if (isLand(n)) continue;
    const water = colours[n] ?? 0;
    if (isLand(n - width)) colours[n] = 0x86593f;
    else if (isLand(n - 1) || isLand(n + 1) || isLand(n + width) || isLand(n - 2 * width)) {
      colours[n] = blend(water, COAST, 0.85);
    } else if (isLand(n - 2) || isLand(n + 2) || isLand(n + 2 * width) || isLand(n - 3 * width)) {
      colours[n] = blend(water, FOAM, 0.7);
    }
  }
}
