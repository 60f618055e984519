import type { PersonId, SettlementId } from "../../core/mod.ts";
import { caravanOf } from "../../folk/economy/mod.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { isProtected } from "../../folk/lifetimes/mod.ts";
import { buildOf, type Person } from "../../folk/people.ts";
import type { Ledgers, Round } from "../../folk/round.ts";
import { troublesOf } from "../../folk/troubles/trouble.ts";
import { isUnderArms } from "../../folk/under_arms.ts";
import { routineOf } from "../../folk/vocabulary/routines.ts";
import { cheapestFirst } from "../../land/area.ts";

export type Muster = Ledgers & Pick<Round, "isCast">;

/** Nobody is taken whom a house, a story or a player's own family cannot do without. */
export function canBearArms(muster: Muster, person: Readonly<Person>): boolean {
  const { records, folk, time } = muster, { id, title, household } = person;
  return buildOf(person, time) === "adult" && title === null && !isUnderArms(records, id) &&
    (folk.households.get(household).members[0] !== id || isGuard(muster, person)) &&
    !muster.isCast(id) && troublesOf(records, id).length === 0 && !caravanOf(records, id) &&
    !isProtected(muster, id);
}

export function isGuard({ lore }: Ledgers, { trade }: Readonly<Person>): boolean {
  return routineOf(lore, trade ?? "").keepsPeace;
}

/** Guards first, and then the boldest. */
export function ablestIn(muster: Muster, settlement: SettlementId, count: number): PersonId[] {
  const able = residentsOf(muster.folk, settlement).filter((person) => canBearArms(muster, person));
  return cheapestFirst(
    able,
    (person) => -person.traits.boldness - (isGuard(muster, person) ? 100 : 0),
  )
    .slice(0, count).map(({ id }) => id);
}
