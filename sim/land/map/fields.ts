import { fillNoise, type Grain } from "../kernel/mod.ts";
import { cellTowards } from "./coarse_map.ts";

/** One number for each cell of the coarse map, row by row. */
export type Field = Float32Array;

export function sideOf(field: ArrayLike<number>): number {
  return Math.sqrt(field.length);
}

/** Noise over the whole map, sheared to hide its lattice. */
export function noiseField(side: number, grain: Grain): Field {
  return fillNoise({ x: 0, y: 0, width: side, height: side }, {
    shearX: 0.4,
    shearY: -0.3,
    ...grain,
  });
}

/** A copy in which each pass has mixed every cell with its eight neighbours. */
export function blurred(field: Field, passes: number): Field {
  const side = sideOf(field), last = side - 1;
  const result = field.slice(), across = field.slice();
  for (let pass = 0; pass < passes; pass++) {
    for (let cell = 0, row = 0; row < side; row++) {
      for (let column = 0; column < side; column++, cell++) {
        across[cell] = ((result[column > 0 ? cell - 1 : cell] ?? 0) + (result[cell] ?? 0) +
          (result[column < last ? cell + 1 : cell] ?? 0)) / 3;
      }
    }
    for (let cell = 0; cell < field.length; cell++) {
      result[cell] = ((across[cell < side ? cell : cell - side] ?? 0) + (across[cell] ?? 0) +
        (across[cell < last * side ? cell + side : cell] ?? 0)) / 3;
    }
  }
  return result;
}

/** The value that this share of the values lie above. */
export function topOf(values: Field, share: number): number {
  return values.toSorted()[Math.floor((values.length - 1) * (1 - share))] ?? 0;
}

/** For each cell, the steps to the nearest one that is a source. */
export function stepsFrom(side: number, isSource: (cell: number) => boolean): Field {
  const steps = new Float32Array(side * side).fill(Infinity), queue: number[] = [];
  for (let cell = 0; cell < steps.length; cell++) {
    if (!isSource(cell)) continue;
    steps[cell] = 0;
    queue.push(cell);
  }
  for (const cell of queue) {
    for (let towards = 0; towards < 4; towards++) {
      const next = cellTowards(side, cell, towards);
      if (steps[next] !== Infinity) continue;
      steps[next] = (steps[cell] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The cells that belong, in groups that touch by their sides, the largest group first. */
export function massesOf(side: number, belongs: (cell: number) => boolean): number[][] {
  const seen = new Uint8Array(side * side), masses: number[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !belongs(first)) continue;
    seen[first] = 1;
    const mass = [first];
    for (const cell of mass) {
      for (let towards = 0; towards < 4; towards++) {
        const next = cellTowards(side, cell, towards);
        if (seen[next] || !belongs(next)) continue;
        seen[next] = 1;
        mass.push(next);
      }
    }
    masses.push(mass);
  }
  return masses.sort((a, b) => b.length - a.length);
}

/** Visits the cells in a circle, telling each how near it is: 1 in the middle, 0 at the rim. */
export function eachAround(
  side: number,
  { x, y, radius }: { x: number; y: number; radius: number },
  visit: (cell: number, nearness: number) => void,
): void {
  const right = Math.min(side - 1, x + radius), bottom = Math.min(side - 1, y + radius);
  for (let row = Math.max(0, Math.ceil(y - radius)); row <= bottom; row++) {
    for (let column = Math.max(0, Math.ceil(x - radius)); column <= right; column++) {
      const nearness = 1 - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) / radius;
      if (nearness > 0) visit(row * side + column, nearness);
    }
  }
}
