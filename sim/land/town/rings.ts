import type { Tile } from "../../core/mod.ts";

/** The tiles whose distance from a middle rounds down to `out`. Rows count `flatness` times. */
export function ringOf([x, y]: Tile, out: number, flatness = 1): Tile[] {
  const tiles: Tile[] = [], rows = Math.floor((out + 1) / flatness);
  for (let dy = -rows; dy <= rows; dy++) {
    const rise = dy * flatness * dy * flatness;
    let dx = Math.ceil(Math.sqrt(Math.max(0, out * out - rise)));
    for (; dx * dx + rise < (out + 1) * (out + 1); dx++) {
      tiles.push([x + dx, y + dy]);
      if (dx > 0) tiles.push([x - dx, y + dy]);
    }
  }
  return tiles;
}

/** Asks about tiles further and further from one, and gives the first answer that is not null. */
export function nearest<T>(near: Tile, within: number, answer: (tile: Tile) => T | null): T | null {
  for (let out = 0; out <= within; out++) {
    for (const tile of ringOf(near, out)) {
      const found = answer(tile);
      if (found !== null) return found;
    }
  }
  return null;
}
