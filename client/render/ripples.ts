/** Most of a chunk has no water, so only the cells of its ripples that hold something are kept. */
import type { Point } from "../../sim/core/mod.ts";
import type { Sprite } from "../paint/sprite.ts";

const CELL = 32;
const RIPPLE_MS = 260;

/** The sheet has a row for each of the cells, and a column for each frame. */
export function packRipples(frames: readonly Sprite[]): { sheet: Sprite; cells: Point[] } | null {
  const side = frames[0]?.width ?? 0, cells: Point[] = [], width = CELL * frames.length;
  const pixels = frames.map(({ rgba }) => new Uint32Array(rgba.buffer));
  const rowsOf = (all: Uint32Array, { x, y }: Point): Uint32Array[] =>
    Array.from(
      { length: CELL },
      (_, v) => all.subarray((y + v) * side + x, (y + v) * side + x + CELL),
    );
  for (let y = 0; y < side; y += CELL) {
    for (let x = 0; x < side; x += CELL) {
      const isWet = pixels.some((all) => rowsOf(all, { x, y }).some((row) => row.some(Boolean)));
      if (isWet) cells.push({ x, y });
    }
  }
  if (cells.length === 0) return null;
  const height = CELL * cells.length, sheet = new Uint32Array(width * height);
  cells.forEach((cell, index) =>
    pixels.forEach((all, frame) =>
      rowsOf(all, cell).forEach((row, v) =>
        sheet.set(row, (index * CELL + v) * width + frame * CELL)
      )
    )
  );
  const rgba = new Uint8ClampedArray(sheet.buffer);
  return { sheet: { width, height, originX: 0, originY: 0, rgba }, cells };
}

/** `at` is the chunk's corner on the canvas. */
export function drawRipples(
  on: CanvasRenderingContext2D,
  { sheet, cells }: { sheet: ImageBitmap; cells: readonly Point[] },
  { at, nowMs }: { at: Point; nowMs: number },
): void {
  const left = Math.floor(nowMs / RIPPLE_MS) * CELL % sheet.width, { width, height } = on.canvas;
  cells.forEach((cell, index) => {
    const x = at.x + cell.x, y = at.y + cell.y;
    if (x <= -CELL || y <= -CELL || x >= width || y >= height) return;
    on.drawImage(sheet, left, index * CELL, CELL, CELL, x, y, CELL, CELL);
  });
}
