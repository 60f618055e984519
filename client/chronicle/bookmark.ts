import { clamp } from "../../sim/core/mod.ts";

export const LAYERS = ["land", "realms", "roads"] as const;
export type Layer = typeof LAYERS[number];

/** What the atlas shows, as its address holds it. */
export interface Bookmark {
  /** The tile in the middle, and the atlas's pixels to a tile. Without them it shows everything. */
  place: { x: number; y: number; scale: number } | null;
  year: number;
  hidden: Layer[];
}

/** Whatever makes no sense is taken as unsaid, so that a mangled link still opens. */
export function readBookmark(search: string, world: { size: number; year: number }): Bookmark {
  const fields = new URLSearchParams(search);
  const read = (field: string, most: number): number | null => {
    const value = Number.parseFloat(fields.get(field) ?? "");
    return Number.isFinite(value) ? clamp(value, 0, most) : null;
  };
  const x = read("x", world.size), y = read("y", world.size), scale = read("scale", Infinity);
  return {
    place: x === null || y === null || !scale ? null : { x, y, scale },
    year: Math.floor(read("year", world.year) ?? world.year),
    hidden: LAYERS.filter((layer) => fields.get("hide")?.split(",").includes(layer)),
  };
}

export function searchOf({ place, year, hidden }: Bookmark): string {
  const where = place &&
    `x=${Math.round(place.x)}&y=${Math.round(place.y)}&scale=${place.scale.toPrecision(3)}`;
  const fields = [where, `year=${year}`, hidden.length > 0 && `hide=${hidden.join()}`];
  return `?${fields.filter(Boolean).join("&")}`;
}
