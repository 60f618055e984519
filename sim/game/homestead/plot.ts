import { groupOf, propOf, type Shape } from "../../action/homestead/designs.ts";
import type { Tile } from "../../core/mod.ts";
import { type Area, areaUnder, contains, grown } from "../../land/area.ts";

export const PLOT_TILES = { width: 13, height: 9 } as const;

/** The owner may build from this many tiles outside their bounds. */
const BUILDING_REACH_TILES = 3;

/** A piece or a crop, as anyone can see it. It stands on the south-west of its tiles. */
export interface Piece {
  x: number;
  y: number;
  /** Its name in the lore. */
  design: string;
  /** Kept with it, so that it stands even if the lore forgets it. */
  shape: Shape;
  since: number;
}

export interface Plot<P extends Piece = Piece> {
  /** The hero who holds it. */
  owner: number;
  centre: Tile;
  pieces: P[];
}

export function boundsOf([x, y]: Tile): Area {
  const { width, height } = PLOT_TILES;
  return { x: x - (width >> 1), y: y - (height >> 1), width, height };
}

/** The plot and a tile all round it, where nothing is built and nothing grows back. */
export function vergeOf(centre: Tile): Area {
  return grown(boundsOf(centre), 1);
}

export function isAtPlot(centre: Tile, [x, y]: Tile): boolean {
  return contains(grown(boundsOf(centre), BUILDING_REACH_TILES), x, y);
}

export function areaOf({ shape, x, y }: Pick<Piece, "shape" | "x" | "y">): Area {
  return areaUnder(propOf(shape), [x, y]);
}

export function floorOn<P extends Piece>({ pieces }: Plot<P>, [x, y]: Tile): P | undefined {
  return pieces.find((piece) =>
    piece.x === x && piece.y === y && groupOf(piece.shape) === "floors"
  );
}

export function standingOn<P extends Piece>({ pieces }: Plot<P>, [x, y]: Tile): P | undefined {
  return pieces.find((piece) =>
    Math.abs(piece.x - x) + Math.abs(piece.y - y) <= 1 && groupOf(piece.shape) !== "floors" &&
    contains(areaOf(piece), x, y)
  );
}

export function topOn<P extends Piece>(plot: Plot<P>, tile: Tile): P | undefined {
  return standingOn(plot, tile) ?? floorOn(plot, tile);
}
