import { clamp, hashPoint } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, Ground } from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { CHUNK_PIXELS, type Easel, pixelOf, ROW, shaded, stepOf } from "./easel.ts";
import { BARRIER, type Mask, measure, spread, THIRDS } from "./masks.ts";
import { groundTextures, type Stones, stonesOf, texelOf } from "./textures.ts";

/** The furthest that a pixel of rock can be from both its top and its foot. */
const DEEPEST_PIXELS = 34;
/** Rock no wider than this, north of a terrace, is its brink. */
const BRINK_PIXELS = 21;
const TOOTH_PIXELS = 8;
const NEIGHBOURS = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];

/**
 * For each pixel twice its terrace, plus 1 on the rock that climbs to the next. Null where there
 * is no cliff.
 */
export function ranksOf({ chunk }: Easel): Mask | null {
  const isRock = (ground: number): boolean =>
    ground === Ground.cliff || ground === Ground.stairs || ground === Ground.falls;
  if (!chunk.ground.some(isRock)) return null;
  const tiles = chunk.ground.map((ground, cell) => (chunk.level[cell] ?? 0) * 2 + +isRock(ground));
  return spread(tiles, { fray: 0.08, wander: 0.16, blunt: 0.2 });
}

/** For each pixel of rock, how far it is from the top of its cliff and from the foot. */
function distancesOf(ranks: Mask): Record<"top" | "foot", Mask> {
  const top = new Uint8Array(ranks.length), foot = new Uint8Array(ranks.length);
  const far = DEEPEST_PIXELS * THIRDS;
  for (let at = ROW + 1; at < ranks.length - ROW - 1; at++) {
    const rank = ranks[at] ?? 0;
    if ((rank & 1) === 0) continue;
    top[at] = foot[at] = far;
    // The ground above is no way to the foot, nor the ground below to the top.
    for (const step of NEIGHBOURS) {
      const next = ranks[at + step] ?? 0;
      if (next !== rank) (next > rank ? foot : top)[at + step] = BARRIER;
    }
  }
  return { top: measure(top), foot: measure(foot) };
}

/** A lit lip along the top of each cliff, and a shadow at its foot. */
function edgeGround(paint: Uint16Array, ranks: Mask): void {
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const rank = ranks[at] ?? 0, above = rank + 1, below = rank - 1;
      if (rank & 1) continue;
      if (
        ranks[at + ROW] === below || ranks[at - ROW] === below || ranks[at - 1] === below ||
        ranks[at + 1] === below
      ) paint[at] = ((paint[at] ?? 0) & ~7) + 4;
      else if (
        ranks[at - 5 * ROW] === above || ranks[at - 2 * ROW - 7] === above ||
        ranks[at + 3] === above || ranks[at + 3 * ROW] === above
      ) paint[at] = shaded(paint[at] ?? 0);
    }
  }
}

/** Columns and rows of stones in a texture, and how far they stray. */
const BEDDINGS = { blocks: [25, 16, 0.75], strata: [9, 42, 0.3], columns: [36, 7, 0.7] } as const;
type Bedding = keyof typeof BEDDINGS;
const BEDDED: Readonly<Partial<Record<Biome, Bedding>>> = {
  barrens: "strata",
  steppe: "strata",
  tundra: "columns",
};
const faces: Partial<Record<Bedding, Stones>> = {};

function faceOf(biome: Biome): Stones {
  const bedding = BEDDED[biome] ?? "blocks", [columns, rows, scatter] = BEDDINGS[bedding];
  return faces[bedding] ??= stonesOf(columns, rows, scatter);
}

/**
 * A north face is turned away: all that shows is a row of teeth along the brink, against the gloom
 * of the drop. Gives a step of the rock, or -1 for that gloom.
 */
function brinkStep(x: number, out: number): number {
  const slid = texelOf(x + Math.round((groundTextures().medium[texelOf(x, 0)] ?? 0) * 5), 0);
  const aside = slid % TOOTH_PIXELS - TOOTH_PIXELS / 2 + 0.5;
  const height = 8 + hashPoint(slid - slid % TOOTH_PIXELS, 0) * 6 - Math.abs(aside) * 1.2;
  if (out > height) return -1;
  if (out > height - 1.2) return 0;
  return out < 2.5 ? 2 : aside > 2 ? 1 : aside > 0 ? 2 : out > height - 4 ? 4 : 3;
}

/** Rock on every side of a terrace, bright under the lip and dark at the foot. */
export function paintCliffs(
  { paint }: Easel,
  { ranks, biomes }: Record<"ranks" | "biomes", Mask>,
): void {
  const { fine } = groundTextures(), rocks = pigmentsOf("rock"), stones = BIOMES.map(faceOf);
  const { top, foot } = distancesOf(ranks);
  edgeGround(paint, ranks);

  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const rank = ranks[at] ?? 0, was = paint[at] ?? 0, face = stones[biomes[at] ?? 0];
      if ((rank & 1) === 0 || !face) continue;
      const texel = texelOf(x, y), rock = rocks[biomes[at] ?? 0] ?? 0;
      const below = (top[at] ?? 0) / THIRDS, above = (foot[at] ?? 0) / THIRDS;
      const reach = Math.ceil(below + 2) * ROW;
      if (ranks[at + reach] === rank + 1 && below + above < BRINK_PIXELS) {
        const step = brinkStep(x, below);
        paint[at] = step < 0 ? (was & ~7) + +(above < 3) : rock + step;
        continue;
      }
      // How the slope faces: the way in which the top gets further off.
      const east = clamp(((top[at + 1] ?? 0) - (top[at - 1] ?? 0)) / (2 * THIRDS), -1, 1);
      const isFace = ranks[at - reach] === rank + 1;
      const fringe = isFace ? 2.2 + (fine[texelOf(x, 0)] ?? 0) * 4 : 0;
      if (below <= Math.max(1.4, fringe)) paint[at] = was & ~7;
      else if (above <= 1) paint[at] = rock;
      else {
        const down = below / (below + above), overhang = isFace && below <= fringe + 2 ? 1.4 : 0;
        const light = 3.5 - 2.6 * down - east * 0.4 - overhang;
        paint[at] = rock + stepOf(light + (face.crack[texel] ? -1.7 : face.relief[texel] ?? 0));
      }
    }
  }
}
