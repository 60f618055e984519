import type { Seed } from "../core/mod.ts";
import { spreadBiomes } from "./map/biomes.ts";
import { CELL } from "./map/coarse_map.ts";
import { raiseHeights } from "./map/heights.ts";
import { runRivers } from "./map/rivers.ts";
import { cutTerraces } from "./map/terraces.ts";
import type { LandPlan, Wilds } from "./plan.ts";
import { buildRoads } from "./roads.ts";
import { settle } from "./settle.ts";
import { Survey } from "./survey.ts";

/** Tiles along the side of a world. */
export const LAND_SIZE = { least: 512, usual: 2048, most: 8192 } as const;

export interface LandOptions {
  size: number;
  /** Told each stage as it starts, with the share of the work that is done. */
  progress?(stage: string, share: number): void;
}

export function planLand(seed: Seed, { size, progress }: LandOptions): LandPlan {
  const { least, most } = LAND_SIZE;
  if (!Number.isInteger(size) || size < least || size > most) {
    throw new RangeError(`A world's size is a whole number from ${least} to ${most}, not ${size}.`);
  }
  progress?.("heights", 0);
  const heights = raiseHeights(Math.floor(size / CELL), seed.salt("heights"));
  progress?.("rivers", 0.05);
  const drainage = runRivers(heights, seed.salt("drainage"));
  progress?.("terraces", 0.1);
  const level = cutTerraces(drainage, seed.salt("terraces"));
  progress?.("biomes", 0.15);
  const biome = spreadBiomes(drainage, seed.salt("weather"));
  const wilds: Wilds = { size, map: { ...drainage, level, biome }, salts: saltsOf(seed) };
  const survey = new Survey(wilds);
  progress?.("villages", 0.2);
  const settlements = settle(survey, seed);
  progress?.("roads", 0.6);
  const roads = buildRoads(survey, { settlements, salt: seed.salt("roads") });
  return { ...wilds, settlements, roads, works: survey.works() };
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
