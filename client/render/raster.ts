/**
 * Lays pictures together in an array. A canvas charges some microseconds for each call, however small
 * the picture, and a busy frame has two thousand. docs/client.md has the figures.
 */
import type { Point } from "../../sim/core/mod.ts";
import type { Area } from "../../sim/land/area.ts";
import type { Sprite } from "../paint/sprite.ts";

/** A sprite with its pixels as words too: 0xAABBGGRR, on the little-endian machines that browsers run on. */
export interface Picture extends Sprite {
  pixels: Int32Array;
}

/** Fills a box. */
export type Pen = (x: number, y: number, width: number, height: number) => void;

const OPAQUE = 0xff000000 | 0;
/** Shares are counted in 256ths, and these two channels are worked on at once. */
const RED_AND_BLUE = 0xff00ff, GREEN = 0xff00;

export function pictureOf(sprite: Sprite): Picture {
  const { width, height, originX, originY, rgba } = sprite;
  return { width, height, originX, originY, rgba, pixels: new Int32Array(rgba.buffer) };
}

export function partOf({ pixels, width: across }: Picture, { x, y, width, height }: Area): Picture {
  const part = new Int32Array(width * height);
  for (let v = 0; v < height; v++) {
    const start = (y + v) * across + x;
    part.set(pixels.subarray(start, start + width), v * width);
  }
  return pictureOf({
    width,
    height,
    originX: 0,
    originY: 0,
    rgba: new Uint8ClampedArray(part.buffer),
  });
}

/** From 0xRRGGBB. */
export function wordOf(colour: number): number {
  return OPAQUE | (colour & 255) << 16 | colour & GREEN | colour >> 16;
}

function mixed(under: number, over: number, share: number): number {
  const rest = 256 - share;
  const ends = Math.imul(under & RED_AND_BLUE, rest) + Math.imul(over & RED_AND_BLUE, share);
  const green = Math.imul(under & GREEN, rest) + Math.imul(over & GREEN, share);
  return OPAQUE | ends >>> 8 & RED_AND_BLUE | green >>> 8 & GREEN;
}

const sharesOf = (alpha: number): number => Math.round(256 * Math.max(0, Math.min(1, alpha)));

/** An opaque picture being put together. Everything is clipped to it, and lands on whole pixels. */
export class Raster {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
  /** Where the last picture met it: the first pixel of each, and the size of what they share. */
  #from = 0;
  #to = 0;
  #across = 0;
  #down = 0;

  constructor(readonly width: number, readonly height: number) {
    this.rgba = new Uint8ClampedArray(4 * width * height);
    this.pixels = new Int32Array(this.rgba.buffer);
  }

