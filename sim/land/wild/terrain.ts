import { type Area, grown } from "../area.ts";
import { CELL, cellAt } from "../map/coarse_map.ts";
import { noise } from "../noise.ts";
import { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { blockLevelsOf, raiseCliffs, removeDrownedStairs } from "./cliffs.ts";
import { drawRivers } from "./streams.ts";
import { pourWaters } from "./waters.ts";

/** Pools depend on cliffs two tiles away, and those on terraces two tiles further. */
const MARGIN_TILES = 4;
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
  const levels = blockLevelsOf(wilds);
  raiseCliffs(patch, { levels, salt: salts.cliffs });
  pourWaters(patch, wilds);
  drawRivers(patch, { wilds, levels });
  removeDrownedStairs(patch, MARGIN_TILES);
  return patch.cropped(area);
}
