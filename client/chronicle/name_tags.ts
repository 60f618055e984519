import { type Label, type Name, placeLabels } from "../../content/art/atlas/labels.ts";
import type { View } from "../../content/art/atlas/mod.ts";
import type { Geography } from "../../sim/game/geography.ts";

const SHELVES: Partial<Record<Name["kind"], string>> = {
  region: "regions",
  site: "sites",
  remains: "events",
};

interface Tag {
  link: HTMLAnchorElement;
  /** In the page's pixels. */
  width: number;
  height: number;
}

/** The names on the map. They are links, so they can be tapped, tabbed to and read aloud. */
export class NameTags {
  readonly #tags = new Map<string, Tag>();
  #placed?: { key: string; labels: Label[] };

  constructor(private readonly holder: HTMLElement, private readonly geography: Geography) {}

  /** `grain` is how many of the page's pixels make one of the atlas's. */
  show(view: View, { year, grain }: { year: number; grain: number }): void {
    const { scale } = view, key = [scale, year, grain].join();
    const measure = (name: Name): { width: number; height: number } => {
      const { width, height } = this.#tagOf(name);
      return { width: width / grain, height: height / grain };
    };
    if (this.#placed?.key !== key) {
      this.#placed = { key, labels: placeLabels(this.geography, { scale, year, measure }) };
    }
    const shown = new Set<Tag>(),
      snap = (pixels: number): number =>
        Math.round(pixels * grain * devicePixelRatio) / devicePixelRatio;
    for (const label of this.#placed.labels) {
      const x = label.x - view.x, y = label.y - view.y, tag = this.#tagOf(label);
      if (x + label.width < 0 || y + label.height < 0 || x > view.width || y > view.height) {
        continue;
      }
      tag.link.style.translate = `${snap(x)}px ${snap(y)}px`;
      shown.add(tag);
    }
    for (const tag of this.#tags.values()) tag.link.hidden = !shown.has(tag);
  }

  /** The page of the place whose sign is within `reach` tiles of a point, if there is one. */
  pathNear(
    [x, y]: [number, number],
    { year, reach }: { year: number; reach: number },
  ): string | null {
    const tilesTo = ({ centre }: Geography["seats"][number]): number =>
      Math.hypot(centre[0] - x, centre[1] - y);
    const [seat] = this.geography.seats.filter((seat) =>
      Math.floor(seat.founded) <= year && tilesTo(seat) <= reach
    )
      .sort((a, b) => tilesTo(a) - tilesTo(b));
    return seat ? pathOf({ kind: seat.rank, id: seat.id }) : null;
  }

  #tagOf(name: Name): Tag {
    const key = `${name.kind} ${name.id}`, known = this.#tags.get(key);
    if (known) return known;
    const link = this.holder.appendChild(document.createElement("a"));
    link.className = name.kind;
    link.textContent = name.text;
    link.href = pathOf(name);
    const tag = { link, width: link.offsetWidth, height: link.offsetHeight };
    this.#tags.set(key, tag);
    return tag;
  }
}

function pathOf({ kind, id }: Pick<Name, "kind" | "id">): string {
  return `/chronicle/${SHELVES[kind] ?? "places"}/${id}`;
}
