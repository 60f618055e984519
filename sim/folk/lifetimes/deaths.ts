import { type PersonId, yearOf } from "../../core/mod.ts";
import { openAnnals, type Relic } from "../annals.ts";
import { heirsOf } from "../life/inheritance.ts";
import { isAlive } from "../life/life.ts";
import type { Person } from "../people.ts";
import type { Ledgers } from "../round.ts";
import { censusOf, indexOf } from "../vocabulary/census.ts";
import { breakBetrothal } from "./betrothals.ts";
import { bury } from "./graves.ts";
import { doorOf, homeOf, type House, nationAt } from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { handOverCoin, passOn, transfer } from "./moving.ts";
import { fillOffices } from "./offices.ts";
import { isProtected } from "./protection.ts";
import { reignIn } from "./titles.ts";

const keeperOf = ({ keeper }: Readonly<Relic>): PersonId | null => keeper;

/** The purse of a house left empty goes to the heir. So do relics, but a ruler's go with the crown. */
function bequeath(
  ledgers: Ledgers,
  late: StoredLife,
  { house, wasRuler }: { house: House; wasRuler: boolean },
): void {
  const { folk, records } = ledgers, { relics } = openAnnals(records);
  const kept = indexOf(relics, keeperOf).having(late.id);
  const nation = nationAt(ledgers, house.settlement);
  const isEmpty = folk.households.get(house.id).members.length === 0;
  if (!nation || kept.length === 0 && !isEmpty) return;
  const [heir] = wasRuler ? [] : heirsOf(late, nation.law);
  if (heir && isEmpty) {
    handOverCoin(ledgers, { from: house.id, to: heir.person.household, share: 1 });
  }
  const keeper = heir?.id ?? reignIn(records, nation.id)?.[1].ruler;
  if (keeper !== undefined) { for (const relic of kept) relics.edit(relic).keeper = keeper; }
}

/**
 * Ends a life, and passes on all that it held: the house and its trade, the purse, any office and
 * any relic. It is refused for a player's close kin, and for someone who is dead already.
 */
export function die(
  ledgers: Ledgers,
  person: PersonId,
  fate: NonNullable<Person["fate"]>,
): boolean {
  const { folk, records, events, time } = ledgers, late = lifeOf(folk, person);
  if (!isAlive(late) || isProtected(ledgers, person)) return false;
  const house = homeOf(ledgers, late), { spouse } = late, { settlement } = house;
  const wasRuler = reignIn(records, folk.settlements.get(settlement).nation)?.[1].ruler === person;
  const departed = censusOf(folk).householdsBySettlement.having(settlement)
    .find((id) => folk.households.get(id).home === null);
  if (departed === undefined) throw new RangeError(`Settlement ${settlement} has no graveyard.`);
  transfer(ledgers, late, departed);
  Object.assign(folk.people.edit(person), { died: yearOf(time), fate, spouse: null });
  if (spouse) folk.people.edit(spouse.id).spouse = null;
  breakBetrothal(ledgers, person);
  bury(ledgers, late.person, settlement);
  events.emit({ kind: "person_died", person }, doorOf(house));
  // The crown comes first, or the keep would pass to whoever is next in the house.
  if (wasRuler) fillOffices(ledgers, settlement);
  passOn(ledgers, house);
  fillOffices(ledgers, settlement);
  bequeath(ledgers, late, { house, wasRuler });
  return true;
}
