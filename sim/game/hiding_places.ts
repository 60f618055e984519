import type { Obstacles } from "../action/terrain.ts";
import { centreOf, type Spot, type Tile, tileOf } from "../core/mod.ts";
import { apart, around, everyTile, SIDES, tilesIn } from "../land/area.ts";

/** Ground that joins this many tiles is open country, and not a pocket among trees or cliffs. */
const OPEN_COUNTRY_TILES = 400;
const HIDDEN_TILES = { least: 2, most: 6, inACrowd: 10 } as const;
const FURTHEST_TILES = 24;
/** For several things to lie apart. */
const ENOUGH_PLACES = 12;

/** Steps from a middle, the shortest first. */
const OUTWARDS = tilesIn(around([0, 0], FURTHEST_TILES)).sort((a, b) =>
  apart(a, [0, 0]) - apart(b, [0, 0])
);

function openingsIn(terrain: Obstacles, space: Spot["space"]): (tile: Tile) => boolean {
  return ([x, y]) => !terrain.isSolid(space, x, y);
}

/** The open tiles that join one, the nearest first, as far as it takes to know them for open country. */
function groundAround(start: Tile, isOpen: (tile: Tile) => boolean, seen: Set<string>): Tile[] {
  const ground = [start];
  seen.add(`${start}`);
  for (const [x, y] of ground) {
    if (ground.length >= OPEN_COUNTRY_TILES) break;
    for (const [dx, dy] of SIDES) {
      const tile: Tile = [x + dx, y + dy];
      if (!seen.has(`${tile}`) && isOpen(tile)) ground.push(tile);
      seen.add(`${tile}`);
    }
  }
  return ground;
}

export function isInOpenCountry({ space, x, y }: Spot, terrain: Obstacles): boolean {
  const start: Tile = [tileOf(x), tileOf(y)], isOpen = openingsIn(terrain, space);
  return isOpen(start) && groundAround(start, isOpen, new Set()).length >= OPEN_COUNTRY_TILES;
}

/** Open ground outdoors, a few tiles from a spot, that is not walled in or covered by a treetop. */
export function hidingPlaceNear(spot: Spot, terrain: Obstacles, luck: number): Spot {
  const middle: Tile = [tileOf(spot.x), tileOf(spot.y)], seen = new Set<string>();
  const isOpen = openingsIn(terrain, spot.space);
  for (const [dx, dy] of OUTWARDS) {
    const start: Tile = [middle[0] + dx, middle[1] + dy];
    if (seen.has(`${start}`) || !isOpen(start)) continue;
    const ground = groundAround(start, isOpen, seen);
    if (ground.length < OPEN_COUNTRY_TILES) continue;
    const within = (most: number, isFit: (tile: Tile) => boolean): Tile[] =>
      ground.filter((tile) =>
        apart(tile, start) >= HIDDEN_TILES.least && apart(tile, start) <= most && isFit(tile)
      );
    // A roof or a treetop to the south would hide it, and a treetop spreads beyond its trunk.
    const isPlain = ([x, y]: Tile): boolean =>
      everyTile({ x: x - 1, y, width: 3, height: 5 }, (x, y) => isOpen([x, y]));
    // A doorway is open ground too, with a wall on each hand.
    const isFair = ([x, y]: Tile): boolean =>
      isOpen([x, y + 1]) && isOpen([x, y + 2]) && (isOpen([x - 1, y]) || isOpen([x + 1, y]));
    const best = [HIDDEN_TILES.most, HIDDEN_TILES.inACrowd].map((most) => within(most, isPlain))
      .find(({ length }) => length >= ENOUGH_PLACES) ??
      within(HIDDEN_TILES.most, isFair);
    return centreOf(best[Math.abs(luck) % best.length] ?? start, spot.space);
  }
  return spot;
}
