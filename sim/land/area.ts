import type { Tile } from "../core/mod.ts";

/** A rectangle of tiles, from its north-west corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** East, south, west and north: opposite sides are two apart. */
export const SIDES: readonly Tile[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

export function tilesIn({ x, y, width, height }: Area): Tile[] {
  const tiles: Tile[] = [];
  for (let v = 0; v < height; v++) for (let u = 0; u < width; u++) tiles.push([x + u, y + v]);
  return tiles;
}

export function everyTile(area: Area, holds: (x: number, y: number) => boolean): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (!holds(x, y)) return false;
  }
  return true;
}

export function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function around([x, y]: Tile, reach: number): Area {
  return grown({ x, y, width: 1, height: 1 }, reach);
}

export function contains(area: Area, x: number, y: number): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function apart(a: Tile, b: Tile): number {
  return lengthOf(a[0] - b[0], a[1] - b[1]);
}

/** The items in rising order of a cost that is asked once for each, so it may be random. */
export function cheapestFirst<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  return items.map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}
