import { BIOME_COLOURS, type BiomeColours } from "../../../../content/art/scenery/biomes.ts";
import { clamp } from "../../../../sim/core/mod.ts";
import { BIOMES, cellOf, type Chunk, type Grain } from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Pigment, pigmentOf, pixelOf, ROW } from "./easel.ts";
import type { Mask } from "./masks.ts";
import { noiseOf, texelOf } from "./textures.ts";

/** How far one biome reaches into the next, in pixels. */
const REACH_PIXELS = 30;
/** Pixels worked out beyond the chunk, for the rocks that straddle its edge. */
const BRIM_PIXELS = 16;

/** From each pixel to the place whose biome it takes. */
type Strays = Record<"east" | "south", Int8Array>;

function straysOf(grain: Grain): Strays {
  const along = (salt: number): Int8Array =>
    new Int8Array(
      noiseOf({ ...grain, salt }).map((value) =>
        clamp(value * REACH_PIXELS * 2.4, -REACH_PIXELS, REACH_PIXELS)
      ),
    );
  return { east: along(grain.salt), south: along(grain.salt + 10) };
}

let blots: Strays | undefined, ripples: Strays | undefined;

function mingle({ biome }: Chunk, { east, south }: Strays): Mask {
  const mask = new Uint8Array(ROW * ROW).fill(biome[0] ?? 0), end = CHUNK_PIXELS + BRIM_PIXELS;
  if (biome.every((each) => each === biome[0])) return mask;
  const corner = cellOf(0, 0), down = cellOf(0, 1) - corner;
  for (let y = -BRIM_PIXELS; y < end; y++) {
    for (let x = -BRIM_PIXELS, at = pixelOf(x, y); x < end; x++, at++) {
      const texel = texelOf(x, y);
      const column = x + (east[texel] ?? 0) >> 4, row = y + (south[texel] ?? 0) >> 4;
      mask[at] = biome[corner + row * down + column] ?? 0;
    }
  }
  return mask;
}

/** The index in `BIOMES` for each pixel. Two that meet break into blots of each other. */
export function biomesOf(chunk: Chunk): Mask {
  return mingle(chunk, blots ??= straysOf({ salt: 30, span: 11, spanY: 8, octaves: 2 }));
}

/** The same for water, whose tints run together in long ripples. */
export function watersOf(chunk: Chunk): Mask {
  return mingle(chunk, ripples ??= straysOf({ salt: 50, span: 14, spanY: 1.5 }));
}

/** One of the biomes' ramps, by index in `BIOMES`. */
export function pigmentsOf(ramp: keyof BiomeColours): Pigment[] {
  return BIOMES.map((biome) => pigmentOf(BIOME_COLOURS[biome][ramp]));
}
