import type { Random } from "../../../core/mod.ts";
import { type Area, lengthOf } from "../../area.ts";

export type Size = Pick<Area, "width" | "height">;

/** Whether a tile is floor, counted from the north-west corner of a room's bounds. */
type Outline = (x: number, y: number) => boolean;

/** A tile by how far it lies from the nearest side and from the nearest end, which are 0 at the rim. */
interface Inset {
  side: number;
  end: number;
  isNorth: boolean;
}

function mirrored(isFloor: (inset: Inset, size: Size) => boolean): (size: Size) => Outline {
  return (size) => (x, y) =>
    isFloor({
      side: Math.min(x, size.width - 1 - x),
      end: Math.min(y, size.height - 1 - y),
      isNorth: 2 * y < size.height,
    }, size);
}

function isRounded({ side, end }: Inset, radius: number): boolean {
  return side >= radius || end >= radius ||
    lengthOf(radius - side - 0.5, radius - end - 0.5) <= radius - 0.2;
}

function radiusOf({ width, height }: Size): number {
  return Math.min(width, height) >> 1;
}

/** How far a rough wall stands in from its line, along its length. It wanders by a tile at a time. */
function roughness(length: number, random: Random): number[] {
  const insets: number[] = [];
  for (let inset = random.below(2); insets.length < length;) {
    insets.push(...Array<number>(random.between(2, 3)).fill(inset));
    inset = inset === 1 ? random.pick([0, 0, 2]) : 1;
  }
  return insets;
}

function cave({ width, height }: Size, random: Random): Outline {
  const north = roughness(width, random), south = roughness(width, random);
  const west = roughness(height, random), east = roughness(height, random);
  const radii = Array.from({ length: 4 }, () => random.between(3, radiusOf({ width, height }) + 1));
  return (x, y) => {
    const isNorth = 2 * y < height, isWest = 2 * x < width;
    const side = isWest ? x : width - 1 - x, end = isNorth ? y : height - 1 - y;
    return side >= ((isWest ? west : east)[y] ?? 0) && end >= ((isNorth ? north : south)[x] ?? 0) &&
      isRounded({ side, end, isNorth }, radii[2 * Number(isNorth) + Number(isWest)] ?? 0);
  };
}

function ell({ width, height }: Size, random: Random): Outline {
  const isNorth = random.chance(0.5), isWest = random.chance(0.5);
  return (x, y) =>
    (isWest ? x : width - 1 - x) >= (width >> 1) - 2 ||
    (isNorth ? y : height - 1 - y) >= (height >> 1) - 2;
}

/** Every outline is floor about both of its middle lines, which is where passages come in. */
export const SHAPES = {
  hall: mirrored(() => true),
  chamfered: mirrored(({ side, end }) => side + end >= 2),
  octagon: mirrored(({ side, end }, size) => side + end >= radiusOf(size) - 2),
  round: mirrored((inset, size) => isRounded(inset, radiusOf(size))),
  apse: mirrored((inset, size) => !inset.isNorth || isRounded(inset, radiusOf(size))),
  cross: mirrored(({ side, end }, { width }) => side >= (width >= 14 ? 3 : 2) || end >= 2),
  stepped: mirrored(({ side, end }) => (side >> 1) + end >= 2),
  /** A dais or a chancel stands out from its north wall. */
  bayed: mirrored(({ side, end, isNorth }, { width }) =>
    !isNorth || end >= 2 || side >= width >> 2
  ),
  /** Turrets stand out from its corners. */
  turreted: mirrored(({ side, end }) => (side < 3 && end < 3) || (side > 0 && end > 0)),
  /** Piers part its north and south walls into burial niches. */
  niched: mirrored(({ side, end, isNorth }, { width }) =>
    end >= (isNorth ? 2 : 1) || ((width >> 1) - 1 - side) % 3 !== 2
  ),
  ell,
  cave,
} satisfies Record<string, (size: Size, random: Random) => Outline>;

export type Shape = keyof typeof SHAPES;
