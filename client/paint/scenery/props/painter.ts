import { INK, type Ramp } from "../../../../content/art/palette.ts";
import { type Drawing, STEP_LETTERS } from "../../../../content/art/scenery/drawing.ts";
import { BIOME_COLOURS, type BiomeColours } from "../../../../content/art/scenery/biomes.ts";
import { type Tile, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import {
  BIOMES,
  type BuildingKind,
  type Ground,
  type Market,
  type Prop,
  type Style,
} from "../../../../sim/land/mod.ts";
import type { SiteFloor } from "../../../../sim/land/chunk.ts";
import { Sketch, type Sprite } from "../../sprite.ts";

export interface PropArt {
  /** One, or more if it moves. The origin is the centre of its tile. */
  frames: Sprite[];
  shadow: { radiusX: number; radiusY: number } | null;
  /** Lies on the ground, and is drawn under everyone. */
  flat: boolean;
  /** The radius in pixels that it lights at night, or 0. */
  light: number;
  /** Of its light, if that is not a fire's. */
  hue?: "cold";
  /** How far east of its tile a wide prop's shadow and light lie. */
  middleX?: number;
  /** Fades when it hides the player. */
  canopy: boolean;
}

/** What a prop can tell of where it stands. */
export interface Setting {
  /** In [0, 1), fixed for the tile. */
  roll: number;
  /** An index in `BIOMES`. */
  biome: number;
  /** Of the room or site that it is in, or else of the buildings near it, if any. */
  style: Style | null;
  /** Of the room that it is in, if any. */
  kind: BuildingKind | null;
  market?: Market;
  site?: SiteFloor;
  /** Counted in its space. */
  tile: Tile;
  groundAt(dx: number, dy: number): Ground;
  propAt(dx: number, dy: number): Prop;
}

export interface PropPainter {
  variants: number;
  /** Those that the gallery shows, if there are too many to show all. */
  shown?: readonly number[];
  /** Without this, the variant is left to chance. */
  choose?(setting: Setting): number;
  paint(variant: number): PropArt;
}

/** The row of pixels, below its tile's centre, that a prop stands on. */
export const FOOT = 6;

export function artOf(
  sketches: Sketch | Sketch[],
  { shadow = 0, ...traits }: Partial<Omit<PropArt, "frames" | "shadow">> & { shadow?: number } = {},
): PropArt {
  return {
    frames: [sketches].flat().map((sketch) => sketch.bake()),
    shadow: shadow > 0 ? { radiusX: shadow, radiusY: Math.round(shadow / 4 + 2) } : null,
    flat: false,
    light: 0,
    canopy: false,
    ...traits,
  };
}

/** A painter of some shapes in each biome's colours. */
export function byBiome(
  shapes: number,
  paint: (shape: number, colours: BiomeColours) => PropArt,
): PropPainter {
  return {
    variants: shapes * BIOMES.length,
    choose: ({ biome, roll }) => biome * shapes + Math.floor(roll * shapes),
    paint: (variant) =>
      paint(variant % shapes, BIOME_COLOURS[BIOMES[Math.floor(variant / shapes)] ?? "meadow"]),
  };
}

/** The nth of some items, going round again after the last. */
export function nth<T>(items: readonly T[], n: number): T {
  return items[n % items.length] as T;
}

export function keyOf(ramps: readonly Ramp[]): Record<string, number> {
  const steps = ramps.flatMap((ramp, n) =>
    ramp.map((colour, step) => [STEP_LETTERS[n]?.[step] ?? "", colour] as const)
  );
  return { "#": INK, ...Object.fromEntries(steps) };
}

/** A drawing standing in the middle of `tiles` tiles, with no outline yet. */
export function sketchOf(
  { rows, ramps }: Drawing,
  { tiles = 1, foot = FOOT }: { tiles?: number; foot?: number } = {},
): Sketch {
  const x = ((tiles - 1) * TILE_PIXELS - (rows[0]?.length ?? 0)) >> 1;
  return new Sketch().grid(rows, { x, y: foot + 1 - rows.length, key: keyOf(ramps) });
}
