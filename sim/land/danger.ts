import { clamp, type Tile } from "../core/mod.ts";
import { CELL, cellAt, placeOf } from "./map/coarse_map.ts";
import { type Biome, BIOMES, type LandPlan, type RemainsKind } from "./plan.ts";

/** A country's danger is the highest tier of foe that lives in it by day. */
export const DANGER = { quiet: 1, wild: 2, perilous: 3, deadly: 4 } as const;

export const DANGER_NAMES: Readonly<Record<number, string>> = Object.fromEntries(
  Object.entries(DANGER).map(([name, level]) => [level, name]),
);

/** All that danger follows from. Any map shows it, so a player can read what the server reads. */
export interface Bearings {
  /** Cells along a side, and an index in `BIOMES` for each cell. */
  side: number;
  biome: Uint8Array;
  settlements: readonly { centre: Tile }[];
  /** A course is x, y, x, y and so on. */
  roads: readonly { course: ArrayLike<number> }[];
  remains: readonly { kind: RemainsKind; centre: Tile }[];
}

export interface DangerMap {
  side: number;
  levels: Uint8Array;
}

/** Within this of a settlement's centre all is quiet, whatever the land. */
const HOME_COUNTRY_TILES = 64;

/** Beyond that, danger rises by one in this many tiles of meadow, and faster in harsher land. */
const TILES_A_LEVEL = 90;
const HARSHNESS: Readonly<Record<Biome, number>> = {
  meadow: 1,
  forest: 1.2,
  steppe: 1.2,
  moor: 1.4,
  taiga: 1.5,
  marsh: 1.7,
  tundra: 2,
  barrens: 2.2,
  highland: 2.4,
};

/** A road takes this much off the cells that it crosses and touches, and is never worse than wild. */
const ROAD_RELIEF = 1.5;

/** The dead do not rest in these. */
export const UNQUIET = ["ruin", "battlefield", "barrow"] as const;

export function bearingsOf({ map, settlements, roads, remains }: LandPlan): Bearings {
  return { side: map.side, biome: map.biome, settlements, roads, remains };
}

export function dangerMapOf({ side, biome, settlements, roads, remains }: Bearings): DangerMap {
  const wayside = waysideOf({ side, roads });
  const levels = biome.map((index, cell) => {
    const [column, row] = placeOf(side, cell);
    let squared = Infinity;
    for (const { centre } of settlements) {
      const dx = (column + 0.5) * CELL - centre[0], dy = (row + 0.5) * CELL - centre[1];
      squared = Math.min(squared, dx * dx + dy * dy);
    }
    const tiles = Math.min(side * CELL, Math.sqrt(squared));
    const harshness = HARSHNESS[BIOMES[index] ?? "meadow"];
    const rise = (tiles - HOME_COUNTRY_TILES) * harshness / TILES_A_LEVEL;
    return wayside[cell]
      ? clamp(DANGER.quiet + Math.ceil(rise - ROAD_RELIEF), DANGER.quiet, DANGER.wild)
      : clamp(DANGER.quiet + Math.ceil(rise), DANGER.quiet, DANGER.deadly);
  });
  for (const { kind, centre } of remains) {
    const cell = cellUnder(side, centre);
    if (UNQUIET.some((each) => each === kind) && levels[cell] === DANGER.quiet) {
      levels[cell] = DANGER.wild;
    }
  }
  return { side, levels };
}

/** Night makes all but quiet country one worse. */
export function dangerAt({ side, levels }: DangerMap, tile: Tile, isNight = false): number {
  const level = levels[cellUnder(side, tile)] ?? DANGER.quiet;
  return isNight && level > DANGER.quiet ? Math.min(DANGER.deadly, level + 1) : level;
}

function cellUnder(side: number, [x, y]: Tile): number {
  return cellAt(side, Math.floor(x / CELL), Math.floor(y / CELL));
}

function waysideOf({ side, roads }: Pick<Bearings, "side" | "roads">): Uint8Array {
  const wayside = new Uint8Array(side * side), verge = CELL * 3 / 4;
  for (const { course } of roads) {
    for (let at = 0; at < course.length; at += 2) {
      const x = course[at] ?? 0, y = course[at + 1] ?? 0;
      for (let row = Math.floor((y - verge) / CELL); row * CELL <= y + verge; row++) {
        for (let column = Math.floor((x - verge) / CELL); column * CELL <= x + verge; column++) {
          wayside[cellAt(side, column, row)] = 1;
        }
      }
    }
  }
  return wayside;
}
