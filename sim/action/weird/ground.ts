import { type Spot, tileOf } from "../../core/mod.ts";
import { contains } from "../../land/area.ts";
import { Ground } from "../../land/tiles.ts";
import { fitsAt } from "../movement.ts";
import { findPath } from "../paths.ts";
import type { Obstacles, Terrain } from "../terrain.ts";
import type { Chamber } from "./warp_state.ts";

/** Enough for any way across a room, and too few for a long way round. */
const SEARCHED_TILES = 900;

export function isInside(room: Chamber, { space, x, y }: Spot): boolean {
  return space === room.space && contains(room, tileOf(x), tileOf(y));
}

/** What stops a body that the weird moves, which must never slip down a stair or through a door. */
export function firmGroundOf(terrain: Terrain): Obstacles {
  return {
    isSolid: (space, x, y) =>
      terrain.isSolid(space, x, y) || terrain.groundAt({ space, x, y }) === Ground.doorway,
  };
}

/** The weird puts a body only where it could have walked, so it opens no lock and shuts nobody in. */
export function canWalk(from: Spot, to: Spot, terrain: Terrain): boolean {
  return from.space === to.space && fitsAt(to, terrain) &&
    findPath(from, to, { obstacles: firmGroundOf(terrain), mostTiles: SEARCHED_TILES }) !== null;
}
