import { type Area, grown } from "../area.ts";
import { CELL, cellAt } from "../map/coarse_map.ts";
import { noise } from "../noise.ts";
import { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { raiseCliffs } from "./cliffs.ts";
import { pourWaters } from "./waters.ts";

/** Cliffs depend on tiles this far away. */
const MARGIN_TILES = 2;
const BIOME_STRAY_TILES = 22;

/** Ground, terraces and biomes with nothing on them. A tile is the same in any area it is made in. */
export function bareTerrain(wilds: Wilds, area: Area): Patch {
  const patch = new Patch(grown(area, MARGIN_TILES)), { map, salts } = wilds;
  patch.each(MARGIN_TILES, (x, y, index) => {
    const dx = (noise(x / 11, y / 11, salts.biomes) - 0.5) * BIOME_STRAY_TILES;
    const dy = (noise(x / 11, y / 11, salts.biomes + 1) - 0.5) * BIOME_STRAY_TILES;
    const cell = cellAt(map.side, Math.floor((x + dx) / CELL), Math.floor((y + dy) / CELL));
    patch.biome[index] = map.biome[cell] ?? 0;
  });
  raiseCliffs(patch, wilds);
  pourWaters(patch, wilds);
  return patch.cropped(area);
}
