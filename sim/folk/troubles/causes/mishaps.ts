/** What keeps someone in bed or from home, so that another of the house must ask for help. */
import { ADULT_YEARS, ELDER_YEARS } from "../../people.ts";
import { bestOf, type Someone, type Test } from "../neighbours.ts";
import { afflictionOf, troublesOf } from "../trouble.ts";
import { waysideOf } from "../ways.ts";
import { type Finding, isStruck, isUntroubled, type Search } from "./search.ts";
import { isHungry } from "./wants.ts";

/** The youngest who can talk to whoever finds them. */
const WANDERING_YEARS = 6;

/** What age and hunger take from someone's vigour, which runs to 100. */
const FRAILTY = { youngOrOld: 30, hungry: 40 };

function seekerFor(search: Search, sufferer: Someone): Someone | undefined {
  const { near } = search;
  return near.inHouse(
    sufferer.household,
    (person) =>
      person !== sufferer && near.isAbout(person) &&
      (!!search.named.sufferer || isUntroubled(search, person)),
  );
}

function findVictim(search: Search, passes: Test): Someone | undefined {
  const { near, ledgers: { records }, named: { sufferer } } = search;
  if (sufferer) return afflictionOf(records, sufferer.id) ? undefined : sufferer;
  return near.anyone((person) =>
    near.ageOf(person) >= WANDERING_YEARS && person.title === null && isStruck(search, person) &&
    passes(person) && troublesOf(records, person.id).length === 0 && !!seekerFor(search, person)
  );
}

function mishap(
  search: Search,
  sufferer: Someone | undefined,
  rest: Partial<Finding>,
): Finding | undefined {
  const seeker = sufferer && seekerFor(search, sufferer);
  return seeker && { ...rest, sufferer, seeker };
}

export function frailty(search: Search): Finding | undefined {
  const { near, ledgers } = search;
  const weakness = (person: Someone): number => {
    const age = near.ageOf(person), isFrail = age < ADULT_YEARS || age >= ELDER_YEARS;
    return (isFrail ? FRAILTY.youngOrOld : 0) - person.traits.vigour +
      (isHungry(ledgers, person.household) ? FRAILTY.hungry : 0);
  };
  return mishap(search, bestOf(3, () => findVictim(search, () => true), weakness), {
    state: "abed",
  });
}

export function straying(search: Search): Finding | undefined {
  const { near, around, luck } = search;
  const sufferer = bestOf(
    2,
    () => findVictim(search, (person) => !!search.kind.strikes || near.ageOf(person) < ADULT_YEARS),
    ({ traits }) => traits.boldness,
  );
  return mishap(search, sufferer, { state: "lost", spot: waysideOf(around, luck) });
}

/** Outlaws take whoever looks worth a ransom. */
export function outlaws(search: Search): Finding | undefined {
  const { near, around, luck } = search;
  const sufferer = bestOf(
    2,
    () => findVictim(search, (person) => near.isAbout(person)),
    (person) => near.purseOf(person),
  );
  return mishap(search, sufferer, { state: "held", spot: waysideOf(around, luck) });
}
