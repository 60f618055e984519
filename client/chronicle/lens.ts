// @ts-types="@types/d3-selection"
import { select, type Selection } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, type ZoomBehavior, zoomIdentity, zoomTransform } from "d3-zoom";
import type { View } from "../../content/art/atlas/mod.ts";
import type { Bookmark } from "./bookmark.ts";

/** The atlas's pixels to a tile, at the closest. */
const MOST_SCALE = 4;
/** A pixel of the atlas is as large as leaves about this many across the window's shorter side. */
const PIXELS_ACROSS = 360;
const KEY_STEP_PIXELS = 80;
export const ZOOM_STEP = Math.SQRT2;
const KEY_WAYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Which part of the world an element shows, as drags, pinches, the wheel and keys move it. */
export class Lens {
  readonly #zoom: ZoomBehavior<HTMLElement, unknown> = zoom();
  readonly #selection: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    private readonly element: HTMLElement,
    private readonly size: number,
    moved: () => void,
  ) {
    this.#selection = select(element);
    this.#zoom.clickDistance(4).duration(0).on("zoom", moved)
      .translateExtent([[-size / 4, -size / 4], [size * 1.25, size * 1.25]]);
    this.#selection.call(this.#zoom);
    element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The device's pixels to one of the atlas's. It is whole, so that they all look alike. */
  get dots(): number {
    const { clientWidth, clientHeight } = this.element;
    return Math.max(
      1,
      Math.round(Math.min(clientWidth, clientHeight) * devicePixelRatio / PIXELS_ACROSS),
    );
  }

  /** The page's pixels to one of the atlas's. */
  get grain(): number {
    return this.dots / devicePixelRatio;
  }

  get view(): View {
    const { grain, element } = this, { x, y, k } = zoomTransform(element);
    const width = element.clientWidth / grain, height = element.clientHeight / grain;
    return { x: -x / grain, y: -y / grain, width, height, scale: k / grain };
  }

  get place(): NonNullable<Bookmark["place"]> {
    const { x, y, width, height, scale } = this.view;
    return { x: (x + width / 2) / scale, y: (y + height / 2) / scale, scale };
  }

  /** Null shows the whole world. */
  turnTo(place: Bookmark["place"]): void {
    const { size, grain, element: { clientWidth, clientHeight } } = this;
    const whole = Math.min(clientWidth, clientHeight) / size,
      least = whole * 0.9,
      most = MOST_SCALE * grain;
    const { x, y, scale } = place ?? { x: size / 2, y: size / 2, scale: whole / grain };
    const k = Math.min(most, Math.max(least, scale * grain));
    const transform = zoomIdentity.translate(clientWidth / 2, clientHeight / 2).scale(k).translate(
      -x,
      -y,
    );
    this.#zoom.scaleExtent([least, most]).transform(this.#selection, transform);
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#selection, factor);
  }

  tileUnder({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = this.element.getBoundingClientRect();
    return zoomTransform(this.element).invert([clientX - left, clientY - top]);
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = KEY_WAYS[event.key], step = KEY_STEP_PIXELS / zoomTransform(this.element).k;
    if (way) this.#zoom.translateBy(this.#selection, way[0] * step, way[1] * step);
    else if (event.key === "+" || event.key === "=") this.zoomBy(ZOOM_STEP);
    else if (event.key === "-") this.zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }
}
