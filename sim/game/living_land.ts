import { chunkKey, chunkPlaceOf, type Square, Terrain } from "../action/terrain.ts";
import {
  centreOf,
  isWithin,
  OVERWORLD,
  type Records,
  type Spot,
  type Table,
  TILE,
} from "../core/mod.ts";
import {
  type BuildingPlan,
  CHUNK,
  type Chunk,
  type ChunkPlace,
  decodeChunk,
  encodeChunk,
  type LandPlan,
  makeChunk,
  type Prop,
  type SettlementPlan,
} from "../land/mod.ts";
import { digestOf } from "./digest.ts";
import type { PropChange } from "./messages.ts";

export const CHUNK_TABLE = "chunks";

/** A prop that was cleared, and will be back. */
interface Scar extends Square {
  prop: Prop;
  was: Prop;
  healsAt: number;
}

/** The server's land: each chunk stored when first needed, and the scars that players leave on it. */
export class LivingLand {
  readonly terrain = new Terrain((place) => this.#load(place));
  readonly #chunks: Table<number, Uint8Array>;
  readonly #scars: Table<number, Scar[]>;
  readonly #addresses = new Map<number, string>();
  readonly #served = new Map<string, Uint8Array>();
  readonly #buildings = new Map<number, BuildingPlan>();
  readonly #unstored: Iterator<ChunkPlace>;

  constructor(records: Records, readonly plan: LandPlan) {
    this.#chunks = records.table(CHUNK_TABLE);
    this.#scars = records.table("scars");
    for (const building of plan.settlements.flatMap(({ buildings }) => buildings)) {
      this.#buildings.set(building.id, building);
    }
    this.#unstored = this.#everyPlace().filter((place) => !this.#chunks.find(chunkKey(place)));
  }

  building(id: number): BuildingPlan {
    const building = this.#buildings.get(id);
    if (!building) throw new RangeError(`There is no building ${id}.`);
    return building;
  }

  /** The spot itself outdoors, and the doorstep for one indoors. */
  outdoorsOf(spot: Spot): Spot {
    return spot.space === OVERWORLD ? spot : centreOf(this.building(spot.space).door);
  }

  settlementAround(spot: Spot): SettlementPlan | undefined {
    const outdoors = this.outdoorsOf(spot);
    return this.plan.settlements.find(({ centre, radiusTiles }) =>
      isWithin(outdoors, centreOf(centre), radiusTiles * TILE)
    );
  }

  /** Names a chunk's bytes by their content, and makes them ready for `bytesAt`. */
  addressOf(place: ChunkPlace): string {
    const known = this.#addresses.get(chunkKey(place));
    if (known) return known;
    const bytes = this.#bytesOf(place), address = digestOf(bytes);
    this.#addresses.set(chunkKey(place), address);
    this.#served.set(address, bytes);
    return address;
  }

  bytesAt(address: string): Uint8Array | null {
    return this.#served.get(address) ?? null;
  }

  changesIn(place: ChunkPlace): PropChange[] {
    return (this.#scars.find(chunkKey(place)) ?? []).map(({ x, y, prop }) => [x, y, prop]);
  }

  scar(square: Square, { prop, healsAt }: Pick<Scar, "prop" | "healsAt">): void {
    const key = chunkKey(chunkPlaceOf(square)), was = this.terrain.propAt(square);
    this.#scars.put(key, [...this.#scars.find(key) ?? [], { ...square, prop, was, healsAt }]);
    this.terrain.setProp(square, prop);
  }

  /** Grows back what is due in a chunk, where `isUnseen` allows, and says what has changed. */
  heal(
    place: ChunkPlace,
    { time, isUnseen }: { time: number; isUnseen(spot: Spot): boolean },
  ): PropChange[] {
    const key = chunkKey(place), scars = this.#scars.find(key) ?? [];
    const healed = scars.filter(({ space, x, y, healsAt }) =>
      healsAt <= time && isUnseen(centreOf([x, y], space))
    );
    if (healed.length === scars.length) this.#scars.delete(key);
    else if (healed.length > 0) this.#scars.put(key, scars.filter((s) => !healed.includes(s)));
    for (const scar of healed) this.terrain.setProp(scar, scar.was);
    return healed.map(({ x, y, was }) => [x, y, was]);
  }

  /** Stores one more chunk, so that a later generator can never move the ground. */
  storeNextChunk(): boolean {
    const { done, value: place } = this.#unstored.next();
    if (!done) this.#bytesOf(place);
    return !done;
  }

  #bytesOf(place: ChunkPlace): Uint8Array {
    const stored = this.#chunks.find(chunkKey(place));
    if (stored) return stored;
    const bytes = encodeChunk(makeChunk(this.plan, place));
    this.#chunks.put(chunkKey(place), bytes);
    return bytes;
  }

  #load(place: ChunkPlace): Chunk | undefined {
    if (place.space !== OVERWORLD && (place.x !== 0 || place.y !== 0)) return undefined;
    const chunk = decodeChunk(this.#bytesOf(place));
    this.terrain.add(chunk);
    for (const scar of this.#scars.find(chunkKey(place)) ?? []) {
      this.terrain.setProp(scar, scar.prop);
    }
    return chunk;
  }

  *#everyPlace(): Generator<ChunkPlace> {
    for (const space of this.#buildings.keys()) yield { space, x: 0, y: 0 };
    const side = Math.ceil(this.plan.size / CHUNK);
    for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) yield { space: OVERWORLD, x, y };
  }
}