  /** Draws a picture with its origin at x, y. */
  draw(picture: Picture, x: number, y: number, alpha = 1): void {
    const most = sharesOf(alpha);
    if (most === 0 || !this.#meet(picture, x, y)) return;
    const source = picture.pixels, { pixels, width } = this, across = this.#across;
    for (let row = 0, down = this.#down; row < down; row++) {
      let from = this.#from + row * picture.width, to = this.#to + row * width;
      for (const end = to + across; to < end; to++) {
        const pixel = source[from++]!;
        if (pixel === 0) continue;
        const share = ((pixel >>> 24) + 1) * most >> 8;
        pixels[to] = share === 256 ? pixel : mixed(pixels[to]!, pixel, share);
      }
    }
  }

  /** The same, but quicker, for a picture with no clear pixel. */
  lay(picture: Picture, x: number, y: number): void {
    if (!this.#meet(picture, x, y)) return;
    const source = picture.pixels;
    for (let row = 0; row < this.#down; row++) {
      const from = this.#from + row * picture.width;
      this.pixels.set(source.subarray(from, from + this.#across), this.#to + row * this.width);
    }
  }

  /** Turned by `lean` radians about its origin. */
  drawLeaning(
    picture: Picture,
    { x, y, lean, alpha }: Point & { lean: number; alpha: number },
  ): void {
    const { width, height, originX, originY } = picture,
      reach = Math.ceil(Math.hypot(width, height));
    const cos = Math.cos(lean), sin = Math.sin(lean), share = sharesOf(alpha);
    for (let row = Math.max(0, y - reach); row < Math.min(this.height, y + reach); row++) {
      for (
        let column = Math.max(0, x - reach);
        column < Math.min(this.width, x + reach);
        column++
      ) {
        const dx = column + 0.5 - x, dy = row + 0.5 - y, to = row * this.width + column;
        const u = Math.floor(originX + dx * cos + dy * sin),
          v = Math.floor(originY + dy * cos - dx * sin);
        const pixel = u >= 0 && u < width && v >= 0 && v < height
          ? picture.pixels[v * width + u]!
          : 0;
        if (pixel !== 0) this.pixels[to] = mixed(this.pixels[to]!, pixel, share);
      }
    }
  }

  /** Draws a shadow, but not where `shaded` says that one lies already, so that two do not add. */
  shade(
    picture: Picture,
    { x, y, alpha, shaded }: Point & { alpha: number; shaded: Uint8Array },
  ): void {
    if (!this.#meet(picture, x, y)) return;
    const source = picture.pixels, { pixels, width } = this, share = sharesOf(alpha);
    for (let row = 0; row < this.#down; row++) {
      let from = this.#from + row * picture.width, to = this.#to + row * width;
      for (const end = to + this.#across; to < end; to++) {
        const pixel = source[from++]!;
        if (pixel === 0 || shaded[to] === 1) continue;
        shaded[to] = 1;
        pixels[to] = mixed(pixels[to]!, pixel, share);
      }
    }
  }

  /** Adds a picture's colours, as light adds to light. */
  add(picture: Picture, x: number, y: number, alpha = 1): void {
    if (!this.#meet(picture, x, y)) return;
    const source = picture.rgba, { rgba, width } = this, most = sharesOf(alpha);
    for (let row = 0; row < this.#down; row++) {
      let from = 4 * (this.#from + row * picture.width), to = 4 * (this.#to + row * width);
      for (const end = to + 4 * this.#across; to < end; to += 4, from += 4) {
        const share = source[from + 3]! * most >> 8;
        if (share === 0) continue;
        for (let part = 0; part < 3; part++) rgba[to + part]! += source[from + part]! * share >> 8;
      }
    }
  }

  /** `light` is of the same size. */
  multiply(light: Raster): void {
    const { pixels } = this, lights = light.pixels;
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at]!, lit = lights[at]!;
      pixels[at] = OPAQUE | (pixel & 255) * ((lit & 255) + 1) >> 8 |
        (pixel >> 8 & 255) * ((lit >> 8 & 255) + 1) & GREEN |
        ((pixel >> 16 & 255) * ((lit >> 16 & 255) + 1) & GREEN) << 8;
    }
  }

  pen(colour: number, alpha = 1): Pen {
    const { pixels, width, height } = this, word = wordOf(colour), share = sharesOf(alpha);
    return (x, y, across, down) => {
      const left = Math.max(0, x), right = Math.min(width, x + across);
      for (let row = Math.max(0, y), end = Math.min(height, y + down); row < end; row++) {
        for (let to = row * width + left; to < row * width + right; to++) {
          pixels[to] = mixed(pixels[to]!, word, share);
        }
      }
    };
  }

  cover(colour: number, alpha = 1): void {
    if (alpha >= 1) this.pixels.fill(wordOf(colour));
    else this.pen(colour, alpha)(0, 0, this.width, this.height);
  }

  #meet({ width, height, originX, originY }: Picture, x: number, y: number): boolean {
    const west = Math.round(x - originX) | 0, north = Math.round(y - originY) | 0;
    const left = Math.max(0, west), top = Math.max(0, north);
    this.#across = Math.min(this.width, west + width) - left;
    this.#down = Math.min(this.height, north + height) - top;
    this.#from = (top - north) * width + left - west;
    this.#to = top * this.width + left;
    return this.#across > 0 && this.#down > 0;
  }
}
