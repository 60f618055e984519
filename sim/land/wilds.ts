import type { Seed } from "../core/mod.ts";
import { spreadBiomes } from "./map/biomes.ts";
import { CELL } from "./map/coarse_map.ts";
import { raiseHeights } from "./map/heights.ts";
import { runRivers } from "./map/rivers.ts";
import { cutTerraces } from "./map/terraces.ts";
import type { Wilds } from "./plan.ts";

/** Tiles along the side of a world. */
export const LAND_SIZE = { least: 512, usual: 2048, most: 8192 } as const;

/** Told each stage as it starts, with the share of the work that is done. */
export type Progress = (stage: string, share: number) => void;

/** The continent before anyone has landed. */
export function raiseWilds(seed: Seed, { size }: { size: number; progress?: Progress }): Wilds {
  const { least, most } = LAND_SIZE;
  if (!Number.isInteger(size) || size < least || size > most) {
    throw new RangeError(`A world's size is a whole number from ${least} to ${most}, not ${size}.`);
  }
  const heights = raiseHeights(Math.floor(size / CELL), seed.salt("heights"));
  const drainage = runRivers(heights, seed.salt("drainage"));
  const level = cutTerraces(drainage, seed.salt("terraces"));
  const biome = spreadBiomes(drainage, seed.salt("weather"));
  return { size, map: { ...drainage, level, biome }, salts: saltsOf(seed) };
}

function saltsOf(seed: Seed): Wilds["salts"] {
  return {
    cliffs: seed.salt("cliffs"),
    shores: seed.salt("shores"),
    rivers: seed.salt("rivers"),
    ponds: seed.salt("ponds"),
    biomes: seed.salt("biomes"),
    plants: seed.salt("plants"),
    lairs: seed.salt("lairs"),
  };
}
