import type { Tile } from "../../../core/mod.ts";
import { type Area, around } from "../../area.ts";
import { CELL, cellAt, Water } from "../../map/coarse_map.ts";
import type { Wilds } from "../../plan.ts";
import { cellUnder, middleOf } from "../../ways/country.ts";

/** Above this share of the highest peak, crags break up any level ground. */
const HIGHEST = 0.4;
/** In a square of this side that has no plain, lesser shelves must do. */
const DISTRICT_TILES = 48;
/** More than history could ever choose between. */
const MOST_WASTES = 6000;

/** Spots all over the mainland where the ground looks dry and level enough for a site. */
export function wastesOf(wilds: Wilds): Tile[] {
  const { map } = wilds, plains: Tile[] = [], shelves: Tile[] = [];
  for (let cell = 0; cell < map.mainland.length; cell++) {
    if (!map.mainland[cell] || (map.height[cell] ?? 0) > HIGHEST) continue;
    const [x, y] = middleOf(map, cell), pair = { x, y, width: CELL, height: CELL };
    if (!looksLevel(wilds, pair)) continue;
    const corner: Tile = [x + CELL / 2, y + CELL / 2];
    shelves.push(corner);
    if (looksLevel(wilds, around([x, y], CELL))) plains.push([x, y]);
  }
  const districtOf = ([x, y]: Tile): number =>
    Math.floor(y / DISTRICT_TILES) * wilds.size + Math.floor(x / DISTRICT_TILES);
  const served = new Set(plains.map(districtOf));
  const wastes = [...plains, ...shelves.filter((tile) => !served.has(districtOf(tile)))];
  const stride = Math.ceil(wastes.length / MOST_WASTES);
  return wastes.filter((_, n) => n % stride === 0);
}

/** Whether the coarse map has an area dry and on one terrace. Asking it draws no tiles. */
export function looksLevel({ map }: Wilds, { x, y, width, height }: Area): boolean {
  const level = map.level[cellUnder(map, [x, y])];
  for (let row = Math.floor(y / CELL); row * CELL < y + height; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
      const cell = cellAt(map.side, column, row);
      if (map.water[cell] !== Water.none || map.level[cell] !== level) return false;
    }
  }
  return true;
}
