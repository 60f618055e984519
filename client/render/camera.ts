import type { Terrain } from "../../sim/action/terrain.ts";
import { clamp, OVERWORLD, type Point, type Spot, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { BuildingKind } from "../../sim/land/mod.ts";
import { type Camera, inPixels } from "./frame.ts";

/** How far the camera looks past a large room, so that the hearts do not cover its corner. */
const BEYOND_WALL_PIXELS = 24;
/** The camera rests on the hero's chest, this far above the centre of their body. */
const CHEST_PIXELS = 6;
const TOWERING: readonly BuildingKind[] = ["keep", "minster"];
/** How much of a towering building is worth seeing from its door, and the most to look up for it. */
const GAZE_PIXELS = { wanted: 150, most: 36 };
/** The look upwards is whole within `near` of the door, and gone at `far`. */
const GAZE_TILES = { near: 3, far: 10 };

/** Follows the hero, but stops at a room's walls, and holds still on one that fits the screen. */
export function aimCamera(
  hero: Spot,
  { terrain, width, height }: { terrain: Terrain; width: number; height: number },
): Camera {
  const { space } = hero, { x, y } = inPixels(hero);
  const room = space === OVERWORLD ? null : terrain.chunkAt(space, 0, 0)?.room;
  const gaze = clamp(GAZE_PIXELS.wanted - CHEST_PIXELS - height / 2, 0, GAZE_PIXELS.most);
  const lift = space === OVERWORLD ? Math.round(gaze * aweAt({ x, y }, terrain)) : 0;
  const top = edgeOf(y - CHEST_PIXELS - lift, height, room?.height);
  return { space, left: edgeOf(x, width, room?.width), top, width, height };
}

function edgeOf(centre: number, span: number, roomTiles?: number): number {
  const start = centre - (span >> 1);
  if (roomTiles === undefined) return start;
  const spare = roomTiles * TILE_PIXELS - span;
  return spare <= 0
    ? Math.ceil(spare / 2)
    : clamp(start, -BEYOND_WALL_PIXELS, spare + BEYOND_WALL_PIXELS);
}

/** From 0 to 1 as a place nears the door of a building whose spires a small screen would cut off. */
function aweAt({ x, y }: Point, terrain: Terrain): number {
  const { near, far } = GAZE_TILES;
  return [...terrain.chunks()]
    .flatMap(({ buildings }) => buildings.filter(({ kind }) => TOWERING.includes(kind)))
    .map(({ door }) =>
      Math.hypot(door[0] + 0.5 - x / TILE_PIXELS, door[1] + near - y / TILE_PIXELS)
    )
    .reduce((most, tiles) => Math.max(most, clamp((far - tiles) / (far - near), 0, 1)), 0);
}
