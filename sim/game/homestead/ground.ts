import type { Terrain } from "../../action/terrain.ts";
import { OVERWORLD, type Tile } from "../../core/mod.ts";
import { SIDES } from "../../land/area.ts";
import { isSolid, PROP_RULES } from "../../land/tile_rules.ts";
import { Ground, Prop } from "../../land/tiles.ts";

export type IsOpen = (x: number, y: number) => boolean;

const FIRM: ReadonlySet<Ground> = new Set([Ground.grass, Ground.sand, Ground.scree, Ground.mud]);

/** Whether anything can be built on this. No road, trail, ford or stair is among them. */
export function isFirm(ground: Ground): boolean {
  return FIRM.has(ground);
}

/** Where a hero could walk, once they had cut all that can be cut. */
export function clearedIn(terrain: Terrain): IsOpen {
  return (x, y) => {
    const square = { space: OVERWORLD, x, y }, prop = terrain.propAt(square);
    return !isSolid(terrain.groundAt(square), PROP_RULES[prop].cut ? Prop.none : prop);
  };
}

export function keyOf([x, y]: Tile): number {
  return y * 0x10000 + x;
}

/** The keys of the tiles that can be walked to from one, as far as `most` of them. */
export function reachedFrom(start: Tile, isOpen: IsOpen, most = Infinity): Set<number> {
  const reached = new Set([keyOf(start)]), tiles = [start];
  for (const [x, y] of tiles) {
    if (reached.size >= most) break;
    for (const [dx, dy] of SIDES) {
      const tile: Tile = [x + dx, y + dy];
      if (reached.has(keyOf(tile)) || !isOpen(x + dx, y + dy)) continue;
      reached.add(keyOf(tile));
      tiles.push(tile);
    }
  }
  return reached;
}
