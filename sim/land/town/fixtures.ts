import type { Tile } from "../../core/mod.ts";
import { areaUnder, everyTile, grown, lengthOf, tilesIn, wouldPinch } from "../area.ts";
import { PROP_RULES } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";

const VERGE_WITHIN_TILES = 40;
const POND = { width: { least: 6, most: 8 }, height: { least: 4, most: 5 } };

/** Stands a prop on ground that nobody wants, if it is in nobody's way. Says whether it did. */
export function standIfSpare(site: Site, tile: Tile, prop: Prop): boolean {
  const under = areaUnder(prop, tile);
  const fits = everyTile(under, (x, y) => site.isFree(x, y) || site.useAt(x, y) === Use.hidden) &&
    !(PROP_RULES[prop].solid && wouldPinch(under, (x, y) => site.isOpen(x, y)));
  if (fits) site.stand(tile, prop);
  return fits;
}

/** Stands a prop on the north side of a street, as near to a tile as it can. */
export function standOnVerge(site: Site, prop: Prop, near: Tile): Tile | null {
  return nearest(near, VERGE_WITHIN_TILES, (tile) => {
    const under = areaUnder(prop, tile);
    const isFaced = site.isAll({ ...under, y: tile[1] + 1, height: 1 }, Use.street);
    return isFaced && site.isAll(under, Use.free) && standIfSpare(site, tile, prop) ? tile : null;
  });
}

/** Digs a pond in ground of some use, with a bank to walk round. */
export function digPond(site: Site, wish: { near: Tile; within: number; use: Use }): void {
  const { random } = site, width = random.within(POND.width), height = random.within(POND.height);
  const area = nearest(wish.near, wish.within, ([x, y]) => {
    const area = { x: x - (width >> 1), y: y - (height >> 1), width, height };
    const fits = site.isAll(area, wish.use) &&
      everyTile(grown(area, 1), (u, v) => site.isOpen(u, v));
    return fits ? area : null;
  });
  if (area === null) return;
  for (const [x, y] of tilesIn(area)) {
    const dx = (x - area.x + 0.5) / width * 2 - 1, dy = (y - area.y + 0.5) / height * 2 - 1;
    const out = lengthOf(dx, dy) + random.next() * 0.1;
    if (out < 0.55) site.take([x, y], Ground.water, random.chance(0.3) ? Prop.lily : Prop.none);
    else if (out < 1) site.take([x, y], Ground.water);
    else site.stand([x, y], random.chance(0.5) ? Prop.reeds : Prop.none);
  }
}
