import { useState } from "preact/hooks";
import { clamp, OVERWORLD, type Point, type Spot, TILE } from "../../../../sim/core/mod.ts";
import { isShortcut, wayOf } from "../../../input/meanings.ts";
import type { MapView } from "../../hud/places.ts";
import { useKeys } from "../../kit/hooks.ts";

const PIXELS_PER_TILE = { usual: 2, most: 4 };
const KEY_STEP_PIXELS = 24;

/** The part of the world that the map shows, and the ways to change that. */
export interface Outlook {
  view: MapView;
  /** In or out by one step. */
  zoom(way: 1 | -1): void;
  pan(pixels: Point): void;
  recentre(): void;
}

/** It follows the hero until it is moved, and zooms out until `tiles` fit in it. */
export function useOutlook(
  hero: Spot | null,
  { width, height, tiles }: { width: number; height: number; tiles: number | null },
): Outlook {
  const [pixelsPerTile, setScale] = useState(PIXELS_PER_TILE.usual);
  const [moved, setMoved] = useState<Point | null>(null);
  const followed = hero ?? { x: 0, y: 0 }, extent = (tiles ?? 0) * TILE;
  const isWhole = (tiles ?? 0) * pixelsPerTile <= Math.min(width, height);
  const middle = isWhole ? { x: extent / 2, y: extent / 2 } : moved ?? followed;
  const outlook: Outlook = {
    view: { centre: { ...middle, space: OVERWORLD }, width, height, pixelsPerTile },
    zoom(way): void {
      if (way > 0) setScale(Math.min(PIXELS_PER_TILE.most, pixelsPerTile * 2));
      else if (!isWhole) setScale(pixelsPerTile / 2);
    },
    pan(pixels): void {
      if (isWhole) return;
      const along = (from: number, by: number): number =>
        clamp(from + by / pixelsPerTile * TILE, 0, extent);
      setMoved((before) => {
        const { x, y } = before ?? followed;
        return { x: along(x, pixels.x), y: along(y, pixels.y) };
      });
    },
    recentre(): void {
      setMoved(null);
      if (isWhole) setScale(PIXELS_PER_TILE.usual);
    },
  };
  useKeys(({ code }) => {
    const way = wayOf(code);
    if (way) outlook.pan({ x: way.x * KEY_STEP_PIXELS, y: way.y * KEY_STEP_PIXELS });
    else if (isShortcut("zoom out", code)) outlook.zoom(-1);
    else if (isShortcut("zoom in", code)) outlook.zoom(1);
    else if (isShortcut("find me", code)) outlook.recentre();
    else return false;
    return true;
  });
  return outlook;
}
