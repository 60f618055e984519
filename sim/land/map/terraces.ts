import { noise } from "../noise.ts";
import { cellAt, downstreamOf, placeOf, Water } from "./coarse_map.ts";
import type { Drainage } from "./rivers.ts";

/** Terraces from the sea to the highest peak, knolls aside. */
const TERRACES = 7;
const KNOLL_CELLS = 1.7;
/** Dry ground stands a terrace higher where its noise passes this. */
const KNOLL_ABOVE = 0.56;

/** Steps the slopes into terraces, and breaks up the plains between rivers with knolls. */
export function cutTerraces(map: Drainage, salt: number): Uint8Array {
  const level = Uint8Array.from(map.height, (height, cell) => {
    const [column, row] = placeOf(map.side, cell);
    const isKnoll = map.water[cell] === Water.none &&
      noise(column / KNOLL_CELLS, row / KNOLL_CELLS, salt) > KNOLL_ABOVE;
    return Math.floor(height * TERRACES) + Number(isKnoll);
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
    const [column, row] = placeOf(map.side, cell), water = map.water[cell];
    for (let n = 0; n < 9; n++) {
      const next = cellAt(map.side, column + n % 3 - 1, row + Math.floor(n / 3) - 1);
      cap(next, water === Water.lake && map.water[next] === Water.lake ? here : here + 1);
    }
    if (water === Water.river || water === Water.lake) cap(downstreamOf(map, cell), here);
  });
  return changed;
}
