import { squareAt, squareKey } from "../../action/terrain.ts";
import { centreOf, type Facing, type Spot, TILE, type Tile } from "../../core/mod.ts";
import type { Perch } from "../bodies/villagers.ts";

/** Where one person can stand, sit or lie. */
export interface Place {
  spot: Spot;
  /** The open tile that it is reached from, which for one who stands is their own. */
  step: Tile;
  facing: Facing;
  perch: Perch;
}

/** Whoever serves stands close up to the counter, within reach of those across it. */
const LEAN = TILE / 4;

export function standing(tile: Tile, space: number, facing: Facing = "south"): Place {
  return { spot: centreOf(tile, space), step: tile, facing, perch: "ground" };
}

export function serving(tile: Tile, space: number): Place {
  const place = standing(tile, space);
  return { ...place, spot: { ...place.spot, y: place.spot.y + LEAN } };
}

/** The same list, begun `share` of the way through its first `among`. */
export function begunAt<T>(list: readonly T[], share: number, among = list.length): T[] {
  const first = Math.floor(share * Math.min(among, list.length));
  return [...list.slice(first, among), ...list.slice(0, first), ...list.slice(among)];
}

/** The places that villagers hold, or are walking to. No two share one. */
export class Claims {
  readonly #taken = new Set<number>();

  /** Takes the first of some places that is free. One who stands hides nobody, if they can help it. */
  take(places: Iterable<Place>): Place | null {
    let cramped: Place | null = null, isFirst = true;
    for (const place of places) {
      if (!this.#has(place, 0)) {
        const isClear = !this.#has(place, 1) && !this.#has(place, -1);
        if (isFirst || isClear || place.perch !== "ground") return this.#add(place);
        cramped ??= place;
      }
      isFirst = false;
    }
    return cramped && this.#add(cramped);
  }

  release(place: Place): void {
    this.#taken.delete(keyOf(place, 0));
  }

  #has(place: Place, rows: number): boolean {
    return this.#taken.has(keyOf(place, rows));
  }

  #add(place: Place): Place {
    this.#taken.add(keyOf(place, 0));
    return place;
  }
}

function keyOf({ spot }: Place, rows: number): number {
  const square = squareAt(spot);
  square.y += rows;
  return squareKey(square);
}
