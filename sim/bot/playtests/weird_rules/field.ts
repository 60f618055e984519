import { Terrain } from "../../../action/terrain.ts";
import { OVERWORLD, type Random, type Tile } from "../../../core/mod.ts";
import { apart, everyTile, tilesIn } from "../../../land/area.ts";
import { CHUNK, Ground, type LandPlan, makeChunk } from "../../../land/mod.ts";

/** Room for every scenario, about the tile that the bot starts on. */
const FIELD = { west: 7, east: 13, north: 2, south: 2 };

/** Beyond a settlement's edge by this much, no neighbour joins in a fight. */
const PRIVACY_TILES = 40;

/** A tile in open ground, found apart from any game so that looking for it changes none. */
export function fieldIn(plan: LandPlan, random: Random): Tile {
  const terrain = new Terrain((place) => makeChunk(plan, place)), side = plan.size / CHUNK - 2;
  const { west, east, north, south } = FIELD, width = west + 1 + east, height = north + 1 + south;
  const isOpen = (x: number, y: number): boolean =>
    !terrain.isSolid(OVERWORLD, x, y) &&
    terrain.groundAt({ space: OVERWORLD, x, y }) !== Ground.doorway;
  for (const [column, row] of random.shuffled(tilesIn({ x: 1, y: 1, width: side, height: side }))) {
    const corner: Tile = [column * CHUNK, row * CHUNK];
    const isOverlooked = plan.settlements
      .some(({ centre, radiusTiles }) => apart(centre, corner) < radiusTiles + PRIVACY_TILES);
    if (isOverlooked) continue;
    const corners = { x: corner[0], y: corner[1], width: CHUNK - width, height: CHUNK - height };
    const found = tilesIn(corners).find(([x, y]) => everyTile({ x, y, width, height }, isOpen));
    if (found) return [found[0] + west, found[1] + north];
  }
  throw new Error("This world has no open field to stage the weird in.");
}
