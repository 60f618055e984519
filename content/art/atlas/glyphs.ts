import { hashPoint } from "../../../sim/core/mod.ts";
import { type Biome, BIOMES } from "../../../sim/land/mod.ts";
import { INK } from "../palette.ts";
import { PEAK, SNOWCAP } from "./colours.ts";
import type { Ground } from "./ground.ts";
import { noiseOver, Probe } from "./relief.ts";
import { Cover, type Sheet } from "./sheet.ts";
import { type Growth, GROWTHS } from "./symbols.ts";

const { oak, birch, fir, frostedFir, reeds, grass, dryGrass, heather, drift, rocks } = GROWTHS;

/** What grows in a biome's groves, how much of it they cover, and what is strewn between them. */
const VEGETATION: Record<Biome, { trees: Growth[]; wooded: number; strewn: Growth }> = {
  meadow: { trees: [birch, oak], wooded: 0.3, strewn: grass },
  forest: { trees: [oak, oak, oak, birch], wooded: 0.62, strewn: oak },
  taiga: { trees: [fir], wooded: 0.6, strewn: fir },
  marsh: { trees: [reeds, reeds, oak], wooded: 0.4, strewn: reeds },
  highland: { trees: [fir], wooded: 0.3, strewn: grass },
  steppe: { trees: [dryGrass], wooded: 0.28, strewn: dryGrass },
  moor: { trees: [heather], wooded: 0.34, strewn: heather },
  tundra: { trees: [frostedFir], wooded: 0.32, strewn: drift },
  barrens: { trees: [rocks], wooded: 0.28, strewn: rocks },
};

const HILL_HEIGHT = 0.3, PEAK_HEIGHT = 0.46, SNOW_HEIGHT = 0.68;
const STREWN_SHARE = 0.07;
const LARGE_GLYPH_SCALE = 0.6;
/** No glyph reaches further from its foot. */
export const GLYPH_REACH_PIXELS = 32;

interface Foot {
  x: number;
  y: number;
  /** Of the pixel under it. */
  index: number;
  /** From 0 to 1, and always the same for this foot. */
  luck: number;
}

/** Points on land or sea about so many pixels apart, which stay put while the scale changes a little. */
function feetOn(sheet: Sheet, pixels: number): Foot[] {
  const { x, y, width, height, scale } = sheet.view, feet: Foot[] = [];
  const across = pixels * scale / 2 ** (Math.round(2 * Math.log2(scale)) / 2), down = across * 0.7;
  for (let row = Math.floor(y / down) - 1; row * down < y + height; row++) {
    for (let column = Math.floor(x / across) - 2; column * across < x + width; column++) {
      const u = Math.floor((column + (row & 1) / 2 + hashPoint(column, row, 1) * 0.6) * across);
      const v = Math.floor((row + hashPoint(column, row, 2) * 0.6) * down);
      const index = sheet.indexOf(u, v);
      if (index >= 0) feet.push({ x: u, y: v, index, luck: hashPoint(column, row, 3) });
    }
  }
  return feet;
}

