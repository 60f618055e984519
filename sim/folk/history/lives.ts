import type { FamilyId, HouseholdId, PersonId } from "../../core/mod.ts";
import type { Family } from "../annals.ts";
import type { Nation } from "../kinds.ts";
import {
  birthChance,
  CHILDBED_DEATH_CHANCE,
  MOTHERHOOD_YEARS,
  NURSING_YEARS,
  PREGNANCY_YEARS,
  TWINS_CHANCE,
} from "../life/childbirth.ts";
import { commonDeath, deathChance } from "../life/death.ts";
import { isAlive, isMale } from "../life/life.ts";
import {
  COURTSHIP_CHANCE,
  isOfAgeToMarry,
  LOCAL_SUITORS,
  mayMarry,
  SUITORS,
} from "../life/marriage.ts";
import { newborn } from "../life/newborn.ts";
import { type Sex, SEXES } from "../look.ts";
import type { Person } from "../people.ts";
import { nationsOf, tradesOf } from "../vocabulary.ts";
import { hasRoomFor, leaveHearth, moveIn, partyOf } from "./hearths.ts";
import { type Hearth, MOUTHS_PER_ROOF, type Past, type Soul, type Stead } from "./past.ts";
import { fedMouths, isInOffice, mouthsOf } from "./reckoning.ts";
import { workOf } from "./trades.ts";

interface Origin {
  sex: Sex;
  born: number;
  family: Family;
  hearth: Hearth;
  parents: readonly [mother: Soul, father: Soul] | null;
}

function nationOf({ lore }: Past, family: Family): Nation {
  const nation = nationsOf(lore).get(family.nation);
  if (!nation) throw new RangeError(`The lore has no nation named ${family.nation}.`);
  return nation;
}

export function bear(past: Past, { sex, born, family, hearth, parents }: Origin): Soul {
  const [mother = null, father = null] = parents ?? [];
  const person = newborn({
    id: past.records.nextId<PersonId>("people"),
    sex,
    born,
    family,
    parents,
    nation: nationOf(past, family),
    birthplace: hearth.stead.settlement.id,
    // Households are numbered only at the end, when it is known which still stand.
    household: 0 as HouseholdId,
  }, past);
  const soul: Soul = {
    person,
    mother,
    father,
    children: [],
    spouse: null,
    family,
    hearth,
    office: null,
    restsUntil: born,
    lastDeed: null,
    renown: 0,
  };
  mother?.children.push(soul);
  father?.children.push(soul);
  past.souls.push(soul);
  past.living.push(soul);
  moveIn([soul], hearth);
  return soul;
}

export function die(soul: Soul, year: number, fate: NonNullable<Person["fate"]>): void {
  const { person, spouse } = soul;
  person.trade = workOf(soul, year);
  person.died = year;
  person.fate = fate;
  if (spouse) {
    spouse.spouse = soul.spouse = null;
    spouse.restsUntil = Math.max(spouse.restsUntil, year);
  }
  soul.hearth.stead.dead.push(soul);
  leaveHearth(soul);
}

function commonDeathOf(past: Past, soul: Soul, year: number): string {
  const risks = tradesOf(past.lore).get(workOf(soul, year) ?? "")?.risks ?? [];
  return commonDeath({ ageYears: year - soul.person.born, risks }, past);
}

/** What hunting, feasting and relatives add to the chance that a ruler dies within a year. */
const CROWNS_HAZARD = 0.02;
/** Whoever leads a landing lives to see the realm on its feet. */
const FOUNDERS_GRACE_YEARS = 12;
/** A ruler dies early in the year, so that the rest of it has one. */
const RULERS_LAST_SHARE = 0.2;

/** The year's common deaths. They come first, so that no annal of the year counts on the doomed. */
export function buryTheYearsDead(past: Past): void {
  const { random, year } = past;
  past.living = past.living.filter(isAlive);
  for (const soul of past.living) {
    const { born, traits } = soul.person;
    const isRuler = soul.office === "ruler", chance = deathChance(year - born, traits.vigour);
    if (isRuler && year < FOUNDERS_GRACE_YEARS) continue;
    if (!random.chance(isRuler ? chance + CROWNS_HAZARD : chance)) continue;
    const when = year + random.next() * (isRuler ? RULERS_LAST_SHARE : 1);
    die(soul, when, { text: commonDeathOf(past, soul, when), annal: null });
  }
}

export function isSingle({ year }: Past, soul: Soul): boolean {
  return !soul.spouse && isAlive(soul) && isOfAgeToMarry(soul, year) &&
    (soul.person.marriages.length === 0 || soul.restsUntil < year);
}

