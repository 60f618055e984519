import { apart, around, cheapestFirst, tilesIn } from "../area.ts";
import type { Charter } from "../charter.ts";
import { CELL, cellAt, type CoarseMap, downstreamOf, placeOf, Water } from "../map/coarse_map.ts";
import type { Wilds } from "../plan.ts";
import { isHillside, reachOf } from "./form.ts";

/** The share of a settlement's reach that is made level. A hill town keeps more of its terraces. */
const LEVEL_SHARE = { plain: 1, hill: 0.6 };
/** Beyond the level ground, a terrace is let rise or fall once in this many tiles. */
const TERRACE_TILES = 26;
const OUTSKIRTS_TILES = 14;

/** Eases the terraces under each settlement towards that of its square. No river comes to climb. */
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
      .filter(({ tiles }) => tiles < reach + OUTSKIRTS_TILES);
    const level = map.level[own] ?? 0;
    for (const { cell, tiles } of cheapestFirst(near, ({ tiles }) => tiles)) {
      const allowed = Math.max(0, Math.ceil((tiles - levelTiles) / TERRACE_TILES));
      const off = (): number => (map.level[cell] ?? 0) - level;
      while (Math.abs(off()) > allowed && shift(map, { cell, by: -Math.sign(off()), squares }));
    }
  }
}

function cellUnder(map: CoarseMap, { prospect: { centre: [x, y] } }: Charter): number {
  return cellAt(map.side, Math.floor(x / CELL), Math.floor(y / CELL));
}

/**
 * Moves a cell up or down one terrace, and with it every cell that would else stand two terraces
 * off, or send water uphill. Moves nothing, and says so, if that would take in a square or a shore.
 */
function shift(
  map: CoarseMap,
  { cell, by, squares }: { cell: number; by: number; squares: ReadonlySet<number> },
): boolean {
  const moved = new Set([cell]);
  const flows = (from: number, to: number): boolean =>
    map.water[from] !== Water.none && downstreamOf(map, from) === to;
  for (const one of moved) {
    if (squares.has(one) || (map.water[one] ?? 0) >= Water.lake) return false;
    const level = (map.level[one] ?? 0) + by;
    for (const place of tilesIn(around(placeOf(map.side, one), 1))) {
      const next = cellAt(map.side, ...place), behind = (level - (map.level[next] ?? 0)) * by;
      const mustKeepUp = by > 0
        ? flows(next, one)
        : flows(one, next) || map.water[next] === Water.lake;
      if (behind > (mustKeepUp ? 0 : 1)) moved.add(next);
    }
  }
  for (const one of moved) map.level[one] = (map.level[one] ?? 0) + by;
  return true;
}
