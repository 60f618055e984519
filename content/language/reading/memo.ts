/** Remembers at least the last `size` answers of a function, and at most twice as many. */
export class Memo<V> {
  #recent = new Map<string, V>();
  #older = new Map<string, V>();

  constructor(readonly compute: (key: string) => V, readonly size: number) {}

  get(key: string): V {
    const recent = this.#recent.get(key);
    if (recent !== undefined) return recent;
    const value = this.#older.get(key) ?? this.compute(key);
    if (this.#recent.size >= this.size) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(key, value);
    return value;
  }
}
