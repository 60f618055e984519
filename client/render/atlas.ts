import type { Sprite } from "../paint/sprite.ts";

/** A baked sprite: a patch of one of the atlas's pages. */
export interface Picture extends Omit<Sprite, "rgba"> {
  page: CanvasImageSource;
  left: number;
  top: number;
}

/** Small, since a browser copies a whole page when it is painted on after being drawn from. */
const PAGE = 256;

/** What has not been drawn for between one and two of these is let go. */
const SHELF_LIFE_MS = 12_000;
const MOST_MOVED_A_FRAME = 12;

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

/** Draws a picture with its origin at x, y. */
export function draw(on: CanvasRenderingContext2D, picture: Picture, x: number, y: number): void {
  const { page, left, top, width, height, originX, originY } = picture;
  on.drawImage(page, left, top, width, height, x - originX, y - originY, width, height);
}

/**
 * Paints each sprite the first time that it is needed, and keeps it on a shared page. Now and then it
 * starts new pages and moves over what is still asked for, so a long walk leaves nothing behind.
 */
export class Atlas {
  #pictures = new Map<string, Picture>();
  #older = new Map<string, Picture>();
  #renewedAtMs = 0;
  #moved = 0;
  readonly #tints = new WeakMap<Picture, Map<number, Picture>>();
  #page = newCanvas(PAGE, PAGE);
  #shelf = { left: 0, top: 0, height: 0 };

  beginFrame(nowMs: number): void {
    this.#moved = 0;
    if (nowMs - this.#renewedAtMs < SHELF_LIFE_MS) return;
    this.#renewedAtMs = nowMs;
    [this.#older, this.#pictures] = [this.#pictures, new Map()];
    this.#turnPage(PAGE, PAGE);
  }

  get(name: string, paint: () => Sprite): Picture {
    let picture = this.find(name);
    if (!picture) this.#pictures.set(name, picture = this.#bake(paint()));
    return picture;
  }

  /** A picture that has been painted already. */
  find(name: string): Picture | undefined {
    const picture = this.#pictures.get(name);
    if (picture) return picture;
    const old = this.#older.get(name);
    if (!old || this.#moved++ >= MOST_MOVED_A_FRAME) return old;
    const copy = this.#copyOf(old);
    this.#pictures.set(name, copy);
    return copy;
  }

  /** A picture's shape in one colour, as for the flash of a hit. */
  tinted(picture: Picture, colour: number): Picture {
    const known = this.#tints.get(picture) ?? new Map<number, Picture>();
    const tint = known.get(colour) ?? this.#copyOf(picture);
    if (known.has(colour)) return tint;
    this.#tints.set(picture, known.set(colour, tint));
    const page = this.#page;
    page.globalCompositeOperation = "source-atop";
    page.fillStyle = `#${colour.toString(16).padStart(6, "0")}`;
    page.fillRect(tint.left, tint.top, tint.width, tint.height);
    page.globalCompositeOperation = "source-over";
    return tint;
  }

  #bake({ rgba, ...size }: Sprite): Picture {
    const picture = this.#reserve(size);
    this.#page.putImageData(
      new ImageData(rgba, size.width, size.height),
      picture.left,
      picture.top,
    );
    return picture;
  }

  #copyOf(picture: Picture): Picture {
    const copy = this.#reserve(picture);
    draw(this.#page, picture, copy.left + copy.originX, copy.top + copy.originY);
    return copy;
  }

  #reserve({ width, height, originX, originY }: Omit<Sprite, "rgba">): Picture {
    // A pixel of space keeps a turned picture from picking up its neighbour's edge.
    const across = width + 1, down = height + 1, { canvas } = this.#page;
    if (this.#shelf.left + across > canvas.width) {
      this.#shelf = { left: 0, top: this.#shelf.top + this.#shelf.height, height: 0 };
    }
    if (across > canvas.width || this.#shelf.top + down > canvas.height) {
      this.#turnPage(Math.max(PAGE, across), Math.max(PAGE, down));
    }
    const { left, top } = this.#shelf;
    this.#shelf = { left: left + across, top, height: Math.max(this.#shelf.height, down) };
    return { page: this.#page.canvas, left, top, width, height, originX, originY };
  }

  #turnPage(width: number, height: number): void {
    this.#page = newCanvas(width, height);
    this.#shelf = { left: 0, top: 0, height: 0 };
  }
}
