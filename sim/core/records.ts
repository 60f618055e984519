export type Key = string | number;

/** One record of a save. `value` is plain data, typed arrays included; null deletes the record. */
export interface Change {
  table: string;
  key: Key;
  value: unknown;
}

interface Taking {
  /** How many of a table's records that have only drifted go too, the longest waiting first. */
  driftOf?(waiting: number): number;
}

/** `Readonly` would make an object of a branded id. */
export type Row<V> = V extends number ? V : Readonly<V>;

/** Records of one kind. Whatever is put or edited here goes out with the next save. */
export class Table<K extends Key, V> {
  readonly #rows = new Map<K, V>();
  readonly #changed = new Set<K>();
  readonly #drifted = new Set<K>();
  readonly #watchers: ((key: K) => void)[] = [];
  readonly #indexes: ((key: K) => void)[] = [];

  constructor(readonly name: string, stored: Iterable<[K, V]> = []) {
    for (const [key, value] of stored) this.#rows.set(key, value);
  }

  get size(): number {
    return this.#rows.size;
  }

  find(key: K): Row<V> | undefined {
    return this.#rows.get(key) as Row<V> | undefined;
  }

  get(key: K): Readonly<V> {
    const row = this.#rows.get(key);
    if (row === undefined) throw new RangeError(`There is no record ${key} in ${this.name}.`);
    return row;
  }

  /** The record, to be changed now. Keeping it to change later would hide that from the save. */
  edit(key: K): V {
    const row = this.get(key);
    this.#touch(key);
    return row;
  }

  /** Like `edit`, for a small change that comes on every tick and that nothing waits for. */
  drift(key: K): V {
    const row = this.get(key);
    this.#touch(key, this.#drifted);
    return row;
  }

  /** Like `edit`, for a change in what the record holds, by which no index files it. */
  restock(key: K): V {
    const row = this.get(key);
    this.#changed.add(key);
    for (const watcher of this.#watchers) watcher(key);
    return row;
  }

  put(key: K, value: V): void {
    this.#rows.set(key, value);
    this.#touch(key);
  }

  delete(key: K): void {
    if (this.#rows.delete(key)) this.#touch(key);
  }

  values(): IteratorObject<Readonly<V>> {
    return this.#rows.values();
  }

  entries(): IteratorObject<[K, Readonly<V>]> {
    return this.#rows.entries();
  }

  /** Tells an index which record is changing. An edit comes after the call, so read it later. */
  watch(watcher: (key: K) => void): void {
    this.#watchers.push(watcher);
  }

  /** Like `watch`, but it is not told of a `restock`. */
  watchFiling(index: (key: K) => void): void {
    this.#indexes.push(index);
  }

  get isSaved(): boolean {
    return this.#changed.size + this.#drifted.size === 0;
  }

  get drifting(): number {
    return this.#drifted.size;
  }

  takeChanges({ driftOf }: Taking = {}): Change[] {
    let left = driftOf?.(this.#drifted.size) ?? Infinity;
    for (const key of this.#drifted) {
      if (left-- <= 0) break;
      this.#changed.add(key);
      this.#drifted.delete(key);
    }
    const changes = [...this.#changed].map((key) => (
      { table: this.name, key, value: this.#rows.get(key) ?? null }
    ));
    this.#changed.clear();
    return changes;
  }

  #touch(key: K, among = this.#changed): void {
    among.add(key);
    for (const index of this.#indexes) index(key);
    for (const watcher of this.#watchers) watcher(key);
  }
}

/** All that a world stores. Each system opens its own tables, and knows nothing of the store. */
export class Records {
  readonly #tables = new Map<string, Table<Key, unknown>>();

  constructor(stored: Iterable<Change> = []) {
    for (const [name, rows] of Map.groupBy(stored, ({ table }) => table)) {
      // Sorted, so that the order in which a store hands them back cannot change the game.
      rows.sort((a, b) => a.key < b.key ? -1 : 1);
      this.#tables.set(name, new Table(name, rows.map(({ key, value }) => [key, value])));
    }
  }

  table<K extends Key, V>(name: string): Table<K, V> {
    if (!this.#tables.has(name)) this.#tables.set(name, new Table(name));
    return this.#tables.get(name) as unknown as Table<K, V>;
  }

  tables(): IteratorObject<Table<Key, unknown>> {
    return this.#tables.values();
  }

  /** The next of 1, 2, 3 and so on for a kind of thing. No id is ever given twice. */
  nextId<I extends number>(kind: string): I {
    const counters = this.table<string, number>("counters");
    const id = (counters.find(kind) ?? 0) + 1;
    counters.put(kind, id);
    return id as I;
  }

  /** The values are the live records: copy or encode them before the game goes on. */
  takeChanges(taking?: Taking): Change[] {
    return this.#tables.values().filter(({ isSaved }) => !isSaved).flatMap((table) =>
      table.takeChanges(taking)
    ).toArray();
  }

  /** Every record, live like those of `takeChanges`. */
  all(): Change[] {
    return [...this.#tables.values()].flatMap((table) =>
      [...table.entries()].map(([key, value]) => ({ table: table.name, key, value }))
    );
  }
}
