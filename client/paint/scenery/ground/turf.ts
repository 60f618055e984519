import { BIOME_COLOURS } from "../../../../content/art/scenery/ramps.ts";
import { BIOMES, CHUNK_SPAN, type Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Easel, pigmentOf, pixelOf } from "./easel.ts";
import { type Mask, spread } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

/** The index in `BIOMES` for each pixel, with a ragged edge between two. */
export function biomesOf({ chunk }: Easel): Mask {
  return spread(chunk.biome, { fray: 0.55, wander: 0.4 });
}

/** Grass everywhere, in sunny drifts, and darker among trees. All else is painted over it. */
export function paintTurf(easel: Easel, biomes: Mask): void {
  const { fine, medium, broad } = groundTextures(), { paint, chunk } = easel;
  const grasses = BIOMES.map((biome) => pigmentOf(BIOME_COLOURS[biome].grass));
  const isTree = Array.from(chunk.prop, (prop) => PROP_RULES[prop as Prop].cut?.harvest === "tree");
  const treesRound = (cell: number): number =>
    [-CHUNK_SPAN, 0, CHUNK_SPAN].reduce(
      (sum, row) =>
        sum + +!!isTree[cell + row - 1] + +!!isTree[cell + row] + +!!isTree[cell + row + 1],
      0,
    );
  const gloom = spread(isTree.map((_, cell) => Math.min(2, treesRound(cell))), {
    fray: 0.5,
    wander: 0.4,
  });
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const texel = texelOf(x, y);
      const sun = (broad[texel] ?? 0) + (fine[texel] ?? 0) * 0.13 + (medium[texel] ?? 0) * 0.15;
      const step = sun > (gloom[at] ?? 0) * 0.3 - 0.03 ? 3 : 2;
      paint[at] = (grasses[biomes[at] ?? 0] ?? 0) + step;
    }
  }
}
