import type { Tile } from "../../core/mod.ts";
import { lengthOf } from "../area.ts";
import type { CoarseMap } from "../map/coarse_map.ts";
import { mix, noise } from "../noise.ts";
import { cellUnder, middleOf } from "./country.ts";
import type { Guide } from "./search.ts";

/** Each rounds the corners of the line and doubles its points, to one every four or five tiles. */
const SMOOTHINGS = 2;
/** Long bends, and short ones upon them. They belong to the place, so two roads bend alike. */
const BENDS = [{ spanTiles: 38, tiles: 30 }, { spanTiles: 15, tiles: 11 }] as const;
/** A line straightens over this many points, to arrive where it should. */
const ARRIVAL_POINTS = 6;
/** What a block pays for each tile that it lies off the line, and at most. */
const STRAYING = { freeTiles: 1.5, toll: 0.45, most: 3.5 };
/**
 * What a tile is expected to cost. A little over the usual, so that the search presses on and has
 * few tiles made; and far less along a road, so that it does not break new ground beside one.
 */
const HASTE = { wild: 1.7, road: 0.6 };
/** The cost left is measured through a point so far ahead, so that it falls smoothly. */
const LOOK_AHEAD_POINTS = 2;

export interface Corridor {
  /** The ends, and the cells of the coarse map from one to the other. */
  from: Tile;
  to: Tile;
  cells: readonly number[];
  salt: number;
  hasRoad?: (cell: number) => boolean;
}

/** Keeps a search in or beside some cells, and draws it to a winding line through them. */
export function guideThrough(map: CoarseMap, corridor: Corridor): Guide {
  const line = lineOf(map, corridor), costLeft = new Float32Array(line.length);
  const pointsACell = 1 << SMOOTHINGS;
  const hastes = line.map((_, n) =>
    corridor.hasRoad?.(corridor.cells[n >> SMOOTHINGS] ?? 0) ? HASTE.road : HASTE.wild
  );
  const tilesTo = (n: number, x: number, y: number): number => {
    const point = line[n] ?? corridor.to;
    return lengthOf(point[0] - x, point[1] - y);
  };
  const costThrough = (n: number, x: number, y: number): number =>
    tilesTo(n, x, y) * (hastes[n] ?? 0) + (costLeft[n] ?? 0);
  for (let n = line.length - 2; n >= 0; n--) {
    costLeft[n] = costThrough(n + 1, ...line[n] ?? corridor.to);
  }
  const stretches = new Map<number, { first: number; last: number }>();
  corridor.cells.forEach((cell, n) => {
    const first = Math.max(0, (n - 1) * pointsACell);
    const last = Math.min(line.length - 1, (n + 2) * pointsACell);
    for (let k = 0; k < 9; k++) {
      const near = cell + (Math.floor(k / 3) - 1) * map.side + k % 3 - 1;
      stretches.set(near, { first: stretches.get(near)?.first ?? first, last });
    }
  });
  return (x, y) => {
    const stretch = stretches.get(cellUnder(map, [x, y]));
    if (stretch === undefined) return null;
    let nearest = stretch.first, off = Infinity;
    for (let n = stretch.first; n <= stretch.last; n++) {
      const tiles = tilesTo(n, x, y);
      if (tiles >= off) continue;
      nearest = n;
      off = tiles;
    }
    const ahead = Math.min(line.length - 1, nearest + LOOK_AHEAD_POINTS);
    return {
      toll: Math.min(STRAYING.most, Math.max(0, off - STRAYING.freeTiles) * STRAYING.toll),
      costLeft: costThrough(ahead, x, y),
    };
  };
}

function lineOf(map: CoarseMap, { from, to, cells, salt }: Corridor): Tile[] {
  let line: Tile[] = [from, ...cells.slice(1, -1).map((cell) => middleOf(map, cell)), to];
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    line = line.flatMap(([x, y], n, all): Tile[] =>
      [all[n - 1], all[n + 1]].map((next) =>
        next ? [mix(x, next[0], 0.25), mix(y, next[1], 0.25)] : [x, y]
      )
    );
  }
  return line.map(([x, y], n): Tile => {
    const share = Math.min(1, Math.min(n, line.length - 1 - n) / ARRIVAL_POINTS);
    const bend = (axis: number): number =>
      BENDS.reduce(
        (sum, { spanTiles, tiles }) =>
          sum + (noise(x / spanTiles, y / spanTiles, salt + spanTiles + axis) - 0.5) * tiles,
        0,
      );
    return [x + bend(0) * share, y + bend(1) * share];
  });
}
