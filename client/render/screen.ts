import { IRON } from "../../content/art/scenery/ramps.ts";
import { contextOf, draw, newCanvas } from "./atlas.ts";
import type { Camera, Frame, Placed } from "./frame.ts";
import { type Fit, fitScreen } from "./scale.ts";

/** The ground painter's own colour for what lies outside a room. */
export const BEYOND = `#${IRON[0].toString(16)}`;
const SHADOW_ALPHA = 0.3;
/** A dark room's own light. */
const BLACKNESS = "#07060e";
/** The dark comes on in bands along a passage: how far outside the room each begins, and its strength. */
const DUSK_BANDS = [[12, 0.25], [8, 0.35], [4, 0.5], [0, 1]] as const;

/** The canvas: one of its pixels to a pixel of the game, which the browser then enlarges. */
export class Screen {
  fit: Fit = fitScreen();
  readonly #main: CanvasRenderingContext2D;
  /** Shadows and light are each gathered here first, so that where two overlap they do not add. */
  readonly #layer = newCanvas(1, 1);

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#main = contextOf(canvas);
    this.#resize();
    addEventListener("resize", () => this.#resize(), { signal });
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
    const main = this.#main, layer = this.#layer, { camera } = frame;
    this.cover(1);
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
    main.fillRect(0, 0, this.fit.width, this.fit.height);
    main.globalAlpha = 1;
  }

  #light({ camera, lights, moment }: Frame, daylight: string): void {
    const main = this.#main, layer = this.#layer;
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
    layer.globalCompositeOperation = "lighter";
    const dimmed = lights.map((light) => ({
      ...light,
      alpha: (light.alpha ?? 1) * moment.darkness,
    }));
    drawAll(layer, dimmed, camera);
    layer.globalCompositeOperation = "source-over";
    main.globalCompositeOperation = "multiply";
    main.drawImage(layer.canvas, 0, 0);
    main.globalCompositeOperation = "source-over";
  }

  #resize(): void {
    const { width, height, cssScale } = this.fit = fitScreen();
    for (const context of [this.#main, this.#layer]) {
      Object.assign(context.canvas, { width, height });
      context.imageSmoothingEnabled = false;
    }
    Object.assign(this.#main.canvas.style, {
      width: `${width * cssScale}px`,
      height: `${height * cssScale}px`,
      imageRendering: "pixelated",
    });
  }
}

function drawAll(
  on: CanvasRenderingContext2D,
  all: readonly Placed[],
  { left, top }: Camera,
): void {
  for (const { picture, x, y, alpha = 1, lean } of all) {
    on.globalAlpha = alpha;
    if (lean) {
      on.translate(x - left, y - top);
      on.rotate(lean);
      draw(on, picture, 0, 0);
      on.resetTransform();
    } else draw(on, picture, x - left, y - top);
  }
  on.globalAlpha = 1;
}
