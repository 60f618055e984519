import { chunkKey, chunkPlaceOf } from "../action/terrain.ts";
import { centreOf, type Point, type Spot, TILE, type Tile, tileOf } from "../core/mod.ts";
import type { ChunkPlace } from "../land/mod.ts";
import { chunksAround } from "./foreground.ts";

/** Things that stand outdoors, filed by chunk, so that no look has to pass them all. */
export class Gazetteer<T> {
  readonly #filed = new Map<number, T[]>();
  /** What `around` has found, by the extent of the block of chunks and then by its first. */
  readonly #answers = new Map<number, Map<number, T[]>>();

  /** Files a thing under every chunk that lies within so many tiles of one. */
  add(thing: T, tile: Tile, radiusTiles = 0): void {
    this.#answers.clear();
    const reach = { x: radiusTiles * TILE, y: radiusTiles * TILE };
    for (const key of chunksAround(centreOf(tile), reach).map(chunkKey)) {
      const things = this.#filed.get(key) ?? [];
      things.push(thing);
      this.#filed.set(key, things);
    }
  }

  in(place: ChunkPlace): readonly T[] {
    return this.#filed.get(chunkKey(place)) ?? [];
  }

  /** All that are within reach along each axis, and some that are a little further. */
  around(spot: Spot, reach: Point): readonly T[] {
    const cornerKey = (way: number): number =>
      chunkKey(chunkPlaceOf(
        { space: spot.space, x: tileOf(spot.x + way * reach.x), y: tileOf(spot.y + way * reach.y) },
      ));
    const first = cornerKey(-1), extent = cornerKey(1) - first;
    const answers = this.#answers.get(extent) ?? new Map<number, T[]>(), known = answers.get(first);
    if (known) return known;
    const things = [...new Set(chunksAround(spot, reach).flatMap((place) => this.in(place)))];
    this.#answers.set(extent, answers.set(first, things));
    return things;
  }
}

export function isInReach(a: Point, b: Point, reach: Point): boolean {
  return Math.abs(a.x - b.x) <= reach.x && Math.abs(a.y - b.y) <= reach.y;
}
