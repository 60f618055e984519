import { fractal } from "../noise.ts";
import { type Biome, BIOMES } from "../plan.ts";
import { cellsBeside, placeOf, Water } from "./coarse_map.ts";
import type { Drainage } from "./rivers.ts";

const WEATHER_CELLS = 8;
const HIGHLAND_ABOVE = 0.7;
const MARSH_BELOW = 0.3;

/** Biomes from height, wet and cold. The north-east is the cold corner. */
export function spreadBiomes(map: Drainage, salt: number): Uint8Array {
  return Uint8Array.from(map.height, (height, cell) => {
    const [column, row] = placeOf(map.side, cell);
    const x = column / WEATHER_CELLS, y = row / WEATHER_CELLS;
    const watered = cellsBeside(map.side, cell).some((next) => map.water[next] !== Water.none);
    const wet = fractal(x, y, salt) + (watered ? 0.04 : 0);
    const cold = (column - 0.5 * row) / map.side + 0.6 * fractal(x, y, salt + 10) - 0.05;
    return BIOMES.indexOf(biomeOf({ height, wet, cold }));
  });
}

function biomeOf({ height, wet, cold }: Record<"height" | "wet" | "cold", number>): Biome {
  if (height > HIGHLAND_ABOVE) return "highland";
  if (height < MARSH_BELOW && wet > 0.63) return "marsh";
  if (cold > 0.56 && wet > 0.44) return "taiga";
  return wet > 0.5 ? "forest" : "meadow";
}
