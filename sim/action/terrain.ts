import { type Spot, tileOf } from "../core/mod.ts";
import { cellOf, CHUNK, type Chunk, type ChunkPlace } from "../land/mod.ts";
import { isSolid } from "../land/tile_rules.ts";
import { Ground, Prop } from "../land/tiles.ts";

/** A tile of a named space. */
export interface Square {
  space: number;
  x: number;
  y: number;
}

/** All that movement needs to know of the land. */
export interface Obstacles {
  isSolid(space: number, x: number, y: number): boolean;
}

/** Chunk coordinates stay within ±512, however large the world. */
const SPAN = 1024;

export function chunkKey({ space, x, y }: ChunkPlace): number {
  return keyOf(space, x, y);
}

/** The key of the chunk that holds a spot. */
export function chunkKeyAt({ space, x, y }: Spot): number {
  return keyOf(space, Math.floor(tileOf(x) / CHUNK), Math.floor(tileOf(y) / CHUNK));
}

function keyOf(space: number, x: number, y: number): number {
  return (space * SPAN + y + SPAN / 2) * SPAN + x + SPAN / 2;
}

export function squareAt({ space, x, y }: Spot): Square {
  return { space, x: tileOf(x), y: tileOf(y) };
}

export function chunkPlaceOf({ space, x, y }: Square): ChunkPlace {
  return { space, x: Math.floor(x / CHUNK), y: Math.floor(y / CHUNK) };
}

export function squareKey(square: Square): number {
  return chunkKey(chunkPlaceOf(square)) * CHUNK * CHUNK + within(square.y) * CHUNK +
    within(square.x);
}

function within(tile: number): number {
  return tile & (CHUNK - 1);
}

/** The tiles that one side knows, as they stand now. What it does not know is solid. */
export class Terrain implements Obstacles {
  readonly #chunks = new Map<number, Chunk>();
  readonly #load: (place: ChunkPlace) => Chunk | undefined;

  /** `load` is asked for a chunk that has not been added. */
  constructor(load: (place: ChunkPlace) => Chunk | undefined = () => undefined) {
    this.#load = load;
  }

  add(chunk: Chunk): void {
    this.#chunks.set(chunkKey(chunk), chunk);
  }

  forget(place: ChunkPlace): void {
    this.#chunks.delete(chunkKey(place));
  }

  chunks(): IteratorObject<Chunk> {
    return this.#chunks.values();
  }

  /** The chunk that holds a tile. */
  chunkAt(space: number, x: number, y: number): Chunk | undefined {
    const known = this.#chunks.get(keyOf(space, Math.floor(x / CHUNK), Math.floor(y / CHUNK)));
    if (known) return known;
    const loaded = this.#load(chunkPlaceOf({ space, x, y }));
    if (loaded) this.add(loaded);
    return loaded;
  }

  groundAt({ space, x, y }: Square): Ground {
    return (this.chunkAt(space, x, y)?.ground[cellOf(within(x), within(y))] ??
      Ground.void) as Ground;
  }

  propAt({ space, x, y }: Square): Prop {
    return (this.chunkAt(space, x, y)?.prop[cellOf(within(x), within(y))] ?? Prop.none) as Prop;
  }

  setProp({ space, x, y }: Square, prop: Prop): void {
    const chunk = this.chunkAt(space, x, y);
    if (chunk) chunk.prop[cellOf(within(x), within(y))] = prop;
  }

  isSolid(space: number, x: number, y: number): boolean {
    const chunk = this.chunkAt(space, x, y), cell = cellOf(within(x), within(y));
    return !chunk || isSolid(chunk.ground[cell] as Ground, chunk.prop[cell] as Prop);
  }
}
