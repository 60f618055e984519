import type { Tile } from "../../core/mod.ts";
import { type Area, around, contains, SIDES, tilesIn } from "../../land/area.ts";
import { Ground, isSolid, Prop } from "../../land/mod.ts";
import type { FloorTiles, RoomLayout, SiteLayout } from "../../land/sites/layout.ts";
import { Charted, type RoomChart } from "./messages.ts";

/** A room's chart, and the tiles from which the room is seen, by their indexes in its floor. */
export interface Survey {
  chart: RoomChart;
  inSight: ReadonlySet<number>;
}

/** Nothing is seen beyond these until someone has stepped where they stood. */
const SCREENS: readonly Prop[] = [
  Prop.lockedDoor,
  Prop.greatDoor,
  Prop.barredDoor,
  Prop.crackedWall,
  Prop.falseWall,
  Prop.thicket,
];

/** A north wall stands this tall. */
const WALL_TILES = 2;

const surveys = new WeakMap<SiteLayout, Survey[]>();

export function surveysOf(layout: SiteLayout): Survey[] {
  return surveys.getOrInsertComputed(layout, () => layout.rooms.map((it) => survey(layout, it)));
}

function survey({ floors, rooms }: SiteLayout, room: RoomLayout): Survey {
  const { id, floor, area, haven } = room, tiles = floors[floor] as FloorTiles;
  const others = rooms.filter((other) => other.floor === floor && other !== room);
  const indexOf = ([x, y]: Tile): number => y * tiles.width + x;
  const isRock = (tile: Tile): boolean =>
    [Ground.wall, Ground.void, undefined].includes(tiles.ground[indexOf(tile)] as 0) &&
    !SCREENS.includes(tiles.prop[indexOf(tile)] as Prop);
  const reached = [haven], inSight = new Set([indexOf(haven)]);
  for (const [x, y] of reached) {
    if (SCREENS.includes(tiles.prop[indexOf([x, y])] as Prop)) continue;
    for (const [dx, dy] of SIDES) {
      const tile: Tile = [x + dx, y + dy];
      if (inSight.has(indexOf(tile)) || isRock(tile)) continue;
      if (others.some((other) => contains(other.area, ...tile))) continue;
      inSight.add(indexOf(tile));
      reached.push(tile);
    }
  }
  const bounds = boundsOf(reached),
    charted = new Array<number>(bounds.width * bounds.height).fill(0);
  const chart = (tile: Tile, as: number): void => {
    charted[(tile[1] - bounds.y) * bounds.width + tile[0] - bounds.x] = as;
  };
  const plain = reached.filter((tile) => chartedAs(tiles, indexOf(tile)) !== Charted.wall);
  for (const tile of plain) {
    const walls = { ...around(tile, 1), y: tile[1] - WALL_TILES, height: WALL_TILES + 2 };
    for (const wall of tilesIn(walls)) chart(wall, Charted.wall);
  }
  for (const tile of plain) chart(tile, chartedAs(tiles, indexOf(tile)));
  return { chart: { id, floor, room: area, bounds, tiles: charted }, inSight };
}

function chartedAs(tiles: FloorTiles, index: number): number {
  const ground = tiles.ground[index] as Ground, prop = tiles.prop[index] as Prop;
  if (prop === Prop.falseWall || prop === Prop.crackedWall) return Charted.wall;
  if (ground === Ground.pit) return Charted.pit;
  if (ground === Ground.water || ground === Ground.basin) return Charted.water;
  return isSolid(ground, prop) && !SCREENS.includes(prop) ? Charted.furniture : Charted.floor;
}

/** With room for the walls. */
function boundsOf(tiles: readonly Tile[]): Area {
  const xs = tiles.map(([x]) => x), ys = tiles.map(([, y]) => y);
  const x = Math.min(...xs) - 1, y = Math.min(...ys) - WALL_TILES;
  return { x, y, width: Math.max(...xs) + 2 - x, height: Math.max(...ys) + 2 - y };
}
