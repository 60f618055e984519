import type { PersonId } from "../../core/mod.ts";
import { caravanOf } from "../../folk/economy/mod.ts";
import { isUnderArms } from "../../folk/under_arms.ts";
import type { Ledgers } from "../../folk/round.ts";
import { absenceOf } from "../../folk/troubles/trouble.ts";

/** Whether someone is lost, held, on the road or under arms, and so has no body in their settlement. */
export function isAway({ records }: Ledgers, person: PersonId): boolean {
  return absenceOf(records, person) !== null || caravanOf(records, person) !== undefined ||
    isUnderArms(records, person);
}
