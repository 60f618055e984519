import { RED_TILE, STONE, tone } from "../../../../content/art/palette.ts";
import { SLATE, THATCH } from "../../../../content/art/scenery/ramps.ts";
import type { Fabric } from "../../../../sim/action/homestead/designs.ts";
import { type Tile, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { Sketch, type Sprite } from "../../sprite.ts";
import { masonry, scales, slates, straw } from "../materials.ts";
import { addPart } from "../parts.ts";
import { WALL_PIXELS } from "./walls.ts";

const COVERINGS = {
  logs: { ramp: THATCH, material: straw(THATCH) },
  masonry: { ramp: SLATE, material: slates(SLATE) },
  daub: { ramp: RED_TILE, material: scales(RED_TILE) },
} as const;

/** Pixels up for each pixel in from the eaves. */
const PITCH = 0.4;
const EAVES_PIXELS = WALL_PIXELS.tall - 1;

export interface RoofLook {
  fabric: Fabric;
  /** The tiles that it covers, counted from the north-west corner of them all. */
  tiles: Tile[];
  chimneys: Tile[];
}

/** For each pixel of a grid, how many it lies within a shape, counting a diagonal step as one. */
function depthsIn(
  isWithin: (x: number, y: number) => boolean,
  [width, height]: Tile,
): (x: number, y: number) => number {
  const depths = new Uint8Array(width * height);
  const at = (x: number, y: number): number => x < 0 || x >= width ? 0 : depths[y * width + x] ?? 0;
  for (const way of [1, -1]) {
    for (let n = 0; n < depths.length; n++) {
      const cell = way > 0 ? n : depths.length - 1 - n,
        x = cell % width,
        y = Math.floor(cell / width);
      if (!isWithin(x, y)) continue;
      const before = Math.min(
        at(x - way, y),
        at(x - 1, y - way),
        at(x, y - way),
        at(x + 1, y - way),
      );
      depths[cell] = way > 0 ? before + 1 : Math.min(at(x, y), before + 1);
    }
  }
  return at;
}

/** A hipped roof over tiles of any shape. Its origin is their north-west corner, on the ground. */
export function paintRoof({ fabric, tiles, chimneys }: RoofLook): Sprite {
  const { ramp, material } = COVERINGS[fabric], sketch = new Sketch();
  const covered = new Set(tiles.map(([x, y]) => y * 256 + x));
  const width = (Math.max(...tiles.map(([x]) => x)) + 1) * TILE_PIXELS;
  const height = (Math.max(...tiles.map(([, y]) => y)) + 1) * TILE_PIXELS;
  const depthAt = depthsIn((x, y) => covered.has((y >> 4) * 256 + (x >> 4)), [width, height]);
  const rowOf = (x: number, y: number): number =>
    y - EAVES_PIXELS - Math.round(depthAt(x, y) * PITCH);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const depth = depthAt(x, y);
      if (depth === 0) continue;
      const east = depthAt(x + 1, y) - depthAt(x - 1, y),
        south = depthAt(x, y + 1) - depthAt(x, y - 1);
      const isRidge = depth > 1 && Math.abs(east) < 2 && Math.abs(south) < 2;
      const light = east > 1 ? 3 : east < -1 ? 1.2 : south > 1 ? 2.9 : 2.1, row = rowOf(x, y);
      const isEaves = depthAt(x, y + 1) === 0;
      sketch.fill([x, row, 1, 2], (_, v) => {
        if (isEaves) return ramp[1 - v];
        return isRidge ? tone(ramp, 4 - v) : material(x, row + v + 2 * TILE_PIXELS + 16, light);
      });
    }
  }
  sketch.outline();
  for (const [column, row] of chimneys) {
    const x = (column + 1) * TILE_PIXELS, foot = rowOf(x, row * TILE_PIXELS + 8);
    addPart(
      sketch,
      (stack) =>
        stack.fill(
          [x - 4, foot - 13, 8, 14],
          (u, v) =>
            v > 3
              ? masonry(STONE)(u, v, u > 5 ? 1.8 : 2.8)
              : STONE[v === 1 && u > 0 && u < 7 ? 0 : 4 - (v >> 1)],
        ),
    );
  }
  return sketch.bake();
}
