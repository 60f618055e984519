import { hashText, type Key, type Records, scramble, type Table } from "../core/mod.ts";

/** 64 bits that stand for some plain data. It tells accidents apart, and is no match for a forger. */
export function digestOf(value: unknown): string {
  let low = 0x243f6a88, high = 0x13198a2e;

  function mix(word: number): void {
    low = scramble(low ^ word);
    high = scramble(high + Math.imul(word, 0x9e3779b1) + low | 0);
  }

  function visit(part: unknown): void {
    if (part instanceof Uint8Array) {
      mix(part.length);
      for (const byte of part) mix(byte);
    } else if (Array.isArray(part)) {
      mix(part.length);
      part.forEach(visit);
    } else if (typeof part === "object" && part !== null) {
      // Sorted, since a store need not keep the order of keys.
      visit(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1));
    } else {
      mix(hashText(String(part), (typeof part).length));
    }
  }

  visit(value);
  return [high, low].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** A digest of all records in any order, which reads again only those that have changed. */
export class Tally {
  readonly #tables = new Map<string, { digests: Map<Key, bigint>; stale: Set<Key> }>();
  #sum = 0n;

  constructor(private readonly records: Records, private readonly leftOut: readonly string[]) {}

  /** The first call reads every record. */
  read(): string {
    for (const table of this.records.tables()) {
      if (!this.leftOut.includes(table.name)) this.#renew(table);
    }
    return this.#sum.toString(16);
  }

  #renew(table: Table<Key, unknown>): void {
    const { digests, stale } = this.#tables.get(table.name) ?? this.#follow(table);
    for (const key of stale) {
      const value = table.find(key);
      this.#sum ^= digests.get(key) ?? 0n;
      if (value === undefined) digests.delete(key);
      else digests.set(key, BigInt(`0x${digestOf([table.name, key, value])}`));
      this.#sum ^= digests.get(key) ?? 0n;
    }
    stale.clear();
  }

  #follow(table: Table<Key, unknown>): { digests: Map<Key, bigint>; stale: Set<Key> } {
    const followed = {
      digests: new Map<Key, bigint>(),
      stale: new Set(table.entries().map(([key]) => key)),
    };
    table.watch((key) => followed.stale.add(key));
    this.#tables.set(table.name, followed);
    return followed;
  }
}
