import { PIXEL, type Point, type Season } from "../../sim/core/mod.ts";
import { type Area, contains } from "../../sim/land/area.ts";
import type { Picture } from "./atlas.ts";
import type { Seal } from "./secrets.ts";

/** The opacity of what would otherwise hide the player. */
export const SEE_THROUGH = 0.45;

/** Something to draw, in pixels of its space. */
export interface Placed extends Point {
  picture: Picture;
  alpha?: number;
  /** Radians, about its origin. */
  lean?: number;
}

export interface Standing extends Placed {
  feet: number;
}

/** The part of a space that is on screen, in pixels. */
export interface Camera {
  space: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export function inPixels({ x, y }: Point): Point {
  return { x: Math.round(x / PIXEL), y: Math.round(y / PIXEL) };
}

/** One frame being put together. Each list is drawn over those before it. */
export class Frame {
  readonly flats: Placed[] = [];
  readonly shadows: Placed[] = [];
  /** Drawn in the order of their `feet`. */
  readonly standing: Standing[] = [];
  readonly overhead: Placed[] = [];
  /** Pools of light, which take the place of the night's own. That then dims all of the above. */
  readonly glows: Placed[] = [];
  /** What shines by itself, and is added to that light. */
  readonly lights: Placed[] = [];
  readonly signs: Placed[] = [];

  constructor(
    readonly camera: Camera,
    readonly moment: {
      /** Stands still while the console holds the world. */
      nowMs: number;
      /** From 0 by day to 1 at night. */
      darkness: number;
      /** Null under a roof. */
      season: Season | null;
      isWet: boolean;
      /** In pixels. */
      hero: Point;
      /** What nothing may hide, in pixels: the hero, and the creatures and loot near them. */
      watched: Point[];
      /** Present in a site: its dark rooms, in pixels. */
      unlit?: readonly Area[];
      seals?: readonly Seal[];
    },
  ) {}

  /** Whether a place is in a dark room, whatever light has been brought there. */
  isUnlit({ x, y }: Point): boolean {
    return this.moment.unlit?.some((room) => contains(room, x, y)) ?? false;
  }

  shows({ x, y }: Point, margin: number): boolean {
    const { left, top, width, height } = this.camera;
    return x > left - margin && x < left + width + margin &&
      y > top - margin && y < top + height + margin;
  }
}
