/** Positions are whole numbers of units, so that prediction and authority agree to the bit. */
export const PIXEL = 16;
export const TILE_PIXELS = 16;
export const TILE = PIXEL * TILE_PIXELS;

/** Space 0 is the open air. The inside of a building is the space with that building's id. */
export const OVERWORLD = 0;

export interface Point {
  x: number;
  y: number;
}

/** A position in the world, in units. */
export interface Spot extends Point {
  space: number;
}

/** A tile of some space, counted in tiles. */
export type Tile = readonly [x: number, y: number];

export const FACINGS = ["south", "west", "north", "east"] as const;
export type Facing = typeof FACINGS[number];

export const AHEAD: Readonly<Record<Facing, Readonly<Point>>> = {
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
};

export function tileOf(units: number): number {
  return Math.floor(units / TILE);
}

export function centreOf([x, y]: Tile, space: number = OVERWORLD): Spot {
  return { space, x: x * TILE + TILE / 2, y: y * TILE + TILE / 2 };
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x, dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function isWithin(a: Spot, b: Spot, units: number): boolean {
  return a.space === b.space && distance(a, b) <= units;
}

export function facingTowards(from: Point, to: Point): Facing {
  const dx = to.x - from.x, dy = to.y - from.y;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "east" : "west";
  return dy < 0 ? "north" : "south";
}

/** A step of about `length` units from `from` towards `to`, in whole units. */
export function stepTowards(from: Point, to: Point, length: number): Point {
  const apart = distance(from, to);
  if (apart === 0) return { x: 0, y: 0 };
  // `| 0` turns a negative zero into zero, which a save would otherwise tell apart.
  return {
    x: Math.round((to.x - from.x) * length / apart) | 0,
    y: Math.round((to.y - from.y) * length / apart) | 0,
  };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