export function join(bride: Soul, groom: Soul, year: number): void {
  bride.spouse = groom;
  groom.spouse = bride;
  bride.person.marriages.push({ spouse: groom.person.id, year });
  groom.person.marriages.push({ spouse: bride.person.id, year });
  bride.restsUntil = Math.max(bride.restsUntil, year + PREGNANCY_YEARS);
}

/** Marries two if the law allows and one has room for the other, and says whether it did. */
export function wed(bride: Soul, groom: Soul, year: number): boolean {
  if (!mayMarry(bride, groom, year)) return false;
  const isHead = (soul: Soul): boolean => soul.hearth.members[0] === soul;
  const ways = [[bride, groom], [groom, bride]] as const;
  for (const [guest, host] of isHead(bride) && !isHead(groom) ? ways.toReversed() : ways) {
    const party = partyOf(guest);
    // One place is kept for a child.
    if (isInOffice(guest) || !hasRoomFor(host.hearth, party.length + 1)) continue;
    if (guest.hearth !== host.hearth) moveIn(party, host.hearth);
    join(bride, groom, year);
    return true;
  }
  return false;
}

export function holdWeddings(past: Past): void {
  const { random, year } = past;
  const singles = past.living.filter((soul) => isSingle(past, soul));
  const bachelors = Map.groupBy(singles.filter(isMale), ({ hearth }) => hearth.stead);
  for (const bride of singles) {
    if (isMale(bride) || !random.chance(COURTSHIP_CHANCE)) continue;
    const home = bride.hearth.stead;
    for (let suit = random.below(LOCAL_SUITORS + 1); suit < SUITORS; suit++) {
      const stead: Stead = suit < LOCAL_SUITORS || home.near.length === 0
        ? home
        : random.pick(home.near);
      const men = stead.realm === home.realm ? bachelors.get(stead) : undefined;
      const groom = men && random.pick(men);
      if (groom && !groom.spouse && wed(bride, groom, year + random.next())) break;
    }
  }
}

function giveBirth(past: Past, parents: readonly [Soul, Soul], born: number): void {
  const { random } = past, [mother, { family }] = parents, { hearth } = mother;
  const count = random.chance(TWINS_CHANCE) && hasRoomFor(hearth, 2) ? 2 : 1;
  for (let i = 0; i < count; i++) {
    bear(past, { sex: random.pick(SEXES), born, family, hearth, parents });
  }
  mother.restsUntil = born + NURSING_YEARS;
  const isNeededLater = isInOffice(mother) || (mother.lastDeed?.year ?? 0) > born;
  if (random.chance(CHILDBED_DEATH_CHANCE) && !isNeededLater) {
    die(mother, born, { text: past.namer.any("in_childbed"), annal: null });
  }
}

/** How far past their usual number people will crowd under the roofs that they have. */
const CROWDING = 1.2;

/** The year's births, to the couples who have lived through it. */
export function bearTheYearsChildren(past: Past): void {
  const { random, year } = past;
  const chances = new Map(past.realms.map((realm) => {
    const roofs = realm.steads.reduce((sum, stead) => sum + stead.roofs, 0);
    const limit = Math.min(fedMouths(past), roofs * MOUTHS_PER_ROOF * CROWDING);
    return [realm, birthChance(mouthsOf(realm) / limit)];
  }));
  const { least, most } = MOTHERHOOD_YEARS;
  for (const mother of past.living) {
    const { spouse, hearth } = mother, age = year - mother.person.born;
    if (!spouse || age < least || age > most || isMale(mother)) continue;
    if (!random.chance(chances.get(hearth.stead.realm) ?? 0) || !hasRoomFor(hearth, 1)) continue;
    const born = year + random.next();
    if (born >= mother.restsUntil) giveBirth(past, [mother, spouse], born);
  }
}

export function beginFamily(past: Past, family: Omit<Family, "id">): Family {
  const begun = { id: past.records.nextId<FamilyId>("families"), ...family };
  past.families.push(begun);
  return begun;
}

/** A man who makes a new start gives a new name to his line, unless it is known by the old. */
export function branchFamily(past: Past, founder: Soul): void {
  const { family: stem, children } = founder, nation = nationOf(past, stem);
  const hasSpread = children.some((child) => child.person.marriages.length > 0);
  const isKnown = founder.renown > 0 || stem.founder === founder.person.id ||
    [founder.father, founder.father?.father].some((elder) => elder?.office === "ruler");
  if (!isMale(founder) || hasSpread || isKnown) return;
  const name = past.namer.unused(nation.familyNames);
  if (!name) return;
  const family = beginFamily(past, {
    name,
    nation: nation.id,
    founder: founder.person.id,
    founded: past.now,
    stem: stem.id,
  });
  for (const soul of [founder, ...children]) {
    soul.family = family;
    soul.person.family = family.id;
    if (nation.patronymics.length === 0) soul.person.familyName = name;
  }
}
