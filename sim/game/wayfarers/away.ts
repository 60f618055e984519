import type { PersonId, Spot } from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { absenceOf } from "../../folk/troubles/trouble.ts";

/** Where the ledgers have someone who is not in their settlement, or null for one who is. */
export function spotAway({ records }: Ledgers, person: PersonId): Spot | null {
  return absenceOf(records, person)?.spot ?? null;
}

export function isAway(ledgers: Ledgers, person: PersonId): boolean {
  return spotAway(ledgers, person) !== null;
}
