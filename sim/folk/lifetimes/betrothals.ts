import type { PersonId, Records, Table } from "../../core/mod.ts";

/** Each of a betrothed pair has one, under their own id. */
export interface Betrothal {
  sweetheart: PersonId;
  /** The wedding is on the first day from this time. */
  due: number;
}

export function betrothalsIn(records: Records): Table<PersonId, Betrothal> {
  return records.table("betrothals");
}

export function breakBetrothal({ records }: { records: Records }, person: PersonId): void {
  const betrothals = betrothalsIn(records), betrothal = betrothals.find(person);
  if (!betrothal) return;
  betrothals.delete(person);
  betrothals.delete(betrothal.sweetheart);
}
