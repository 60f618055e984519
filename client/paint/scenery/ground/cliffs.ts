import { clamp, hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, Ground } from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { type Easel, pixelOf, ROW, shaded, stepOf } from "./easel.ts";
import {
  AROUND,
  BARRIER,
  eachRun,
  EVERY_BYTE,
  type Mask,
  measure,
  spread,
  THIRDS,
} from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** The furthest that a pixel of rock can be from both its top and its foot. */
const DEEPEST_PIXELS = 34;
/** Rock no wider than this, north of a terrace, is its brink. */
const BRINK_PIXELS = 21;
const TOOTH_PIXELS = 8;

function isRock(ground: number | undefined): boolean {
  return ground === Ground.cliff || ground === Ground.stairs || ground === Ground.falls;
}

/**
 * For each pixel twice its terrace, plus 1 on the rock that climbs to the next. Null where there
 * is no cliff.
 */
export function ranksOf({ chunk }: Easel): Mask | null {
  if (!chunk.ground.some(isRock)) return null;
  const tiles = chunk.ground.map((ground, cell) => (chunk.level[cell] ?? 0) * 2 + +isRock(ground));
  return spread(tiles, { fray: 0.08, wander: 0.16, blunt: 0.2 });
}

/** For each pixel of rock, how far it is from the top of its cliff and from the foot. */
function distancesOf(ranks: Mask): Record<"top" | "foot", Mask> {
  const top = new Uint8Array(ranks.length), foot = new Uint8Array(ranks.length);
  const far = DEEPEST_PIXELS * THIRDS;
  const words = new Int32Array(ranks.buffer);
  const edge = (at: number): void => {
    const rank = ranks[at] ?? 0;
    if ((rank & 1) === 0) return;
    top[at] = foot[at] = far;
    // The ground above is no way to the foot, nor the ground below to the top.
    for (let row = at - ROW; row <= at + ROW; row += ROW) {
      for (let beside = row - 1; beside <= row + 1; beside++) {
        const next = ranks[beside] ?? 0;
        if (next !== rank) (next > rank ? foot : top)[beside] = BARRIER;
      }
    }
  };
  for (let word = ROW / 4; word < words.length - ROW / 4; word++) {
    if ((words[word] ?? 0) & EVERY_BYTE) { for (let n = 0; n < 4; n++) edge(word * 4 + n); }
  }
  return { top: measure(top), foot: measure(foot) };
}

/** A lit lip along the top of each cliff, and a shadow at its foot. */
function edgeGround(paint: Uint16Array, ranks: Mask, at: number): void {
  const rank = ranks[at] ?? 0, above = rank + 1, below = rank - 1;
  if (
    ranks[at + ROW] === below || ranks[at - ROW] === below || ranks[at - 1] === below ||
    ranks[at + 1] === below || ranks[at + 2] === below || ranks[at - 2] === below
  ) paint[at] = ((paint[at] ?? 0) & ~7) + 4;
  else if (
    ranks[at - 5 * ROW] === above || ranks[at - 2 * ROW - 9] === above ||
    ranks[at + 5] === above || ranks[at + 3 * ROW] === above
  ) paint[at] = shaded(paint[at] ?? 0);
}

/** Rock that is not in blocks: the dry lands' lies in beds, and the tundra's stands in columns. */
const BEDDINGS: Readonly<Partial<Record<Biome, "strata" | "columns">>> = {
  barrens: "strata",
  steppe: "strata",
  tundra: "columns",
};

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
  { chunk, paint }: Easel,
  { ranks, biomes }: Record<"ranks" | "biomes", Mask>,
): void {
  const textures = groundTextures(), { fine, crags } = textures, rocks = pigmentsOf("rock");
  const stones = BIOMES.map((biome) => textures[BEDDINGS[biome] ?? "crags"]);
  const { top, foot } = distancesOf(ranks);
  const isNear = (cell: number): boolean =>
    AROUND.some((step) => isRock(chunk.ground[cell + step]));
  eachRun(isNear, (left, y) => {
    for (let x = left, at = pixelOf(x, y); x < left + TILE_PIXELS; x++, at++) {
      const rank = ranks[at] ?? 0, was = paint[at] ?? 0, face = stones[biomes[at] ?? 0];
      if ((rank & 1) === 0) edgeGround(paint, ranks, at);
      if ((rank & 1) === 0 || !face) continue;
      const rock = rocks[biomes[at] ?? 0] ?? 0;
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
        // On a flank blocks are turned, so that their cracks still run down the slope.
        const isTurned = !isFace && face === crags;
        const texel = isTurned ? texelOf(y - Math.round(below / 2), x) : texelOf(x, y);
        const light = (isFace ? 3.5 - 2.6 * down : 3.8 - 3.4 * down) - east * 0.4 - overhang;
        paint[at] = rock + stepOf(light + (face.crack[texel] ? -1.7 : face.relief[texel] ?? 0));
      }
    }
  });
}
