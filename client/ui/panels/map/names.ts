import { type Claim, type Label, placeLabels } from "../../../../content/art/atlas/labels.ts";
import { type Point, TILE, type Tile } from "../../../../sim/core/mod.ts";
import { type Explored, PATCH_TILES } from "../../../../sim/game/explored.ts";
import type { Geography } from "../../../../sim/game/geography.ts";
import type { Area } from "../../../../sim/land/area.ts";

const LETTER_DOTS = { width: 5.8, height: 13 };
export const MARK_DOTS = 14;
/** The least scale at which each is named. */
const NAMED_FROM = { wood: 1, remains: 4 };
/** A town can be walked through without coming near its centre. */
const OUTSKIRTS = [-2, -1, 0, 1, 2].map((patches) => patches * PATCH_TILES);

interface Place {
  name: string;
  spot: Point;
}

export interface Knowledge {
  scale: number;
  explored: Explored;
  woods: readonly Place[];
  sites: readonly Place[];
  /** Where marks stand, in pixels of the atlas. */
  marks: readonly Point[];
}

/** The names of the places that the hero knows, each clear of the others and of every mark. */
export function namesOn(
  { seats, regions, remains, ...geography }: Geography,
  { scale, explored, woods, sites, marks }: Knowledge,
): Label[] {
  const isSeen = ({ centre }: { centre: Tile }): boolean => explored.has(centre);
  const isVisited = ({ centre: [x, y] }: { centre: Tile }): boolean =>
    OUTSKIRTS.some((dx) => OUTSKIRTS.some((dy) => explored.has([x + dx, y + dy])));
  const claimsOf = (places: readonly Place[], kind: "site" | "wood"): Claim[] =>
    places.map(({ name: text, spot }, id) => {
      const at = { x: spot.x / TILE * scale, y: spot.y / TILE * scale };
      return { kind, id, text, sign: squareAbout(at, kind === "site" ? MARK_DOTS : 0) };
    });
  const seenWoods = woods.filter(({ spot }) => explored.has([spot.x / TILE, spot.y / TILE]));
  const known = {
    ...geography,
    seats: seats.filter((seat) => seat.townscape ? isVisited(seat) : isSeen(seat)),
    regions: regions.filter(isSeen),
    remains: scale < NAMED_FROM.remains ? [] : remains.filter(isSeen),
  };
  return placeLabels(known, {
    scale,
    year: geography.year,
    measure: ({ text }) => ({ width: text.length * LETTER_DOTS.width, height: LETTER_DOTS.height }),
    more: [
      ...claimsOf(sites, "site"),
      ...claimsOf(scale < NAMED_FROM.wood ? [] : seenWoods, "wood"),
    ],
    marks: marks.map((at) => squareAbout(at, MARK_DOTS)),
  });
}

function squareAbout({ x, y }: Point, side: number): Area {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}
