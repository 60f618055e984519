import { IRON } from "../../content/art/scenery/ramps.ts";
import { OVERWORLD } from "../../sim/core/mod.ts";
import { contextOf, draw, newCanvas } from "./atlas.ts";
import type { Camera, Frame, Placed } from "./frame.ts";

/** The ground painter's own colour for what lies outside a room. */
export const BEYOND = `#${IRON[0].toString(16)}`;
const SHADOW_ALPHA = 0.3;
/** A dark room's own light. */
const BLACKNESS = "#07060e";
/** The dark comes on in bands along a passage: how far outside the room each begins, and its strength. */
const DUSK_BANDS = [[12, 0.25], [8, 0.35], [4, 0.5], [0, 1]] as const;

/** The canvas: one of its pixels to a pixel of the game, which the browser then enlarges. */
export class Screen {
  readonly #main: CanvasRenderingContext2D;
  /** Gathered apart first, so that where two overlap they do not add. */
  readonly #shadows = newCanvas(1, 1);
  readonly #lighting = newCanvas(1, 1);

  constructor(canvas: HTMLCanvasElement) {
    this.#main = contextOf(canvas, { alpha: false });
  }

  show(
    frame: Frame,
    { drawGround, drawWeather, drawSights, daylight, veil }: {
      drawGround(on: CanvasRenderingContext2D): void;
      drawWeather?(on: CanvasRenderingContext2D): void;
      /** Over the lit picture, and under its signs. */
      drawSights?(on: CanvasRenderingContext2D): void;
      daylight: string | null;
      /** From 0 to 1: how far the picture has faded out. */
      veil: number;
    },
  ): void {
    const main = this.#main, layer = this.#shadows, { camera } = frame;
    // Outdoors the ground covers everything.
    if (camera.space !== OVERWORLD) this.cover(1);
    drawGround(main);
    drawAll(main, frame.flats, camera);

    layer.clearRect(0, 0, camera.width, camera.height);
    drawAll(layer, frame.shadows, camera);
    main.globalAlpha = SHADOW_ALPHA;
    main.drawImage(layer.canvas, 0, 0);

    drawAll(main, frame.standing.sort((a, b) => a.feet - b.feet), camera);
    drawAll(main, frame.overhead, camera);
    drawWeather?.(main);
    if (daylight) this.#light(frame, daylight);
    drawSights?.(main);
    drawAll(main, frame.signs, camera);
    if (veil > 0) this.cover(veil);
  }

  cover(alpha: number): void {
    const main = this.#main;
    main.globalAlpha = alpha;
    main.fillStyle = BEYOND;
    main.fillRect(0, 0, main.canvas.width, main.canvas.height);
    main.globalAlpha = 1;
  }

  #light({ camera, glows, lights, moment }: Frame, daylight: string): void {
    const main = this.#main, layer = this.#lighting;
    layer.fillStyle = daylight;
    layer.fillRect(0, 0, camera.width, camera.height);
    layer.fillStyle = BLACKNESS;
    for (const { x, y, width, height } of moment.unlit ?? []) {
      for (const [out, alpha] of DUSK_BANDS) {
        layer.globalAlpha = alpha;
        layer.fillRect(
          x - camera.left - out,
          y - camera.top - out,
          width + 2 * out,
          height + 2 * out,
        );
      }
    }
    drawAll(layer, glows, camera, moment.darkness);
    layer.globalCompositeOperation = "lighter";
    drawAll(layer, lights, camera, moment.darkness);
    layer.globalCompositeOperation = "source-over";
    main.globalCompositeOperation = "multiply";
    main.drawImage(layer.canvas, 0, 0);
    main.globalCompositeOperation = "source-over";
  }

  resize({ width, height }: { width: number; height: number }): void {
    for (const context of [this.#main, this.#shadows, this.#lighting]) {
      Object.assign(context.canvas, { width, height });
      context.imageSmoothingEnabled = false;
    }
    this.cover(1);
  }
}

function drawAll(
  on: CanvasRenderingContext2D,
  all: readonly Placed[],
  { left, top, width, height }: Camera,
  opacity = 1,
): void {
  let alphaNow = on.globalAlpha = 1;
  for (const { picture, x, y, alpha = 1, lean } of opacity > 0 ? all : []) {
    const west = x - left - picture.originX, north = y - top - picture.originY;
    const isOff = west >= width || north >= height || west + picture.width <= 0 ||
      north + picture.height <= 0;
    if (isOff && !lean) continue;
    if (alpha * opacity !== alphaNow) on.globalAlpha = alphaNow = alpha * opacity;
    if (lean) {
      on.translate(x - left, y - top);
      on.rotate(lean);
      draw(on, picture, 0, 0);
      on.resetTransform();
    } else draw(on, picture, x - left, y - top);
  }
  on.globalAlpha = 1;
}
