import { hashPoint } from "../../core/mod.ts";
import { biomeOf } from "../map/biomes.ts";
import { CELL, cellAt, type CoarseMap, placeOf, Water } from "../map/coarse_map.ts";
import { richesOf } from "../map/riches.ts";
import { type Biome, RESOURCES, type Riches } from "../plan.ts";
import { isLand } from "./country.ts";

/** Of dry land, with its share of streets and plots. */
const TILES_A_BUILDING = 55;
/** A river's own cell is partly bank, and the far bank is harder to build on. */
const RIVER_CELL_DRY_SHARE = 0.5;
const MORNING_WALK_TILES = 64;
const MERIT = { river: 3, confluence: 1.5, sea: 1.6, lake: 2, level: 4, dry: 3, whim: 2.5 };
const HARDSHIP: Readonly<Record<Biome, number>> = {
  meadow: 0,
  forest: 0.3,
  steppe: 0.3,
  taiga: 0.5,
  moor: 0.8,
  marsh: 1.5,
  highland: 1.5,
  tundra: 1.5,
  barrens: 2,
};

/** A cell that a square could stand in. */
export interface Homestead {
  cell: number;
  worth: number;
  water: "sea" | "lake" | "river" | null;
  /** Whether the sea is within a short walk, whatever else is. */
  isCoastal: boolean;
  defence: number;
}

/** How a dry cell would do as a home. Null where the shore would come into its square. */
export function judgeHomestead(map: CoarseMap, cell: number, salt: number): Homestead | null {
  const { side, water, level } = map, [column, row] = placeOf(side, cell), here = level[cell] ?? 0;
  let river = 0, forks = 0, lake = 0, sea = 0, flat = 0, dry = 0, guarded = 0;
  for (let dy = -2; dy <= 2; dy++) {
    for (let dx = -2; dx <= 2; dx++) {
      const next = cellAt(side, column + dx, row + dy), steps = Math.abs(dx) + Math.abs(dy);
      const kind = water[next];
      if (isLand(map, next)) dry++;
      else if (steps <= 1) return null;
      if (steps <= 2 && kind === Water.sea) sea++;
      if (steps <= 2 && kind === Water.lake) lake++;
      if (kind === Water.river && steps === 1) river++;
      if (kind === Water.river && steps <= 3) forks++;
      if (level[next] === here) flat++;
      if (steps > 1 && (kind !== Water.none || (level[next] ?? 0) < here)) guarded++;
    }
  }
  const worth = (river > 0 ? MERIT.river - (river - 1) : 0) + (forks > 6 ? MERIT.confluence : 0) +
    (sea > 0 ? MERIT.sea : lake > 0 ? MERIT.lake : 0) +
    (flat * MERIT.level + dry * MERIT.dry) / 25 + hashPoint(column, row, salt) * MERIT.whim -
    HARDSHIP[biomeOf(map, cell)];
  return {
    cell,
    worth,
    water: sea > 0 ? "sea" : river > 0 ? "river" : lake > 0 ? "lake" : null,
    isCoastal: sea > 0,
    defence: Math.min(1, guarded / 16),
  };
}

/** Visits the cells whose middles are within so many tiles of a cell's. */
export function eachCellWithin(
  { side }: CoarseMap,
  { cell, tiles }: { cell: number; tiles: number },
  visit: (cell: number, tiles: number) => void,
): void {
  const [column, row] = placeOf(side, cell), reach = Math.floor(tiles / CELL);
  for (let y = Math.max(0, row - reach); y <= Math.min(side - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(side - 1, column + reach); x++) {
      const away = Math.sqrt((x - column) * (x - column) + (y - row) * (y - row)) * CELL;
      if (away <= tiles) visit(y * side + x, away);
    }
  }
}

/** How many buildings the mainland holds within so many tiles of a cell. */
export function roomWithin(
  map: CoarseMap,
  { cell, tiles, mainland }: { cell: number; tiles: number; mainland: Uint8Array },
): number {
  let cells = 0;
  eachCellWithin(map, { cell, tiles: tiles + CELL / 2 }, (next, away) => {
    const inside = Math.min(1, (tiles - away) / CELL + 0.5);
    if (mainland[next]) cells += inside * (map.water[next] ? RIVER_CELL_DRY_SHARE : 1);
  });
  return Math.floor(cells * CELL * CELL / TILES_A_BUILDING);
}

/** Halfway between the average of the country about a cell and its best, which people seek out. */
export function richesAbout(map: CoarseMap, cell: number): Riches {
  const country: Riches[] = [], riches = richesOf(map, cell);
  eachCellWithin(map, { cell, tiles: MORNING_WALK_TILES }, (next) => {
    if (isLand(map, next)) country.push(richesOf(map, next));
  });
  for (const resource of RESOURCES) {
    const yields = country.map((there) => there[resource]);
    const average = yields.reduce((sum, share) => sum + share, 0) / yields.length;
    riches[resource] = (average + Math.max(...yields)) / 2;
  }
  return riches;
}
