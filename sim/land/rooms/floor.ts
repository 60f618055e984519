import type { Random, Tile } from "../../core/mod.ts";
import {
  apart,
  type Area,
  areaUnder,
  cheapestFirst,
  contains,
  everyTile,
  grown,
  tilesIn,
  wouldPinch,
} from "../area.ts";
import { Patch } from "../patch.ts";
import { isSolid, partsOf, PROP_RULES } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";

/** A room while it is being furnished. Nothing is let stand where it would close a way. */
export class Floor {
  readonly patch: Patch;
  /** Open tiles before the furniture, where someone might stand to use it. */
  readonly stands: Tile[] = [];
  readonly #kept: Uint8Array;

  constructor(size: Pick<Area, "width" | "height">, readonly random: Random) {
    this.patch = new Patch({ x: 0, y: 0, ...size });
    this.patch.ground.fill(Ground.wall);
    this.#kept = new Uint8Array(this.patch.ground.length);
  }

  isOpen(x: number, y: number): boolean {
    return this.patch.has(x, y) && !isSolid(this.patch.groundAt(x, y), this.patch.propAt(x, y));
  }

  lay(area: Area, ground: Ground): void {
    for (const [x, y] of tilesIn(area)) this.patch.ground[this.patch.indexOf(x, y)] = ground;
  }

  keepClear(area: Area): void {
    for (const [x, y] of tilesIn(area)) this.#kept[this.patch.indexOf(x, y)] = 1;
  }

  isSpare(x: number, y: number): boolean {
    return this.isOpen(x, y) && this.#kept[this.patch.indexOf(x, y)] === 0 &&
      this.patch.propAt(x, y) === Prop.none;
  }

  /** Stands a prop where the plan of the room has left a way round it. */
  stand(prop: Prop, tile: Tile): void {
    for (const [x, y, part] of partsOf(prop, tile)) {
      this.patch.prop[this.patch.indexOf(x, y)] = part;
    }
  }

  /** Stands a prop on spare floor, and says whether it could. */
  put(prop: Prop, tile: Tile): boolean {
    const under = areaUnder(prop, tile);
    const fits = everyTile(under, (x, y) => this.isSpare(x, y)) &&
      !(PROP_RULES[prop].solid && wouldPinch(under, (x, y) => this.isOpen(x, y)));
    if (fits) this.stand(prop, tile);
    return fits;
  }

  /** Puts something that is used from the south on the first of some tiles that will have it. */
  install(prop: Prop, tiles: readonly Tile[]): Tile | null {
    for (const tile of tiles) {
      const front = { ...areaUnder(prop, tile), y: tile[1] + 1, height: 1 };
      if (!everyTile(front, (x, y) => this.isOpen(x, y)) || !this.put(prop, tile)) continue;
      this.keepClear(front);
      this.stands.push([front.x + (front.width >> 1), front.y]);
      return tile;
    }
    return null;
  }

  /** Against the north wall if there is room, then against a side, then anywhere. */
  installByWall(prop: Prop, room: Area): void {
    const { width, height } = areaUnder(prop, [0, 0]), { random } = this;
    const north = tilesIn({ ...room, y: room.y + height - 1, height: 1 });
    const isSnug = ([x, y]: Tile): boolean => !this.isOpen(x - 1, y) || !this.isOpen(x + width, y);
    if (this.install(prop, [...random.shuffled(north.filter(isSnug)), ...north])) return;
    const rest = random.shuffled(tilesIn(room));
    this.install(prop, [...rest.filter(isSnug), ...rest]);
  }

  /** Stands something with open floor all round it, as near to a tile as it can, and says where. */
  putInTheOpen(prop: Prop, { room, near }: { room: Area; near: Tile }): Tile | null {
    return cheapestFirst(tilesIn(grown(room, -1)), (tile) => apart(tile, near)).find((tile) => {
      const round = grown(areaUnder(prop, tile), 1);
      return contains(room, round.x, round.y) && everyTile(round, (x, y) => this.isOpen(x, y)) &&
        this.put(prop, tile);
    }) ?? null;
  }

  /** Heaps things in a room's corners, and along its walls from there. */
  heap(props: readonly Prop[], room: Area): void {
    const { random } = this, right = room.x + room.width - 1, foot = room.y + room.height - 1;
    for (const prop of props) {
      const [x, inward] = random.pick<Tile>([[room.x, 1], [right, -1]]), isUp = random.chance(0.4);
      for (let n = 0; n < 4; n++) {
        if (this.put(prop, isUp ? [x, foot - n] : [x + inward * n, foot])) break;
      }
    }
  }
}
