import { clamp, Random, scramble, type Tile } from "../../core/mod.ts";
import { type Area, areaUnder, tilesIn } from "../area.ts";
import { CHUNK } from "../chunk.ts";
import type { Patch } from "../patch.ts";
import type { BuildingPlan } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { Floor } from "./floor.ts";
import { type Hall, MIDDLES } from "./middles.ts";
import { ALEHOUSE, type Purpose, PURPOSES, TOOLINGS } from "./purposes.ts";

/** The north wall shows its face, so it is two tiles thick. */
const NORTH_WALL = 2;
/** Two beds and the gap between them are this wide; a bed and the aisle at its foot, this long. */
const BAY_TILES = 3;
const MOST_BAYS_A_ROW = 4;
const MOST_BEDS = 2 * MOST_BAYS_A_ROW * Math.floor((CHUNK - NORTH_WALL - 1) / BAY_TILES);
/** What does not fit along so much of the north wall stands elsewhere. */
const LONGEST_WALL_TILES = 9;
const FIRE_TILES = 3;
const CHAMBER_FITTINGS = [Prop.table, Prop.shelf, Prop.chest, Prop.barrel];
const FLOOR_TILES_AN_ODDMENT = 16;
const ODDMENTS = [Prop.pot, Prop.pot, Prop.barrel, Prop.crate, Prop.sacks, Prop.stool];
/** A family with more wealth or more beds than this sleeps in a room of its own. */
const CHAMBER_ABOVE = { wealth: 0.5, beds: 6 };
/** Beside a mine's gallery, the family has so much floor to live on. */
const LIVING_TILES = 6;
const LEAST_STANDS = 6;
const COMFORTS = [Prop.chest, Prop.candles, Prop.bookshelf];

export interface Interior {
  /** The whole room from 0, 0, walls included. */
  patch: Patch;
  /** In the south wall. The tile north of it is open. */
  doorway: Tile;
  /** An open tile beside each bed. The spare beds come last. */
  bedsides: Tile[];
  /** The foot of each bed, in the same order. */
  beds: Tile[];
  /** Where the last of the beds stands. */
  spareBed: Tile;
  /** Open tiles where those who are at home stand. The first is at the counter, altar, throne or hearth. */
  stands: Tile[];
}

type Furnished =
  & Pick<BuildingPlan, "kind" | "style" | "variant" | "beds" | "tools" | "wealth">
  & Partial<Pick<BuildingPlan, "isAlehouse">>;

/** The floors of a building. Without a partition, the beds stand in the main room. */
interface Layout {
  room: Area;
  beds: Area;
  /** The column of the wall between the two. */
  partition: number | null;
  /** From one column of beds to the next. Where it is more than a bay, a wall parts them. */
  pitch: number;
  /** Where the fire and the table are, if the main room is no place for them. */
  living: Area | null;
  size: Pick<Area, "width" | "height">;
}

/** The inside of a building, made from its purpose, its people's trades and their wealth. */
export function furnish(building: Furnished): Interior {
  const { style, wealth, tools, beds } = building, purpose = purposeOf(building);
  if (building.beds > MOST_BEDS) {
    throw new RangeError(`A building holds at most ${MOST_BEDS} beds, not ${building.beds}.`);
  }
  const random = new Random(scramble(building.variant)), fittings = fittingsOf(building);
  const layout = layOut(building, { fittings, random }), { room, size } = layout;
  const floor = new Floor(size, random), axis = axisOf(layout);
  const doorway: Tile = [axis, size.height - 1];
  floor.lay(room, Ground.floor);
  floor.keepClear({ x: axis - 1, y: doorway[1] - 1, width: 3, height: 1 });
  floor.keepClear({ x: axis, y: doorway[1] - 3, width: 1, height: 2 });
  const sleeping = makeBeds(floor, { layout, count: beds, wealth });
  const hall: Hall = { floor, room, axis, style, wealth, beds }, { living } = layout;
  const home = living ? { ...hall, room: living, axis: living.x + (living.width >> 1) } : hall;
  const isStately = isProcessional(purpose);
  if (isStately || living) MIDDLES[purpose.middle](hall);
  if (purpose.middle !== "nave") kindle(home);
  for (const prop of fittings) {
    floor.installByWall(
      prop,
      COMFORTS.some((c) => c === prop) ? home.room : room,
    );
  }
  if (!isStately) MIDDLES[living ? "table" : purpose.middle](home);
  floor.heap([...purpose.stores, ...tools.flatMap((tool) => TOOLINGS[tool].slice(1))], room);
  const oddments = isStately || living
    ? 0
    : Math.round(room.width * room.height / FLOOR_TILES_AN_ODDMENT);
  floor.heap(Array.from({ length: oddments }, () => random.pick(ODDMENTS)), room);
  floor.lay({ x: axis, y: doorway[1], width: 1, height: 1 }, Ground.doorway);
  return { patch: floor.patch, doorway, ...sleeping, stands: standsIn(hall, sleeping.bedsides) };
}

