import { clamp } from "../../sim/core/mod.ts";

/** Those that are on unless an address hides them, and those that are off unless it shows them. */
const USUAL = ["land", "realms", "roads"] as const, EXTRA = ["factions", "faiths"] as const;
export const LAYERS = [...USUAL, ...EXTRA] as const;
export type Layer = typeof LAYERS[number];

/** What the atlas shows, as its address holds it. */
export interface Bookmark {
  /** The tile in the middle, and the atlas's pixels to a tile. Without them it shows everything. */
  place: { x: number; y: number; scale: number } | null;
  year: number;
  shown: Layer[];
}

/** Whatever makes no sense is taken as unsaid, so that a mangled link still opens. */
export function readBookmark(search: string, world: { size: number; year: number }): Bookmark {
  const fields = new URLSearchParams(search);
  const read = (field: string, most: number): number | null => {
    const value = Number.parseFloat(fields.get(field) ?? "");
    return Number.isFinite(value) ? clamp(value, 0, most) : null;
  };
  const x = read("x", world.size), y = read("y", world.size), scale = read("scale", Infinity);
  const lists = (field: string, layer: Layer): boolean =>
    fields.get(field)?.split(",").includes(layer) ?? false;
  return {
    place: x === null || y === null || !scale ? null : { x, y, scale },
    year: Math.floor(read("year", world.year) ?? world.year),
    shown: [
      ...USUAL.filter((layer) => !lists("hide", layer)),
      ...EXTRA.filter((layer) => lists("show", layer)),
    ],
  };
}

export function searchOf({ place, year, shown }: Bookmark): string {
  const where = place &&
    `x=${Math.round(place.x)}&y=${Math.round(place.y)}&scale=${place.scale.toPrecision(3)}`;
  const hide = USUAL.filter((layer) => !shown.includes(layer)).join();
  const show = EXTRA.filter((layer) => shown.includes(layer)).join();
  const fields = [where, `year=${year}`, hide && `hide=${hide}`, show && `show=${show}`];
  return `?${fields.filter(Boolean).join("&")}`;
}
