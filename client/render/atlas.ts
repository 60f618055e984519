import type { Sprite } from "../paint/sprite.ts";
import { type Picture, pictureOf, wordOf } from "./raster.ts";

export type { Picture };

/** What has not been asked for in between one and two of these is let go. */
const SHELF_LIFE_MS = 30_000;

/** Paints each sprite the first time that it is needed, and keeps it for as long as it is. */
export class Atlas {
  #pictures = new Map<string, Picture>();
  #older = new Map<string, Picture>();
  #renewedAtMs = 0;
  readonly #tints = new WeakMap<Picture, Map<number, Picture>>();

  beginFrame(nowMs: number): void {
    if (nowMs - this.#renewedAtMs < SHELF_LIFE_MS) return;
    this.#renewedAtMs = nowMs;
    [this.#older, this.#pictures] = [this.#pictures, new Map()];
  }

  get(name: string, paint: () => Sprite): Picture {
    let picture = this.find(name);
    if (!picture) this.#pictures.set(name, picture = pictureOf(paint()));
    return picture;
  }

  /** A picture that has been painted already. */
  find(name: string): Picture | undefined {
    let picture = this.#pictures.get(name);
    if (!picture && (picture = this.#older.get(name))) this.#pictures.set(name, picture);
    return picture;
  }

  /** A picture's shape in one colour, as for the flash of a hit. */
  tinted(picture: Picture, colour: number): Picture {
    const known = this.#tints.get(picture) ?? new Map<number, Picture>();
    let tint = known.get(colour);
    if (!tint) {
      const word = wordOf(colour), { buffer } = picture.pixels.map((pixel) => pixel && word);
      tint = pictureOf({ ...picture, rgba: new Uint8ClampedArray(buffer) });
      this.#tints.set(picture, known.set(colour, tint));
    }
    return tint;
  }
}
