import { apart, around, cheapestFirst, tilesIn } from "../area.ts";
import type { Charter } from "../charter.ts";
import { CELL, cellAt, type CoarseMap, downstreamOf, placeOf, Water } from "../map/coarse_map.ts";
import type { Wilds } from "../plan.ts";
import { isHillside, reachOf } from "./form.ts";

/** The share of a settlement's reach that is made level. A hill town keeps more of its terraces. */
const LEVEL_SHARE = { plain: 0.85, hill: 0.55 };
/** Beyond the level ground, a terrace is let rise or fall once in this many tiles. */
const TERRACE_TILES = 26;
const OUTSKIRTS_TILES = 14;

/** Eases the terraces under each settlement towards that of its square. No water is disturbed. */
export function gradeGround({ map }: Wilds, charters: readonly Charter[]): void {
  const squares = new Set(charters.map((charter) => cellUnder(map, charter)));
  for (const charter of charters) {
    const { centre } = charter.prospect, reach = reachOf(charter), own = cellUnder(map, charter);
    const levelTiles = reach * LEVEL_SHARE[isHillside(charter) ? "hill" : "plain"];
    const near = tilesIn(around(placeOf(map.side, own), Math.ceil(reach / CELL) + 1))
      .map(([column, row]) => ({
        cell: cellAt(map.side, column, row),
        tiles: apart([(column + 0.5) * CELL, (row + 0.5) * CELL], centre),
      }))
      .filter(({ cell, tiles }) => tiles < reach + OUTSKIRTS_TILES && !squares.has(cell));
    const cells = cheapestFirst(near, ({ tiles }) => tiles), level = map.level[own] ?? 0;
    for (let isMoving = true; isMoving;) {
      isMoving = false;
      for (const { cell, tiles } of cells) {
        const off = (map.level[cell] ?? 0) - level;
        const allowed = Math.max(0, Math.ceil((tiles - levelTiles) / TERRACE_TILES));
        const eased = level + off - Math.sign(off);
        if (Math.abs(off) <= allowed || !mayLieAt(map, { cell, level: eased })) continue;
        map.level[cell] = eased;
        isMoving = true;
      }
    }
  }
}

function cellUnder(map: CoarseMap, { prospect: { centre: [x, y] } }: Charter): number {
  return cellAt(map.side, Math.floor(x / CELL), Math.floor(y / CELL));
}

/** Whether a cell could be on a terrace with no cliff twice as high, and no water running uphill. */
function mayLieAt(map: CoarseMap, { cell, level }: { cell: number; level: number }): boolean {
  const water = map.water[cell] ?? Water.none;
  if (water >= Water.lake) return false;
  if (water === Water.river && level < (map.level[downstreamOf(map, cell)] ?? 0)) return false;
  return tilesIn(around(placeOf(map.side, cell), 1)).every((place) => {
    const next = cellAt(map.side, ...place), theirs = map.level[next] ?? 0;
    const feeds = map.water[next] !== Water.none && downstreamOf(map, next) === cell;
    const isBank = map.water[next] === Water.lake && level < (map.level[cell] ?? 0);
    return next === cell ||
      Math.abs(theirs - level) <= 1 && !(feeds && level > theirs) && !(isBank && level < theirs);
  });
}
