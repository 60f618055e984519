import {
  COIN,
  countOf,
  type HouseholdId,
  type PersonId,
  type Random,
  type SettlementId,
} from "../../core/mod.ts";
import { ADULT_YEARS, ageOf, type Person } from "../people.ts";
import type { Ledgers } from "../round.ts";
import { isUnderArms } from "../under_arms.ts";
import { censusOf } from "../vocabulary/census.ts";
import { afflictionOf } from "./trouble.ts";

export type Someone = Readonly<Person>;
export type Test = (person: Someone) => boolean;

/** A search gives up after this many households, so that a city costs no more than a village. */
const MOST_VISITED = 40;

/** The people of one settlement, to be searched by luck. */
export class Neighbours {
  readonly #households: HouseholdId[];

  constructor(
    private readonly ledgers: Ledgers,
    readonly settlement: SettlementId,
    private readonly luck: Random,
  ) {
    this.#households = censusOf(ledgers.folk).householdsBySettlement.having(settlement);
  }

  ageOf(person: Someone): number {
    return ageOf(person, this.ledgers.time);
  }

  purseOf({ household }: Someone): number {
    return countOf(this.ledgers.folk.households.get(household).stock, COIN);
  }

  livesHere({ died, household }: Someone): boolean {
    const { settlement, home } = this.ledgers.folk.households.get(household);
    return died === null && home !== null && settlement === this.settlement;
  }

  /** Grown, and on their feet at home: someone whom a player can be sent to. */
  isAbout(person: Someone): boolean {
    return person.died === null && this.ageOf(person) >= ADULT_YEARS &&
      !afflictionOf(this.ledgers.records, person.id) &&
      !isUnderArms(this.ledgers.records, person.id);
  }

  /** Anyone living who passes, of any age. */
  anyone(passes: Test): Someone | undefined {
    const all = this.#households, first = this.luck.below(all.length);
    for (let step = 0; step < Math.min(all.length, MOST_VISITED); step++) {
      const found = this.inHouse(all[(first + step) % all.length] as HouseholdId, passes);
      if (found) return found;
    }
  }

  inHouse(household: HouseholdId, passes: Test): Someone | undefined {
    const { households, people } = this.ledgers.folk, { home, members } = households.get(household);
    if (home === null) return;
    const first = this.luck.below(members.length);
    for (let step = 0; step < members.length; step++) {
      const person = people.get(members[(first + step) % members.length] as PersonId);
      if (person.died === null && passes(person)) return person;
    }
  }

  /** A grown person from none of the houses of some people, and if it can be, no kin of the first. */
  outsider(to: readonly Someone[], passes: Test = () => true): Someone | undefined {
    let kin: Someone | undefined;
    return this.anyone((person) => {
      const isKin = person.family === to[0]?.family;
      if (isKin && kin || to.some(({ household }) => household === person.household)) return false;
      if (!passes(person) || !this.isAbout(person)) return false;
      if (isKin) kin = person;
      return !isKin;
    }) ?? kin;
  }
}

/** The one that scores highest among a few draws. */
export function bestOf(
  draws: number,
  draw: () => Someone | undefined,
  score: (person: Someone) => number,
): Someone | undefined {
  let best = draw();
  for (let count = 1; best && count < draws; count++) {
    const next = draw();
    if (next && score(next) > score(best)) best = next;
  }
  return best;
}
