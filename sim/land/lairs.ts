import { hashPoint, OVERWORLD, type Tile } from "../core/mod.ts";
import { apart, around, contains, everyTile } from "./area.ts";
import { CHUNK, type ChunkPlace } from "./chunk.ts";
import { areaOf, outdoors } from "./make_chunk.ts";
import type { Patch } from "./patch.ts";
import { type Biome, BIOMES, type Lair, type LandPlan } from "./plan.ts";
import { Ground, isSolid } from "./tiles.ts";

const PLACES_TRIED = 8;
/** Beyond a settlement's radius, so that the walk to its wood meets only its own den. */
const QUIET_TILES = 28;

/** Each settlement's den, and at most one more lair in a clearing of a wild chunk. */
export function lairsIn(plan: LandPlan, place: ChunkPlace): Lair[] {
  if (place.space !== OVERWORLD) return [];
  const area = areaOf(place);
  const dens = plan.settlements.map(({ den }) => den).filter((den) => contains(area, ...den));
  const roll = (n: number): number =>
    1 + Math.floor(hashPoint(place.x, place.y, plan.salts.lairs + n) * (CHUNK - 2));
  const wild = Array.from(
    { length: PLACES_TRIED },
    (_, n): Tile => [area.x + roll(2 * n), area.y + roll(2 * n + 1)],
  ).find((tile) =>
    plan.settlements.every(({ centre, radiusTiles }) =>
      apart(centre, tile) > radiusTiles + QUIET_TILES
    ) && isClearing(outdoors(plan, around(tile, 1)))
  );
  const biomeAt = (tile: Tile): Biome =>
    BIOMES[outdoors(plan, around(tile, 0)).biome[0] ?? 0] ?? "meadow";
  return [
    // A settlement's wood is forest, even where it stands in open country.
    ...dens.map((tile): Lair => ({ tile, biome: "forest" })),
    ...wild ? [{ tile: wild, biome: biomeAt(wild) }] : [],
  ];
}

function isClearing(patch: Patch): boolean {
  return everyTile(
    patch.area,
    (x, y) => patch.groundAt(x, y) === Ground.grass && !isSolid(Ground.grass, patch.propAt(x, y)),
  );
}
