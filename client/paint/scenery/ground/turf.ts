import { BIOME_COLOURS } from "../../../../content/art/scenery/biomes.ts";
import {
  BIOMES,
  type Chunk,
  CHUNK_SPAN,
  Ground,
  noise,
  Prop,
  PROP_RULES,
} from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Easel, pigmentOf, pixelOf } from "./easel.ts";
import { type Mask, spread } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** The index in `BIOMES` for each pixel, with a ragged edge between two. */
export function biomesOf({ chunk }: Easel): Mask {
  return spread(chunk.biome, { fray: 0.55, wander: 0.4 });
}

/** How sunny the noise must be for bright grass: on a cliff top, in the open, and in shade. */
const SUN_NEEDED = [-1, -0.03, 0.3, 1];
const BARE_BELOW = -0.24;
const DRIFTS = CHUNK_PIXELS / 2;
const NEIGHBOURS = [-CHUNK_SPAN, 0, CHUNK_SPAN].flatMap((row) => [row - 1, row, row + 1]);

/** An index in `SUN_NEEDED` for each tile. Light above a cliff and shade below tell up from down. */
function gloomOf({ ground, prop, level }: Chunk): Uint8Array {
  const isTree = prop.map((kind) => +(PROP_RULES[kind as Prop].cut?.harvest === "tree"));
  return ground.map((_, cell) => {
    const cliff = NEIGHBOURS.find((step) => ground[cell + step] === Ground.cliff);
    if (ground[cell] === Ground.cliff) return 1;
    if (cliff !== undefined) return (level[cell + cliff] ?? 0) < (level[cell] ?? 0) ? 0 : 3;
    if (prop[cell] === Prop.tallGrass) return 3;
    return Math.min(3, NEIGHBOURS.reduce((trees, step) => trees + (isTree[cell + step] ?? 0), 1));
  });
}

/** Sunny drifts are too large to repeat unseen, so they are worked out, at every second pixel. */
function driftsOf(chunk: Chunk): Float32Array {
  const drifts = new Float32Array(DRIFTS * DRIFTS);
  for (let v = 0; v < DRIFTS; v++) {
    for (let u = 0; u < DRIFTS; u++) {
      const x = chunk.x * DRIFTS + u, y = chunk.y * DRIFTS + v;
      drifts[v * DRIFTS + u] = noise((x + y / 2) / 21, y / 13, 0) - 0.5;
    }
  }
  return drifts;
}

/** Grass everywhere, in sunny drifts, and darker among trees. All else is painted over it. */
export function paintTurf(easel: Easel, biomes: Mask): void {
  const { fine, medium, streaks } = groundTextures(), { paint, chunk } = easel;
  const grasses = BIOMES.map((biome) => pigmentOf(BIOME_COLOURS[biome].grass));
  const bares = BIOMES.map((biome) => BIOME_COLOURS[biome].patch).map((ramp) =>
    ramp && pigmentOf(ramp)
  );
  const gloom = spread(gloomOf(chunk), { fray: 0.5, wander: 0.4 });
  const broad = driftsOf(chunk);
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const texel = texelOf(x, y);
      const sun = (broad[(y >> 1) * DRIFTS + (x >> 1)] ?? 0) + (fine[texel] ?? 0) * 0.13 +
        (medium[texel] ?? 0) * 0.15;
      const step = sun > (SUN_NEEDED[gloom[at] ?? 0] ?? 0) ? 3 : 2;
      const bare = sun < BARE_BELOW ? bares[biomes[at] ?? 0] : undefined;
      if (bare === undefined) paint[at] = (grasses[biomes[at] ?? 0] ?? 0) + step;
      else paint[at] = bare + (sun + (streaks[texel] ?? 0) * 0.2 < BARE_BELOW - 0.09 ? 3 : 2);
    }
  }
}
