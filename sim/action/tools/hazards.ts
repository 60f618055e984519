import { clamp, type Point, type Spot, TILE, tileOf } from "../../core/mod.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Ground } from "../../land/tiles.ts";
import type { Fighter } from "../fighter.ts";
import { fitsAt, HALF_BODY } from "../movement.ts";
import { type Obstacles, type Square, squareAt, type Terrain } from "../terrain.ts";

export const HAZARDS = ["water", "pit"] as const;
export type Hazard = typeof HAZARDS[number];

export function hazardAt(square: Square, terrain: Terrain): Hazard | null {
  const ground = terrain.groundAt(square);
  const hazard = ground === Ground.water ? "water" : ground === Ground.pit ? "pit" : null;
  return hazard && !PROP_RULES[terrain.propAt(square)].solid ? hazard : null;
}

const wallsByTerrain = new WeakMap<Terrain, Obstacles>();

/** What stops a body that is thrown: all that stops a walker, but for the hazards. */
export function wallsOf(terrain: Terrain): Obstacles {
  let walls = wallsByTerrain.get(terrain);
  if (!walls) {
    walls = {
      isSolid: (space, x, y) =>
        terrain.isSolid(space, x, y) && hazardAt({ space, x, y }, terrain) === null,
    };
    wallsByTerrain.set(terrain, walls);
  }
  return walls;
}

/** The nearest place to a spot at which a body stands wholly on the tile under that spot. */
export function squarelyOn({ space, x, y }: Spot): Spot {
  const inside = (at: number, half: number): number =>
    clamp(at, tileOf(at) * TILE + half, (tileOf(at) + 1) * TILE - half);
  return { space, x: inside(x, HALF_BODY.x), y: inside(y, HALF_BODY.y) };
}

/** A fall that has begun, and the bank that the body was thrown from. */
export interface Plunge {
  hazard: Hazard;
  bank: Point;
}

/**
 * Call after each tick in which a body was being thrown, with where that tick began. A body whose
 * middle has gone over the edge falls, and one that only overhangs it is set back on its feet.
 */
export function keepFooting(
  body: Fighter,
  { before, terrain }: { before: Point; terrain: Terrain },
): Plunge | null {
  const hazard = hazardAt(squareAt(body), terrain);
  if (hazard) {
    body.pushTicks = body.pushX = body.pushY = 0;
    const { x, y } = squarelyOn({ space: body.space, x: before.x, y: before.y });
    return { hazard, bank: { x, y } };
  }
  if (body.pushTicks === 0 && !fitsAt(body, terrain)) Object.assign(body, squarelyOn(body));
  return null;
}
