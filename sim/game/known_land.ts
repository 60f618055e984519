import { type Cut, Cutting } from "../action/cutting.ts";
import type { HeroState } from "../action/hero.ts";
import { chunkKey, chunkPlaceOf, type Square, squareKey, Terrain } from "../action/terrain.ts";
import { centreOf, isWithin, OVERWORLD, type Spot, TICKS_PER_SECOND } from "../core/mod.ts";
import { type Chunk, type ChunkPlace, decodeChunk, PROP_RULES } from "../land/mod.ts";
import { chunksAround } from "./foreground.ts";
import { KnownHomes } from "./homestead/known_homes.ts";
import type { PropChange, Readable, Rules } from "./messages.ts";

/** A predicted cut that the server has not confirmed in this long did not happen. */
const GUESS_TICKS = 2 * TICKS_PER_SECOND;

interface Promised {
  address: string;
  readables: Readable[];
  /** Those that came before the chunk's own tiles did; null once it has. */
  changes: PropChange[] | null;
}

/** The land as one player knows it: chunks, the server's changes, and their own cuts ahead of both. */
export class KnownLand {
  readonly terrain = new Terrain();
  readonly homes = new KnownHomes();
  isMoreComing = false;
  readonly #cutting = new Cutting(this.terrain);
  readonly #promised = new Map<number, Promised>();
  readonly #guesses = new Map<number, { cut: Cut; tick: number }>();
  #tick = 0;

  /** True while a chunk that the server has named, or has still to name, has yet to arrive. */
  get isAwaiting(): boolean {
    return this.isMoreComing || this.#promised.values().some(({ changes }) => changes !== null);
  }

  addressOf(place: ChunkPlace): string | undefined {
    return this.#promised.get(chunkKey(place))?.address;
  }

  /** The spot itself outdoors, and for one indoors the doorstep, once that is known. */
  outdoorsOf(spot: Spot): Spot | undefined {
    if (spot.space === OVERWORLD) return spot;
    const building = this.terrain.chunks().flatMap(({ buildings }) => buildings)
      .find(({ id }) => id === spot.space);
    return building && centreOf(building.door);
  }

  wants(address: string): boolean {
    return this.#promised.values().some((promised) => promised.address === address);
  }

  promise(place: ChunkPlace, { address, changes, readables }: Promised): void {
    this.#promised.set(chunkKey(place), { address, changes, readables });
  }

  readablesNear(spot: Spot, units: number): Readable[] {
    return chunksAround(spot, { x: units, y: units })
      .flatMap((place) => this.#promised.get(chunkKey(place))?.readables ?? [])
      .filter(([x, y]) => isWithin(spot, centreOf([x, y]), units));
  }

  /** Takes the bytes from a chunk's address. Returns the chunk, unless it is no longer wanted. */
  deliver(bytes: Uint8Array): Chunk | null {
    const chunk = decodeChunk(bytes), promised = this.#promised.get(chunkKey(chunk));
    if (!promised?.changes) return null;
    this.terrain.add(chunk);
    for (const [x, y, prop] of promised.changes) {
      this.terrain.setProp({ space: chunk.space, x, y }, prop);
    }
    promised.changes = null;
    return chunk;
  }

  forget(place: ChunkPlace): void {
    this.#promised.delete(chunkKey(place));
    this.terrain.forget(place);
  }

  /** Applies the server's word on a tile. Returns the cut that it shows, unless that was foreseen. */
  change(space: number, change: PropChange): Cut | null {
    const [x, y, prop] = change, square = { space, x, y }, cut = this.blowOn(square);
    this.#promised.get(chunkKey(chunkPlaceOf(square)))?.changes?.push(change);
    this.#guesses.delete(squareKey(square));
    this.terrain.setProp(square, prop);
    return cut && PROP_RULES[cut.prop].cut?.leaves === prop ? { ...cut, leaves: prop } : null;
  }

  /** A blow that leaves standing what is on a tile, if a blade can harm it at all. */
  blowOn(square: Square): Cut | null {
    const prop = this.terrain.propAt(square), harvest = PROP_RULES[prop].cut?.harvest;
    return harvest ? { square, prop, harvest, leaves: null } : null;
  }

  /** Call once for each new tick of the player's hero. */
  predict(hero: HeroState, rules: Rules): Cut[] {
    const tick = ++this.#tick;
    for (const [key, guess] of this.#guesses) {
      if (tick - guess.tick < GUESS_TICKS) continue;
      this.terrain.setProp(guess.cut.square, guess.cut.prop);
      this.#guesses.delete(key);
    }
    return this.guess(this.#cutting.swing(hero, { rules, time: tick }));
  }

  /** Makes cuts of the player's own, ahead of the server's word. */
  guess(cuts: Cut[]): Cut[] {
    const tick = this.#tick;
    for (const cut of cuts) {
      if (cut.leaves === null) continue;
      this.terrain.setProp(cut.square, cut.leaves);
      this.#guesses.set(squareKey(cut.square), { cut, tick });
    }
    return cuts;
  }
}
