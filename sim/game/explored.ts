import type { Tile } from "../core/mod.ts";

/** A map fills in by squares of this many tiles. */
export const PATCH_TILES = 16;
/** Patches along the side of a sheet. */
export const SHEET_PATCHES = 16;
/** A hero maps about as far as their minimap shows. */
export const SEEN_TILES = 34;

/** A square of a hero's map, counted in sheets. Each row has a bit for each patch, from the west. */
export interface ExploredSheet {
  x: number;
  y: number;
  rows: number[];
}

/** The country that one hero has seen. */
export class Explored {
  readonly #sheets = new Map<number, ExploredSheet>();

  constructor(sheets: Iterable<ExploredSheet> = []) {
    for (const sheet of sheets) this.add(sheet);
  }

  add(sheet: ExploredSheet): void {
    this.#sheets.set(keyOf(sheet.x, sheet.y), sheet);
  }

  sheets(): IteratorObject<ExploredSheet> {
    return this.#sheets.values();
  }

  has([x, y]: Tile): boolean {
    return this.hasPatch(Math.floor(x / PATCH_TILES), Math.floor(y / PATCH_TILES));
  }

  hasPatch(column: number, row: number): boolean {
    const bits = this.#sheetOf(column, row)?.rows[row % SHEET_PATCHES] ?? 0;
    return column >= 0 && (bits >> column % SHEET_PATCHES & 1) === 1;
  }

  /** Adds each patch whose middle is within reach, and gives new copies of the sheets that grew. */
  reveal([x, y]: Tile, radiusTiles: number): ExploredSheet[] {
    const grown = new Set<ExploredSheet>();
    const first = (tile: number): number =>
      Math.max(0, Math.floor((tile - radiusTiles) / PATCH_TILES));
    for (let row = first(y); row * PATCH_TILES <= y + radiusTiles; row++) {
      for (let column = first(x); column * PATCH_TILES <= x + radiusTiles; column++) {
        const dx = (column + 0.5) * PATCH_TILES - x, dy = (row + 0.5) * PATCH_TILES - y;
        if (dx * dx + dy * dy > radiusTiles * radiusTiles || this.hasPatch(column, row)) continue;
        const known = this.#sheetOf(column, row);
        const sheet = known && grown.has(known) ? known : {
          x: Math.floor(column / SHEET_PATCHES),
          y: Math.floor(row / SHEET_PATCHES),
          rows: [...known?.rows ?? Array<number>(SHEET_PATCHES).fill(0)],
        };
        const line = row % SHEET_PATCHES;
        sheet.rows[line] = (sheet.rows[line] ?? 0) | 1 << column % SHEET_PATCHES;
        this.add(sheet);
        grown.add(sheet);
      }
    }
    return [...grown];
  }

  #sheetOf(column: number, row: number): ExploredSheet | undefined {
    return this.#sheets.get(
      keyOf(Math.floor(column / SHEET_PATCHES), Math.floor(row / SHEET_PATCHES)),
    );
  }
}

function keyOf(x: number, y: number): number {
  return y * 0x1000 + x;
}
