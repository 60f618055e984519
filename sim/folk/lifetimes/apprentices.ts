import type { HouseholdId, PersonId } from "../../core/mod.ts";
import { bestOf } from "../history/reckoning.ts";
import { isAlive, isMale } from "../life/life.ts";
import { ageOf } from "../people.ts";
import type { Ledgers, Round } from "../round.ts";
import {
  apprenticeshipsIn,
  doorOf,
  headOf,
  homeOf,
  type House,
  houseOf,
  housesIn,
  isGrown,
  membersOf,
  realmAround,
  spareBedsIn,
  tradeOf,
} from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { isFree, isSeat, moveTo, setToWork } from "./moving.ts";

/** Masters are sought in this many of the nearest settlements, besides one's own. */
const SEEKING_REACH = 3;
const MASTERS_SENIORITY_YEARS = 15;
const BOY_LEAVES_CHANCE = 0.35;
const GIRL_LEAVES_CHANCE = 0.2;

/** Binds someone to the head of a household, to live there and learn the trade. */
export function apprentice(ledgers: Ledgers, person: PersonId, household: HouseholdId): boolean {
  const { folk, records, events } = ledgers, life = lifeOf(folk, person);
  if (!isAlive(life) || !isGrown(ledgers, life)) return false;
  if (folk.households.get(household).home === null) return false;
  const house = houseOf(ledgers, household), master = headOf(ledgers, house);
  const trade = tradeOf(ledgers, house)?.id;
  if (!master || master === life || !trade) return false;
  if (life.person.household !== household && !moveTo(ledgers, person, { household })) return false;
  apprenticeshipsIn(records).put(person, { trade });
  events.emit({ kind: "person_apprenticed", person, trade }, doorOf(house));
  return true;
}

/** Whether someone younger is there to carry the trade on. */
function hasSuccessor(ledgers: Ledgers, house: House): boolean {
  const head = headOf(ledgers, house);
  return membersOf(ledgers, house).some((life) =>
    life.father === head || life.mother === head || apprenticeshipsIn(ledgers.records).find(life.id)
  );
}

/** Sends someone single to an old master with a spare bed and no heir, and says whether it did. */
export function sendToMaster(round: Round, youth: StoredLife): boolean {
  if (!isFree(round, [youth]) || youth.spouse || youth.children.length > 0) return false;
  const { time, luck } = round, home = homeOf(round, youth);
  for (const place of realmAround(round, home.settlement).slice(0, SEEKING_REACH + 1)) {
    const house = bestOf(housesIn(round, place), (house) => {
      const master = house !== home && spareBedsIn(round, house) > 0 && headOf(round, house);
      if (!master || isSeat(house) || hasSuccessor(round, house)) return -Infinity;
      const seniority = ageOf(master.person, time) - ageOf(youth.person, time);
      return seniority < MASTERS_SENIORITY_YEARS ? -Infinity : seniority * (1 + luck.next());
    });
    if (house) return apprentice(round, youth.id, house.id);
  }
  return false;
}

/** The first child to grow up learns the family's trade. Later ones may go to learn another. */
export function comeOfAge(round: Round, youth: StoredLife): void {
  const { records, events, luck } = round, house = homeOf(round, youth);
  setToWork(round, youth);
  if (youth.person.trade === null) return;
  events.emit({ kind: "person_came_of_age", person: youth.id }, doorOf(house));
  if (isSeat(house)) return;
  const head = headOf(round, house);
  const isHeirFound = membersOf(round, house).some((life) =>
    apprenticeshipsIn(records).find(life.id) ||
    life !== youth && isGrown(round, life) && (life.father === head || life.mother === head)
  );
  if (!isHeirFound) apprentice(round, youth.id, house.id);
  else if (luck.chance(isMale(youth) ? BOY_LEAVES_CHANCE : GIRL_LEAVES_CHANCE)) {
    sendToMaster(round, youth);
  }
}
