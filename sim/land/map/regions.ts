import type { Tile } from "../../core/mod.ts";
import { type Biome, BIOMES, type Wilds } from "../plan.ts";
import { CELL, cellTowards, isOpenWater, placeOf, USUAL_CELLS, Water } from "./coarse_map.ts";
import { coursesOf } from "./courses.ts";
import { massesOf, stepsFrom } from "./fields.ts";

export type RegionKind = "mountains" | "lake" | "river" | Biome;

/** A feature that is worth a name on a map. */
export interface Region {
  kind: RegionKind;
  /** Well inside it: where its name would be written. */
  centre: Tile;
  /** Its area in cells, or a river's length. */
  size: number;
}

/** Shares of the highest peak. */
const MOUNTAINS_ABOVE = 0.36;
/** The most of each kind that are notable on a map of `USUAL_CELLS` a side. */
const NOTABLE = { mountains: 5, lake: 5, river: 8, biome: 3 };
const LEAST_CELLS = { mountains: 12, lake: 4, river: 6, biome: 24 };

/** The share of the dry land that each biome covers. */
export function biomeSharesOf({ map }: Wilds): Record<Biome, number> {
  const land = map.biome.filter((_, cell) => !isOpenWater(map, cell));
  return Object.fromEntries(
    BIOMES.map((name, index) => [name, land.filter((n) => n === index).length / land.length]),
  ) as Record<Biome, number>;
}

/** The largest ranges, lakes, rivers and tracts of each biome. Highland counts as mountains. */
export function regionsOf({ map }: Wilds): Region[] {
  const { side, height, water, biome } = map;
  const notable = (masses: number[][], sort: keyof typeof NOTABLE): number[][] =>
    masses.filter(({ length }) => length >= LEAST_CELLS[sort])
      .slice(0, Math.ceil(NOTABLE[sort] * side / USUAL_CELLS));
  const tracts = (kind: RegionKind, belongs: (cell: number) => boolean): Region[] => {
    const sort = kind === "mountains" || kind === "lake" ? kind : "biome";
    const depth = stepsFrom(side, (cell) => !belongs(cell));
    const depthAround = (cell: number): number =>
      [0, 1, 2, 3].reduce((sum, way) => sum + (depth[cellTowards(side, cell, way)] ?? 0), 0);
    return notable(massesOf(side, belongs), sort).map((cells) => {
      const heart = cells.reduce((a, b) => depthAround(b) > depthAround(a) ? b : a);
      return { kind, centre: middleOf(side, heart), size: cells.length };
    });
  };
  const rivers = coursesOf(map).map((cells) => cells.filter((cell) => water[cell] === Water.river));
  return [
    ...tracts("mountains", (cell) => (height[cell] ?? 0) > MOUNTAINS_ABOVE),
    ...tracts("lake", (cell) => water[cell] === Water.lake),
    ...notable(rivers.sort((a, b) => b.length - a.length), "river").map((cells): Region => ({
      kind: "river",
      centre: middleOf(side, cells[cells.length >> 1] ?? 0),
      size: cells.length,
    })),
    ...BIOMES.flatMap((kind, index) =>
      kind === "highland"
        ? []
        : tracts(kind, (cell) =>
          biome[cell] === index && !isOpenWater(map, cell) &&
          (height[cell] ?? 0) <= MOUNTAINS_ABOVE)
    ),
  ];
}

function middleOf(side: number, cell: number): Tile {
  const [column, row] = placeOf(side, cell);
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}
