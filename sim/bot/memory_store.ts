import { decode, encode } from "cborg/extended";
import type { Change } from "../core/mod.ts";

/** Each record that has opened a store or been read from one. A world opens many. */
const known = new WeakMap<Change, Entry>();

/** A change as it was when it was saved. Reading it back goes through the codec, as a server's does. */
export class Entry {
  readonly key: string;
  /** Null for a deletion. */
  readonly bytes: Uint8Array | null;
  #record: Change | undefined;

  constructor(change: Change) {
    this.key = JSON.stringify([change.table, change.key]);
    this.bytes = change.value === null ? null : encode(change);
  }

  get record(): Change {
    if (!this.#record) known.set(this.#record = decode(this.bytes as Uint8Array) as Change, this);
    return this.#record;
  }
}

/** A sandbox's store. It encodes and decodes a record once, however many sandboxes open on it. */
export class MemoryStore {
  readonly #entries = new Map<string, Entry>();

  /** The records must not be changed afterwards. */
  constructor(records: readonly Change[]) {
    this.write(records.map((each) => known.getOrInsertComputed(each, () => new Entry(each))));
  }

  /** They are shared with other stores, and must not be changed. */
  get records(): readonly Change[] {
    return [...this.#entries.values()].map(({ record }) => record);
  }

  write(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.bytes) this.#entries.set(entry.key, entry);
      else this.#entries.delete(entry.key);
    }
  }
}
