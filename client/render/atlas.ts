import type { Sprite } from "../paint/sprite.ts";

/** A baked sprite: a patch of one of the atlas's pages. */
export interface Picture extends Omit<Sprite, "rgba"> {
  page: CanvasImageSource;
  left: number;
  top: number;
}

const PAGE = 1024;

/** Past this, the atlas starts afresh: a long session meets more looks than are worth keeping. */
const MOST_PAGES = 6;

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Draws a picture with its origin at x, y. */
export function draw(on: CanvasRenderingContext2D, picture: Picture, x: number, y: number): void {
  const { page, left, top, width, height, originX, originY } = picture;
  on.drawImage(page, left, top, width, height, x - originX, y - originY, width, height);
}

/** Paints each sprite the first time that it is needed, and keeps it on a shared page. */
export class Atlas {
  readonly #pictures = new Map<string, Picture>();
  readonly #tints = new WeakMap<Picture, Map<number, Picture>>();
  #page = newCanvas(PAGE, PAGE);
  #pages = 1;
  #shelf = { left: 0, top: 0, height: 0 };

  get(name: string, paint: () => Sprite): Picture {
    let picture = this.#pictures.get(name);
    if (!picture) this.#pictures.set(name, picture = this.#bake(paint()));
    return picture;
  }

  /** A picture that has been painted already. */
  find(name: string): Picture | undefined {
    return this.#pictures.get(name);
  }

  /** A picture's shape in one colour, as for the flash of a hit. */
  tinted(picture: Picture, colour: number): Picture {
    const known = this.#tints.get(picture) ?? new Map<number, Picture>();
    const tint = known.get(colour) ?? this.#reserve(picture);
    if (known.has(colour)) return tint;
    this.#tints.set(picture, known.set(colour, tint));
    const page = this.#page;
    draw(page, picture, tint.left + tint.originX, tint.top + tint.originY);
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

  #reserve(size: Omit<Sprite, "rgba">): Picture {
    // A pixel of space keeps a turned picture from picking up its neighbour's edge.
    const width = size.width + 1, height = size.height + 1;
    if (this.#shelf.left + width > PAGE) {
      this.#shelf = { left: 0, top: this.#shelf.top + this.#shelf.height, height: 0 };
    }
    if (this.#shelf.top + height > PAGE) this.#turnPage();
    const { left, top } = this.#shelf;
    this.#shelf = { left: left + width, top, height: Math.max(this.#shelf.height, height) };
    return { ...size, page: this.#page.canvas, left, top };
  }

  #turnPage(): void {
    this.#page = newCanvas(PAGE, PAGE);
    this.#shelf = { left: 0, top: 0, height: 0 };
    if (this.#pages++ % MOST_PAGES === 0) this.#pictures.clear();
  }
}
