import type { Tile } from "../../core/mod.ts";
import { type Area, areaUnder, tilesIn } from "../area.ts";
import type { Tool } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import type { Site } from "./site.ts";

/** What stands in a work yard: the thing worked at, and what lies behind it and by the wall. */
export interface Kit {
  tool: Prop;
  back: Prop;
  side: Prop;
}

/** What lies beside a house. */
export type Yard = Kit | "garden";

const KITS: Readonly<Record<Tool, Kit | null>> = {
  anvil: { tool: Prop.anvil, back: Prop.trough, side: Prop.campfire },
  chopping_block: { tool: Prop.choppingBlock, back: Prop.logs, side: Prop.pot },
  crops: { tool: Prop.sacks, back: Prop.haystack, side: Prop.pot },
  flock: { tool: Prop.sheep, back: Prop.haystack, side: Prop.trough },
  herd: { tool: Prop.cow, back: Prop.haystack, side: Prop.trough },
  hives: { tool: Prop.beehive, back: Prop.beehive, side: Prop.flowers },
  loom: { tool: Prop.loom, back: Prop.flax, side: Prop.sacks },
  millstone: { tool: Prop.sacks, back: Prop.sacks, side: Prop.barrel },
  oven: { tool: Prop.oven, back: Prop.logs, side: Prop.sacks },
  workbench: { tool: Prop.workbench, back: Prop.logs, side: Prop.crate },
  vat: { tool: Prop.vat, back: Prop.barrel, side: Prop.barrel },
  kiln: { tool: Prop.kiln, back: Prop.none, side: Prop.pot },
  hides: { tool: Prop.hideFrame, back: Prop.hideFrame, side: Prop.vat },
  nets: { tool: Prop.netRack, back: Prop.crate, side: Prop.barrel },
  ore: { tool: Prop.oreCart, back: Prop.oreRock, side: Prop.crate },
  stone: { tool: Prop.stoneBlocks, back: Prop.stoneBlocks, side: Prop.rock },
  arms: { tool: Prop.target, back: Prop.crate, side: Prop.barrel },
  books: null,
  herbs: { tool: Prop.herbRack, back: Prop.sunflower, side: Prop.pot },
  wares: { tool: Prop.crate, back: Prop.barrel, side: Prop.sacks },
};
const GARDEN = { width: 4, height: 3 };
const GARDEN_BACKS = [Prop.sunflower, Prop.sunflower, Prop.flax, Prop.cabbage, Prop.berryBush];

export const FENCES = { west: Prop.fence, east: Prop.wattle } as const;

export function kitOf(tools: readonly Tool[]): Kit | null {
  return tools.map((tool) => KITS[tool]).find((kit) => kit !== null) ?? null;
}

export function sizeOf(yard: Yard | null): Pick<Area, "width" | "height"> {
  if (yard === null) return { width: 0, height: 0 };
  return yard === "garden" ? GARDEN : { width: 2 + areaUnder(yard.tool, [0, 0]).width, height: 2 };
}

/** Lays out a work yard that is open to the south. `side` is 1 if it lies east of its house. */
export function layWorkYard(
  site: Site,
  { kit, area, side }: { kit: Kit; area: Area; side: number },
): { yard: Tile; stack: Tile } {
  const foot = area.y + 1, byWall = side > 0 ? area.x : area.x + area.width - 1, x = byWall + side;
  for (const tile of tilesIn(area)) site.take(tile, tile[1] === foot ? Ground.road : Ground.grass);
  site.take([x, area.y], Ground.road, Prop.part);
  site.stand([byWall, foot], kit.side);
  site.stand([byWall, area.y], kit.side === Prop.flowers ? kit.back : Prop.bush);
  site.stand([x + side, area.y], kit.back);
  site.stand([side > 0 ? x + 1 : area.x, foot], kit.tool);
  return { yard: [x, foot], stack: [x, area.y] };
}

/** A few rows of greens behind a fence, with a gap to the street. */
export function layGarden(site: Site, area: Area): void {
  const { random, style } = site, back = random.pick(GARDEN_BACKS);
  const gap = area.x + random.between(1, 2);
  for (const [x, y] of tilesIn(area)) {
    if (y < area.y + 2) site.take([x, y], Ground.soil, y === area.y ? back : Prop.cabbage);
    else site.take([x, y], Ground.grass, x === gap ? Prop.none : FENCES[style]);
  }
}
