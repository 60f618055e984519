import type { Tile } from "../../core/mod.ts";
import { type Area, areaUnder, grown } from "../area.ts";
import type { Style } from "../plan.ts";
import { BANNERS, Ground, Prop } from "../tiles.ts";
import type { Floor } from "./floor.ts";
import type { Purpose } from "./purposes.ts";

/** The main room of a building. Its door is at the foot of the column `axis`. */
export interface Hall {
  floor: Floor;
  room: Area;
  axis: number;
  style: Style;
  wealth: number;
  beds: number;
}

const RUG_ABOVE_WEALTH = 0.25;
/** A house with more beds than this wants a longer table, or a second. */
const BEDS_A_TABLE = { short: 6, long: 9 };
const PILLARS_FROM_WIDTH = 15;

/** How each kind of room uses the middle of its floor. */
export const MIDDLES: Readonly<Record<Purpose["middle"], (hall: Hall) => void>> = {
  table(hall): void {
    const { room, axis, floor: { random } } = hall;
    const near: Tile = [axis + random.pick([-3, -2, 1, 2]), middleRowOf(room)];
    const long = hall.beds > BEDS_A_TABLE.short ? seat(hall, Prop.longTable, near) : null;
    const table = long ?? seat(hall, Prop.table, near);
    if (table) spreadRug(hall, grown(table, 1));
    if (hall.beds > BEDS_A_TABLE[long ? "long" : "short"]) seat(hall, Prop.table, near);
  },
  counter(hall): void {
    const { room, axis } = hall, isWest = (serve(hall)?.[0] ?? axis) < axis;
    seat(hall, Prop.table, [isWest ? axis + 2 : axis - 3, middleRowOf(room) + 1]);
    spreadRug(hall, { x: axis - 1, y: room.y + room.height - 4, width: 3, height: 3 });
  },
  taproom(hall): void {
    const { room, axis } = hall;
    serve(hall);
    for (const y of [room.y + room.height - 2, room.y + 3]) {
      for (const x of [axis - 4, axis + 3]) seat(hall, Prop.table, [x, y]);
    }
  },
  mess(hall): void {
    const { room, axis } = hall, y = middleRowOf(room);
    for (const x of [axis - 5, axis + 2]) seat(hall, Prop.longTable, [x, y]);
    spreadRug(hall, { x: axis - 1, y: room.y + 2, width: 3, height: room.height - 2 });
  },
  nave,
  throne: (hall) => (hall.style === "west" ? greatHall : terem)(hall),
  gallery,
};

function middleRowOf(room: Area): number {
  return room.y + (room.height + 1 >> 1);
}

function spreadRug({ floor, wealth }: Hall, area: Area): void {
  if (wealth >= RUG_ABOVE_WEALTH) floor.lay(area, Ground.rug);
}

function seat({ floor, room }: Hall, table: Prop, near: Tile): Area | null {
  const clearOfWall = { ...room, y: room.y + 1, height: room.height - 1 };
  const tile = floor.putInTheOpen(table, { room: clearOfWall, near });
  const area = tile && areaUnder(table, tile);
  if (area) drawUpStools(floor, area);
  return area;
}

function drawUpStools(floor: Floor, { x, y, width }: Area): void {
  const places: Tile[] = [[x - 1, y], [x + width, y]];
  for (let u = x; u < x + width; u++) places.push([u, y - 1]);
  for (const place of floor.random.shuffled(places).slice(0, width > 2 ? width + 2 : width + 1)) {
    floor.put(Prop.stool, place);
  }
  floor.keepClear({ x, y: y + 1, width, height: 1 });
  if (floor.isOpen(x, y + 1)) floor.stands.push([x, y + 1]);
}

/** A counter out from one wall, with room behind it for whoever serves. */
function serve({ floor, room }: Hall): Tile | null {
  const sides = floor.random.shuffled([room.x, room.x + room.width - 3]);
  const places = [2, 3, 4].flatMap((row) => sides.map((x): Tile => [x, room.y + row]));
  const tile = floor.install(Prop.counter, places);
  if (tile && floor.isOpen(tile[0] + 1, tile[1] - 1)) {
    floor.keepClear({ x: tile[0], y: tile[1] - 1, width: 3, height: 1 });
    floor.stands.unshift([tile[0] + 1, tile[1] - 1]);
  }
  return tile;
}

/** Runs a carpet from the door to the head of the room, and gives a way to stand things in pairs. */
function process({ floor, room, axis }: Hall): (prop: Prop, aside: number, row: number) => void {
  const aisle = { x: axis - 1, y: room.y + 1, width: 3, height: room.height - 1 };
  floor.lay(aisle, Ground.rug);
  floor.keepClear(aisle);
  return (prop, aside, row) => {
    floor.put(prop, [axis + aside, room.y + row]);
    floor.put(prop, [axis - aside - areaUnder(prop, [0, 0]).width + 1, room.y + row]);
  };
}

