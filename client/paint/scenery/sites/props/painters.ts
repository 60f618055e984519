import type { Drawing } from "../../../../../content/art/scenery/drawing.ts";
import type { Prop } from "../../../../../sim/land/mod.ts";
import type { Sketch } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { keyOf, type PropArt, type PropPainter, type Setting } from "../../props/painter.ts";
import { MASONRIES, type Masonry, masonryNumberOf, masonryOf } from "../masonry.ts";

/** Bits for the four sides of a tile. */
export const SIDE = { east: 1, south: 2, west: 4, north: 8 } as const;

export function sidesWhere(holds: (dx: number, dy: number) => boolean): number {
  return +holds(1, 0) * SIDE.east + +holds(0, 1) * SIDE.south + +holds(-1, 0) * SIDE.west +
    +holds(0, -1) * SIDE.north;
}

export function sidesWith({ propAt }: Setting, prop: Prop): number {
  return sidesWhere((dx, dy) => propAt(dx, dy) === prop);
}

/** Pixels from a place in a tile to the nearest of some of its sides. */
export function insetFrom(sides: number, u: number, v: number): number {
  return Math.min(
    sides & SIDE.east ? 15 - u : Infinity,
    sides & SIDE.south ? 15 - v : Infinity,
    sides & SIDE.west ? u : Infinity,
    sides & SIDE.north ? v : Infinity,
  );
}

export function single(paint: () => PropArt): PropPainter {
  return { variants: 1, paint };
}

/** A painter of some shapes in each site's materials. The gallery shows each `shown` shape in another. */
export function byMasonry(
  paint: (masonry: Masonry, shape: number) => PropArt,
  { shapes = 1, shapeOf = ({ roll }) => Math.floor(roll * shapes), shown = [0, shapes - 1] }: {
    shapes?: number;
    shapeOf?(setting: Setting): number;
    shown?: readonly number[];
  } = {},
): PropPainter {
  return {
    variants: shapes * MASONRIES,
    shown: shown.map((shape, n) => shape * MASONRIES + n * 3),
    choose: (setting) => shapeOf(setting) * MASONRIES + masonryNumberOf(setting.site),
    paint: (variant) => paint(masonryOf(variant % MASONRIES), Math.floor(variant / MASONRIES)),
  };
}

export function inStone(drawn: Drawing, { wall }: Masonry): Drawing {
  return { ...drawn, ramps: drawn.ramps.with(0, wall) };
}

/** Lays a drawing by its middle, with a line of its own round it. */
export function affix(
  sketch: Sketch,
  { rows, ramps }: Drawing,
  [x, y, line]: readonly [x: number, y: number, line?: number],
): Sketch {
  const corner = { x: x - ((rows[0]?.length ?? 0) >> 1), y: y - (rows.length >> 1) };
  return addPart(sketch, (part) => part.grid(rows, { ...corner, key: keyOf(ramps) }), line);
}
