import { IRON } from "../../content/art/scenery/ramps.ts";
import { OVERWORLD } from "../../sim/core/mod.ts";
import { contextOf } from "./canvases.ts";
import type { Camera, Frame, Placed } from "./frame.ts";
import { Raster } from "./raster.ts";

/** The ground painter's own colour for what lies outside a room. */
export const BEYOND = IRON[0];
const SHADOW_ALPHA = 0.3;
/** A dark room's own light. */
const BLACKNESS = 0x07060e;
/** The dark comes on in bands along a passage: how far outside the room each begins, and its strength. */
const DUSK_BANDS = [[12, 0.25], [8, 0.35], [4, 0.5], [0, 1]] as const;

/** The canvas: one of its pixels to a pixel of the game, which the browser then enlarges. */
export class Screen {
  readonly #canvas: CanvasRenderingContext2D;
  readonly #scratch = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  #picture = new Raster(1, 1);
  #light = new Raster(1, 1);
  #shaded = new Uint8Array(1);
  /** The picture's own bytes. A new one each frame would count as garbage of that size. */
  #image = new ImageData(this.#picture.rgba, 1, 1);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = contextOf(canvas, { alpha: false });
  }

  show(
    frame: Frame,
    { drawGround, drawWeather, drawSights, daylight, veil }: {
      drawGround(on: Raster): void;
      drawWeather?(on: Raster): void;
      /** Over the lit picture, and under its signs. */
      drawSights?(): void;
      daylight: number | null;
      /** From 0 to 1: how far the picture has faded out. */
      veil: number;
    },
  ): void {
    const on = this.#picture, { camera } = frame, shaded = this.#shaded.fill(0);
    // Outdoors the ground covers everything.
    if (camera.space !== OVERWORLD) on.cover(BEYOND);
    drawGround(on);
    drawAll(on, frame.flats, camera);
    for (const { picture, x, y, alpha = 1 } of frame.shadows) {
      on.shade(picture, {
        x: x - camera.left,
        y: y - camera.top,
        alpha: alpha * SHADOW_ALPHA,
        shaded,
      });
    }
    drawAll(on, frame.standing.sort((a, b) => a.feet - b.feet), camera);
    drawAll(on, frame.overhead, camera);
    drawWeather?.(on);
    if (daylight !== null) on.multiply(this.#lightOf(frame, daylight));
    drawSights?.();
    drawAll(on, frame.signs, camera);
    this.cover(veil);
  }

  /** Lends the picture to a canvas, for the rare effects that need its paths or its ways of blending. */
  readonly rework = (draw: (on: CanvasRenderingContext2D) => void): void => {
    const { rgba, width, height } = this.#picture, on = this.#scratch;
    if (on.canvas.width !== width || on.canvas.height !== height) {
      Object.assign(on.canvas, { width, height });
    }
    on.putImageData(this.#image, 0, 0);
    draw(on);
    rgba.set(on.getImageData(0, 0, width, height).data);
  };

  /** Shows the last picture, dimmed by `alpha`. */
  cover(alpha: number): void {
    if (alpha > 0) this.#picture.cover(BEYOND, alpha);
    this.#canvas.putImageData(this.#image, 0, 0);
  }

  resize(size: { width: number; height: number }): void {
    // A hidden frame may have no size, and a picture must have some.
    const width = Math.max(1, size.width), height = Math.max(1, size.height);
    Object.assign(this.#canvas.canvas, { width, height });
    [this.#picture, this.#light] = [new Raster(width, height), new Raster(width, height)];
    this.#shaded = new Uint8Array(width * height);
    this.#image = new ImageData(this.#picture.rgba, width, height);
    this.cover(1);
  }

  #lightOf({ camera: { left, top }, glows, lights, moment }: Frame, daylight: number): Raster {
    const light = this.#light, { darkness, unlit = [] } = moment;
    light.cover(daylight);
    for (const { x, y, width, height } of unlit) {
      for (const [out, alpha] of DUSK_BANDS) {
        light.pen(BLACKNESS, alpha)(
          x - left - out,
          y - top - out,
          width + 2 * out,
          height + 2 * out,
        );
      }
    }
    for (const { picture, x, y, alpha = 1 } of glows) {
      light.draw(picture, x - left, y - top, alpha * darkness);
    }
    for (const { picture, x, y, alpha = 1 } of lights) {
      light.add(picture, x - left, y - top, alpha * darkness);
    }
    return light;
  }
}

function drawAll(on: Raster, all: readonly Placed[], { left, top }: Camera): void {
  for (const { picture, x, y, alpha = 1, lean } of all) {
    if (lean) on.drawLeaning(picture, { x: x - left, y: y - top, lean, alpha });
    else on.draw(picture, x - left, y - top, alpha);
  }
}
