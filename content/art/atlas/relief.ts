import { type Geography, PEAK_HEIGHT } from "../../../sim/game/geography.ts";
import { CELL, cellAt, Water } from "../../../sim/land/map/coarse_map.ts";
import { fillNoise, type Grain } from "../../../sim/land/mod.ts";
import type { View } from "./sheet.ts";

/** What the painter reads between the cells. Each holds one value a cell. */
export interface Relief {
  side: number;
  /** From 0 to 1. */
  height: Float32Array;
  /** How far the ground leans towards the light, which is in the north-west. */
  light: Float32Array;
  /** Tiles to the shore: above 0 on land, and below it on water. */
  shore: Float32Array;
  /** 1 on a lake, and -1 on the sea. */
  lake: Float32Array;
}

/** For each pixel of a view, the point among the cells that it shows. */
export interface Lookup {
  columns: Float32Array;
  rows: Float32Array;
}

const FAR_CELLS = 24;
/** Every pixel looks this far askew at most, so that no edge runs along the cells. */
const WARP_TILES = 22;
const WARP_SPAN_TILES = 26;

export function reliefOf({ side, water, ...geography }: Geography): Relief {
  const height = Float32Array.from(geography.height, (steps) => steps / PEAK_HEIGHT);
  const light = height.map((_, cell) => {
    const at = (dx: number, dy: number): number =>
      height[cellAt(side, cell % side + dx, Math.floor(cell / side) + dy)] ?? 0;
    return at(1, 0) + at(0, 1) + at(1, 1) - at(-1, 0) - at(0, -1) - at(-1, -1);
  });
  const toWater = distancesTo(side, (cell) => water[cell] !== Water.none);
  const toLand = distancesTo(side, (cell) => water[cell] === Water.none);
  const shore = toWater.map((cells, cell) =>
    CELL * (cells > 0 ? cells - 0.5 : 0.5 - (toLand[cell] ?? 0))
  );
  const lake = Float32Array.from(water, (kind) => +(kind === Water.lake) - +(kind === Water.sea));
  return { side, height, light, shore: rounded(shore, side), lake };
}

/** Cells to the nearest goal, by two sweeps with knight's moves, which keep its rings round. */
function distancesTo(side: number, isGoal: (cell: number) => boolean): Float32Array {
  const cells = new Float32Array(side * side).map((_, cell) => isGoal(cell) ? 0 : FAR_CELLS);
  const steps = [[1, 0], [0, 1], [1, 1], [-1, 1], [2, 1], [-2, 1], [1, 2], [-1, 2]]
    .map(([dx = 0, dy = 0]) => ({ dx, dy, length: Math.hypot(dx, dy) }));
  for (const way of [1, -1]) {
    for (let n = 0; n < cells.length; n++) {
      const cell = way > 0 ? n : cells.length - 1 - n, column = cell % side;
      for (const { dx, dy, length } of steps) {
        const from = cellAt(side, column - way * dx, (cell - column) / side - way * dy);
        cells[cell] = Math.min(cells[cell] ?? 0, (cells[from] ?? 0) + length);
      }
    }
  }
  return cells;
}

/** Takes the corners off a shore, but never drowns an islet or dries a tarn. */
function rounded(shore: Float32Array, side: number): Float32Array {
  return shore.map((own, cell) => {
    let sum = 0;
    for (let n = 0; n < 9; n++) {
      sum += shore[cellAt(side, cell % side + n % 3 - 1, Math.floor(cell / side + n / 3) - 1)] ?? 0;
    }
    const mean = (sum / 9 * 2 + own) / 3;
    return own > 0 ? Math.max(mean, 2.5) : Math.min(mean, -2.5);
  });
}

/** Noise that stays on its spot of the world at every scale. `span` is in tiles. */
export function noiseOver(view: View, { salt, span, octaves }: Grain): Float32Array {
  return fillNoise(view, { salt, span: span * view.scale, shearX: 0.5, shearY: -0.4, octaves });
}

export function lookupOf(view: View): Lookup {
  const { x, y, width, height, scale } = view, grain = { span: WARP_SPAN_TILES, octaves: 4 };
  const cellOf = (pixel: number, noise: number): number =>
    ((pixel + 0.5) / scale + (noise - 0.5) * WARP_TILES) / CELL - 0.5;
  const columns = noiseOver(view, { ...grain, salt: 10 });
  const rows = noiseOver(view, { ...grain, salt: 20 });
  for (let v = 0, n = 0; v < height; v++) {
    for (let u = 0; u < width; u++, n++) {
      columns[n] = cellOf(x + u, columns[n] ?? 0);
      rows[n] = cellOf(y + v, rows[n] ?? 0);
    }
  }
  return { columns, rows };
}

/** The four cells around a point, and how much each counts. It is moved, not made, for speed. */
export class Probe {
  /** The north-west one. */
  cell = 0;
  east = 0;
  south = 0;
  /** The runner-up of the last vote, and the share that it lost by. */
  rival = 0;
  lead = 1;

  constructor(readonly side: number) {}

  moveTo(column: number, row: number): this {
    const last = this.side - 1.001;
    column = column < 0 ? 0 : column > last ? last : column;
    row = row < 0 ? 0 : row > last ? last : row;
    this.cell = (row | 0) * this.side + (column | 0);
    this.east = column - (column | 0);
    this.south = row - (row | 0);
    return this;
  }

  read(field: Float32Array): number {
    const { cell, east, south, side } = this;
    const upper = (field[cell] ?? 0) * (1 - east) + (field[cell + 1] ?? 0) * east;
    const lower = (field[cell + side] ?? 0) * (1 - east) + (field[cell + side + 1] ?? 0) * east;
    return upper + (lower - upper) * south;
  }

  /** The kind that most of the point lies in. It sets `rival` and `lead`. */
  vote(kinds: Uint8Array): number {
    const { cell, east, south, side } = this;
    const a = kinds[cell] ?? 0, b = kinds[cell + 1] ?? 0;
    const c = kinds[cell + side] ?? 0, d = kinds[cell + side + 1] ?? 0;
    let best = this.rival = a, most = 0, second = 0;
    this.lead = 1;
    if (a === b && a === c && a === d) return a;
    for (let corner = 0; corner < 4; corner++) {
      const kind = kinds[cell + (corner & 1) + (corner >> 1) * side] ?? 0;
      const share = ((kind === a ? 1 - east : 0) + (kind === b ? east : 0)) * (1 - south) +
        ((kind === c ? 1 - east : 0) + (kind === d ? east : 0)) * south;
      if (share > most) {
        this.rival = best;
        second = most;
        best = kind;
        most = share;
      } else if (kind !== best && share > second) {
        this.rival = kind;
        second = share;
      }
    }
    this.lead = most - second;
    return best;
  }
}
