import type { View } from "../../content/art/atlas/mod.ts";
import { PLASTER } from "../../content/art/palette.ts";
import { type Explored, PATCH_TILES } from "../../sim/game/explored.ts";
import { fillNoise, type Grain, mix } from "../../sim/land/mod.ts";

const TEAR: Grain = { salt: 1, span: 9, octaves: 2 };
const MOTTLE: Grain = { salt: 5, span: 30, spanY: 18, octaves: 4 };
/** Shares of the way from unknown to known. The paper's edge browns, and then it ends. */
const EDGE = { browns: 0.3, ends: 0.46, ragged: 0.3 };
const RULED_EVERY_PIXELS = 48;

/** Blank paper over all of a view that has not been explored, as red, green, blue and alpha. */
export function paintUnknown(explored: Explored, view: View): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(view.width * view.height * 4),
    pixels = new DataView(rgba.buffer);
  const tear = fillNoise(view, TEAR), mottle = fillNoise(view, MOTTLE);
  const knownAt = blenderOf(explored, view.scale);
  for (let n = 0, y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++, n++) {
      const known = knownAt(x, y) + ((tear[n] ?? 0) - 0.5) * EDGE.ragged;
      if (known >= EDGE.ends) continue;
      const isRuled = (x % RULED_EVERY_PIXELS === 0 || y % RULED_EVERY_PIXELS === 0) && (x + y) % 2;
      const isStained = (mottle[n] ?? 0) + (x + y & 1) * 0.04 < 0.4;
      const paper = known > EDGE.browns
        ? PLASTER[1]
        : isRuled || isStained
        ? PLASTER[2]
        : PLASTER[3];
      pixels.setUint32(n * 4, paper * 256 + 255);
    }
  }
  return rgba;
}

/** How well a pixel is known, from 0 to 1, blended between the middles of patches. */
function blenderOf(explored: Explored, scale: number): (x: number, y: number) => number {
  const at = (column: number, row: number): number => Number(explored.hasPatch(column, row));
  let column = NaN, row = NaN, corners: [number, number, number, number] = [0, 0, 0, 0];
  return (x, y) => {
    const u = x / scale / PATCH_TILES - 0.5, v = y / scale / PATCH_TILES - 0.5;
    if (Math.floor(u) !== column || Math.floor(v) !== row) {
      [column, row] = [Math.floor(u), Math.floor(v)];
      corners = [
        at(column, row),
        at(column + 1, row),
        at(column, row + 1),
        at(column + 1, row + 1),
      ];
    }
    const across = u - column;
    return mix(mix(corners[0], corners[1], across), mix(corners[2], corners[3], across), v - row);
  };
}
