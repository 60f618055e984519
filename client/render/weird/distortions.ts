import { newCanvas } from "../canvases.ts";
import type { Vision } from "./sights.ts";

const BAND_PIXELS = 4;
const SWAY_PIXELS = 2;
const ECHO_SECONDS = 0.14;

/** The sights that rework the picture. They are never shown to one who has asked for less motion. */
export class Distortions {
  readonly #copy = newCanvas(1, 1);
  readonly #echo = newCanvas(1, 1);
  #echoed = { seconds: -Infinity, space: -1, left: 0, top: 0 };

  ripples({ on, camera: { width, height, top }, strength, seconds }: Vision): void {
    const { canvas } = copied(on, this.#copy);
    on.globalAlpha = 1;
    for (let y = 0; y < height; y += BAND_PIXELS) {
      const sway = Math.round(SWAY_PIXELS * strength * Math.sin((y + top) / 14 + seconds * 3));
      if (sway !== 0) on.drawImage(canvas, 0, y, width, BAND_PIXELS, sway, y, width, BAND_PIXELS);
    }
  }

  /** An old picture is laid where it was in the world, so only what has moved is seen twice. */
  afterimages({ on, camera, strength, seconds }: Vision): void {
    const then = this.#echoed, age = seconds - then.seconds;
    if (then.space === camera.space && age < 3 * ECHO_SECONDS) {
      on.globalAlpha = 0.3 * strength;
      on.drawImage(this.#echo.canvas, then.left - camera.left, then.top - camera.top);
    }
    if (age < ECHO_SECONDS) return;
    copied(on, this.#echo);
    this.#echoed = { ...camera, seconds };
  }
}

function copied(
  { canvas }: CanvasRenderingContext2D,
  to: CanvasRenderingContext2D,
): CanvasRenderingContext2D {
  const { width, height } = canvas;
  if (to.canvas.width !== width || to.canvas.height !== height) {
    Object.assign(to.canvas, { width, height });
  }
  to.drawImage(canvas, 0, 0);
  return to;
}
