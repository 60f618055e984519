import { isMale } from "../life/life.ts";
import { record } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import { partyOf, resettle } from "./hearths.ts";
import { isSingle, wed } from "./lives.ts";
import type { Entry, Feud, Past, Soul, Stead } from "./past.ts";
import {
  adultsOf,
  bent,
  bestOf,
  headsOf,
  isInOffice,
  livingSteads,
  lordOf,
  notedFor,
} from "./reckoning.ts";

/** For a settlement whose every house is full. */
const QUARREL_CHANCE = 0.009;
const BLAME_CHANCE = 0.18;
/** For a grudge at its hottest. */
const KILLING_CHANCE = 0.09;
const JUDGEMENT_CHANCE = 0.3;
const MATCH_CHANCE = { afterBlood: 0.03, otherwise: 0.004 } as const;
const HEAT_KEPT = 0.965;
const COLD = 4;

/** The least warm of some people, more or less. */
function prickliest({ random }: Past, souls: readonly Soul[]): Soul | undefined {
  return bestOf(souls, (soul) => random.next() - bent(soul, "warmth"));
}

function quarrel(past: Past, here: Stead): void {
  const heads = headsOf(past, here).filter(({ office }) => office !== "ruler");
  const who = prickliest(past, heads);
  const other = notedFor(past, heads.filter(({ family }) => family !== who?.family), "wit");
  if (!who || !other) return;
  const entry = record(past, "quarrel", {
    here,
    who,
    other,
    house: who.family,
    rival: other.family,
  });
  resent(past, entry, {
    holder: who.family,
    against: other.family,
    heat: 60 - 15 * bent(who, "warmth"),
  });
}

/** After a disaster, someone who lost kin may turn on a house that lost none. */
export function blameSomeone(past: Past, cause: Entry): void {
  if (!past.random.chance(BLAME_CHANCE)) return;
  const { here } = cause.cast, bereaved = new Set(cause.victims.map(({ hearth }) => hearth));
  const adults = adultsOf(past, here);
  const who = prickliest(past, adults.filter(({ hearth }) => bereaved.has(hearth)));
  const other = prickliest(
    past,
    adults.filter(({ hearth, family }) => !bereaved.has(hearth) && family !== who?.family),
  );
  if (!who || !other) return;
  const entry = record(past, "blame", {
    here,
    who,
    other,
    house: who.family,
    rival: other.family,
    cause,
  });
  resent(past, entry, { holder: who.family, against: other.family, heat: 50 });
}

/** The grown members of a house where its feud is: those close to the last wrong, if any are. */
function sideOf(past: Past, { stead, cause }: Feud, family: Soul["family"]): Soul[] {
  const members = adultsOf(past, stead).filter((soul) =>
    soul.family === family && soul.office !== "ruler"
  );
  const party = [cause.cast.who, cause.cast.other].find((soul) => soul?.family === family);
  const nearest = members.filter((soul) =>
    soul === party || party?.children.includes(soul) || party?.father?.children.includes(soul)
  );
  return nearest.length > 0 ? nearest : members;
}

function banish(past: Past, killing: Entry, who: Soul): boolean {
  const { here } = killing.cast, other = lordOf(here);
  const there = here.near.findLast(({ realm }) => realm === here.realm);
  if (!other || !there || other.family === who.family || partyOf(who).some(isInOffice)) {
    return false;
  }
  if (!past.random.chance(JUDGEMENT_CHANCE * bent(other, "diligence"))) return false;
  record(past, "banishment", { here, there, who, other, cause: killing });
  resettle(past, partyOf(who), there);
  return true;
}

const FIGHTING_YEARS = 62;

/** A feud is left to the men, while a house has any. */
function hothead(past: Past, souls: readonly Soul[]): Soul | undefined {
  const men = souls.filter(isMale);
  return notedFor(past, men.length > 0 ? men : souls, "boldness");
}

function kill(past: Past, feud: Feud): void {
  const { holder: house, against: rival, stead: here, cause } = feud;
  const able = sideOf(past, feud, house).filter(({ person }) =>
    past.year - person.born < FIGHTING_YEARS
  );
  const who = hothead(past, able);
  const other = hothead(
    past,
    sideOf(past, feud, rival).filter((soul) => soul.hearth !== who?.hearth),
  );
  if (!who || !other) return;
  const kind = cause.victims.length > 0 ? "vengeance" : "killing";
  const entry = record(past, kind, { here, who, other, house, rival, cause, victims: [other] });
  feud.heat = 0;
  resent(past, entry, { holder: rival, against: house, heat: banish(past, entry, who) ? 25 : 80 });
}

function makeMatch(past: Past, feud: Feud): void {
  const { holder: house, against: rival, stead: here, cause } = feud;
  const singles = adultsOf(past, here).filter((soul) => isSingle(past, soul));
  for (const who of singles.filter(({ family }) => family === house)) {
    for (const other of singles) {
      if (other.family !== rival || isMale(other) === isMale(who)) continue;
      const [bride, groom] = isMale(who) ? [other, who] : [who, other];
      if (!wed(bride, groom, past.now)) continue;
      record(past, "reconciliation", { here, who, other, house, rival, cause });
      for (const each of past.feuds) {
        if ([house, rival].every((side) => side === each.holder || side === each.against)) {
          each.heat = 0;
        }
      }
      return;
    }
  }
}

/** Crowded neighbours fall out, and each grudge cools, is married away or comes to blood. */
export function nurseGrudges(past: Past): void {
  const { random } = past;
  for (const stead of livingSteads(past)) {
    if (random.chance(QUARREL_CHANCE * stead.hearths.length / stead.roofs)) quarrel(past, stead);
  }
  for (const feud of [...past.feuds]) {
    feud.heat *= HEAT_KEPT;
    if (feud.heat < COLD) continue;
    const matchChance = MATCH_CHANCE[feud.cause.victims.length > 0 ? "afterBlood" : "otherwise"];
    if (random.chance(KILLING_CHANCE * feud.heat / 100)) kill(past, feud);
    else if (random.chance(matchChance)) makeMatch(past, feud);
  }
  past.feuds = past.feuds.filter(({ heat }) => heat >= COLD);
}
