import { ABYSS, BOG } from "../../../../../content/art/scenery/ramps.ts";
import { DEEP_WATER } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint, TILE_PIXELS } from "../../../../../sim/core/mod.ts";
import { CHUNK, Ground } from "../../../../../sim/land/mod.ts";
import { Layer, pigmentOf, shifted } from "../../ground/easel.ts";
import { groundTextures, texelOf } from "../../ground/textures.ts";
import { BANK_PIXELS, WATER_FRAMES, waterAt } from "../water.ts";
import type { Plot } from "./plot.ts";

const BASIN_BANK_PIXELS = 6;

/** The step of the rough footings that show below a floor, darker with every course. */
function footing(x: number, down: number): number {
  const row = down >> 2, at = x + (row & 1) * 4;
  return (down & 3) === 3 || (at & 7) === 7
    ? 0
    : (down & 3) === 0 && hashPoint(at >> 3, row) < 0.5
    ? 2
    : 1;
}

function digPit(plot: Plot): void {
  const isPit = (dx: number, dy: number): boolean => plot.groundAt(dx, dy) === Ground.pit;
  const fromLip = plot.insetIn((dx, dy) => isPit(dx, dy) || plot.isWall(dx, dy));
  const stone = pigmentOf(plot.masonry.wall), abyss = pigmentOf(ABYSS);
  const above = isPit(0, -1) ? TILE_PIXELS : 0;
  const { fine } = groundTextures(), fray = plot.masonry.isRough ? 3.5 : 1.6;
  plot.fill((u, v) => {
    const x = plot.x + u, down = above + v;
    const out = fromLip(u, v) - Math.max(0, Math.round((fine[texelOf(x, plot.y + v)] ?? 0) * fray));
    if (out < 0) return undefined;
    if (out < 2) return out === 0 ? pigmentOf(plot.masonry.floor) + 4 : stone;
    // Its far side fades within a tile, or a narrow pit would pass for a wall.
    const gloom = down + (x + v & 1), step = footing(x, down + 2);
    if (gloom < 5) return stone + Math.min(1, step);
    return abyss + (gloom > 11 ? 0 : step === 0 ? 1 - +(gloom > 8) : gloom < 9 ? 3 : 1);
  });
}

/** A drained bed: two steps down, small wet tiles, and puddles. */
function sinkBasin(plot: Plot): void {
  const isSunk = (dx: number, dy: number): boolean => plot.groundAt(dx, dy) === Ground.basin;
  const fromLip = plot.insetIn((dx, dy) => isSunk(dx, dy) || plot.isWall(dx, dy));
  const stone = pigmentOf(plot.masonry.wall), bed = pigmentOf(plot.masonry.floor);
  const { medium, streaks } = groundTextures(), hasBank = !isSunk(0, -1) && !plot.isWall(0, -1);
  plot.fill((u, v) => {
    const x = plot.x + u, y = plot.y + v, out = fromLip(u, v);
    if (out === 0) return stone + 3;
    if (hasBank && v <= BASIN_BANK_PIXELS) return stone + ([3, 1, 0, 2, 2, 1, 0][v] ?? 0);
    if (out < 4) return stone + ([3, 1, 2, 0][out] ?? 0);
    const wet = medium[texelOf(x, y * 2)] ?? 0;
    if (wet > 0.2) return pigmentOf(BOG) + +(wet < 0.24 || (streaks[texelOf(x, y)] ?? 0) > 0.25);
    return bed + +((x & 3) < 3 && (y & 3) < 3);
  });
}

/** A pool has no shore against a basin, whose own lip holds it back until a flood covers that. */
function holdsWater(ground: Ground): boolean {
  return ground === Ground.water || ground === Ground.basin;
}

/** Paints standing water for one frame, leaving its banks clear. */
function eachWaterPixel(
  plot: Plot,
  frame: number,
  visit: (u: number, v: number, step: number) => void,
): void {
  const isWater = (dx: number, dy: number): boolean => holdsWater(plot.groundAt(dx, dy));
  const inset = plot.insetIn(isWater), top = isWater(0, -1) ? 0 : BANK_PIXELS + 1;
  const pattern = Math.floor(plot.roll(10) * 16);
  for (let v = top; v < TILE_PIXELS; v++) {
    for (let u = 0; u < TILE_PIXELS; u++) {
      const fromShore = Math.min(inset(u, v) - 1, top ? v - top : TILE_PIXELS);
      if (fromShore >= 0) visit(u, v, waterAt([u, v], { pattern, frame, fromShore }));
    }
  }
}

function fillPool(plot: Plot): void {
  const stone = pigmentOf(plot.masonry.wall), water = pigmentOf(DEEP_WATER);
  const fromLip = plot.insetIn((dx, dy) =>
    holdsWater(plot.groundAt(dx, dy)) || plot.isWall(dx, dy)
  );
  plot.fill((u, v) =>
    fromLip(u, v) === 0 ? stone + 3 : shifted(stone + 1, -+(v === BANK_PIXELS || (u & 7) === 7))
  );
  eachWaterPixel(plot, 0, (u, v, step) => plot.fill(() => water + step, [u, v, 1, 1]));
}

/** The frames of all the standing water among some tiles. None if there is no water. */
export function ripplesOn(plots: readonly Plot[]): Layer[] {
  const pools = plots.filter((plot) =>
    plot.groundAt(0, 0) === Ground.water && plot.tile[1] < CHUNK
  );
  const water = pigmentOf(DEEP_WATER);
  return Array.from({ length: pools.length && WATER_FRAMES }, (_, frame) => {
    const layer = new Layer();
    for (const plot of pools) {
      const left = plot.tile[0] * TILE_PIXELS, top = plot.tile[1] * TILE_PIXELS;
      eachWaterPixel(plot, frame, (u, v, step) => layer.set(left + u, top + v, water + step));
    }
    return layer;
  });
}

/** What is sunk below the common floor. */
export const HOLLOWS: Readonly<Partial<Record<Ground, (plot: Plot) => void>>> = {
  [Ground.pit]: digPit,
  [Ground.basin]: sinkBasin,
  [Ground.water]: fillPool,
};
