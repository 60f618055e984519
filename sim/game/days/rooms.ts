import { AHEAD, centreOf, type Facing, FACINGS, type Tile } from "../../core/mod.ts";
import { apart, cheapestFirst, tilesIn } from "../../land/area.ts";
import { type BuildingPlan, furnish, Ground, isSolid, Prop } from "../../land/mod.ts";
import type { Patch } from "../../land/patch.ts";
import { type Place, serving, standing } from "./places.ts";
import { TOIL, Ways } from "./ways.ts";

/** The inside of a building, as those who use it know it. */
export interface Room {
  ways: Ways;
  doorway: Tile;
  beds: Place[];
  /** Where work is done. The first is at the counter, the altar, the throne or the trade's tool. */
  benches: Place[];
  /** At a table. */
  stools: Place[];
  pews: Place[];
  /** Wherever else one is in nobody's way, the nearest to the first bench first. */
  floor: Place[];
}

const FIRESIDE: readonly Prop[] = [Prop.hearth, Prop.stove, Prop.iconStand];
const TABLES: readonly Prop[] = [Prop.table, Prop.longTable];
/** Whoever stands before one of these has their back to it. */
const SEATS_OF_OFFICE: readonly Prop[] = [Prop.throne, Prop.altar];
const CLEAR_OF_DOOR_TILES = 3;
/** Nobody idles behind the counter, or at the foot of the throne. */
const ELBOW_TILES = 1.5;

const rooms = new WeakMap<BuildingPlan, Room>();

export function roomOf(building: BuildingPlan): Room {
  const room = rooms.get(building) ?? survey(building);
  rooms.set(building, room);
  return room;
}

/** The prop that a tile is a part of, where that is wide. */
function furnitureAt(patch: Patch, [x, y]: Tile): Prop {
  while (x > 0 && patch.propAt(x, y) === Prop.part) x--;
  return patch.propAt(x, y);
}

function beside([x, y]: Tile, way: Facing): Tile {
  return [x + AHEAD[way].x, y + AHEAD[way].y];
}

function survey(building: BuildingPlan): Room {
  const { patch, doorway, beds, bedsides, stands } = furnish(building), space = building.id;
  const tiles = tilesIn(patch.area), [doorX, doorY] = doorway;
  const toil = Uint8Array.from(
    tiles,
    (tile) => isSolid(patch.groundAt(...tile), patch.propAt(...tile)) ? TOIL.barred : TOIL.street,
  );
  const ways = new Ways(patch.area, { toil, hub: [doorX, doorY - 1] });
  const at = (tile: Tile, way: Facing): Prop => furnitureAt(patch, beside(tile, way));
  const isOpen = (tile: Tile, way: Facing): boolean => ways.has(beside(tile, way));
  const seat = (tile: Tile, facing: Facing | undefined): Place[] => {
    const way = FACINGS.find((way) => isOpen(tile, way));
    if (!way || !facing) return [];
    return [{ spot: centreOf(tile, space), step: beside(tile, way), facing, perch: "seat" }];
  };
  const isWall = (tile: Tile, way: Facing): boolean =>
    patch.groundAt(...beside(tile, way)) === Ground.wall;
  const isChamberDoor = (tile: Tile): boolean =>
    ways.has(tile) &&
    ((isWall(tile, "north") && isWall(tile, "south")) ||
      (isWall(tile, "west") && isWall(tile, "east")));
  const isInTheWay = (tile: Tile): boolean =>
    FACINGS.some((way) => isChamberDoor(beside(tile, way))) ||
    (Math.abs(tile[0] - doorX) <= Number(tile[1] === doorY - 1) &&
      tile[1] >= doorY - CLEAR_OF_DOOR_TILES) ||
    bedsides.some((bedside) => apart(bedside, tile) === 0) ||
    (!isOpen(tile, "north") && !isOpen(tile, "south")) ||
    (!isOpen(tile, "west") && !isOpen(tile, "east"));
  const usable = stands.filter((tile) => ways.has(tile));
  const [first = doorway] = usable;
  return {
    ways,
    doorway,
    beds: beds.map(([x, y], n): Place => {
      const step = bedsides[n] ?? doorway;
      return { spot: centreOf([x, y], space), step: [step[0], y], facing: "south", perch: "bed" };
    }),
    benches: cheapestFirst(usable, (tile) => Number(FIRESIDE.includes(at(tile, "north"))))
      .map((tile) => {
        if (at(tile, "south") === Prop.counter) return serving(tile, space);
        const isTurnedAway = isOpen(tile, "north") || SEATS_OF_OFFICE.includes(at(tile, "north"));
        return standing(tile, space, isTurnedAway ? "south" : "north");
      }),
    stools: tiles.filter((tile) => patch.propAt(...tile) === Prop.stool)
      .flatMap((tile) => seat(tile, FACINGS.find((way) => TABLES.includes(at(tile, way))))),
    pews: tiles.filter((tile) => furnitureAt(patch, tile) === Prop.pew)
      .flatMap((tile) => seat(tile, "north")),
    floor: cheapestFirst(
      tiles.filter((tile) => ways.has(tile) && !isInTheWay(tile))
        .filter((tile) => apart(first, tile) > ELBOW_TILES)
        .filter((tile) => usable.slice(1, 3).every((stand) => apart(stand, tile) > 0)),
      (tile) => apart(tile, first),
    ).map((tile) => standing(tile, space)),
  };
}
