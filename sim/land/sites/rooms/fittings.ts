import type { Tile } from "../../../core/mod.ts";
import { around, cheapestFirst, SIDES, tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Chamber } from "./chamber.ts";

const SOUTH: Tile = [0, 1];

/** A place that is faced from the south, where a prop shows its front, is worth so long a walk. */
const FRONT_WORTH_TILES = 8;

/** Something that has been given a place, and the open tile from which it is reached. */
export interface Placing {
  tile: Tile;
  front: Tile;
}

interface Wish {
  near: Tile;
  /** The step from it to its front. */
  faces?: Tile;
  /** Whether it should have its back to a wall. */
  isBacked?: boolean;
}

/** Stands a prop as near as it will go to a place, and keeps its front clear from then on. */
export function install(chamber: Chamber, prop: Prop, wish: Wish): Placing {
  const { near, faces = SOUTH, isBacked = false } = wish, { sheet } = chamber;
  const costOf = ([x, y]: Tile): number =>
    Math.abs(x - near[0]) + Math.abs(y - near[1]) +
    (isBacked && sheet.isDug(x - faces[0], y - faces[1]) ? FRONT_WORTH_TILES : 0) +
    (isFooting(chamber, [x + faces[0], y + faces[1]]) ? 0 : 2 * FRONT_WORTH_TILES);
  const free = chamber.tiles.filter(([x, y]) => chamber.isFree(x, y));
  for (const tile of cheapestFirst(free, costOf)) {
    const front = [faces, ...SIDES].map(([dx, dy]): Tile => [tile[0] + dx, tile[1] + dy])
      .find((side) => isFooting(chamber, side));
    if (!front || !chamber.fits(around(tile, 0))) continue;
    sheet.set(tile, prop);
    chamber.claim([tile, front], "way");
    return { tile, front };
  }
  throw new RangeError(`A room has no place for prop ${prop}.`);
}

function isFooting(chamber: Chamber, [x, y]: Tile): boolean {
  return chamber.isOpen(x, y) && chamber.claimAt(x, y) !== "trap";
}

/** Against the north wall, so many tiles east of the axis. */
export function byNorthWall({ middle, area }: Chamber, east: number): Wish {
  return { near: [middle[0] + east, area.y], isBacked: true };
}

/** Stairs or a hole, with a clear landing. Whatever flanks it keeps passers-by from blundering in. */
export function openDoorway(
  chamber: Chamber,
  prop: Prop,
  { flank, ...wish }: Wish & { flank: Prop | null },
): Placing {
  const placing = install(chamber, prop, wish), { tile: [x, y], front } = placing;
  chamber.sheet.lay([x, y], Ground.doorway);
  chamber.claim([[2 * front[0] - x, 2 * front[1] - y]], "way");
  if (flank) { for (const dx of [-1, 1]) chamber.put(flank, [x + dx, y]); }
  chamber.claim(tilesIn(around(front, 1)), "way");
  return placing;
}

/** Things in a row in the middle of a room, on a rug between two lights. */
export function enthrone(chamber: Chamber, props: readonly Prop[], light: Prop): Tile[] {
  const row = chamber.centred(props.length, 1);
  const tiles = props.map((prop, n) => install(chamber, prop, { near: [row.x + n, row.y] }).tile);
  for (const x of [row.x - 1, row.x + row.width]) chamber.put(light, [x, row.y]);
  const dais = { x: row.x - 1, y: row.y - 1, width: row.width + 2, height: 3 };
  chamber.pave(dais, Ground.rug);
  chamber.claim(tilesIn(dais), "way");
  return tiles;
}
