/** One pixel of a grid: where it lies from the origin, and the letter that names its role. */
export interface Cell {
  x: number;
  y: number;
  letter: string;
}

/** Cells in the order that they are laid, so that a later one hides an earlier. */
export type Grid = readonly Cell[];

export const INK_LETTER = "k";

const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;

function placeOf(x: number, y: number): number {
  return y * 1024 + x;
}

export type Offset = readonly [x: number, y: number];

export function moved(grid: Grid, [right, down]: Offset): Grid {
  return grid.map(({ x, y, letter }) => ({ x: x + right, y: y + down, letter }));
}

/** Gives the letter that shows at a point: the last one laid there. */
export function readerOf(grid: Grid): (x: number, y: number) => string | undefined {
  const letters = new Map<number, string>();
  for (const { x, y, letter } of grid) letters.set(placeOf(x, y), letter);
  return (x, y) => letters.get(placeOf(x, y));
}

/** A figure is made of dozens of layers, and a `Set` of places for each was most of its cost. */
class Places {
  /** No figure reaches 256 pixels from its origin. A place is held if it bears the latest stamp. */
  readonly #stamps = new Uint8Array(512 * 512);
  #stamp = 0;

  /** Forgets all others. */
  hold(grid: Grid): this {
    this.#stamp = this.#stamp % 255 + 1;
    if (this.#stamp === 1) this.#stamps.fill(0);
    for (const { x, y } of grid) this.add(x, y);
    return this;
  }

  add(x: number, y: number): void {
    this.#stamps[(y + 256) * 512 + x + 256] = this.#stamp;
  }

  has(x: number, y: number): boolean {
    return this.#stamps[(y + 256) * 512 + x + 256] === this.#stamp;
  }
}

const PLACES = new Places();

/** The clear pixels that touch a grid. */
export function edgeOf(grid: Grid, letter: string = INK_LETTER): Grid {
  const taken = PLACES.hold(grid), edge: Cell[] = [];
  for (const cell of grid) {
    for (const side of SIDES) {
      const x = cell.x + side[0], y = cell.y + side[1];
      if (taken.has(x, y)) continue;
      taken.add(x, y);
      edge.push({ x, y, letter });
    }
  }
  return edge;
}

/** Lays `upper` on `lower`, with a line where they meet so that the two do not run together. */
export function over(lower: Grid, upper: Grid, line: string = INK_LETTER): Grid {
  const edge = edgeOf(upper, line), beneath = PLACES.hold(lower);
  return lower.concat(edge.filter(({ x, y }) => beneath.has(x, y)), upper);
}

/** The origin is a pixel's top left corner, so column 0 mirrors to column -1. */
export function mirrored(grid: Grid): Grid {
  return grid.map(({ x, y, letter }) => ({ x: -1 - x, y, letter }));
}

export function upended(grid: Grid): Grid {
  return grid.map(({ x, y, letter }) => ({ x, y: -1 - y, letter }));
}

/** Turns a grid clockwise about its origin. */
export function turned(grid: Grid, quarters: number): Grid {
  if (quarters % 4 === 0) return grid;
  return turned(grid.map(({ x, y, letter }) => ({ x: -1 - y, y: x, letter })), quarters - 1);
}

/** Moves a grid so that its `body` is centred on the origin's column, with its lowest row on row 0. */
export function grounded(grid: Grid, body: Grid = grid): Grid {
  const columns = body.map(({ x }) => x), bottom = Math.max(...body.map(({ y }) => y));
  const middle = (Math.min(...columns) + Math.max(...columns) + 1) >> 1;
  return grid.map(({ x, y, letter }) => ({ x: x - middle, y: y - bottom, letter }));
}

/** Doubles a grid, rounding each corner where two neighbours agree. */
export function enlarged(grid: Grid): Grid {
  const at = readerOf(grid);
  return grid.concat(edgeOf(grid)).flatMap(({ x, y }) =>
    ([[-1, -1], [1, -1], [-1, 1], [1, 1]] as const).flatMap(([right, down]) => {
      const beside = at(x + right, y);
      const isCorner = beside === at(x, y + down) && beside !== at(x - right, y) &&
        beside !== at(x, y - down);
      const letter = isCorner ? beside : at(x, y);
      return letter ? [{ x: 2 * x + (right + 1) / 2, y: 2 * y + (down + 1) / 2, letter }] : [];
    })
  );
}
