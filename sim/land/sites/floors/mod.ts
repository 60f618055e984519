import type { Random, Tile } from "../../../core/mod.ts";
import { type Area, contains, grown, tilesIn } from "../../area.ts";
import { Ground } from "../../tiles.ts";
import type { GraphDoor } from "../graph.ts";
import type { Gate } from "../layout.ts";
import { type Brief, PUZZLE_WALK_TILES } from "../rooms/briefs.ts";
import { centredIn, Chamber } from "../rooms/chamber.ts";
import type { Shell } from "../rooms/mod.ts";
import type { SiteKind } from "../site_plan.ts";
import { hangGate } from "./gates.ts";
import { type Berth, gridOf } from "./grid.ts";
import { digPassage, type Mouth } from "./passages.ts";
import { SHAPES } from "./shapes.ts";
import { Sheet } from "./sheet.ts";

interface Floor {
  kind: SiteKind;
  floor: number;
  briefs: readonly Brief[];
  /** Those that are passages between its rooms. */
  doors: readonly GraphDoor[];
}

/** Digs one floor's rooms and passages, hangs its gates, and walls it in. */
export function digFloor(
  { kind, floor, briefs, doors }: Floor,
  random: Random,
): { sheet: Sheet; shells: Shell[]; gates: Gate[] } {
  const { size, berths } = gridOf({ kind, rooms: briefs, doors }, random);
  const sheet = new Sheet(size.width, size.height), mouths: [number, Mouth][] = [];
  const berthOf = (room: number): Berth => {
    const berth = berths.get(room);
    if (!berth) throw new RangeError(`Room ${room} is not on floor ${floor}.`);
    return berth;
  };
  for (const brief of briefs) digRoom(sheet, { brief, area: berthOf(brief.room.id).area, random });
  const gates = doors.map((door) => {
    const strays = kind === "dungeon";
    const ends = { from: berthOf(door.from), to: berthOf(door.to) };
    const course = { ...ends, strays, bends: strays && door.kind === "open" };
    const { run, mouths: [near, far] } = digPassage(sheet, course, random);
    mouths.push([door.from, near], [door.to, far]);
    return hangGate(sheet, { door, floor, run });
  });
  for (const { area } of berths.values()) smooth(sheet, area);
  sheet.raiseWalls();
  const shells = briefs.map((brief) => ({
    brief,
    chamber: new Chamber(sheet, berthOf(brief.room.id).area, random, kind === "temple"),
    mouths: mouths.filter(([room]) => room === brief.room.id).map(([, mouth]) => mouth),
  }));
  return { sheet, shells, gates };
}

function digRoom(
  sheet: Sheet,
  { brief: { shape, puzzle }, area, random }: { brief: Brief; area: Area; random: Random },
): void {
  const isFloor = SHAPES[shape](area, random);
  const walk = puzzle && grown(centredIn(area, puzzle), PUZZLE_WALK_TILES);
  for (const [x, y] of tilesIn(area)) {
    if (isFloor(x - area.x, y - area.y) || (walk && contains(walk, x, y))) {
      sheet.lay([x, y], Ground.floor);
    }
  }
}

/** Digs out rock that is too thin to show a north wall's face, and fills floor that is cut off. */
function smooth(sheet: Sheet, area: Area): void {
  const tiles = tilesIn(area);
  for (const [x, y] of tiles) {
    if (sheet.isDug(x, y - 1) && sheet.isDug(x, y + 1)) sheet.lay([x, y], Ground.floor);
  }
  const joined = new Uint8Array(tiles.length), queue: Tile[] = [];
  const visit = (x: number, y: number): void => {
    const index = (y - area.y) * area.width + x - area.x;
    if (!contains(area, x, y) || joined[index] || !sheet.isDug(x, y)) return;
    joined[index] = 1;
    queue.push([x, y]);
  };
  visit(area.x + area.width / 2, area.y + area.height / 2);
  for (const [x, y] of queue) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  tiles.forEach((tile, index) => joined[index] || sheet.lay(tile, Ground.void));
}
