import { SNOW } from "../../../../content/art/scenery/biomes.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, cellOf, CHUNK, Ground } from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { type Easel, pigmentOf, ROW, shaded, stepOf } from "./easel.ts";
import { eachPixel, maskOf } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** A pointed rock, row by row from its summit. A step of -1 is clear. */
interface Peak {
  width: number;
  height: number;
  steps: Int8Array;
}

/** Width and height in pixels. Each fits the crag round it, so that it hides no open ground. */
const SIZES = { tooth: [22, 19], horn: [32, 33], summit: [52, 47] } as const;
const SKYLINE_PIXELS = 8;
/** From a pixel of rock to where its shadow falls. */
const SHADOW_STEP = 4 * ROW + 3;
const SHAPES = 8;
/** The share of a peak's height that lies under snow. */
const SNOWLINES: Readonly<Partial<Record<Biome, number>>> = { tundra: 0.5, highland: 0.3 };

const peaks = new Map<string, Peak>();

/** A spine zigzags down from the summit between a lit face and a dark one, both cut by gullies. */
function carve([width, height]: readonly [number, number], shape: number): Peak {
  const jag = (v: number, salt: number): number => {
    const at = v / 5 + salt * 0.37, from = hashPoint(Math.floor(at), shape, salt);
    return from + (hashPoint(Math.floor(at) + 1, shape, salt) - from) * (at % 1) - 0.5;
  };
  const top = width * (0.4 + hashPoint(shape, width) * 0.2);
  const steps = new Int8Array(width * height).map((_, at) => {
    const u = at % width + 0.5, v = Math.floor(at / width), down = (v + 1) / height;
    const spread = Math.min(1, down * 1.25) ** 0.8, rough = Math.min(1, v / 5) * width / 9;
    const left = Math.max(0, (top - 1) * (1 - spread) + jag(v, 1) * rough);
    const right = Math.min(width, top + 1 + (width - top - 1) * spread + jag(v, 2) * rough);
    const spine = top + jag(v, 3) * rough * 1.6 + v * 0.12;
    if (u < left || u > right || v > height - Math.abs(u - spine) * 9 / width) return -1;
    if (u < left + 1.2 || u > right - 1.2 || v === 0) return down < 0.85 ? 0 : 1;
    const out = u < spine ? (spine - u) / (spine - left) : (u - spine) / (right - spine);
    const gully = v > 5 &&
      Math.abs(out - 0.5 + jag(v, u < spine ? 4 : 5) * 0.7) < 0.14 * down + 0.04;
    const foot = down + jag(u * 2, 6) * 0.3 > 0.8 ? 1 : 0;
    if (u >= spine) return gully && !foot ? 2 : 1;
    return stepOf((spine - u < 1.5 + (1 - down) * 2 ? 4 : gully ? 2 : 3) - foot);
  });
  return { width, height, steps };
}

function peakOf(size: keyof typeof SIZES, shape: number): Peak {
  const key = size + shape, peak = peaks.get(key) ?? carve(SIZES[size], shape);
  peaks.set(key, peak);
  return peak;
}

/** The dark rock between the peaks, and the shadow that the whole mass casts. */
function paintRoots({ chunk, paint }: Easel, biomes: Uint8Array): void {
  const mask = maskOf((cell) => chunk.ground[cell] === Ground.crag, { fray: 0.1, wander: 0.1 });
  if (mask === null) return;
  const rocks = pigmentsOf("rock"), { crags } = groundTextures();
  const shadow = new Uint8Array(mask.length);
  shadow.set(mask.subarray(0, -SHADOW_STEP), SHADOW_STEP);
  eachPixel(shadow, (at) => paint[at] = shaded(paint[at] ?? 0));
  eachPixel(mask, (at, x, y) => {
    const texel = texelOf(x, y), rock = rocks[biomes[at] ?? 0] ?? 0;
    // The north rim is left to the peaks, whose points make a better skyline than a ruled edge.
    if (!mask[at - SKYLINE_PIXELS * ROW]) paint[at] = shaded(paint[at] ?? 0);
    else if (!mask[at + ROW] || !mask[at - 1] || !mask[at + 1]) paint[at] = rock;
    else paint[at] = rock + (crags.crack[texel] ? 0 : (crags.relief[texel] ?? 0) > 0.1 ? 2 : 1);
  });
}

function raisePeak(easel: Easel, column: number, row: number): void {
  const isCrag = (dx: number, dy: number): boolean =>
    easel.groundAt(column + dx, row + dy) === Ground.crag;
  const isRowCrag = (dy: number): boolean => isCrag(-1, dy) && isCrag(0, dy) && isCrag(1, dy);
  const roll = (salt: number): number => easel.roll(column, row, 40 + salt);
  const isBacked = isRowCrag(0) && isRowCrag(-1),
    isInner = isBacked && isRowCrag(1);
  // Within the mass most tiles give way, or no summit would be seen behind the next.
  if (isInner && roll(0) > 0.36) return;
  const size = isInner && roll(0) < 0.26 ? "summit" : isBacked && roll(1) < 0.6 ? "horn" : "tooth";
  const { width, height, steps } = peakOf(size, Math.floor(roll(2) * SHAPES));
  const index = easel.chunk.biome[cellOf(column, row)] ?? 0, biome = BIOMES[index] ?? "meadow";
  const rock = pigmentsOf("rock")[index] ?? 0, snow = pigmentOf(SNOW);
  const snowline = size === "summit" || biome === "tundra" ? (SNOWLINES[biome] ?? 0) * height : 0;
  const aside = isRowCrag(0) ? Math.floor(roll(3) * 9) - 4 : 0;
  const sunk = size === "tooth" ? Math.floor(roll(4) * (isRowCrag(1) ? 8 : 3)) : 0;
  const foot = (row + (size === "summit" ? 2 : 1)) * TILE_PIXELS + sunk;
  const left = (column + 0.5) * TILE_PIXELS - width / 2 + (size === "summit" ? aside >> 2 : aside);
  easel.fill([left, foot - height + 1, width, height], (u, v) => {
    const step = steps[v * width + u] ?? -1;
    if (step < 0) return undefined;
    return (step > 0 && snowline > 0 && v < snowline + Math.abs(u % 6 - 3) * 1.4 ? snow : rock) +
      step;
  });
}

/** Mountains: peaks laid from north to south, small at the rim and tall within. */
export function paintCrags(easel: Easel, biomes: Uint8Array): void {
  if (!easel.chunk.ground.includes(Ground.crag)) return;
  paintRoots(easel, biomes);
  for (let row = -2; row < CHUNK + 2; row++) {
    for (let column = -2; column < CHUNK + 2; column++) {
      if (easel.groundAt(column, row) === Ground.crag) raisePeak(easel, column, row);
    }
  }
}
