import { GOLD, tone } from "../../../../content/art/palette.ts";
import { COBBLE, CRIMSON, FLOORBOARD, SOIL } from "../../../../content/art/scenery/ramps.ts";
import type { Floor } from "../../../../sim/action/homestead/designs.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../../sprite.ts";
import { JOINS } from "../props/village.ts";

/** A floor's pattern repeats after this many tiles each way. */
export const FLOOR_REPEAT = 3;

/** How far a floor runs on under a wall, which is thinner than its tile. */
const TUCK_PIXELS = 5;

export interface FloorLook {
  shape: Floor;
  /** `JOINS` bits for the sides on which the same floor goes on, and for those that have a wall. */
  joins: number;
  walls: number;
  column: number;
  row: number;
}

/** `edge` counts the pixels to where this floor ends. */
type Surface = (u: number, v: number, edge: number) => number | undefined;

const SPAN = FLOOR_REPEAT * TILE_PIXELS;

const SURFACES: Readonly<Record<Floor, Surface>> = {
  boards(u, v, edge): number {
    const plank = v >> 2, along = (u + plank * 17) % SPAN;
    if (edge === 0) return FLOORBOARD[0];
    if ((v & 3) === 3 || along % 24 === 0) return FLOORBOARD[1];
    const isPale = hashPoint(plank, Math.floor(along / 24)) > 0.5;
    return FLOORBOARD[isPale !== hashPoint(u >> 2, v) > 0.93 ? 3 : 2];
  },
  flagstones(u, v, edge): number {
    const course = v >> 3, along = (u + (course & 1) * 6) % SPAN, across = along % 12;
    if (edge === 0) return COBBLE[1];
    if ((v & 7) === 7 || across === 0) return COBBLE[hashPoint(u, v) > 0.25 ? 1 : 2];
    const isWorn = hashPoint(Math.floor(along / 12), course) > 0.6;
    return COBBLE[(v & 7) === 0 && !isWorn ? 4 : hashPoint(u, v, 2) > 0.96 ? 2 : 3];
  },
  rug(u, v, edge): number {
    if (edge < 3) return [CRIMSON[0], CRIMSON[1], GOLD[2]][edge] ?? 0;
    const out = Math.abs((u & 15) - 7.5) + Math.abs((v & 15) - 7.5);
    return out < 2 ? GOLD[3] : out === 5 ? CRIMSON[3] : out > 13 ? CRIMSON[1] : CRIMSON[2];
  },
  soil(u, v, edge): number | undefined {
    if (edge === 0) return hashPoint(u >> 1, v >> 1) > 0.45 ? SOIL[1] : undefined;
    const ridge = [2, 3, 3, 2, 2, 2, 1, 1][(v + +(hashPoint(u >> 2, v >> 3) > 0.7)) & 7] ?? 2;
    return tone(SOIL, ridge + (hashPoint(u, v, 1) > 0.92 ? 1 : 0));
  },
};

/** Its origin is the centre of its tile. */
export function paintFloor({ shape, joins, walls, column, row }: FloorLook): Sprite {
  const tuck = (side: number): number => walls & side && shape !== "soil" ? TUCK_PIXELS : 0;
  const left = -tuck(JOINS.west), top = -tuck(JOINS.north);
  const width = TILE_PIXELS - left + tuck(JOINS.east),
    height = TILE_PIXELS - top + tuck(JOINS.south);
  const to = (side: number, pixels: number): number => joins & side ? TILE_PIXELS : pixels;
  return new Sketch().fill([left - 8, top - 8, width, height], (u, v) =>
    SURFACES[shape](
      (SPAN + column * TILE_PIXELS + left + u) % SPAN,
      (SPAN + row * TILE_PIXELS + top + v) % SPAN,
      Math.min(
        to(JOINS.west, u),
        to(JOINS.east, width - 1 - u),
        to(JOINS.north, v),
        to(JOINS.south, height - 1 - v),
      ),
    )).bake();
}
