import { type BuildingId, clamp, type Seed, type SettlementId, type Tile } from "../core/mod.ts";
import { apart, cheapestFirst, SIDES, tilesIn } from "./area.ts";
import { CELL, cellAt, cellsBeside, type CoarseMap, Water } from "./map/coarse_map.ts";
import { BIOMES, type SettlementPlan, type Style, STYLES } from "./plan.ts";
import type { Survey } from "./survey.ts";
import { foundVillage } from "./village/mod.ts";

/** Each style has one village for each this many tiles of the map's side. */
const TILES_A_VILLAGE = 512;
const MOST_VILLAGES_A_STYLE = 8;
/** Far enough apart that neither's wood and den come near the other. */
const LEAST_SPACING_TILES = 130;
const SPACING_SHARE_OF_SIZE = 0.13;
/** Each side of the middle lies a borderland where neither style settles. */
const MARCH_SHARE_OF_SIZE = 0.04;

/** How far a square is moved towards its river or cliff, to bring that into sight. Best first. */
const LEANS_TILES = [12, 8, 4, 0];

interface Prospect {
  tile: Tile;
  worth: number;
  /** A step towards the river or cliff beside it. */
  lean: Tile;
}

/** Founds villages on the best sites, one of each style in turn, so the first two are the best. */
export function settle(survey: Survey, seed: Seed): SettlementPlan[] {
  const { size, map } = survey.wilds, random = seed.stream("sites");
  const count = clamp(Math.round(size / TILES_A_VILLAGE), 1, MOST_VILLAGES_A_STYLE);
  const spacing = Math.max(LEAST_SPACING_TILES, size * SPACING_SHARE_OF_SIZE);
  const sites = cheapestFirst(sitesOf(map), ({ worth }) => random.next() * 2 - worth);
  const settlements: SettlementPlan[] = [];
  const found = (style: Style): SettlementPlan | null => {
    for (const { tile, lean } of sites) {
      if ((tile[0] - size / 2) * (style === "west" ? -1 : 1) < size * MARCH_SHARE_OF_SIZE) continue;
      if (settlements.some(({ centre }) => apart(centre, tile) < spacing)) continue;
      for (const tiles of LEANS_TILES) {
        const site: Tile = [tile[0] + lean[0] * tiles, tile[1] + lean[1] * tiles];
        const village = foundVillage(survey, {
          id: settlements.length + 1 as SettlementId,
          firstBuilding: settlements.flatMap(({ buildings }) => buildings).length + 1 as BuildingId,
          style,
          site,
          random: seed.stream(`village ${site}`),
        });
        if (village) return village;
      }
    }
    return null;
  };
  for (let round = 0; round < count; round++) {
    for (const style of STYLES) {
      const village = found(style);
      if (village) settlements.push(village);
      else if (round === 0) throw new Error(`The ${style} has no room for a village.`);
    }
  }
  return settlements;
}

/** Every corner where four dry cells of the mainland meet, and how good a home it would be. */
function sitesOf(map: CoarseMap): Prospect[] {
  const mainland = mainlandOf(map);
  const cellsIn = (x: number, y: number, width: number, height = width): number[] =>
    tilesIn({ x, y, width, height }).map((place) => cellAt(map.side, ...place));
  return tilesIn({ x: 0, y: 0, width: map.side, height: map.side }).flatMap(([column, row]) => {
    const core = cellsIn(column - 1, row - 1, 2), level = map.level[core[0] ?? 0] ?? 0;
    if (!core.every((cell) => mainland.has(cell) && map.water[cell] === Water.none)) return [];
    const near = cellsIn(column - 2, row - 2, 4), north = cellsIn(column - 1, row - 2, 2, 1);
    const merits: [boolean, number][] = [
      [core.every((cell) => map.level[cell] === level), 20],
      [near.some((cell) => map.level[cell] !== level), 6],
      // A cliff to the north shows its face to the village.
      [north.some((cell) => (map.level[cell] ?? 0) > level), 2],
      [near.filter((cell) => map.water[cell] === Water.river).length >= 3, 3],
      [near.every((cell) => (map.water[cell] ?? 0) < Water.lake), 2],
      [near.every((cell) => isMild(map, cell)), 4],
      [core.every((cell) => BIOMES[map.biome[cell] ?? 0] === "meadow"), 1],
    ];
    const worth = merits.reduce((sum, [holds, merit]) => sum + (holds ? merit : 0), 0);
    const towards = (is: (cell: number) => boolean): Tile | undefined =>
      SIDES.findLast(([dx, dy]) =>
        cellsIn(column - 1 + dx, row - 1 + dy, 2).filter(is).length >= 2
      );
    const lean = towards((cell) => map.water[cell] === Water.river) ??
      towards((cell) => map.level[cell] !== level) ?? [0, 0];
    return [{ tile: [column * CELL, row * CELL] as const, worth, lean }];
  });
}

function isMild(map: CoarseMap, cell: number): boolean {
  const biome = BIOMES[map.biome[cell] ?? 0];
  return biome !== "marsh" && biome !== "highland";
}

/** The cells of the largest stretch of land. */
function mainlandOf(map: CoarseMap): Set<number> {
  const seen = map.water.map((water) => Number(water >= Water.lake));
  let largest = new Set<number>();
  for (let start = seen.indexOf(0); start >= 0; start = seen.indexOf(0, start)) {
    const land = new Set([start]);
    for (const cell of land) {
      seen[cell] = 1;
      for (const next of cellsBeside(map.side, cell)) if (!seen[next]) land.add(next);
    }
    if (land.size > largest.size) largest = land;
  }
  return largest;
}
