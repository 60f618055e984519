import type { Tile } from "../../../core/mod.ts";
import { cellsBeside, Water } from "../../map/coarse_map.ts";
import type { Wilds } from "../../plan.ts";
import { mainlandOf, middleOf } from "../../ways/country.ts";

/** A cell may have this many neighbours that are wet or on another terrace. */
const MOST_BROKEN_SIDES = 1;
/** More than history could ever choose between. */
const MOST_WASTES = 6000;

/** Spots all over the mainland where the ground looks dry and level enough for a site. */
export function wastesOf({ map }: Wilds): Tile[] {
  const mainland = mainlandOf(map), wastes: Tile[] = [];
  for (let cell = 0; cell < mainland.length; cell++) {
    if (!mainland[cell] || map.water[cell] !== Water.none) continue;
    const broken = cellsBeside(map.side, cell)
      .filter((next) => map.water[next] !== Water.none || map.level[next] !== map.level[cell]);
    if (broken.length <= MOST_BROKEN_SIDES) wastes.push(middleOf(map, cell));
  }
  const stride = Math.ceil(wastes.length / MOST_WASTES);
  return wastes.filter((_, n) => n % stride === 0);
}
