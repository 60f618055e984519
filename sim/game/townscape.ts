import type { Area } from "../land/area.ts";
import { Ground, type LandPlan, type SettlementPlan } from "../land/mod.ts";

export const Mark = { none: 0, street: 1, field: 2, wall: 3, palisade: 4, bridge: 5 } as const;

const MARKS: Partial<Record<number, number>> = {
  [Ground.road]: Mark.street,
  [Ground.cobbles]: Mark.street,
  [Ground.flagstones]: Mark.street,
  [Ground.soil]: Mark.field,
  [Ground.rampart]: Mark.wall,
  [Ground.palisade]: Mark.palisade,
  [Ground.bridge]: Mark.bridge,
  [Ground.bridgeNorth]: Mark.bridge,
  [Ground.boardwalk]: Mark.bridge,
};

/** How far beyond the last roof a settlement's walls and fields are still shown. */
const OUTSKIRTS_TILES = 14;

/** A settlement as a bird sees it. */
export interface Townscape {
  area: Area;
  /** A `Mark` for each tile of the area, row by row. */
  marks: Uint8Array;
  /** Four for each building: x and y within the area, width and height. */
  roofs: number[];
}

export function townscapeOf({ buildings }: SettlementPlan, { size, works }: LandPlan): Townscape {
  const x = Math.max(0, Math.min(...buildings.map(({ x }) => x)) - OUTSKIRTS_TILES);
  const y = Math.max(0, Math.min(...buildings.map(({ y }) => y)) - OUTSKIRTS_TILES);
  const width = Math.max(...buildings.map((roof) => roof.x + roof.width)) + OUTSKIRTS_TILES - x;
  const height = Math.max(...buildings.map((roof) => roof.y + roof.height)) + OUTSKIRTS_TILES - y;
  const marks = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const first = (y + row) * size + x;
    for (let n = countBelow(works.tiles, first); n < works.tiles.length; n++) {
      const column = (works.tiles[n] ?? 0) - first;
      if (column >= width) break;
      marks[row * width + column] = MARKS[works.ground[n] ?? 0] ?? Mark.none;
    }
  }
  const roofs = buildings.flatMap((roof) => [roof.x - x, roof.y - y, roof.width, roof.height]);
  return { area: { x, y, width, height }, marks, roofs };
}

export function countBelow(sorted: Uint32Array, limit: number): number {
  let low = 0, high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
