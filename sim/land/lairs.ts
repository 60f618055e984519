import { hashPoint, OVERWORLD, type Tile } from "../core/mod.ts";
import { apart, around, contains, everyTile } from "./area.ts";
import type { ChunkPlace } from "./chunk.ts";
import { areaOf, outdoors } from "./make_chunk.ts";
import { isOpenWater } from "./map/coarse_map.ts";
import { BIOMES, type Lair, type LandPlan } from "./plan.ts";
import { isSolid, isWay } from "./tiles.ts";
import { cellsNear } from "./wild/cells.ts";
import { gladeOf } from "./wild/footpaths.ts";

/** Beyond a settlement's radius, so that the walk to its wood meets only its own den. */
const QUIET_TILES = 28;

/** Each settlement's den, and at most one more lair in a glade of a wild chunk. */
export function lairsIn(plan: LandPlan, place: ChunkPlace): Lair[] {
  if (place.space !== OVERWORLD) return [];
  const area = areaOf(place);
  // A settlement's wood is forest, even where it stands in open country.
  const lairs = plan.settlements.filter(({ den }) => contains(area, ...den))
    .map(({ den }): Lair => ({ tile: den, biome: "forest" }));
  const isWild = (tile: Tile): boolean =>
    plan.settlements.every(({ centre, radiusTiles }) =>
      apart(centre, tile) > radiusTiles + QUIET_TILES
    );
  const glades = cellsNear(plan, area).filter((cell) => !isOpenWater(plan.map, cell))
    .map((cell) => gladeOf(plan, cell))
    .filter((tile) => contains(area, ...tile) && isWild(tile))
    .sort((a, b) => hashPoint(...a, plan.salts.lairs) - hashPoint(...b, plan.salts.lairs));
  for (const tile of glades) {
    const patch = outdoors(plan, around(tile, 1));
    const isClear = everyTile(
      patch.area,
      (x, y) => !isSolid(patch.groundAt(x, y), patch.propAt(x, y)) && !isWay(patch.groundAt(x, y)),
    );
    const biome = BIOMES[patch.biome[patch.indexOf(...tile)] ?? 0] ?? "meadow";
    if (isClear) return [...lairs, { tile, biome }];
  }
  return lairs;
}
