import { decodeEntry, encodeChange, type Entry, idOf } from "./encoding.ts";

/** Some fields of every record of a table, which a follower is given as a table of their own. */
export interface Excerpt {
  table: string;
  fields: readonly string[];
  as: string;
}

/** Gives a function that picks the excerpts out of a save, but for any that it has given already. */
export function excerpting(excerpts: readonly Excerpt[]): (entries: Entry[]) => Entry[] {
  const given = new Map<string, string>();
  const cut = (entry: Entry, { fields, as }: Excerpt): Entry[] => {
    const { key, value } = decodeEntry(entry), record = value as Record<string, unknown> | null;
    const part = record && Object.fromEntries(fields.map((field) => [field, record[field]]));
    const id = idOf([as, key, null]), text = JSON.stringify(part);
    if (given.get(id) === text) return [];
    given.set(id, text);
    return [encodeChange({ table: as, key, value: part })];
  };
  return (entries) =>
    excerpts.flatMap((excerpt) =>
      entries.filter(([table]) => table === excerpt.table).flatMap((entry) => cut(entry, excerpt))
    );
}
