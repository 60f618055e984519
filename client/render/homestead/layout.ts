import {
  type Fabric,
  FABRICS,
  FLOORS,
  groupOf,
  isAmong,
  type Shape,
  WALLS,
} from "../../../sim/action/homestead/designs.ts";
import type { Tile } from "../../../sim/core/mod.ts";
import { keyOf, reachedFrom } from "../../../sim/game/homestead/ground.ts";
import { boundsOf, type Plot, vergeOf } from "../../../sim/game/homestead/plot.ts";
import { around, contains, SIDES, tilesIn } from "../../../sim/land/area.ts";
import { FLOOR_REPEAT, type FloorLook, type RoofLook } from "../../paint/scenery/homestead/mod.ts";

/** Rooms that share their walls, under one roof. */
export interface House {
  /** The keys of its tiles, walls and all. */
  covers: Set<number>;
  corner: Tile;
  /** The row of its south wall. */
  bottom: number;
  roof: RoofLook;
}

/** How the pieces of a plot join up. */
export class Layout {
  readonly houses: House[] = [];
  readonly #floors = new Map<number, Shape>();
  readonly #standing = new Map<number, Shape>();
  readonly #indoors = new Set<number>();

  constructor(private readonly plot: Plot) {
    for (const { x, y, shape } of plot.pieces) {
      (groupOf(shape) === "floors" ? this.#floors : this.#standing).set(keyOf([x, y]), shape);
    }
    this.#findRooms();
    this.#raiseRoofs();
  }

  /** Whether a wall on a tile would hide a floor, furniture, or a room that is still going up. */
  isInFront([x, y]: Tile): boolean {
    const behind: Tile = [x, y - 1], key = keyOf(behind);
    if (this.#isWalled(behind)) return false;
    return this.#standing.has(key) || this.#floors.has(key) ||
      this.plot.pieces.some((piece) =>
        piece.x === x && piece.y < y && this.#isWalled([x, piece.y])
      );
  }

  floorLook(shape: FloorLook["shape"], tile: Tile): FloorLook {
    return {
      shape,
      joins: sidesOf(tile, (side) => this.#floors.get(keyOf(side)) === shape),
      walls: sidesOf(tile, (side) => this.#isWalled(side) && !this.#floors.has(keyOf(side))),
      column: tile[0] % FLOOR_REPEAT,
      row: tile[1] % FLOOR_REPEAT,
    };
  }

  /** A fence runs up to a wall, but a wall reaches out only to its own kind. */
  joinsOf(shape: Shape, tile: Tile): number {
    return sidesOf(tile, (side) => {
      const other = this.#standing.get(keyOf(side));
      return shape === "fence" || shape === "gate"
        ? !!other && isAmong(WALLS, other)
        : this.#isWalled(side);
    });
  }

  /** A wall's own, and for a door or a window that of the nearest wall. */
  fabricOf(shape: Shape, [x, y]: Tile): Fabric {
    const near = [1, 2, 3].flatMap((far) =>
      SIDES.map(([dx, dy]) => this.#standing.get(keyOf([x + dx * far, y + dy * far])))
    );
    return [shape, ...near].find((each) => each && isAmong(FABRICS, each)) as Fabric | undefined ??
      "logs";
  }

  /** The floor that shows in a doorway, which seldom has one of its own. */
  thresholdOf([x, y]: Tile): FloorLook["shape"] | undefined {
    if (this.#floors.has(keyOf([x, y]))) return undefined;
    const beside = SIDES.map(([dx, dy]) => this.#floors.get(keyOf([x + dx, y + dy])));
    return FLOORS.find((floor) => floor !== "soil" && beside.includes(floor));
  }

  #isWalled(tile: Tile): boolean {
    const shape = this.#standing.get(keyOf(tile));
    return shape !== undefined && isAmong(WALLS, shape) && shape !== "fence" && shape !== "gate";
  }

  /** A room is walled in, mostly floored, and nowhere tilled: a walled garden lies open to the sky. */
  #findRooms(): void {
    const verge = vergeOf(this.plot.centre), tiles = tilesIn(boundsOf(this.plot.centre));
    const isOpen = (x: number, y: number): boolean =>
      contains(verge, x, y) && !this.#isWalled([x, y]);
    let seen = reachedFrom([verge.x, verge.y], isOpen);
    for (const tile of tiles) {
      if (seen.has(keyOf(tile)) || this.#isWalled(tile)) continue;
      const room = reachedFrom(tile, isOpen),
        floors = [...room].flatMap((key) => this.#floors.get(key) ?? []);
      seen = seen.union(room);
      if (2 * floors.length < room.size || floors.includes("soil")) continue;
      for (const key of room) this.#indoors.add(key);
    }
  }

  #raiseRoofs(): void {
    const { centre, pieces } = this.plot;
    const roofed = tilesIn(boundsOf(centre)).filter((tile) =>
      this.#indoors.has(keyOf(tile)) ||
      (this.#isWalled(tile) &&
        tilesIn(around(tile, 1)).some((near) => this.#indoors.has(keyOf(near))))
    );
    const keys = new Set(roofed.map(keyOf));
    for (const first of roofed) {
      if (this.houses.some(({ covers }) => covers.has(keyOf(first)))) continue;
      const covers = reachedFrom(first, (x, y) => keys.has(keyOf([x, y])));
      const tiles = roofed.filter((tile) => covers.has(keyOf(tile)));
      const corner: Tile = [Math.min(...tiles.map(([x]) => x)), first[1]];
      const fromCorner = ([x, y]: Tile): Tile => [x - corner[0], y - corner[1]];
      const within = pieces.filter(({ x, y }) => covers.has(keyOf([x, y])));
      const countOf = (fabric: Fabric): number =>
        within.filter(({ shape }) => shape === fabric).length;
      this.houses.push({
        covers,
        corner,
        bottom: Math.max(...tiles.map(([, y]) => y)),
        roof: {
          fabric: FABRICS.reduce((most, each) => countOf(each) > countOf(most) ? each : most),
          tiles: tiles.map(fromCorner),
          chimneys: within.filter(({ shape }) => shape === "hearth").map(({ x, y }) =>
            fromCorner([x, y])
          ),
        },
      });
    }
  }
}

/** A bit for each of `SIDES`, as in `JOINS`. */
function sidesOf([x, y]: Tile, isSo: (side: Tile) => boolean): number {
  return SIDES.reduce((bits, [dx, dy], n) => bits | +isSo([x + dx, y + dy]) << n, 0);
}
