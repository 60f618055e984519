import type { Seed } from "../core/mod.ts";
import { spreadBiomes } from "./map/biomes.ts";
import { chooseWind, heatOf, rainOn } from "./map/climate.ts";
import { drawCoast, mainlandOf } from "./map/coast.ts";
import { erode, scoopLakes } from "./map/erosion.ts";
import { CELL } from "./map/coarse_map.ts";
import { layVeins, raiseHeights } from "./map/heights.ts";
import { runRivers } from "./map/rivers.ts";
import { cutTerraces } from "./map/terraces.ts";
import type { Wilds } from "./plan.ts";

/** Tiles along the side of a world. */
export const LAND_SIZE = { least: 512, usual: 2048, most: 8192 } as const;

/** Told each stage as it starts, with the share of the work that is done. */
export type Progress = (stage: string, share: number) => void;

/** The continent before anyone has landed. */
export function raiseWilds(
  seed: Seed,
  { size, progress }: { size: number; progress?: Progress },
): Wilds {
  const { least, most } = LAND_SIZE;
  if (!Number.isInteger(size) || size < least || size > most) {
    throw new RangeError(`A world's size is a whole number from ${least} to ${most}, not ${size}.`);
  }
  const side = Math.floor(size / CELL);
  progress?.("Raising the continent", 0);
  const coast = drawCoast(side, seed.stream("coast"));
  const ground = raiseHeights(coast, seed.stream("heights"));
  const wind = chooseWind(seed.stream("wind"));
  progress?.("Wearing down the mountains", 0.2);
  erode(ground, { rain: rainOn(ground, wind), salt: seed.salt("drainage") });
  progress?.("Running the rivers", 0.7);
  const rain = rainOn(ground, wind);
  scoopLakes(ground, { rain, random: seed.stream("lakes") });
  const drainage = runRivers(ground, { rain, salt: seed.salt("drainage") });
  progress?.("Greening the land", 0.8);
  const heat = heatOf(drainage, seed.stream("heat"));
  const climate = { ...drainage, rain, heat, mainland: mainlandOf(drainage) };
  const biome = spreadBiomes(climate, seed.stream("weather"));
  const level = cutTerraces({ ...drainage, biome }, seed.salt("terraces"));
  const veins = layVeins(side, seed.salt("veins"));
  return { size, map: { ...climate, biome, level, veins }, salts: saltsOf(seed) };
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
