import { clamp } from "../../../sim/core/mod.ts";
import type { Geography } from "../../../sim/game/geography.ts";
import { CELL } from "../../../sim/land/map/coarse_map.ts";
import { BIOMES } from "../../../sim/land/mod.ts";
import { type Ramp, ROCK, tone } from "../palette.ts";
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
const BARE_HEIGHT = 0.42, BEACH_HEIGHT = 0.12;
const MIXED_LEAD = 0.6;

/** Lays the sea, the lakes and the shaded land. */
export function paintGround(sheet: Sheet, { geography, relief, lookup }: Ground): void {
  const { view, colours, cover } = sheet, { width, height, scale } = view;
  const probe = new Probe(relief.side), ripple = Math.sqrt(scale * 3), last = relief.side - 1;
  const folds = noiseOver(view, { salt: 30, span: 30, octaves: scale > 0.8 ? 4 : 3 });

  function landAt(n: number, dither: number, isCoastal: boolean): number {
    const fold = folds[n] ?? 0, height = probe.read(relief.height);
    if (isCoastal && height < BEACH_HEIGHT && probe.read(relief.lake) < 0) return BEACH;
    const slope = (fold - (folds[Math.max(0, n - width - 1)] ?? 0)) * scale * (14 + 60 * height);
    const step = clamp((5.1 + probe.read(relief.light) * 8 + slope + dither / 2) | 0, 0, 8);
    const bare = clamp(((height - BARE_HEIGHT + (fold - 0.5) / 5) * 14 + dither + 0.5) | 0, 0, 3);
    // Two biomes meet in a band of their mixed colours, whose edges are dithered.
    const own = SHADES[probe.vote(geography.biome)]?.[step] ?? 0;
    const { rival, lead } = probe, isMixed = lead + dither * 0.3 < MIXED_LEAD;
    const turf = isMixed ? blend(own, SHADES[rival]?.[step] ?? 0, 0.36) : own;
    return bare === 0 ? turf : blend(turf, UPLAND_SHADES[step] ?? 0, bare / 4);
  }

  for (let v = 0, n = 0; v < height; v++) {
    for (let u = 0; u < width; u++, n++) {
      const column = lookup.columns[n] ?? 0, row = lookup.rows[n] ?? 0, fold = folds[n] ?? 0;
      const beyond = Math.max(0, -column, -row, column - last, row - last);
      const shore = probe.moveTo(column, row).read(relief.shore) - beyond * CELL;
      const dither = DITHER[(view.x + u & 1) + 2 * (view.y + v & 1)] ?? 0;
      if (shore > 0) {
        colours[n] = landAt(n, dither, shore * scale < 1 + (fold - 0.3) * 5 * ripple);
        continue;
      }
      cover[n] = probe.read(relief.lake) > 0 ? Cover.lake : Cover.sea;
      const water = depthColour(-shore * (0.75 + fold / 2) * (1 + dither * 0.12));
      colours[n] = blend(water, FOAM, fold > 0.36 ? rippleAt(-shore * scale, ripple) : 0);
    }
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
  for (let line = 0; line < RIPPLES.length; line++) {
    if (Math.abs(pixels - (RIPPLES[line] ?? 0) * spacing) < 0.5) return 0.4 - 0.12 * line;
  }
  return 0;
}

/** The land stands a little above the water: a dark edge, a bank to the south, and then foam. */
function inkCoasts({ view: { width }, colours, cover }: Sheet): void {
  const isLand = (n: number): boolean => cover[n] === Cover.land;
  for (let n = 3 * width; n < colours.length - 2 * width; n++) {
    if (isLand(n)) continue;
    const water = colours[n] ?? 0;
    if (isLand(n - width)) colours[n] = ROCK[2];
    else if (isLand(n - 1) || isLand(n + 1) || isLand(n + width) || isLand(n - 2 * width)) {
      colours[n] = blend(water, COAST, 0.85);
    } else if (isLand(n - 2) || isLand(n + 2) || isLand(n + 2 * width) || isLand(n - 3 * width)) {
      colours[n] = blend(water, FOAM, 0.7);
    }
  }
}
