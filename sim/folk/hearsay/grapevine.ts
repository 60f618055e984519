import {
  hashPoint,
  type PersonId,
  Random,
  scramble,
  type SettlementId,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import type { Rank } from "../../land/plan.ts";
import { buildOf, type Folk, type Person, settlementOf } from "../people.ts";
import { absenceOf, afflictionOf } from "../troubles/trouble.ts";
import { censusOf } from "../vocabulary/census.ts";
import type { Hearing } from "./memories.ts";
import { type Rumour, rumoursIn, satchelsIn } from "./rumours.ts";

// Who has heard what follows from the clock and a hash, so news spreads at no cost by the hour.

/** By when the last household has heard. */
export const SPREAD_HOURS: Record<Rank, number> = { hamlet: 4, village: 8, town: 12, capital: 16 };
const FIRST_HOUR = 1;
/** The share of households that have it straight from a source. The others have it from those. */
const EARLY_SHARE = 0.4;

export const MOST_SWELL = 3;
/** At the first slip a name is got wrong, and at this one it is lost. */
export const NAMELESS = 2;
const MOST_COUNT = 99;
const CHANCES = { count: 0.6, swell: 0.5, slip: 0.2 };

export function residentsOf(folk: Folk, settlement: SettlementId): Readonly<Person>[] {
  const { householdsBySettlement, livingByHousehold } = censusOf(folk);
  return householdsBySettlement.having(settlement).flatMap((id) => livingByHousehold.having(id))
    .map((id) => folk.people.get(id));
}

/** One more retelling. */
export function bend(rumour: Rumour, teller: number): Rumour {
  const luck = new Random(scramble(rumour.id) ^ scramble(teller + rumour.retellings * 7919));
  const bent = { ...rumour, retellings: rumour.retellings + 1 }, { count } = rumour;
  if (count && luck.chance(CHANCES.count)) {
    bent.count = Math.min(MOST_COUNT, count + luck.between(1, Math.ceil(count / 2)));
  }
  if (luck.chance(CHANCES.swell)) bent.swell = Math.min(MOST_SWELL, rumour.swell + 1);
  // Where it happened they know whom they mean, and a name is lost only far from there.
  if (rumour.from !== null && luck.chance(CHANCES.slip)) {
    bent.slip = Math.min(NAMELESS, rumour.slip + 1);
  }
  return bent;
}

/** From 0, for those who live with a source, up to 1. */
function latenessOf({ folk }: Hearing, rumour: Rumour, { household }: Readonly<Person>): number {
  const isAtHome = rumour.sources.some((id) => folk.people.get(id).household === household);
  return isAtHome ? 0 : hashPoint(household, rumour.id);
}

/** When someone of the settlement that has a rumour comes to hear it. */
export function hearsAt(world: Hearing, rumour: Rumour, who: Readonly<Person>): number {
  if (rumour.sources.includes(who.id)) return rumour.heardAt;
  const hours = SPREAD_HOURS[settlementOf(world.folk, who).rank] - FIRST_HOUR;
  return rumour.heardAt +
    Math.round((FIRST_HOUR + hours * latenessOf(world, rumour, who)) * TICKS_PER_HOUR);
}

/** How many mouths lie between a rumour's sources and someone: 0, 1 or 2. */
function removeOf(world: Hearing, rumour: Rumour, who: Readonly<Person>): number {
  if (rumour.sources.includes(who.id)) return 0;
  return latenessOf(world, rumour, who) < EARLY_SHARE ? 1 : 2;
}

export function asToldBy(world: Hearing, rumour: Rumour, who: Readonly<Person>): Rumour {
  const remove = removeOf(world, rumour, who);
  const early = remove > 0 ? bend(rumour, rumour.sources[0] ?? 0) : rumour;
  return remove > 1 ? bend(early, who.household) : early;
}

/** All that someone has heard, each as they would tell it. */
export function newsKnownTo(world: Hearing, person: PersonId): Rumour[] {
  const who = world.folk.people.get(person), satchel = satchelsIn(world).find(person);
  if (satchel) return satchel.rumours;
  // Whoever is lost or held has heard nothing since.
  const trouble = afflictionOf(world.records, person);
  const until = trouble && trouble.state !== "abed" ? trouble.since : world.time;
  return rumoursIn(world, settlementOf(world.folk, who).id)
    .filter((rumour) => hearsAt(world, rumour, who) <= until)
    .map((rumour) => asToldBy(world, rumour, who));
}

/** Whom someone had a rumour from: a source, or a neighbour who had it from one before they did. */
export function informantOf(world: Hearing, rumour: Rumour, person: PersonId): PersonId {
  const { folk, time } = world, who = folk.people.get(person), { sources } = rumour;
  const housemate = sources.find((id) => folk.people.get(id).household === who.household);
  const source = sources.includes(person) ? person : housemate ?? sources[0] ?? person;
  if (removeOf(world, rumour, who) < 2) return source;
  const early = residentsOf(folk, settlementOf(folk, who).id)
    .filter((each) => buildOf(each, time) !== "child" && removeOf(world, rumour, each) === 1)
    .filter(({ id }) => !satchelsIn(world).find(id) && !absenceOf(world.records, id));
  const draw = (each: Readonly<Person>): number => hashPoint(each.id, who.household, rumour.id);
  return early.sort((a, b) => draw(a) - draw(b))[0]?.id ?? source;
}