/** The west sits in pews. The east stands before a wall of icons. */
function nave(hall: Hall): void {
  const { floor, room, axis, style } = hall, pair = process(hall);
  const isGreat = room.width >= PILLARS_FROM_WIDTH;
  floor.install(Prop.altar, [[axis - 1, room.y]]);
  if (style === "west") pair(Prop.candles, 2, 0);
  else for (let aside = 2; aside < (room.width >> 1) - 1; aside++) pair(Prop.iconStand, aside, 0);
  if (isGreat) floor.lay({ x: axis - 4, y: room.y + 1, width: 9, height: 2 }, Ground.rug);
  for (let row = isGreat ? 5 : 3; row < room.height - 1; row += 2) {
    if (style === "west") pair(Prop.pew, 2, row);
    else if (row % 4 === (isGreat ? 1 : 3)) pair(Prop.candles, 2, row);
    else pair(Prop.iconStand, 4, row);
  }
  for (let row = 3; isGreat && row < room.height - 1; row += 4) {
    pair(Prop.pillar, 6, row);
    pair(row % 8 === 3 ? Prop.tomb : Prop.candles, row % 8 === 3 ? 7 : 8, row + 2);
  }
}

/** Rails run from the door to the face, between the posts that hold up the roof. */
function gallery({ floor, room, axis }: Hall): void {
  const { x, y, width, height } = room;
  floor.keepClear({ x: axis - 1, y: y + 1, width: 3, height: height - 1 });
  floor.stand(Prop.oreCart, [axis, y + 1]);
  for (let v = y + 2; v < y + height; v++) floor.stand(Prop.rails, [axis, v]);
  for (const u of [axis, axis - 1, axis + 1]) floor.stand(Prop.oreRock, [u, y]);
  floor.stands.push([axis - 1, y + 1], [axis + 1, y + 2]);
  for (let v = y + 3; v < y + height; v += 3) {
    for (const u of [axis - 2, axis + 2]) floor.put(Prop.pitProp, [u, v]);
  }
  for (const u of [x, x + width - 2]) floor.put(Prop.boulder, [u, y + height - 1]);
}

/** Sets the throne, with places for the ruler, two guards and then the court. */
function enthrone(hall: Hall, courtAside: number): ReturnType<typeof process> {
  const { floor, room, axis, style } = hall, pair = process(hall);
  floor.install(Prop.throne, [[axis, room.y]]);
  pair(BANNERS[style], 2, 0);
  for (const [aside, row] of [[2, 1], [courtAside, 3], [courtAside, 5]] as const) {
    for (const x of [axis - aside, axis + aside]) {
      floor.keepClear({ x, y: room.y + row, width: 1, height: 1 });
      floor.stands.push([x, room.y + row]);
    }
  }
  return pair;
}

/** An eastern ruler is reached through a guardroom, and sits among benches on a great carpet. */
function terem(hall: Hall): void {
  const { floor, room, axis } = hall, pair = enthrone(hall, 3), wall = room.height - 5;
  floor.lay({ x: axis - 5, y: room.y, width: 11, height: wall - 1 }, Ground.rug);
  for (const x of [room.x, axis + 2]) {
    floor.lay({ x, y: room.y + wall, width: (room.width >> 1) - 1, height: 1 }, Ground.wall);
  }
  pair(Prop.iconStand, 1, 0);
  pair(Prop.iconStand, 3, 0);
  for (const row of [4, 6]) pair(Prop.bench, 4, row);
  pair(Prop.candles, 2, wall - 1);
  pair(Prop.pillar, 2, wall + 1);
  pair(Prop.weaponRack, 3, wall + 1);
  pair(Prop.chest, 5, wall + 1);
  pair(Prop.table, 5, wall + 3);
}

/** A western ruler looks down one long room, between pillars and the tables of a feast. */
function greatHall(hall: Hall): void {
  const { floor, room, axis } = hall, pair = enthrone(hall, 1);
  floor.lay({ x: axis - 3, y: room.y, width: 7, height: 3 }, Ground.rug);
  pair(Prop.candles, 3, 0);
  for (let row = 4; row < room.height - 1; row += 3) {
    pair(Prop.pillar, 2, row);
    for (const x of [axis + 4, axis - 7]) {
      const table = areaUnder(Prop.longTable, [x, room.y + row]);
      if (!floor.put(Prop.longTable, [x, table.y])) continue;
      for (const u of [x, x + 1, x + 2, x + 3]) floor.put(Prop.stool, [u, table.y - 1]);
      floor.keepClear({ ...grown(table, 1), y: table.y + 1, height: 1 });
    }
  }
}
