import type { HouseholdId, PersonId, SettlementId } from "../ids.ts";

export type LifeDeed =
  | { kind: "person_born"; person: PersonId }
  /** `person` is the bride, here and at the wedding. */
  | { kind: "persons_betrothed"; person: PersonId; suitor: PersonId }
  | { kind: "persons_wed"; person: PersonId; spouse: PersonId }
  /** They sleep under another roof, near or far. */
  | { kind: "person_rehoused"; person: PersonId; from: HouseholdId; to: HouseholdId }
  /** Follows `person_rehoused`, if the new roof is in another settlement. */
  | { kind: "person_moved"; person: PersonId; from: SettlementId; to: SettlementId }
  | { kind: "person_came_of_age"; person: PersonId }
  | { kind: "person_apprenticed"; person: PersonId; trade: string }
  /** They head a house and follow its trade, in place of `late`, who has died or left. */
  | { kind: "person_succeeded"; person: PersonId; late: PersonId; trade: string }
  | { kind: "person_crowned"; person: PersonId; nation: string };
