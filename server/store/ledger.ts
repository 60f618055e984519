import { type Entry, idOf } from "./encoding.ts";

interface Unit {
  number: number;
  parts: number;
  weight: number;
  /** The entries that no later unit has replaced, by id. */
  live: Map<string, Entry>;
}

/** One step of a checkpoint: what to write again, and the oldest units that are then needless. */
export interface Slice {
  moved: Entry[];
  emptied: { number: number; parts: number }[];
}

const ENTRY_FRAME_BYTES = 8;
const MAX_EMPTIED_UNITS = 500;

/** Near enough to an entry's size in a unit. */
export function weightOf([table, key, value]: Entry): number {
  return ENTRY_FRAME_BYTES + table.length + String(key).length + (value?.length ?? 0);
}

/** Knows which unit of the journal holds the latest value of each record. */
export class Ledger {
  /** The oldest comes first. */
  readonly #units = new Map<number, Unit>();
  readonly #homes = new Map<string, Unit>();
  readonly #unitBytes: number;
  #liveWeight = 0;
  #weight = 0;

  constructor(unitBytes: number) {
    this.#unitBytes = unitBytes;
  }

  /** The weight of the records as they stand. */
  get liveWeight(): number {
    return this.#liveWeight;
  }

  /** The weight of the whole journal, replaced values included. */
  get weight(): number {
    return this.#weight;
  }

  entries(): Entry[] {
    return [...this.#units.values()].flatMap((unit) => [...unit.live.values()]);
  }

  add({ number, parts }: { number: number; parts: number }, entries: Entry[]): void {
    const unit: Unit = { number, parts, weight: this.#unitBytes, live: new Map() };
    for (const entry of entries) {
      const id = idOf(entry);
      this.#retire(id);
      unit.weight += weightOf(entry);
      // A deletion is never moved: when its unit is the oldest, nothing is left for it to hide.
      if (entry[2] === null) continue;
      unit.live.set(id, entry);
      this.#homes.set(id, unit);
      this.#liveWeight += weightOf(entry);
    }
    this.#units.set(number, unit);
    this.#weight += unit.weight;
  }

  drop(number: number): void {
    this.#weight -= this.#units.get(number)?.weight ?? 0;
    this.#units.delete(number);
  }

  /** Takes from the oldest units until it has `bytes`. A record is never split. */
  nextSlice(bytes: number): Slice {
    const slice: Slice = { moved: [], emptied: [] };
    for (const unit of this.#units.values()) {
      for (const entry of unit.live.values()) {
        if (bytes <= 0) return slice;
        slice.moved.push(entry);
        bytes -= weightOf(entry);
      }
      if (slice.emptied.push(unit) === MAX_EMPTIED_UNITS) break;
    }
    return slice;
  }

  #retire(id: string): void {
    const home = this.#homes.get(id), entry = home?.live.get(id);
    if (!home || !entry) return;
    this.#liveWeight -= weightOf(entry);
    home.live.delete(id);
    this.#homes.delete(id);
  }
}