/** The door's column: the room's middle, unless beds reach so far and would bar the way. */
function axisOf({ room, beds }: Layout): number {
  const middle = room.x + (room.width >> 1);
  if (middle < beds.x || middle >= beds.x + beds.width) return middle;
  return beds.x === room.x ? beds.x + beds.width : beds.x - 1;
}

function purposeOf({ kind, isAlehouse }: Furnished): Purpose {
  return isAlehouse ? ALEHOUSE : PURPOSES[kind];
}

function isProcessional({ middle }: Purpose): boolean {
  return middle === "nave" || middle === "throne";
}

function fittingsOf(building: Furnished): Prop[] {
  const { tools, wealth } = building, purpose = purposeOf(building);
  const own = tools.map((tool) => TOOLINGS[tool][0]);
  const usual = purpose.fittings.filter((prop) => !own.includes(prop));
  const comforts = isProcessional(purpose) ? 0 : Math.floor(wealth * (COMFORTS.length + 0.9));
  const all = [...own, ...usual, ...COMFORTS.slice(0, comforts)],
    needed = own.length + usual.length;
  const longest = Math.max(LONGEST_WALL_TILES, purpose.width);
  return all.filter((_, n) => n < needed || wallFor(all.slice(0, n + 1)) <= longest);
}

/** The tiles of north wall that the fire and some fittings take up. */
function wallFor(fittings: readonly Prop[]): number {
  return fittings.reduce<number>((sum, prop) => sum + areaUnder(prop, [0, 0]).width, FIRE_TILES);
}

function layOut(
  building: Furnished,
  { fittings, random }: { fittings: readonly Prop[]; random: Random },
): Layout {
  const { kind, beds, wealth } = building;
  const purpose = purposeOf(building), bays = Math.ceil(beds / 2), isWest = random.chance(0.5);
  const hasChamber = purpose.middle !== "table" || wealth > CHAMBER_ABOVE.wealth ||
    beds > CHAMBER_ABOVE.beds;
  // A large household sleeps in three rows, or its house would be wider than the screen.
  const least = Math.max(purpose.height + random.below(2), bays > 4 ? 3 * BAY_TILES - 1 : 0);
  const rowsThatFit = Math.floor((least + 1) / BAY_TILES);
  const usualRows = hasChamber ? rowsThatFit : bays > 2 || bays > 1 && random.chance(0.4) ? 2 : 1;
  const columns = clamp(Math.ceil(bays / usualRows), 1, MOST_BAYS_A_ROW);
  const height = Math.max(least, Math.ceil(bays / columns) * BAY_TILES - 1);

  const wanted = Math.min(wallFor(fittings), LONGEST_WALL_TILES);
  const isMine = purpose.middle === "gallery", between = isMine ? LIVING_TILES : 0;
  const main = isProcessional(purpose) || isMine
    ? purpose.width
    : Math.max(purpose.width + random.below(2) - (hasChamber ? 0 : 3), wanted);
  // Soldiers share one room, as does a household whose chambers would not fit in a chunk.
  const isParted = hasChamber && kind !== "barracks" &&
    main + between + columns * (BAY_TILES + 1) + 2 <= CHUNK;
  const pitch = BAY_TILES + Number(isParted), wing = (columns - 1) * pitch + BAY_TILES;
  const width = main + between + wing + Number(hasChamber), y = NORTH_WALL;
  const size = { width: width + 2, height: height + NORTH_WALL + 1 };
  const sleeping = { x: isWest ? 1 : 1 + width - wing, y, width: wing, height };
  const living = isMine ? { x: isWest ? 1 + wing : main + 2, y, width: between, height } : null;
  const shared = { beds: sleeping, size, pitch, living };
  if (!hasChamber) return { ...shared, room: { x: 1, y, width, height }, partition: null };
  const room = { x: isWest ? wing + between + 2 : 1, y, width: main, height };
  return { ...shared, room, partition: isWest ? room.x - 1 : main + 1 };
}

