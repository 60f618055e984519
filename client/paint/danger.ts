import type { View } from "../../content/art/atlas/mod.ts";
import { GOLD, INK, PLASTER, RED_TILE } from "../../content/art/palette.ts";
import type { Geography } from "../../sim/game/geography.ts";
import { DANGER, type DangerMap, dangerMapOf } from "../../sim/land/danger.ts";
import { CELL, cellAt, Water } from "../../sim/land/map/coarse_map.ts";
import { mix } from "../../sim/land/mod.ts";
import { Sketch, type Sprite } from "./sprite.ts";

const HATCH_PIXELS = 8;
const INK_OPACITY = 200;
const SWATCH = { width: 17, height: 11 };

function inkOf(level: number): number {
  return level === DANGER.wild ? GOLD[1] : level === DANGER.perilous ? RED_TILE[2] : INK;
}

/** Dotted lines, then lines, then crossed lines, so that no level is told from another by colour alone. */
function isInked(level: number, x: number, y: number): boolean {
  const rising = (x + y) % HATCH_PIXELS === 0, falling = (x - y) % HATCH_PIXELS === 0;
  if (level === DANGER.wild) return rising && x % 2 === 0;
  return level === DANGER.perilous ? rising : level === DANGER.deadly && (rising || falling);
}

export function dangerMapIn({ seats, ...geography }: Geography): DangerMap {
  const settlements = seats.filter(({ townscape }) => townscape !== null);
  return dangerMapOf({ ...geography, settlements });
}

/** Hatching over the dangerous land in a view, as red, green, blue and alpha. */
export function paintDanger(
  { side, levels }: DangerMap,
  { view, water }: { view: View; water: Geography["water"] },
): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(view.width * view.height * 4);
  const pixels = new DataView(rgba.buffer), pixelsPerCell = view.scale * CELL;
  const at = (column: number, row: number): number => levels[cellAt(side, column, row)] ?? 0;
  for (let n = 0, y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++, n++) {
      if (!isInked(DANGER.deadly, x, y)) continue;
      const u = x / pixelsPerCell - 0.5, v = y / pixelsPerCell - 0.5;
      if (water[cellAt(side, Math.round(u), Math.round(v))] !== Water.none) continue;
      const column = Math.floor(u), row = Math.floor(v);
      const along = (row: number): number => mix(at(column, row), at(column + 1, row), u - column);
      const level = Math.round(mix(along(row), along(row + 1), v - row));
      if (isInked(level, x, y)) pixels.setUint32(n * 4, inkOf(level) * 256 + INK_OPACITY);
    }
  }
  return rgba;
}

/** A piece of the hatching in a frame of its ink, for the map's key. */
export function paintDangerSwatch(level: number): Sprite {
  const { width, height } = SWATCH;
  const paper = level === DANGER.wild
    ? PLASTER[4]
    : level === DANGER.perilous
    ? RED_TILE[4]
    : PLASTER[0];
  return new Sketch().fill([0, 0, width, height], (x, y) => {
    const isFrame = x % (width - 1) === 0 || y % (height - 1) === 0;
    return isFrame || isInked(level, x, y) ? inkOf(level) : paper;
  }).bake();
}
