import type { Biome } from "../plan.ts";
import { biomeOf } from "./biomes.ts";
import { cellAt, cellTowards, type CoarseMap, downstreamOf, Water } from "./coarse_map.ts";
import { blurred, noiseField } from "./fields.ts";
import type { Drainage } from "./rivers.ts";

/** Terraces from the sea to the highest peak, knolls aside. A small map has room for fewer. */
const TERRACES = 10;
const CELLS_A_TERRACE = 7;
const KNOLL_CELLS = 1.9;
/** Dry ground stands a terrace higher where its noise passes this: mesas, tors and hummocks. */
const KNOLL_ABOVE: Readonly<Record<Biome, number>> = {
  meadow: 0.66,
  forest: 0.64,
  taiga: 0.62,
  marsh: 1,
  highland: 0.7,
  steppe: 0.76,
  moor: 0.58,
  tundra: 0.66,
  barrens: 0.5,
};

export function terracesOf(side: number): number {
  return Math.min(TERRACES, side / CELLS_A_TERRACE);
}

/** Steps the slopes into terraces, and breaks up the plains between rivers with knolls. */
export function cutTerraces(map: Drainage & Pick<CoarseMap, "biome">, salt: number): Uint8Array {
  const { side, water } = map, terraces = terracesOf(side);
  const knolls = noiseField(side, { salt, span: KNOLL_CELLS }), height = blurred(map.height, 1);
  const level = water.map((kind, cell) => {
    if (kind !== Water.none) return Math.floor((map.height[cell] ?? 0) * terraces);
    // A river needs a valley wide enough to walk beside it.
    const isKnoll = (knolls[cell] ?? 0) > KNOLL_ABOVE[biomeOf(map, cell)] &&
      [0, 1, 2, 3].every((towards) => water[cellTowards(side, cell, towards)] !== Water.river);
    return Math.floor((height[cell] ?? 0) * terraces) + Number(isKnoll);
  });
  while (wearDown(map, level));
  return level;
}

/** Lowers what stands two terraces over a neighbour, or over the water that runs into it. */
function wearDown(map: Drainage, level: Uint8Array): boolean {
  let changed = false;
  const cap = (cell: number, most: number): void => {
    if ((level[cell] ?? 0) <= most) return;
    level[cell] = most;
    changed = true;
  };
  level.forEach((here, cell) => {
    const column = cell % map.side, row = (cell - column) / map.side, water = map.water[cell];
    for (let n = 0; n < 9; n++) {
      const next = cellAt(map.side, column + n % 3 - 1, row + Math.floor(n / 3) - 1);
      cap(next, water === Water.lake && map.water[next] === Water.lake ? here : here + 1);
    }
    if (water === Water.river || water === Water.lake) cap(downstreamOf(map, cell), here);
  });
  return changed;
}
