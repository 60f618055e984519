/** Few of a chunk's pixels ripple, so only those are kept. */
import type { Point } from "../../sim/core/mod.ts";
import type { Sprite } from "../paint/sprite.ts";
import type { Raster } from "./raster.ts";

const RIPPLE_MS = 260;

/** For each pixel that is not clear, y * 65536 + x and then its word. */
export function packRipple({ rgba, width }: Sprite): Int32Array<ArrayBuffer> {
  const pixels = new Int32Array(rgba.buffer), marks: number[] = [];
  pixels.forEach((pixel, at) => pixel === 0 || marks.push(at / width << 16 | at % width, pixel));
  return Int32Array.from(marks);
}

/** `at` is the chunk's corner on the screen. */
export function drawRipples(
  { pixels, width, height }: Raster,
  frames: readonly Int32Array[],
  { at, nowMs }: { at: Point; nowMs: number },
): void {
  const marks = frames[Math.floor(nowMs / RIPPLE_MS) % frames.length];
  for (let next = 0; marks && next < marks.length; next += 2) {
    const x = at.x + (marks[next]! & 0xffff), y = at.y + (marks[next]! >> 16);
    if (x >= 0 && y >= 0 && x < width && y < height) pixels[y * width + x] = marks[next + 1]!;
  }
}
