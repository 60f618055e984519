// Where banners, shrines and works stand. Each place is chosen when someone first comes, and kept.
import { squareKey } from "../../action/terrain.ts";
import { centreOf, OVERWORLD, type Records, type Table, TILE, type Tile } from "../../core/mod.ts";
import { apart, around, contains, everyTile, SIDES } from "../../land/area.ts";
import { Ground, Prop } from "../../land/tiles.ts";
import type { ShrineSite } from "../../society/faiths/faith.ts";
import type { Foreground } from "../foreground.ts";
import type { Sights } from "../sights.ts";
import type { World } from "../world.ts";

const SEARCHED_TILES = 700;
/** From a square's middle, a door, a haunt or another socket. */
const ELBOW_TILES = 3;
/** It goes no further than this for the sake of a better view. */
const CLOSE_TILES = 16;
const WAYS: readonly Ground[] = [Ground.road, Ground.path];
const FIRM: readonly Ground[] = [
  Ground.grass,
  Ground.cobbles,
  Ground.flagstones,
  Ground.sand,
  Ground.mud,
  ...WAYS,
];

export function socketsIn(records: Records): Table<string, Tile> {
  return records.table("sockets");
}

export function keyOfShrine({ settlement, faith }: ShrineSite): string {
  return `shrine ${settlement} ${faith}`;
}

/** The open tiles that can be walked to from one, the nearest first. */
export function groundAbout(
  { land: { terrain } }: World,
  start: Tile,
  most = SEARCHED_TILES,
): Tile[] {
  const tiles = [start],
    seen = new Set([squareKey({ space: OVERWORLD, x: start[0], y: start[1] })]);
  for (const [x, y] of tiles) {
    if (tiles.length >= most) break;
    for (const [dx, dy] of SIDES) {
      const tile: Tile = [x + dx, y + dy], square = { space: OVERWORLD, x: x + dx, y: y + dy };
      if (seen.has(squareKey(square))) continue;
      seen.add(squareKey(square));
      if (!terrain.isSolid(OVERWORLD, ...tile) && terrain.groundAt(square) !== Ground.doorway) {
        tiles.push(tile);
      }
    }
  }
  return tiles;
}

/** A flag flies three tiles above its foot, and to the east of its pole. */
function wouldHide([x, y]: Tile, behind: Tile): boolean {
  return contains({ x: x - 1, y: y - 3, width: 4, height: 3 }, ...behind);
}

export class Sockets {
  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; sights: Sights },
  ) {}

  /** Open on every side, so that it bars no way; and off the road and out of people's way if it can be. */
  place(key: string, { near, prop }: { near: Tile; prop: Prop }): Tile {
    const { world } = this, sockets = socketsIn(world.records), known = sockets.find(key);
    if (known) return known;
    const { terrain, plots } = world.land, town = world.land.settlementAround(centreOf(near));
    const others = [...sockets.values()].filter((tile) => apart(tile, near) < SEARCHED_TILES / 10);
    const busy = town
      ? [town.board, ...town.haunts, ...town.buildings.flatMap(({ door, yard }) => [door, yard])]
      : [];
    const isOpen = (x: number, y: number): boolean => !terrain.isSolid(OVERWORLD, x, y);
    const fitting = groundAbout(world, near).filter((tile) => {
      const square = { space: OVERWORLD, x: tile[0], y: tile[1] };
      return !(town && wouldHide(tile, town.board)) && everyTile(around(tile, 1), isOpen) &&
        FIRM.includes(terrain.groundAt(square)) &&
        terrain.propAt(square) === Prop.none && !plots.tends(square) &&
        [near, ...others].every((other) => apart(other, tile) >= ELBOW_TILES) &&
        this.on.foreground.heroesNear(centreOf(tile), 2 * TILE).length === 0;
    });
    // A roof or a treetop to the south would hide it.
    const isInSight = ([x, y]: Tile): boolean =>
      everyTile({ x: x - 1, y: y + 2, width: 3, height: 2 }, isOpen);
    const isAside = (tile: Tile): boolean =>
      !WAYS.includes(terrain.groundAt({ space: OVERWORLD, x: tile[0], y: tile[1] })) &&
      busy.every((other) => apart(other, tile) >= ELBOW_TILES - 1);
    const close = fitting.filter((each) => apart(each, near) <= CLOSE_TILES);
    const tile = close.find((each) => isInSight(each) && isAside(each)) ??
      close.find(isInSight) ?? fitting[0];
    // With no room at all it stands where it was wanted, and can be walked through.
    if (tile) this.lay(tile, prop);
    sockets.put(key, [...tile ?? near]);
    return sockets.get(key);
  }

  lay([x, y]: Tile, prop: Prop): void {
    const square = { space: OVERWORLD, x, y };
    this.world.land.scar(square, { prop, healsAt: Number.MAX_SAFE_INTEGER });
    this.on.sights.announce(square, {
      kind: "prop",
      space: OVERWORLD,
      change: [x, y, prop],
      by: null,
    });
  }
}