/** Walls each column of beds off from the next, and each four beds from the next four. */
function partChambers(floor: Floor, { beds, pitch }: Layout, rows: number): void {
  for (let x = beds.x; x < beds.x + beds.width; x += pitch) {
    if (x > beds.x) {
      floor.lay({ ...beds, x: x - 1, width: 1 }, Ground.wall);
      floor.lay({ x: x - 1, y: beds.y + 2, width: 1, height: 1 }, Ground.floor);
    }
    for (let row = 2; row < rows; row += 2) {
      const across = { x, y: beds.y + row * BAY_TILES - 1, width: BAY_TILES, height: 1 };
      floor.lay(across, Ground.wall);
      floor.lay({ ...across, x: x + 1, width: 1 }, Ground.floor);
    }
  }
}

/** Beds stand in pairs, in rows from the north wall, with an aisle at the foot of each row. */
function makeBeds(
  floor: Floor,
  { layout, count, wealth }: { layout: Layout; count: number; wealth: number },
): Pick<Interior, "bedsides" | "beds" | "spareBed"> {
  const { beds, partition, pitch, living } = layout, columns = Math.ceil(beds.width / pitch);
  const bedsides: Tile[] = [], feet: Tile[] = [], rows = Math.ceil(count / 2 / columns);
  let spareBed: Tile = [beds.x, beds.y + 1];
  floor.lay(beds, Ground.floor);
  if (living) floor.lay(living, Ground.floor);
  if (pitch > BAY_TILES) partChambers(floor, layout, rows);
  if (partition !== null) {
    floor.lay({ x: partition, y: beds.y + 2, width: 1, height: 1 }, Ground.floor);
    floor.keepClear({ x: partition - 1, y: beds.y + 2, width: 3, height: 1 });
  }
  for (let n = 0; n < count; n++) {
    const bay = n >> 1, isFirst = n % 2 === 0;
    const x = beds.x + bay % columns * pitch,
      y = beds.y + Math.floor(bay / columns) * BAY_TILES;
    spareBed = [isFirst ? x : x + 2, y + 1];
    floor.stand(Prop.bed, spareBed);
    feet.push(spareBed);
    floor.keepClear({ x: x + 1, y, width: 1, height: 2 });
    bedsides.push([x + 1, isFirst ? y : y + 1]);
    if (isFirst && n === count - 1) floor.put(Prop.chest, [x + 2, y]);
  }
  if (partition === null) return { bedsides, beds: feet, spareBed };
  const aisle = { ...beds, y: beds.y + 2, height: 1 };
  floor.keepClear(aisle);
  // Beside a long hall, the chamber runs on far past its beds.
  const past = beds.y + rows * BAY_TILES + 1;
  for (let y = past; y < beds.y + beds.height - 2; y += BAY_TILES) {
    floor.put(floor.random.pick(CHAMBER_FITTINGS), [beds.x, y]);
  }
  if (wealth > CHAMBER_ABOVE.wealth) floor.lay(aisle, Ground.rug);
  floor.heap(
    [Prop.chest, Prop.pot, wealth > CHAMBER_ABOVE.wealth ? Prop.candles : Prop.stool],
    beds,
  );
  return { bedsides, beds: feet, spareBed };
}

/** The west has an open hearth in its wall; the east a stove, and icons in the corner across. */
function kindle({ floor, room, axis, style }: Hall): void {
  const row = (y: number): Tile[] => tilesIn({ ...room, y, height: 1 });
  if (style === "west") {
    const from = axis - 1 + floor.random.between(-2, 2);
    floor.install(
      Prop.hearth,
      row(room.y).sort(([a], [b]) => Math.abs(a - from) - Math.abs(b - from)),
    );
    return;
  }
  const isStoveWest = floor.random.chance(0.5), stoves = row(room.y + 1), icons = row(room.y);
  (isStoveWest ? icons : stoves).reverse();
  floor.install(Prop.stove, stoves);
  floor.install(Prop.iconStand, icons);
}

function standsIn({ floor, room, axis }: Hall, bedsides: readonly Tile[]): Tile[] {
  const stands: Tile[] = [];
  const add = ([x, y]: Tile): void => {
    const isTaken = [...stands, ...bedsides].some(([u, v]) => u === x && v === y);
    const isInDoor = x === axis && y >= room.y + room.height - 2;
    if (floor.isOpen(x, y) && !isTaken && !isInDoor) stands.push([x, y]);
  };
  floor.stands.forEach(add);
  for (const tile of floor.random.shuffled(tilesIn(room))) {
    if (stands.length < LEAST_STANDS) add(tile);
  }
  return stands;
}
