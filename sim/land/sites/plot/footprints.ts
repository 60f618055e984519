import type { Random, Tile } from "../../../core/mod.ts";
import { cheapestFirst, SIDES, tilesIn } from "../../area.ts";
import type { SiteKind } from "../site_plan.ts";
import { bestOf } from "./tastes.ts";

/** The cells of one floor. The first is 0, 0, where it is entered, and none lies south of that. */
type Footprint = (cells: number, random: Random) => Tile[];

export function isBeside(a: Readonly<Tile>, b: Readonly<Tile>): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

/** Five columns and five rows of the largest rooms, with the lair and the goal, fit a floor's tiles. */
const FURTHEST = { aside: 2, north: 4 };

function freeBeside(cells: readonly Tile[]): Tile[] {
  return cells.flatMap(([x, y]) => SIDES.map(([dx, dy]): Tile => [x + dx, y + dy]))
    .filter(([x, y]) => Math.abs(x) <= FURTHEST.aside && y <= 0 && -y <= FURTHEST.north)
    .filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
}

/** Dug a chamber at a time, and now and then breaking back into an older one. */
const burrow: Footprint = (count, random) => {
  const cells: Tile[] = [[0, 0]];
  while (cells.length < count) {
    const isClosing = random.chance(0.4), last = cells.at(-1) ?? [0, 0];
    const next = bestOf(freeBeside(cells), (cell) => {
      const touches = cells.filter((other) => isBeside(cell, other)).length;
      return (isClosing ? touches : Number(isBeside(cell, last)) - touches / 4) + random.next();
    });
    cells.push(next ?? last);
  }
  return cells;
};

/** A close block about its ward, from which a corner or two may have fallen. */
const keep: Footprint = (count, random) => {
  const width = count >= 10 && random.chance(0.5) ? 4 : 3, height = Math.ceil(count / width);
  const block = tilesIn({ x: -1, y: 1 - height, width, height });
  const isCorner = ([x, y]: Tile): boolean =>
    (x === -1 || x === width - 2) && (y === 0 || y === 1 - height);
  return cheapestFirst(
    block,
    (cell) => cell[0] === 0 ? -9 - cell[1] : isCorner(cell) ? 1 + random.next() : 0,
  ).slice(0, count);
};

/** A processional way, with wings that mirror each other. */
const processional: Footprint = (count, random) => {
  const least = Math.ceil(count / 3) - (count > 8 && random.chance(0.5) ? 1 : 0);
  const length = least + (count - least) % 2;
  const half = Array.from({ length }, (_, n): Tile => [0, 0 - n]);
  while (2 * half.length - length < count) {
    const free = freeBeside(half).filter(([x, y]) => x > 0 && y > -length);
    half.push(bestOf(free, ([x]) => random.next() - 0.4 * x) ?? [1, 0]);
  }
  return half.flatMap(([x, y]): Tile[] => x === 0 ? [[x, y]] : [[x, y], [-x, y]]);
};

export const FOOTPRINTS: Readonly<Record<SiteKind, Footprint>> = {
  dungeon: burrow,
  fortress: keep,
  temple: processional,
};
