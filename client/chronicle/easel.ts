import { OPEN_SEA } from "../../content/art/atlas/colours.ts";
import type { Layers, View } from "../../content/art/atlas/mod.ts";
import type { Geography } from "../../sim/game/geography.ts";
import type { Order, Painting } from "./atlas_worker.ts";

/** Painted beyond each edge, so that a short drag uncovers nothing. */
const MARGIN_PIXELS = 48;
const OVERVIEW_PIXELS = 400;

/** Shows the latest painting at once, stretched if need be, while a worker makes the right one. */
export class Easel {
  #overview?: Painting;
  #latest?: Painting;
  #wanted?: Order;
  #isBusy = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly worker: Worker,
    geography: Geography,
  ) {
    const side = OVERVIEW_PIXELS, scale = side / geography.size;
    const overview: Order = {
      view: { x: 0, y: 0, width: side, height: side, scale },
      layers: { realms: false, roads: false, year: -1 },
    };
    worker.postMessage(geography);
    worker.postMessage(overview);
    worker.onmessage = ({ data }: MessageEvent<Painting>) => {
      this.#latest?.bitmap.close();
      if (this.#overview) this.#latest = data;
      else this.#overview = data;
      this.#isBusy = false;
      this.#refresh();
    };
  }

  /** The corner of the view need not be whole. The canvas has a pixel for each of the device's. */
  show(view: View, layers: Layers): void {
    this.#wanted = { view, layers };
    this.#refresh();
  }

  #refresh(): void {
    if (!this.#wanted) return;
    const { view, layers } = this.#wanted, isDone = this.#serves(this.#wanted);
    this.#draw(view);
    this.canvas.ariaBusy = String(!isDone);
    if (isDone || this.#isBusy) return;
    this.#isBusy = true;
    const order: Order = {
      layers,
      view: {
        x: Math.floor(view.x) - MARGIN_PIXELS,
        y: Math.floor(view.y) - MARGIN_PIXELS,
        width: Math.ceil(view.width) + 2 * MARGIN_PIXELS,
        height: Math.ceil(view.height) + 2 * MARGIN_PIXELS,
        scale: view.scale,
      },
    };
    this.worker.postMessage(order);
  }

  #serves({ view, layers }: Order): boolean {
    if (!this.#latest || JSON.stringify(this.#latest.layers) !== JSON.stringify(layers)) {
      return false;
    }
    const { x, y, width, height, scale } = this.#latest.view;
    return scale === view.scale && x <= view.x && y <= view.y &&
      x + width >= view.x + view.width && y + height >= view.y + view.height;
  }

  #draw(view: View): void {
    const pen = this.canvas.getContext("2d"), dots = this.canvas.width / view.width;
    // Until there is a painting, open sea would be a false picture.
    if (!pen || !this.#overview) return;
    pen.fillStyle = `#${OPEN_SEA.toString(16)}`;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    pen.imageSmoothingEnabled = false;
    for (const painting of [this.#overview, this.#latest]) {
      if (!painting) continue;
      const { x, y, width, height, scale } = painting.view, stretch = view.scale / scale;
      const left = Math.round((x * stretch - view.x) * dots),
        top = Math.round((y * stretch - view.y) * dots);
      pen.drawImage(painting.bitmap, left, top, width * stretch * dots, height * stretch * dots);
    }
  }
}
