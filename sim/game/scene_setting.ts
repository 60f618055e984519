// What stories ask of the ground: where something grows, and room to set things out.
import { squareAt } from "../action/terrain.ts";
import { centreOf, OVERWORLD, type Spot, TICKS_PER_HOUR, TILE, type Tile } from "../core/mod.ts";
import { bestOf } from "../folk/history/reckoning.ts";
import { apart, around, everyTile, SIDES, tilesIn } from "../land/area.ts";
import { PROP_RULES } from "../land/tile_rules.ts";
import { Ground, Prop } from "../land/tiles.ts";
import { SCENERY, type Scenery } from "../story/scenery.ts";
import { Foreground } from "./foreground.ts";
import { Sights } from "./sights.ts";
import { World } from "./world.ts";

const SOUGHT_TILES = 40;
const SET_OUT = { tiles: 6, ticks: 2 * TICKS_PER_HOUR } as const;
const PLAIN: readonly Ground[] = [Ground.grass, Ground.sand, Ground.mud];

/** The ring of tiles that are so many from a middle. */
function ringOf([x, y]: Tile, tiles: number): Tile[] {
  return Array.from({ length: 2 * tiles }, (_, at): Tile[] => [
    [x - tiles + at, y - tiles],
    [x + tiles, y - tiles + at],
    [x + tiles - at, y + tiles],
    [x - tiles, y + tiles - at],
  ]).flat();
}

/** The nearest thing of some harvests that stands outdoors with open ground beside it. */
export function growthNear({ land }: World, spot: Spot, harvests: readonly string[]): Spot | null {
  const { terrain } = land, { x, y } = squareAt(land.outdoorsOf(spot));
  const isWanted = ([x, y]: Tile): boolean =>
    harvests.includes(PROP_RULES[terrain.propAt({ space: OVERWORLD, x, y })].cut?.harvest ?? "") &&
    SIDES.some(([dx, dy]) => !terrain.isSolid(OVERWORLD, x + dx, y + dy));
  for (let tiles = 1; tiles <= SOUGHT_TILES; tiles++) {
    const found = bestOf(ringOf([x, y], tiles).filter(isWanted), (tile) => -apart(tile, [x, y]));
    if (found) return centreOf(found);
  }
  return null;
}

/** Each stands with open ground all round it, so that together they bar no way. */
export function setOut(
  world: World,
  { things, spot }: { things: readonly Scenery[]; spot: Spot },
  { foreground, sights }: { foreground: Foreground; sights: Sights },
): void {
  const { land, time } = world, { terrain } = land, { x, y } = squareAt(land.outdoorsOf(spot));
  const isFit = (tile: Tile): boolean => {
    const square = { space: OVERWORLD, x: tile[0], y: tile[1] };
    return PLAIN.includes(terrain.groundAt(square)) && terrain.propAt(square) === Prop.none &&
      everyTile(around(tile, 1), (x, y) => !terrain.isSolid(OVERWORLD, x, y)) &&
      !land.plots.tends(square) && foreground.heroesNear(centreOf(tile), 2 * TILE).length === 0;
  };
  let middle: Tile = [x, y];
  for (const thing of things) {
    const tile = tilesIn(around(middle, SET_OUT.tiles)).filter(isFit)
      .sort((a, b) => apart(a, middle) - apart(b, middle))[0];
    if (!tile) return;
    if (thing === things[0]) middle = tile;
    const square = { space: OVERWORLD, x: tile[0], y: tile[1] }, prop = SCENERY[thing];
    land.scar(square, { prop, healsAt: time + SET_OUT.ticks });
    sights.announce(square, { kind: "prop", space: OVERWORLD, change: [...tile, prop], by: null });
  }
}
