import type { Point, Random } from "../../core/mod.ts";
import { ease } from "../noise.ts";
import { cellAt, placeOf } from "./coarse_map.ts";
import { blurred, eachAround, type Field, noiseField, sideOf, stepsFrom } from "./fields.ts";
import { wander, within } from "./strokes.ts";

/** Shares of the highest peak. */
const RISE = { shore: 0.004, rough: 0.035, inland: 0.13, hills: 0.26, ranges: 0.85 };
const HILL_CELLS = 13;
/** About how far apart a crest's passes are. */
const PASS_CELLS = 9;
/** The length of a spur, against the half-width of its range. */
const SPUR_WIDTHS = [0.6, 2] as const;
const CRESTS_TRIED = 14;
const VEIN_CELLS = 11;

/** The ground before the weather has worn it: 0 for sea, rising inland, with hills and ranges. */
export function raiseHeights(land: Uint8Array, random: Random): Field {
  const side = sideOf(land), inland = blurred(stepsFrom(side, (cell) => !land[cell]), 2);
  const noiseOf = (span: number, octaves: number): Field =>
    noiseField(side, { salt: random.next() * 0x7fffffff | 0, span, octaves });
  const hills = noiseOf(Math.min(HILL_CELLS, side / 5), 3), spurs = noiseOf(5, 2);
  const rough = noiseOf(2.5, 1),
    passes = noiseOf(PASS_CELLS, 1),
    ranges = foldRanges(inland, random);
  return inland.map((steps, cell) => {
    if (!land[cell]) return 0;
    const hill = hills[cell] ?? 0, ashore = ease(Math.min(1, steps / halfWidthOf(side) * 1.6));
    const ridge = 1 - Math.abs(2 * (spurs[cell] ?? 0) - 1);
    const range = (ranges[cell] ?? 0) * (0.6 + 0.4 * ridge) * (0.45 + 0.8 * (passes[cell] ?? 0));
    return RISE.shore + RISE.rough * (rough[cell] ?? 0) +
      RISE.inland * steps / (steps + side / 10) +
      ashore * (RISE.hills * hill * hill + RISE.ranges * range);
  });
}

/** From a range's crest to its foot, in cells. */
function halfWidthOf(side: number): number {
  return Math.min(side / 9, 0.85 * Math.sqrt(side));
}

/** Long crests, each as far inland and as far from the others as a few tries can put it. */
function foldRanges(inland: Field, random: Random): Field {
  const side = sideOf(inland), ranges = new Float32Array(inland.length), width = halfWidthOf(side);
  const worthOf = (crest: Point[]): number =>
    crest.reduce((sum, { x, y }) => {
      const cell = cellAt(side, Math.round(x), Math.round(y));
      return sum + Math.min(1, (inland[cell] ?? 0) / width) - 3 * (crowding[cell] ?? 0);
    }, 0);
  const crowding = new Float32Array(inland.length);
  for (let n = 0, count = Math.max(1, Math.round(side / 36)); n < count; n++) {
    const length = Math.sqrt(side) * (n === 0 ? within(random, [5, 7]) : within(random, [2.5, 5]));
    const [best] = Array.from({ length: CRESTS_TRIED }, () => {
      const [x, y] = placeOf(side, Math.floor(random.next() * inland.length));
      const heading = { x: side * within(random, [0.1, 0.9]) - x, y: side * random.next() - y };
      const from = { x, y }, stroke = { from, heading, length: Math.min(length, side / 2) };
      const crest = wander({ ...stroke, bend: 1.6 }, random);
      return { crest, worth: worthOf(crest) };
    }).sort((a, b) => b.worth - a.worth);
    const stature = n === 0 ? 1 : within(random, [0.65, 1]);
    const crest = best?.crest ?? [];
    heave(ranges, { crest, width, statureAt: (share) => stature * taperAt(share) });
    crest.forEach((point, step) => {
      if (step % Math.round(width / 2) > 0) return;
      eachAround(side, { ...point, radius: 3 * width }, (cell, nearness) => {
        crowding[cell] = Math.max(crowding[cell] ?? 0, nearness);
      });
      const next = crest[step + 1] ?? point, hand = random.chance(0.5) ? 1 : -1;
      const heading = { x: (next.y - point.y) * hand, y: (point.x - next.x) * hand };
      const length = width * within(random, SPUR_WIDTHS);
      const root = 0.8 * stature * taperAt(step / crest.length);
      heave(ranges, {
        crest: wander({ from: point, heading, length, bend: 1 }, random),
        width: 0.7 * width,
        statureAt: (share) => root * (1 - 0.7 * share),
      });
    });
  }
  return ranges;
}

function taperAt(share: number): number {
  return 0.45 + 0.55 * Math.min(1, 4 * share, 4 * (1 - share));
}

interface Ridge {
  crest: Point[];
  width: number;
  statureAt: (share: number) => number;
}

function heave(ranges: Field, { crest, width, statureAt }: Ridge): void {
  crest.forEach((point, step) => {
    const stature = statureAt(step / crest.length), radius = width * (0.5 + 0.5 * stature);
    eachAround(sideOf(ranges), { ...point, radius }, (cell, nearness) => {
      ranges[cell] = Math.max(ranges[cell] ?? 0, stature * nearness * (0.5 + 0.5 * nearness));
    });
  });
}

/** Ore lies in winding seams, along the middle contour of a noise. */
export function layVeins(side: number, salt: number): Uint8Array {
  const seams = noiseField(side, { salt, span: VEIN_CELLS, octaves: 2 });
  return new Uint8Array(seams.map((seam) => 255 * Math.max(0, 1 - 6 * Math.abs(seam - 0.5))));
}
