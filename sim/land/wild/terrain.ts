import { clamp } from "../../core/mod.ts";
import { type Area, grown } from "../area.ts";
import { fillNoise } from "../kernel/mod.ts";
import { CELL, cellAt, Water } from "../map/coarse_map.ts";
import { Patch } from "../patch.ts";
import type { Wilds } from "../plan.ts";
import { Ground } from "../tiles.ts";
import { Blend, cellsNear } from "./cells.ts";
import { type BlockLevels, blockLevelsNear, raiseCliffs, removeDrownedStairs } from "./cliffs.ts";
import { grainsOf } from "./grains.ts";
import { drawRivers } from "./streams.ts";
import { isClearOfCliffs, pourWaters } from "./waters.ts";

/** Pools depend on cliffs two tiles away, and those on terraces two tiles further. */
const MARGIN_TILES = 4;
const BIOME_STRAY_TILES = 28;
/** Naked rock breaks through between these heights, ever more thickly. */
const CRAG_HEIGHTS = { from: 0.36, thickest: 0.6 };
const CRAG_ABOVE = 0.58;

/** Ground, terraces and biomes with nothing on them. A tile is the same in any area it is made in. */
export function bareTerrain(wilds: Wilds, area: Area): Patch {
  return shapeGround(wilds, area).patch;
}

/** Bare terrain, with the terraces of the blocks around it. */
export function shapeGround(wilds: Wilds, area: Area): { patch: Patch; levels: BlockLevels } {
  const patch = new Patch(grown(area, MARGIN_TILES)), levels = blockLevelsNear(wilds, patch.area);
  layBiomes(patch, wilds);
  raiseCliffs(patch, { wilds, levels });
  pourWaters(patch, wilds);
  drawRivers(patch, { wilds, levels });
  bareCrags(patch, wilds);
  removeDrownedStairs(patch, MARGIN_TILES);
  return { patch: patch.cropped(area), levels };
}

function layBiomes({ area, biome }: Patch, wilds: Wilds): void {
  const { map } = wilds, cells = cellsNear(wilds, grown(area, (BIOME_STRAY_TILES - CELL) / 2));
  const first = map.biome[cells[0] ?? 0] ?? 0;
  biome.fill(first);
  if (cells.every((cell) => map.biome[cell] === first)) return;
  const { biomeX, biomeY } = grainsOf(wilds);
  const strayX = fillNoise(area, biomeX), strayY = fillNoise(area, biomeY);
  for (let index = 0, y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, index++) {
      const column = Math.floor((x + ((strayX[index] ?? 0) - 0.5) * BIOME_STRAY_TILES) / CELL);
      const row = Math.floor((y + ((strayY[index] ?? 0) - 0.5) * BIOME_STRAY_TILES) / CELL);
      biome[index] = map.biome[cellAt(map.side, column, row)] ?? 0;
    }
  }
}

function bareCrags(patch: Patch, wilds: Wilds): void {
  const { height, water } = wilds.map, { from, thickest } = CRAG_HEIGHTS;
  const bareness = new Blend(wilds, patch.area, (cell) => {
    const share = ((height[cell] ?? 0) - from) / (thickest - from);
    return share > 0 && water[cell] === Water.none ? clamp(0.7 + 0.3 * share, 0, 1) : 0;
  });
  if (bareness.isEven && bareness.at(patch.area.x, patch.area.y) === 0) return;
  const crags = fillNoise(patch.area, grainsOf(wilds).crags);
  patch.each(MARGIN_TILES, (x, y, index) => {
    const isCrag = patch.ground[index] === Ground.grass &&
      (crags[index] ?? 0) * bareness.at(x, y) > CRAG_ABOVE && isClearOfCliffs(patch, index);
    if (isCrag) patch.ground[index] = Ground.crag;
  });
}
