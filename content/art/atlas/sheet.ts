import type { Area } from "../../../sim/land/area.ts";

/** A rectangle of the atlas, in pixels from the world's north-west corner. All four are whole. */
export interface View extends Area {
  /** Pixels to a tile. */
  scale: number;
}

/** What lies on a pixel, so that a wood keeps off a river and a realm's tint off the sea. */
export const Cover = { land: 0, way: 1, river: 2, lake: 3, sea: 4 } as const;

/** A small picture. Its foot, the middle of its last row, is what stands on a place. */
export interface Stamp {
  width: number;
  height: number;
  /** 0xRRGGBB, or `CLEAR`. */
  colours: Int32Array;
}

export const CLEAR = -1;

/** `share` of the way from one 0xRRGGBB to another. */
export function blend(from: number, to: number, share: number): number {
  const much = share * 256 | 0, little = 256 - much;
  return ((from & 0xff00ff) * little + (to & 0xff00ff) * much >>> 8) & 0xff00ff |
    ((from & 0xff00) * little + (to & 0xff00) * much >>> 8) & 0xff00;
}

/** A view being painted. Its methods take the atlas's pixels, and ignore those outside the view. */
export class Sheet {
  constructor(
    readonly view: View,
    readonly colours: Int32Array = new Int32Array(view.width * view.height),
    readonly cover: Uint8Array = new Uint8Array(view.width * view.height),
  ) {}

  /** -1 outside the view. */
  indexOf(x: number, y: number): number {
    const { width, height } = this.view;
    const u = Math.floor(x) - this.view.x, v = Math.floor(y) - this.view.y;
    return u < 0 || v < 0 || u >= width || v >= height ? -1 : v * width + u;
  }

  /** Whether anything within `reach` of a point is in the view. */
  nears(x: number, y: number, reach: number): boolean {
    const { view } = this;
    return x + reach >= view.x && x - reach <= view.x + view.width &&
      y + reach >= view.y && y - reach <= view.y + view.height;
  }

  tint(x: number, y: number, colour: number, share = 1): void {
    const index = this.indexOf(x, y);
    if (index >= 0) this.colours[index] = blend(this.colours[index] ?? 0, colour, share);
  }

  stamp({ width, height, colours }: Stamp, x: number, y: number): void {
    const left = Math.floor(x) - (width >> 1), top = Math.floor(y) - height + 1;
    for (let n = 0; n < colours.length; n++) {
      const colour = colours[n] ?? CLEAR;
      if (colour !== CLEAR) this.tint(left + n % width, top + Math.floor(n / width), colour);
    }
  }

  /** Red, green, blue and alpha of a part of the view. */
  rgbaOf({ x, y, width, height }: Area): Uint8ClampedArray<ArrayBuffer> {
    const rgba = new Uint8ClampedArray(width * height * 4);
    for (let row = 0, at = 0; row < height; row++) {
      const first = this.indexOf(x, y + row);
      for (let column = 0; column < width; column++) {
        const colour = this.colours[first + column] ?? 0;
        rgba[at++] = colour >> 16;
        rgba[at++] = colour >> 8 & 255;
        rgba[at++] = colour & 255;
        rgba[at++] = 255;
      }
    }
    return rgba;
  }
}
