import type { Key, Table } from "../../sim/core/records.ts";

/** Something worked out from tables when it is wanted, and again once any of them has changed. */
export function derived<T>(
  tables: { watch(watcher: () => void): void }[],
  derive: () => T,
): () => T {
  let known: T | undefined;
  for (const table of tables) table.watch(() => known = undefined);
  return () => known ??= derive();
}

/** Finds a table's rows, in the order of their ids, by any of the keys that each has. */
export function indexOf<Id extends Key, Row, K>(
  table: Table<Id, Row>,
  keysOf: (row: Readonly<Row>) => (K | null | undefined)[],
): (key: K) => Readonly<Row>[] {
  const index = derived([table], () => {
    const rows = new Map<K | null | undefined, Readonly<Row>[]>();
    for (const row of table.values()) {
      for (const key of new Set(keysOf(row))) rows.get(key)?.push(row) ?? rows.set(key, [row]);
    }
    return rows;
  });
  return (key) => index().get(key) ?? [];
}
