import type { Sprite } from "../paint/sprite.ts";

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

const canvases = new WeakMap<Sprite, HTMLCanvasElement>();

/** Draws a sprite with its origin at x, y. */
export function draw(on: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number): void {
  const { rgba, width, height, originX, originY } = sprite;
  let canvas = canvases.get(sprite);
  if (!canvas) {
    const context = newCanvas(width, height);
    context.putImageData(new ImageData(rgba, width, height), 0, 0);
    canvases.set(sprite, canvas = context.canvas);
  }
  on.drawImage(canvas, x - originX, y - originY);
}