/** Sets out peaks, hills, woods, tufts and waves, the nearer over the further. */
export function paintGlyphs(sheet: Sheet, { geography, relief, lookup }: Ground): void {
  const { view, cover } = sheet, probe = new Probe(relief.side);
  const form = view.scale >= LARGE_GLYPH_SCALE ? 1 : 0;
  const groves = noiseOver(view, { salt: 40, span: 44, octaves: 3 });
  const glyphs: { y: number; paint(): void }[] = [];
  const probeAt = ({ index }: Foot): Probe =>
    probe.moveTo(lookup.columns[index] ?? 0, lookup.rows[index] ?? 0);
  const isClear = ({ index }: Foot, reach: number): boolean => {
    for (let up = 0; up <= reach; up++) {
      for (let across = up - reach; across <= reach - up; across++) {
        if (cover[index + across - up * view.width] !== Cover.land) return false;
      }
    }
    return true;
  };

  const peakPixels = Math.min(21, 8 + 11 * Math.sqrt(view.scale));
  for (const foot of feetOn(sheet, view.scale < 0.3 ? 10 : form ? 20 : 14)) {
    const height = probeAt(foot).read(relief.height), { x, y, luck } = foot;
    if (height > PEAK_HEIGHT) {
      const size = Math.round(peakPixels * (0.12 + height * 0.75 + luck * 0.3));
      const isSnowy = height + luck * 0.1 > SNOW_HEIGHT;
      if (!isClear(foot, size - 3)) continue;
      glyphs.push({ y, paint: () => paintPeak(sheet, foot, { size, isSnowy }) });
    } else if (height > HILL_HEIGHT && luck < 0.55 && isClear(foot, 4)) {
      glyphs.push({ y, paint: () => paintHill(sheet, foot, Math.round(peakPixels * 0.33)) });
    } else if (luck < 0.035 && probe.read(relief.shore) < -70) {
      sheet.stamp(GROWTHS.wave[form], x, y);
    }
  }
  for (const foot of feetOn(sheet, form ? 7 : 4.6)) {
    const { x, y, index, luck } = foot, height = probeAt(foot).read(relief.height);
    if (height > PEAK_HEIGHT || !isClear(foot, 2 + form)) continue;
    const { trees, wooded, strewn } = VEGETATION[BIOMES[probe.vote(geography.biome)] ?? "meadow"];
    const growth = (groves[index] ?? 0) < wooded - Math.max(0, height - HILL_HEIGHT)
      ? trees[Math.floor(luck * trees.length)]
      : luck < STREWN_SHARE && strewn;
    if (growth) glyphs.push({ y, paint: () => plant(sheet, growth[form], { x, y }) });
  }
  for (const { paint } of glyphs.sort((a, b) => a.y - b.y)) paint();
}

function plant(sheet: Sheet, stamp: Growth[0], { x, y }: { x: number; y: number }): void {
  if (stamp.height > 5) {
    for (let u = -1; u < stamp.width / 2; u++) sheet.tint(x + u, y, INK, 0.22);
  }
  sheet.stamp(stamp, x, y + 1);
}

/** A crooked ridge parts its lit side from its shaded one, and its foot fades into the ground. */
function paintPeak(
  sheet: Sheet,
  { x, y, luck }: Foot,
  { size, isSnowy }: { size: number; isSnowy: boolean },
): void {
  const roll = (row: number, salt: number): number => hashPoint(row, luck * 1e6 | 0, salt);
  for (let row = 0, left = 0, right = 0, ridge = 0; row <= size; row++) {
    const fade = Math.min(1, (size - row + 1) / 3);
    for (let u = -left; u <= right; u++) {
      const isLit = u < ridge || (u === ridge && row < 2), isEdge = u === -left || u === right;
      const isSnow = isSnowy && row < size * 0.36 + roll(u, 4) * 2.5;
      const isGully = row > 3 && roll(u + (isLit ? row : -row), 5) < 0.2;
      const rock = isLit ? PEAK[isGully ? 3 : 4] : PEAK[isGully ? 1 : 2];
      const snow = isLit ? SNOWCAP.lit : SNOWCAP.shaded;
      const colour = isEdge ? PEAK[u < 0 ? 1 : 0] : isSnow ? snow : rock;
      sheet.tint(x + u, y - size + row, colour, fade);
    }
    left += roll(row, 1) < 0.3 && row > 1 ? 0 : 1;
    right += roll(row, 2) < 0.3 && row > 1 ? 0 : 1;
    ridge += Math.round(roll(row >> 1, 3) * 2.2 - 1);
  }
}

function paintHill(sheet: Sheet, { x, y }: Foot, radius: number): void {
  for (let u = -radius; u <= radius; u++) {
    const rise = Math.round(radius * 0.7 * (1 - (u / radius) ** 2));
    sheet.tint(x + u, y - rise, INK, u < 0 ? 0.35 : 0.5);
    for (let v = 0; v < rise; v++) {
      if (u > v / 2) sheet.tint(x + u, y - v, INK, 0.18);
      else sheet.tint(x + u, y - v, SNOWCAP.lit, 0.1 + 0.2 * v / rise);
    }
  }
}
