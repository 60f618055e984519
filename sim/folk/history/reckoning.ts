import { type BuildingKind, type Rank, RANKS } from "../../land/plan.ts";
import { isAlive } from "../life/life.ts";
import { ADULT_YEARS, type Trait } from "../people.ts";
import { type Past, type Realm, type Soul, type Stead, YEARS } from "./past.ts";

// Questions about the past that change nothing in it.

export function bestOf<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined, most = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > most) {
      best = item;
      most = value;
    }
  }
  return best;
}

export function isAdult({ year }: Past, { person }: Soul): boolean {
  return year - person.born >= ADULT_YEARS;
}

export function peopleOf({ hearths }: Stead): Soul[] {
  const people: Soul[] = [];
  for (const { members } of hearths) people.push(...members);
  return people;
}

export function adultsOf(past: Past, stead: Stead): Soul[] {
  return peopleOf(stead).filter((soul) => isAdult(past, soul));
}

export function headsOf(past: Past, { hearths }: Stead): Soul[] {
  return hearths.flatMap(({ members: [head], late }) =>
    head && !late && isAdult(past, head) ? [head] : []
  );
}

export function masterOf(past: Past, stead: Stead, building: BuildingKind): Soul | undefined {
  return headsOf(past, stead).find(({ hearth }) => hearth.trade.worksAt === building);
}

const LUCK_OF_STANDING_OUT = 40;

/** Someone with much of a trait, though not always the one with most. */
export function notedFor(past: Past, souls: readonly Soul[], trait: Trait): Soul | undefined {
  return bestOf(
    souls,
    ({ person }) => person.traits[trait] + past.random.next() * LUCK_OF_STANDING_OUT,
  );
}

/** From 0 to 2, and 1 for someone middling: to scale the chance of what a trait leads to. */
export function bent({ person }: Soul, trait: Trait): number {
  return person.traits[trait] / 50;
}

/** Whoever governs: the regent, if there is one. */
export function rulerOf({ ruler, regent }: Realm): Soul | null {
  const governor = regent ?? ruler;
  return governor && isAlive(governor) ? governor : null;
}

export function lordOf(stead: Stead): Soul | null {
  const { lord } = stead;
  return lord && isAlive(lord) && lord.hearth.stead === stead ? lord : null;
}

export function isInOffice(soul: Soul): boolean {
  const { lord, realm } = soul.hearth.stead;
  return lord === soul || realm.ruler === soul;
}

export function capitalOf({ steads: [capital], nation }: Realm): Stead {
  if (!capital) throw new RangeError(`${nation.name} has no settlement.`);
  return capital;
}

export function foeOf({ realms }: Past, realm: Realm): Realm {
  return realms.find((other) => other !== realm) ?? realm;
}

export function livingSteads({ realms }: Past): Stead[] {
  return realms.flatMap(({ steads }) => steads);
}

export function mouthsOf({ steads }: Realm): number {
  return steads.reduce((sum, { mouths }) => sum + mouths, 0);
}

export function walkBetween(from: Stead, to: Stead): number {
  return from.walks[to.prospect.id] ?? Infinity;
}

export function isAtLeast({ settlement }: Stead, rank: Rank): boolean {
  return RANKS.indexOf(settlement.rank) >= RANKS.indexOf(rank);
}

const FIRST_FIELDS_MOUTHS = 110;

/** How many a realm's land can feed this year. Each year's clearing adds as much as the last. */
export function fedMouths({ fullMouths, year }: Past): number {
  const cleared = year / YEARS;
  return FIRST_FIELDS_MOUTHS + (fullMouths - FIRST_FIELDS_MOUTHS) * cleared;
}

const DEEPEST_LOSS = { early: 0.3, last: 0.06 } as const;
const RECOVERY_YEARS = 40;

/**
 * How many more a realm can lose to disasters. Hunger and sickness feed on crowding, so they stop
 * where the land has room to spare; and sooner near the end, when no time is left to recover in.
 */
export function spareMouths(past: Past, realm: Realm): number {
  const { early, last } = DEEPEST_LOSS, mouths = mouthsOf(realm);
  const loss = last + (early - last) * Math.min(1, (YEARS - past.year) / RECOVERY_YEARS);
  const youngRealmsShare = past.year < YEARS / 2 ? 0.02 : 0;
  return Math.floor(Math.max(mouths * youngRealmsShare, mouths - fedMouths(past) * (1 - loss)));
}
