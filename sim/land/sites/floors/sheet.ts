import type { Tile } from "../../../core/mod.ts";
import { type Area, contains } from "../../area.ts";
import { isSolid, partsOf } from "../../tile_rules.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { FloorTiles } from "../layout.ts";

/** A north wall shows its face, so it is two tiles thick. */
export const NORTH_WALL_TILES = 2;

/** The tiles of one floor while it is being built. It begins as void. */
export class Sheet {
  readonly tiles: FloorTiles;
  readonly #bounds: Area;

  constructor(width: number, height: number) {
    const count = width * height;
    this.tiles = { width, height, ground: new Uint8Array(count), prop: new Uint8Array(count) };
    this.#bounds = { x: 0, y: 0, width, height };
  }

  groundAt(x: number, y: number): Ground {
    return (this.tiles.ground[this.#indexOf(x, y)] ?? Ground.void) as Ground;
  }

  propAt(x: number, y: number): Prop {
    return (this.tiles.prop[this.#indexOf(x, y)] ?? Prop.none) as Prop;
  }

  isSolid(x: number, y: number): boolean {
    return isSolid(this.groundAt(x, y), this.propAt(x, y));
  }

  /** Whether it is part of a room or a passage, though it may be water or a pit. */
  isDug(x: number, y: number): boolean {
    const ground = this.groundAt(x, y);
    return ground !== Ground.void && ground !== Ground.wall;
  }

  lay([x, y]: Tile, ground: Ground): void {
    this.tiles.ground[this.#indexOf(x, y)] = ground;
  }

  set(tile: Tile, prop: Prop): void {
    for (const [x, y, part] of partsOf(prop, tile)) this.tiles.prop[this.#indexOf(x, y)] = part;
  }

  /** Walls in all that has been dug, which must lie a wall's thickness from the sheet's edges. */
  raiseWalls(): void {
    const { width, ground } = this.tiles;
    for (let index = 0; index < ground.length; index++) {
      if (ground[index] === Ground.void || ground[index] === Ground.wall) continue;
      for (let dy = -NORTH_WALL_TILES; dy <= 1; dy++) {
        for (let at = index + dy * width - 1, last = at + 2; at <= last; at++) {
          if (ground[at] === Ground.void) ground[at] = Ground.wall;
        }
      }
    }
  }

  #indexOf(x: number, y: number): number {
    return contains(this.#bounds, x, y) ? y * this.#bounds.width + x : -1;
  }
}
