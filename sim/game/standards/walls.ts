import { centreOf, OVERWORLD, TILE, type Tile } from "../../core/mod.ts";
import { type Area, around, grown, wouldPinch } from "../../land/area.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Ground } from "../../land/tiles.ts";
import { heartOf, type Holding } from "../../society/factions/holdings.ts";
import { type Works, WORKS_PROPS } from "../../society/factions/works.ts";
import type { Foreground } from "../foreground.ts";
import type { World } from "../world.ts";
import type { Sockets } from "./sockets.ts";

/** Beyond the outermost roof. The stone goes outside the timber. */
const MARGIN_TILES = { stakes: 2, battlement: 4 };
const FORT_YARD_TILES = 7;
const BARE: readonly Ground[] = [Ground.grass, Ground.sand, Ground.mud, Ground.scree];

export function boundsOf(world: World, holding: Readonly<Holding>): Area {
  if (holding.site !== null) return around(heartOf(world, holding), FORT_YARD_TILES);
  const { buildings } = world.land.settlement(holding.settlement);
  const x = Math.min(...buildings.map((it) => it.x)), y = Math.min(...buildings.map((it) => it.y));
  const width = Math.max(...buildings.map((it) => it.x + it.width)) - x;
  return { x, y, width, height: Math.max(...buildings.map((it) => it.y + it.height)) + 1 - y };
}

/** Clockwise, so that each stretch grows from the last. */
function edgeOf({ x, y, width, height }: Area): Tile[] {
  const run = (length: number, tileAt: (step: number) => Tile): Tile[] =>
    Array.from({ length: length - 1 }, (_, step) => tileAt(step));
  return [
    ...run(width, (step) => [x + step, y]),
    ...run(height, (step) => [x + width - 1, y + step]),
    ...run(width, (step) => [x + width - 1 - step, y + height - 1]),
    ...run(height, (step) => [x, y + height - 1 - step]),
  ];
}

/** Builds a wall round a holding. It leaves every road and path open, and never closes a way. */
export function raiseWall(
  world: World,
  { holding, works: { look } }: { holding: Readonly<Holding>; works: Works },
  { sockets, foreground }: { sockets: Sockets; foreground: Foreground },
): void {
  const { terrain, plots } = world.land,
    margin = MARGIN_TILES[look === "stakes" ? look : "battlement"];
  const isOpen = (x: number, y: number): boolean => !terrain.isSolid(OVERWORLD, x, y);
  for (const [x, y] of edgeOf(grown(boundsOf(world, holding), margin))) {
    const square = { space: OVERWORLD, x, y }, prop = terrain.propAt(square);
    // What grows on the line is felled for it.
    const { solid, cut } = PROP_RULES[prop];
    const isFree = BARE.includes(terrain.groundAt(square)) && !plots.tends(square) &&
      (!solid || !!cut) &&
      foreground.heroesNear(centreOf([x, y]), 2 * TILE).length === 0;
    if (isFree && (solid || !wouldPinch({ x, y, width: 1, height: 1 }, isOpen))) {
      sockets.lay([x, y], WORKS_PROPS[look]);
    }
  }
}
