import { BIOME_COLOURS, type BiomeColours } from "../../../../content/art/scenery/biomes.ts";
import { clamp, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import {
  BIOMES,
  cellOf,
  CHUNK,
  type Chunk,
  CHUNK_SPAN,
  type Grain,
} from "../../../../sim/land/mod.ts";
import { type Pigment, pigmentOf, pixelOf, ROW } from "./easel.ts";
import { AROUND, eachRun, type Mask } from "./masks.ts";
import { noiseOf, texelOf } from "./textures.ts";

/** How far one biome reaches into the next, in pixels. */
const REACH_PIXELS = 30;
/** From a cell to all within two tiles of it. */
const WITHIN_REACH = [
  ...new Set(AROUND.flatMap((first) => AROUND.map((second) => first + second))),
];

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
  const usual = biome[cellOf(CHUNK / 2, CHUNK / 2)] ?? 0,
    mask = new Uint8Array(ROW * ROW).fill(usual);
  if (biome.every((each) => each === usual)) return mask;
  const corner = cellOf(0, 0);
  eachRun((cell) => WITHIN_REACH.some((step) => biome[cell + step] !== usual), (left, y) => {
    for (
      let x = left, at = pixelOf(x, y), texel = texelOf(x, y);
      x < left + TILE_PIXELS;
      x++, at++, texel++
    ) {
      const column = x + (east[texel] ?? 0) >> 4, row = y + (south[texel] ?? 0) >> 4;
      mask[at] = biome[corner + row * CHUNK_SPAN + column] ?? 0;
    }
  });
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
