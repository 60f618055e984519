import type { Sprite } from "../paint/sprite.ts";
import type { Exhibit } from "./hall.ts";

/** An exhibit on a canvas that is just large enough for all of its frames. */
export interface Easel {
  canvas: HTMLCanvasElement;
  show(beat: number): void;
}

export function easelOf({ name, frames }: Exhibit): Easel {
  const sprites = frames.flat();
  const most = (reach: (sprite: Sprite) => number): number => Math.max(...sprites.map(reach));
  const left = most((sprite) => sprite.originX), top = most((sprite) => sprite.originY);
  const canvas = document.createElement("canvas");
  canvas.width = left + most((sprite) => sprite.width - sprite.originX);
  canvas.height = top + most((sprite) => sprite.height - sprite.originY);
  canvas.setAttribute("aria-label", name);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the gallery needs a browser that can draw on a 2D canvas");

  // Laid by hand, because putImageData would wipe a lower sprite with an upper one's clear pixels.
  const pictures = frames.map((layers) => {
    const picture = new ImageData(canvas.width, canvas.height);
    const pixels = new Uint32Array(picture.data.buffer);
    for (const { width, originX, originY, rgba } of layers) {
      new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4).forEach((pixel, at) => {
        const x = left - originX + at % width, y = top - originY + Math.floor(at / width);
        if (rgba[at * 4 + 3]) pixels[y * picture.width + x] = pixel;
      });
    }
    return picture;
  });
  let shown: ImageData | undefined;
  return {
    canvas,
    show(beat): void {
      const picture = pictures[beat % pictures.length];
      if (picture && picture !== shown) context.putImageData(picture, 0, 0);
      shown = picture;
    },
  };
}
