import { clamp, distance, isWithin, type Point, type Spot, TILE } from "../../../sim/core/mod.ts";
import type { Landmark } from "../../../sim/game/messages.ts";

/** A hero pacing along a landmark's edge does not enter it again and again. */
const LEAVING_TILES = 4;

/** The landmark that the hero is in, given the one they were in. Going indoors leaves nothing. */
export function landmarkAt(
  spot: Spot,
  { landmarks, before }: { landmarks: Landmark[]; before: Landmark | null },
): Landmark | null {
  if (before) {
    const reach = (before.radiusTiles + LEAVING_TILES) * TILE;
    if (spot.space !== before.spot.space || isWithin(spot, before.spot, reach)) return before;
  }
  return landmarks
    .filter((place) =>
      place.kind !== "home" && isWithin(spot, place.spot, place.radiusTiles * TILE)
    )
    .sort((a, b) => distance(spot, a.spot) - distance(spot, b.spot))[0] ?? null;
}

export interface MapView {
  centre: Spot;
  width: number;
  height: number;
  pixelsPerTile: number;
}

/** Leaves room for a mark's own size. */
const EDGE_PIXELS = 8;

/**
 * Where a spot falls on a map, from its top left corner, or null if it is in another space. One
 * beyond the map is brought to the edge along its bearing.
 */
export function placeOnMap(spot: Spot, view: MapView): (Point & { isBeyond: boolean }) | null {
  if (spot.space !== view.centre.space) return null;
  const dx = (spot.x - view.centre.x) / TILE * view.pixelsPerTile;
  const dy = (spot.y - view.centre.y) / TILE * view.pixelsPerTile;
  const halfWidth = view.width / 2, halfHeight = view.height / 2;
  const share = clamp(
    Math.min((halfWidth - EDGE_PIXELS) / Math.abs(dx), (halfHeight - EDGE_PIXELS) / Math.abs(dy)),
    0,
    1,
  );
  return {
    x: Math.round(halfWidth + dx * share),
    y: Math.round(halfHeight + dy * share),
    isBeyond: share < 1,
  };
}

/** A mark that would lie on an earlier one steps aside, towards the middle of a map this wide. */
export function sideBySide<Mark extends Point>(
  marks: readonly Mark[],
  { apart, width }: { apart: number; width: number },
): Mark[] {
  const placed: Mark[] = [];
  for (const mark of marks) {
    const step = mark.x > width / 2 ? -1 : 1;
    let { x } = mark;
    while (placed.some((it) => Math.abs(it.x - x) < apart && Math.abs(it.y - mark.y) < apart)) {
      x += step;
    }
    placed.push({ ...mark, x });
  }
  return placed;
}
