/**
 * Lays pictures together in an array. A canvas charges some microseconds for each call, however small
 * the picture, and a busy frame has two thousand.
 */
import type { Point } from "../../sim/core/mod.ts";
import type { Area } from "../../sim/land/area.ts";
import type { Sprite } from "../paint/sprite.ts";

/** A sprite with its pixels as words too: 0xAABBGGRR, on the little-endian machines that browsers run on. */
export interface Picture extends Sprite {
  pixels: Int32Array;
  /** The row, first column and end of each stretch that is not clear. */
  runs: Int16Array;
  /** Some of it is neither clear nor opaque. */
  isSheer: boolean;
}

/** Fills a box. */
export type Pen = (x: number, y: number, width: number, height: number) => void;

/** A longer one is copied whole, which is quicker than a loop. */
const LONG_RUN = 96;
const OPAQUE = 0xff000000 | 0;
/** Shares are counted in 256ths, and these two channels are worked on at once. */
const RED_AND_BLUE = 0xff00ff, GREEN = 0xff00;

export function pictureOf({ width, height, originX, originY, rgba }: Sprite): Picture {
  const pixels = new Int32Array(rgba.buffer), runs: number[] = [];
  let common = OPAQUE;
  for (let row = 0, at = 0; row < height; row++, at += width) {
    for (let column = 0; column < width; column++) {
      const first = column;
      while (column < width && pixels[at + column] !== 0) common &= pixels[at + column++]!;
      if (column > first) runs.push(row, first, column);
    }
  }
  return {
    width,
    height,
    originX,
    originY,
    rgba,
    pixels,
    runs: new Int16Array(runs),
    isSheer: common !== OPAQUE,
  };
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

/** A channel that overflows carries into the bit above it, which is spread back down to fill it. */
function summed(under: number, over: number, share: number): number {
  const ends = (under & RED_AND_BLUE) +
    (Math.imul(over & RED_AND_BLUE, share) >>> 8 & RED_AND_BLUE);
  const green = (under & GREEN) + (Math.imul(over & GREEN, share) >>> 8 & GREEN);
  const carries = ends & 0x1000100 | green & 0x10000;
  return OPAQUE | ends & RED_AND_BLUE | green & GREEN | carries - (carries >>> 8);
}

const sharesOf = (alpha: number): number => Math.round(256 * Math.max(0, Math.min(1, alpha)));

/** An opaque picture being put together. Everything is clipped to it, and lands on whole pixels. */
export class Raster {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
  /** For each run of the last picture that met it: its first pixel there and here, and its length. */
  #stretches = new Int32Array(0);

  constructor(readonly width: number, readonly height: number) {
    this.rgba = new Uint8ClampedArray(4 * width * height);
    this.pixels = new Int32Array(this.rgba.buffer);
  }

  /** Draws a picture with its origin at x, y. */
  draw(picture: Picture, x: number, y: number, alpha = 1): void {
    const most = sharesOf(alpha), count = most === 0 ? 0 : this.#meet(picture, x, y);
    const source = picture.pixels, { pixels } = this, stretches = this.#stretches;
    const isCopied = most === 256 && !picture.isSheer;
    for (let next = 0; next < count; next += 3) {
      let from = stretches[next]!, to = stretches[next + 1]!;
      const length = stretches[next + 2]!, end = to + length;
      if (!isCopied) {
        for (; to < end; to++) {
          const pixel = source[from++]!;
          pixels[to] = mixed(pixels[to]!, pixel, ((pixel >>> 24) + 1) * most >> 8);
        }
      } else if (length > LONG_RUN) pixels.set(source.subarray(from, from + length), to);
      else while (to < end) pixels[to++] = source[from++]!;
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
    const count = this.#meet(picture, x, y), stretches = this.#stretches;
    const source = picture.pixels, { pixels } = this, share = sharesOf(alpha);
    for (let next = 0; next < count; next += 3) {
      let from = stretches[next]!, to = stretches[next + 1]!;
      for (const end = to + stretches[next + 2]!; to < end; to++, from++) {
        if (shaded[to] === 0) pixels[to] = mixed(pixels[to]!, source[from]!, share);
        shaded[to] = 1;
      }
    }
  }

  /** Adds a picture's colours, as light adds to light. */
  add(picture: Picture, x: number, y: number, alpha = 1): void {
    const count = this.#meet(picture, x, y), stretches = this.#stretches;
    const source = picture.pixels, { pixels } = this, most = sharesOf(alpha);
    for (let next = 0; next < count; next += 3) {
      let from = stretches[next]!, to = stretches[next + 1]!;
      for (const end = to + stretches[next + 2]!; to < end; to++) {
        const pixel = source[from++]!;
        pixels[to] = summed(pixels[to]!, pixel, (pixel >>> 24) * most >> 8);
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

  /** Clips a picture's runs into `#stretches`, and gives how many of its numbers that took. */
  #meet({ width, height, originX, originY, runs }: Picture, x: number, y: number): number {
    const west = Math.round(x - originX) | 0, north = Math.round(y - originY) | 0;
    const across = this.width, down = this.height;
    if (west >= across || north >= down || west + width <= 0 || north + height <= 0) return 0;
    if (this.#stretches.length < runs.length) this.#stretches = new Int32Array(2 * runs.length);
    const stretches = this.#stretches;
    let count = 0;
    for (let next = 0; next < runs.length; next += 3) {
      const row = runs[next]!, first = Math.max(runs[next + 1]!, -west);
      const length = Math.min(runs[next + 2]!, across - west) - first;
      if (length <= 0 || north + row < 0 || north + row >= down) continue;
      stretches[count++] = row * width + first;
      stretches[count++] = (north + row) * across + west + first;
      stretches[count++] = length;
    }
    return count;
  }
}
