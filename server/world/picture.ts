import { encode } from "fast-png";
import { Atlas } from "../../content/art/atlas/mod.ts";
import type { Records } from "../../sim/core/mod.ts";
import { geographyOf } from "../../sim/game/geography.ts";

const ATLAS_PIXELS = 1024;
/** Each of the atlas's pixels is drawn this many wide, or its lettering would be too small. */
const ENLARGEMENT = 2;

/** The whole atlas with its names, as a PNG. */
export function pictureOf(records: Records): Uint8Array {
  const atlas = new Atlas(geographyOf(records)), side = ATLAS_PIXELS * ENLARGEMENT;
  const small = new Uint32Array(atlas.paint(atlas.wholeView(ATLAS_PIXELS), { names: true }).buffer);
  const sourceOf = (along: number): number => Math.floor(along / ENLARGEMENT);
  const large = new Uint32Array(side * side)
    .map((_, n) => small[sourceOf(Math.floor(n / side)) * ATLAS_PIXELS + sourceOf(n % side)] ?? 0);
  return encode({ width: side, height: side, data: new Uint8Array(large.buffer) });
}
