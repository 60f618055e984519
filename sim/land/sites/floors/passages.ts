import { clamp, type Random, type Tile } from "../../../core/mod.ts";
import { type Area, contains } from "../../area.ts";
import { Ground } from "../../tiles.ts";
import type { Run } from "./gates.ts";
import type { Berth } from "./grid.ts";
import type { Sheet } from "./sheet.ts";

/** Where a passage opens into a room. */
export interface Mouth {
  /** From the room's bounds to a few steps onto its floor. Nothing may stand here. */
  way: Tile[];
  /** The furthest of those steps. */
  inside: Tile;
  isNorthSouth: boolean;
}

export interface Passage {
  run: Run;
  /** In the room that it leaves, and in the room that it comes to. */
  mouths: [Mouth, Mouth];
}

/** Tiles of a room's floor that are kept clear before each passage. */
const THRESHOLD_TILES = 2;

/** A passage stays so far from a room's corners. */
const CORNER_TILES = 3;

interface Course {
  from: Berth;
  to: Berth;
  /** Whether it may lie off the rooms' middles, and whether it may then bend. */
  strays: boolean;
  bends: boolean;
}

/** Digs a passage two tiles wide between neighbouring rooms, whose floors are already laid. */
export function digPassage(sheet: Sheet, course: Course, random: Random): Passage {
  const { from, to } = course, isNorthSouth = from.cell.x === to.cell.x;
  // Seen so that the passage runs along x.
  const turned = (area: Area): Area =>
    isNorthSouth ? { x: area.y, y: area.x, width: area.height, height: area.width } : area;
  const tileAt = (x: number, y: number): Tile => isNorthSouth ? [y, x] : [x, y];
  const near = turned(from.area), far = turned(to.area), step = Math.sign(far.x - near.x);
  const [nearLane, farLane] = lanesOf([near, far], course, random);
  const start = step > 0 ? near.x + near.width : near.x - 1;
  const end = step > 0 ? far.x - 1 : far.x + far.width;
  const [low, high] = step > 0 ? [from, to] : [to, from], cell = turned(low.cell);
  // In the middle of the gutter, a bend can meet no other passage.
  const bend = ((cell.x + cell.width + turned(high.cell).x) >> 1) - 1;
  const dig = (x: number, y: number): void => sheet.lay(tileAt(x, y), Ground.floor);
  for (let x = start; x !== end + step; x += step) {
    const isInBend = x === bend || x === bend + 1,
      lane = (x - bend) * step < 0 ? nearLane : farLane;
    const lanes = isInBend ? [nearLane, farLane] : [lane];
    for (let y = Math.min(...lanes); y <= Math.max(...lanes) + 1; y++) dig(x, y);
  }
  const breakIn = (room: Area, [x, lane]: Tile, inward: number): Mouth => {
    const way: Tile[] = [];
    for (let steps = 0; steps < THRESHOLD_TILES && contains(room, x + inward, lane);) {
      x += inward;
      const pair = [tileAt(x, lane), tileAt(x, lane + 1)];
      steps = pair.every((tile) => sheet.isDug(...tile)) ? steps + 1 : 0;
      for (const tile of pair) sheet.lay(tile, Ground.floor);
      way.push(...pair);
    }
    return { way, inside: tileAt(x, lane), isNorthSouth };
  };
  return {
    run: { isNorthSouth, at: (along, lane) => tileAt(start + step * along, nearLane + lane) },
    mouths: [breakIn(near, [start, nearLane], -step), breakIn(far, [end, farLane], step)],
  };
}

/** The first row of the passage at each of two rooms that lie side by side. */
function lanesOf(
  [near, far]: [Area, Area],
  { strays, bends }: Course,
  random: Random,
): [number, number] {
  const middleOf = ({ y, height }: Area): number => y + height / 2 - 1;
  if (!strays) return [middleOf(near), middleOf(far)];
  const within = (lane: number, { y, height }: Area): number =>
    clamp(lane, y + CORNER_TILES, y + height - CORNER_TILES - 2);
  const stray = (room: Area): number => within(middleOf(room) + random.between(-3, 3), room);
  const first = stray(near), second = stray(far);
  if (bends && Math.abs(first - second) >= 2) return [first, second];
  const lane = within(within((first + second) >> 1, near), far);
  return [lane, lane];
}
