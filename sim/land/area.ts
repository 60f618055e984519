import type { Tile } from "../core/mod.ts";
import { PROP_RULES } from "./tile_rules.ts";
import type { Prop } from "./tiles.ts";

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

/** The tiles that a prop covers when it stands on one. */
export function areaUnder(prop: Prop, [x, y]: Tile): Area {
  const span = PROP_RULES[prop].span, height = span?.[1] ?? 1;
  return { x, y: y - height + 1, width: span?.[0] ?? 1, height };
}

/** Whether filling an area would part the open tiles round it, and so might close a way. */
export function wouldPinch(area: Area, isOpen: (x: number, y: number) => boolean): boolean {
  let x = area.x - 1, y = area.y - 1, changes = 0, wasOpen = isOpen(x, y);
  for (let n = 0, half = area.width + area.height + 2; n < 2 * half; n++) {
    const step = n < half ? 1 : -1;
    if (n % half <= area.width) x += step;
    else y += step;
    if (isOpen(x, y) === wasOpen) continue;
    wasOpen = !wasOpen;
    changes++;
  }
  return changes > 2;
}
