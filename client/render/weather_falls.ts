import { hashPoint } from "../../sim/core/mod.ts";
import { paintVeil, type Sprite } from "../paint/sprite.ts";
import type { Camera } from "./frame.ts";
import { type Picture, pictureOf, type Raster } from "./raster.ts";

// Each drop's place follows from its patch of ground and the time, so nothing is kept between
// frames, and the weather stays put as the camera moves through it.

interface Fall {
  camera: Camera;
  nowMs: number;
  /** From 0 to 1. */
  strength: number;
}

const PATCH_PIXELS = 64;

/** Calls `place` with where each drop in view will land, and how far it is through its life. */
function scatter(
  { camera: { left, top, width, height }, nowMs, strength }: Fall,
  { perPatch, lifeMs }: { perPatch: number; lifeMs: number },
  place: (x: number, y: number, life: number, drop: number) => void,
): void {
  const first = (edge: number): number => Math.floor(edge / PATCH_PIXELS);
  for (let row = first(top); row <= first(top + height) + 1; row++) {
    for (let column = first(left) - 1; column <= first(left + width) + 1; column++) {
      const count = Math.floor(perPatch * strength + hashPoint(column, row));
      for (let drop = 1; drop <= count; drop++) {
        const lives = nowMs / lifeMs + hashPoint(column, row, drop), gone = Math.floor(lives);
        const where = hashPoint(column, row, drop + gone * perPatch + perPatch) * PATCH_PIXELS;
        const x = column * PATCH_PIXELS + Math.floor(where) - left;
        const y = row * PATCH_PIXELS + Math.floor(where % 1 * PATCH_PIXELS) - top;
        place(x, y, lives - gone, drop);
      }
    }
  }
}

const RAIN = { perPatch: 17, lifeMs: 520 } as const;
/** A drop is seen from this high, and spends this share of its life falling. */
const DROP = { pixels: 64, share: 0.62 } as const;
/** Pixels down for each one across. */
const STEEPNESS = { calm: 4, gale: 2 } as const;
const STREAK_STEPS = { calm: 3, gale: 6 } as const;
const RAIN_COLOUR = 0xe2f0ff, RAIN_ALPHA = 0.8;

export function drawRain(
  on: Raster,
  fall: Fall,
  { wind, isCalm }: { wind: number; isCalm: boolean },
): void {
  const force = wind > 0.5 ? "gale" : "calm", steep = STEEPNESS[force];
  const wet = on.pen(RAIN_COLOUR, RAIN_ALPHA);
  scatter(fall, RAIN, (x, y, life) => {
    if (life < DROP.share) {
      if (isCalm) return;
      const above = Math.round((1 - life / DROP.share) * DROP.pixels / steep);
      for (let step = above + 1; step <= above + STREAK_STEPS[force]; step++) {
        wet(x - step, y - step * steep, 1, steep);
      }
    } else if (life < (1 + DROP.share) / 2) {
      wet(x - 1, y, 3, 1);
      wet(x - 2, y - 2, 1, 1);
      wet(x + 2, y - 2, 1, 1);
    } else {
      wet(x - 3, y, 1, 1);
      wet(x + 3, y, 1, 1);
      wet(x - 1, y + 1, 3, 1);
    }
  });
}

const SNOW = { perPatch: 11, lifeMs: 3400 } as const;
const FLAKE = { pixels: 64, swayPixels: 4, driftPixels: 14, fadingShare: 0.12 } as const;
/** The underside is what shows against lying snow. */
const SNOW_COLOURS = { top: 0xf6faff, underside: 0x7c90bc };

export function drawSnow(on: Raster, fall: Fall): void {
  scatter(fall, SNOW, (x, y, life, drop) => {
    const left = 1 - life, size = drop % 3 === 0 ? 1 : 2;
    const aside = Math.sin(life * 9 + drop) * FLAKE.swayPixels - left * FLAKE.driftPixels;
    const alpha = Math.min(life, left) / FLAKE.fadingShare;
    const west = Math.round(x + aside), north = Math.round(y - left * FLAKE.pixels);
    on.pen(SNOW_COLOURS.underside, Math.min(alpha, 0.7))(west + size - 1, north + 1, size, size);
    on.pen(SNOW_COLOURS.top, alpha)(west, north, size, size);
  });
}

const SHEET_PIXELS = 192;
const DRIFT_PIXELS = { across: 24, down: 12 } as const;
/** How opaque the snow is between drifts, at their edges and on them. */
const DEPTHS = [0.36, 0.5, 0.62] as const;

/** Snow on the ground: a sheet of drifts, laid edge to edge. */
export class Dusting {
  #sheet: Picture | null = null;

  draw(on: Raster, { left, top, width, height }: Camera, cover: number): void {
    const sheet = this.#sheet ??= pictureOf(paintDrifts());
    const start = (edge: number): number => Math.floor(edge / SHEET_PIXELS) * SHEET_PIXELS - edge;
    for (let y = start(top); y < height; y += SHEET_PIXELS) {
      for (let x = start(left); x < width; x += SHEET_PIXELS) on.draw(sheet, x, y, cover);
    }
  }
}

function paintDrifts(): Sprite {
  const { across, down } = DRIFT_PIXELS;
  const corner = (column: number, row: number): number =>
    hashPoint(column % (SHEET_PIXELS / across), row % (SHEET_PIXELS / down));
  return paintVeil({ width: SHEET_PIXELS, height: SHEET_PIXELS, colour: 0xf0f6ff }, (x, y) => {
    const column = Math.floor(x / across), row = Math.floor(y / down);
    const east = x / across - column, south = y / down - row;
    const along = (at: number): number =>
      corner(column, at) * (1 - east) + corner(column + 1, at) * east;
    const height = along(row) * (1 - south) + along(row + 1) * south + hashPoint(x, y, 1) / 8;
    return DEPTHS[height < 0.42 ? 0 : height < 0.62 ? 1 : 2];
  });
}
