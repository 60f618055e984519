import { decode } from "cborg";
import type { Geography } from "../../sim/game/geography.ts";
import { type Layer, LAYERS, readBookmark, searchOf } from "./bookmark.ts";
import { Easel } from "./easel.ts";
import { Lens, ZOOM_STEP } from "./lens.ts";
import { NameTags } from "./name_tags.ts";

const PLAYED_YEAR_MS = 100;
/** Safari throws if the address is changed too often. */
const BOOKMARK_WAIT_MS = 350;
const TAP_REACH_PIXELS = 16;
const NEWS_SHOWN = 3;
/** For this long, a ring marks where a great event happened. */
const STIR_YEARS = 4;

/** Brings to life the page that the server wrote. */
export async function openAtlas(root: HTMLElement): Promise<void> {
  const notice = root.querySelector(".notice") as HTMLElement;
  const fail = (): void =>
    void (notice.textContent = "The map could not be loaded. Try loading the page again.");
  notice.textContent = "Unrolling the map…";
  const worker = new Worker(root.dataset.painter ?? "", { type: "module" });
  worker.onerror = fail;
  const [response] = await Promise.all([
    fetch(root.dataset.geography ?? "").catch(() => null),
    // Names are measured once, so their font must be there.
    document.fonts.load("10px Galmuri9").catch(() => null),
  ]);
  if (!response?.ok) return fail();
  const geography: Geography = decode(new Uint8Array(await response.arrayBuffer()));
  worker.addEventListener("message", () => notice.textContent = "", { once: true });
  new AtlasPage(root, { geography, worker });
}

class AtlasPage {
  readonly #canvas: HTMLCanvasElement;
  readonly #slider: HTMLInputElement;
  readonly #lens: Lens;
  readonly #easel: Easel;
  readonly #tags: NameTags;
  #isDrawDue = false;
  #bookmarkTimer?: ReturnType<typeof setTimeout>;
  #playTimer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly root: HTMLElement,
    { geography, worker }: { geography: Geography; worker: Worker },
  ) {
    const table = this.#find<HTMLElement>(".chart-table");
    this.#canvas = this.#find("canvas");
    this.#slider = this.#find("[name=year]");
    this.#easel = new Easel(this.#canvas, worker, geography);
    this.#tags = new NameTags(this.#find(".labels"), geography);
    const lens = this.#lens = new Lens(table, geography.size, () => this.#changed());

    const { place, year, shown } = readBookmark(location.search, geography);
    this.#slider.valueAsNumber = year;
    for (const layer of LAYERS) this.#switchOf(layer).checked = shown.includes(layer);
    lens.turnTo(place);

    new ResizeObserver(() => this.#changed()).observe(table);
    root.addEventListener("input", () => this.#changed());
    this.#slider.addEventListener("input", () => this.#play(false));
    this.#canvas.addEventListener("click", (event) => this.#open(event));
    const buttons = {
      in: () => lens.zoomBy(ZOOM_STEP),
      out: () => lens.zoomBy(1 / ZOOM_STEP),
      whole: () => lens.turnTo(null),
      play: () => this.#play(this.#playTimer === undefined),
    };
    for (const [name, press] of Object.entries(buttons)) {
      this.#find(`button[name=${name}]`).addEventListener("click", press);
    }
  }

  #find<T extends Element>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  #switchOf(layer: Layer): HTMLInputElement {
    return this.#find(`[name=${layer}]`);
  }

  #changed(): void {
    if (!this.#isDrawDue) requestAnimationFrame(() => this.#draw());
    this.#isDrawDue = true;
    clearTimeout(this.#bookmarkTimer);
    this.#bookmarkTimer = setTimeout(() => {
      const shown = LAYERS.filter((layer) => this.#switchOf(layer).checked);
      history.replaceState(
        null,
        "",
        searchOf({ place: this.#lens.place, year: this.#slider.valueAsNumber, shown }),
      );
    }, BOOKMARK_WAIT_MS);
  }

  #draw(): void {
    this.#isDrawDue = false;
    const { view, dots, grain } = this.#lens,
      year = this.#slider.valueAsNumber,
      canvas = this.#canvas;
    const width = Math.round(view.width * dots), height = Math.round(view.height * dots);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const layers = Object.fromEntries(
      LAYERS.map((layer) => [layer, this.#switchOf(layer).checked]),
    );
    this.#easel.show(view, { ...layers, year });
    this.#tags.show(view, { year, grain });
    this.#showYear(year);
    this.#ringNews(year);
  }

  #ringNews(year: number): void {
    const { view, grain } = this.#lens;
    const stirs = [...this.root.querySelectorAll<HTMLElement>(".news li:not([hidden])")]
      .filter(({ dataset }) => dataset.x && year - Number(dataset.from) < STIR_YEARS)
      .map(({ dataset }) => {
        const ring = Object.assign(document.createElement("span"), { className: "stir" });
        const x = Number(dataset.x) * view.scale - view.x,
          y = Number(dataset.y) * view.scale - view.y;
        ring.style.translate = `${x * grain}px ${y * grain}px`;
        return ring;
      });
    this.#find(".stirs").replaceChildren(...stirs);
  }

  #showYear(year: number): void {
    this.#find("output").textContent = String(year);
    for (const list of this.root.querySelectorAll(".ages ul")) {
      let room = list.matches(".news") ? NEWS_SHOWN : Infinity;
      for (const item of list.querySelectorAll("li")) {
        const { from, until = Infinity } = item.dataset;
        item.hidden = year < Number(from) || year >= Number(until) || room-- <= 0;
      }
    }
  }

  #play(isPlaying: boolean): void {
    const slider = this.#slider, button = this.#find<HTMLElement>("[name=play]");
    button.ariaPressed = String(isPlaying);
    button.textContent = isPlaying ? "II" : "▶";
    clearInterval(this.#playTimer);
    this.#playTimer = undefined;
    if (!isPlaying) return;
    if (slider.value === slider.max) slider.value = slider.min;
    this.#changed();
    this.#playTimer = setInterval(() => {
      slider.stepUp();
      this.#changed();
      if (slider.value === slider.max) this.#play(false);
    }, PLAYED_YEAR_MS);
  }

  #open(event: MouseEvent): void {
    const { view, grain } = this.#lens, reach = TAP_REACH_PIXELS / grain / view.scale;
    const path = this.#tags.pathNear(this.#lens.tileUnder(event), {
      year: this.#slider.valueAsNumber,
      reach,
    });
    if (path) location.assign(path);
  }
}
