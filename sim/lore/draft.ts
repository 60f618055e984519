import type { Key, Table } from "../core/mod.ts";

/**
 * Changes that happen wholly or not at all. They show at once to whoever reads the records, but no
 * save or index hears of them before `commit`, and `discard` puts everything back. So a draft must
 * end, one way or the other, before the game goes on.
 */
export class Draft {
  #undo: (() => void)[] = [];
  #later: (() => void)[] = [];

  /** Replaces fields of a record. Pass new objects, and leave the record's own unchanged. */
  amend<K extends Key, V extends object>(table: Table<K, V>, key: K, fields: Partial<V>): void {
    const record = table.get(key);
    const before = { ...record };
    Object.assign(record, fields);
    this.#undo.push(() => Object.assign(record, before));
    this.#later.push(() => table.edit(key));
  }

  /** For what cannot be undone: it is done only if the draft is committed. */
  later(act: () => void): void {
    this.#later.push(act);
  }

  commit(): void {
    const acts = this.#later;
    this.#undo = [];
    this.#later = [];
    for (const act of acts) act();
  }

  discard(): void {
    for (const undo of this.#undo.reverse()) undo();
    this.#undo = [];
    this.#later = [];
  }
}
