import FlatQueue from "flatqueue";
import type { Tile } from "../../core/mod.ts";
import { BLOCK } from "../wild/cliffs.ts";

/** A block of road. */
export interface Waypoint {
  /** Its index in the network. */
  id: number;
  tile: Tile;
  beside: Waypoint[];
}

/** The shortest way by road from every waypoint to one of them. Both lists are by id. */
export interface Bearings {
  tiles: Float32Array;
  /** The id of the waypoint to go on to, or -1. */
  next: Int32Array;
}

/** The roads as a traveller knows them: which block leads to which. */
export class Network {
  readonly waypoints: Waypoint[] = [];
  readonly #byTile = new Map<number, Waypoint>();

  /** Gives the blocks that no road had come to before. */
  add(course: readonly Tile[]): Tile[] {
    const known = this.waypoints.length;
    let last: Waypoint | null = null;
    for (const tile of course) {
      const waypoint = this.at(tile);
      if (last && !last.beside.includes(waypoint)) {
        last.beside.push(waypoint);
        waypoint.beside.push(last);
      }
      last = waypoint;
    }
    return this.waypoints.slice(known).map(({ tile }) => tile);
  }

  /** The waypoint of a block, which is made if no road has come there yet. */
  at(tile: Tile): Waypoint {
    const key = tile[1] << 14 | tile[0];
    let waypoint = this.#byTile.get(key);
    if (waypoint === undefined) {
      waypoint = { id: this.waypoints.length, tile, beside: [] };
      this.waypoints.push(waypoint);
      this.#byTile.set(key, waypoint);
    }
    return waypoint;
  }

  /** From further than `mostTiles`, the way is given as endless. */
  bearingsTo(tile: Tile, mostTiles: number): Bearings {
    const goal = this.at(tile), tiles = new Float32Array(this.waypoints.length).fill(Infinity);
    const next = new Int32Array(tiles.length).fill(-1), open = new FlatQueue<Waypoint>();
    tiles[goal.id] = 0;
    for (let here: Waypoint | undefined = goal; here; here = open.pop()) {
      for (const there of here.beside) {
        const isAslant = here.tile[0] !== there.tile[0] && here.tile[1] !== there.tile[1];
        const length = Math.fround((tiles[here.id] ?? 0) + (isAslant ? BLOCK * Math.SQRT2 : BLOCK));
        if (length > mostTiles || length >= (tiles[there.id] ?? 0)) continue;
        tiles[there.id] = length;
        next[there.id] = here.id;
        open.push(there, length);
      }
    }
    return { tiles, next };
  }
}
