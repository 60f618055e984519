import type { FactionId } from "../core/deeds/society.ts";
import type { PersonId, Records, Table } from "../core/mod.ts";

/** Those who have left their work to fight, and for whom. */
export function underArmsIn(records: Records): Table<PersonId, FactionId> {
  return records.table("under_arms");
}

export function isUnderArms(records: Records, person: PersonId): boolean {
  return underArmsIn(records).find(person) !== undefined;
}
