import { type PersonId, TICKS_PER_DAY, TICKS_PER_YEAR, yearOf } from "../../core/mod.ts";
import { BIRTH_CHANCE, MOTHERHOOD_YEARS } from "../life/childbirth.ts";
import { commonDeath, deathChance } from "../life/death.ts";
import { COURTSHIP_CHANCE } from "../life/marriage.ts";
import { Namer } from "../life/naming.ts";
import { ADULT_YEARS, ageIn, CENSUS_YEARS, type Person } from "../people.ts";
import type { Round } from "../round.ts";
import { tradesOf } from "../vocabulary.ts";
import { keepPace, paceOfLife } from "./ageing.ts";
import { comeOfAge } from "./apprentices.ts";
import { bear, birthChanceIn, mouthsIn } from "./births.ts";
import { die } from "./deaths.ts";
import { housesIn, vacanciesIn } from "./houses.ts";
import { lifeOf } from "./living.ts";
import { fillOffices } from "./offices.ts";
import { takeUp } from "./vacancies.ts";
import { court, isSingle, keepPromise } from "./weddings.ts";

/** Each house has its turn once a day, in one of these hours, so that nobody moves house by night. */
const WAKING = { from: 7, hours: 12 } as const;
/** Its people meet their chances only on every so many days, since little happens on most. */
const SPAN_DAYS = 2;
const SPAN_YEARS = SPAN_DAYS * TICKS_PER_DAY / TICKS_PER_YEAR;

function dieOfCommonCauses(round: Round, person: Readonly<Person>, ageYears: number): void {
  const { lore, luck: random } = round, risks = tradesOf(lore).get(person.trade ?? "")?.risks ?? [];
  const text = commonDeath({ ageYears, risks }, { random, namer: new Namer(lore, random) });
  if (!round.isCast(person.id)) die(round, person.id, { text, annal: null });
}

/** History's chances for a year, taken a few days at a time. */
function liveSpan(round: Round, id: PersonId, pace: number): void {
  const { folk, luck } = round, person = folk.people.get(id), years = SPAN_YEARS * pace;
  if (person.died !== null) return;
  keepPace(round, person, pace);
  const age = ageIn(person, yearOf(round.time));
  if (luck.chance(deathChance(age, person.traits.vigour) * years)) {
    return dieOfCommonCauses(round, person, age);
  }
  if (age < ADULT_YEARS) return;
  if (person.trade === null) return comeOfAge(round, lifeOf(folk, id));
  if (person.features.sex === "male") return;
  if (person.spouse === null) {
    if (luck.chance(COURTSHIP_CHANCE * years) && isSingle(round, id)) {
      court(round, lifeOf(folk, id));
    } else keepPromise(round, id);
  } else if (age >= MOTHERHOOD_YEARS.least && age <= MOTHERHOOD_YEARS.most) {
    // Counting the settlement is left until it can matter.
    const draw = luck.next() / years;
    if (draw < BIRTH_CHANCE.most && draw < birthChanceIn(round)) bear(round, lifeOf(folk, id));
  }
}

function takeCensus(round: Round): void {
  const { settlements } = round.folk, decade = Math.floor(yearOf(round.time) / CENSUS_YEARS);
  if (settlements.get(round.settlement).census.length > decade) return;
  settlements.edit(round.settlement).census.push(mouthsIn(round));
}

/** An hour of a settlement's births, weddings and deaths, and of all that follows from them. */
export function lifeHour(round: Round): void {
  const { folk, records, settlement } = round, turn = round.hour - WAKING.from;
  if (turn === WAKING.hours) {
    fillOffices(round, settlement);
    takeCensus(round);
  }
  if (turn < 0 || turn >= WAKING.hours) return;
  const houses = housesIn(round, settlement), pace = paceOfLife(records);
  const day = Math.floor(round.time / TICKS_PER_DAY);
  for (let at = turn; at < houses.length; at += WAKING.hours) {
    const house = houses[at];
    if (!house) continue;
    if ((day + Math.floor(at / WAKING.hours)) % SPAN_DAYS === 0) {
      // A house that someone leaves is given a new list, so this one stays whole.
      for (const id of folk.households.get(house.id).members) liveSpan(round, id, pace);
    }
    const vacancy = vacanciesIn(records).find(house.id);
    if (vacancy) takeUp(round, house, vacancy);
  }
}
