import { BIOME_COLOURS } from "../../../../content/art/scenery/ramps.ts";
import { BIOMES, Ground } from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Easel, pigmentOf, pixelOf, ROW, shaded, stepOf } from "./easel.ts";
import { type Mask, measure, spread, THIRDS } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** The furthest that a pixel of rock can be from both its top and its foot. */
const DEEPEST_PIXELS = 34;
const SHADOW_PIXELS = 4;

/**
 * For each pixel twice its terrace, plus 1 on the rock that climbs to the next. Null where there
 * is no cliff.
 */
export function ranksOf({ chunk }: Easel): Mask | null {
  const isRock = (ground: number): boolean =>
    ground === Ground.cliff || ground === Ground.stairs || ground === Ground.falls;
  if (!chunk.ground.some(isRock)) return null;
  const tiles = chunk.ground.map((ground, cell) => (chunk.level[cell] ?? 0) * 2 + +isRock(ground));
  return spread(tiles, { fray: 0.08, wander: 0.24 });
}

/** For each pixel of rock, how far it is from its cliff's edge: the top for 1, the foot for -1. */
function distanceToEdge(ranks: Mask, edge: 1 | -1): Mask {
  const far = new Uint8Array(ranks.length);
  for (let at = ROW; at < ranks.length - ROW; at++) {
    const rank = ranks[at] ?? 0;
    if (rank & 1) far[at] = DEEPEST_PIXELS * THIRDS;
    else if (
      ranks[at - 1] !== rank || ranks[at + 1] !== rank || ranks[at - ROW] !== rank ||
      ranks[at + ROW] !== rank
    ) {
      const rock = rank - edge;
      const isEdge = ranks[at - 1] === rock || ranks[at + 1] === rock || ranks[at - ROW] === rock ||
        ranks[at + ROW] === rock;
      far[at] = isEdge ? 0 : DEEPEST_PIXELS * THIRDS;
    } else if (
      (ranks[at - ROW - 1] ?? 0) & 1 || (ranks[at - ROW + 1] ?? 0) & 1 ||
      (ranks[at + ROW - 1] ?? 0) & 1 || (ranks[at + ROW + 1] ?? 0) & 1
    ) {
      far[at] = DEEPEST_PIXELS * THIRDS;
    }
  }
  return measure(far);
}

/** Rock on every side of a terrace, bright under the lip and dark at the foot. */
export function paintCliffs(
  { paint }: Easel,
  { ranks, biomes }: Record<"ranks" | "biomes", Mask>,
): void {
  const { crags, fine } = groundTextures();
  const rocks = BIOMES.map((biome) => pigmentOf(BIOME_COLOURS[biome].rock));
  const top = distanceToEdge(ranks, 1), foot = distanceToEdge(ranks, -1);
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const rank = ranks[at] ?? 0, was = paint[at] ?? 0;
      if ((rank & 1) === 0) {
        const isLip = ranks[at + ROW] === rank - 1 || ranks[at - ROW] === rank - 1 ||
          ranks[at - 1] === rank - 1 || ranks[at + 1] === rank - 1;
        if (isLip) paint[at] = (was & ~7) + 4;
        else if (ranks[at - SHADOW_PIXELS * ROW] === rank + 1 || ranks[at - ROW - 4] === rank + 1) {
          paint[at] = shaded(was);
        }
        continue;
      }
      const texel = texelOf(x, y), rock = rocks[biomes[at] ?? 0] ?? 0;
      const below = (top[at] ?? 0) / THIRDS, above = (foot[at] ?? 0) / THIRDS;
      // How the slope faces: the way in which the top gets further off.
      const east = ((top[at + 1] ?? 0) - (top[at - 1] ?? 0)) / (2 * THIRDS);
      const isFace = ranks[at - Math.ceil(below + 2) * ROW] === rank + 1;
      const fringe = isFace ? 2.6 + (fine[texelOf(x, 0)] ?? 0) * 5 : 0.2;
      if (below <= fringe) paint[at] = (was & ~7) + (below > fringe - 1 ? 1 : 2);
      else if (below <= fringe + 1) paint[at] = isFace ? (was & ~7) : rock;
      else if (above <= 1) paint[at] = rock;
      else {
        const overhang = isFace && below <= fringe + 3 ? 1.3 : 0;
        const light = 3.25 - 2.1 * below / (below + above) - east * 0.4 - overhang;
        paint[at] = rock + stepOf(light + (crags.crack[texel] ? -1.6 : crags.relief[texel] ?? 0));
      }
    }
  }
}
