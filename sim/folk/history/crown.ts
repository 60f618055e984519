import { heirsOf } from "../life/inheritance.ts";
import { isAlive, isMale } from "../life/life.ts";
import { ADULT_YEARS } from "../people.ts";
import { raiseBarrow } from "./barrows.ts";
import { leave, record, victimsIn } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import { hasRoomFor, install, moveIn } from "./hearths.ts";
import { entitle } from "./offices.ts";
import { type Entry, type Past, type Realm, type Soul, YEARS } from "./past.ts";
import {
  adultsOf,
  bent,
  bestOf,
  capitalOf,
  isAdult,
  lordOf,
  notedFor,
  rulerOf,
} from "./reckoning.ts";

export function crown(
  past: Past,
  realm: Realm,
  { heir, accession }: { heir: Soul; accession: Entry },
): void {
  const { year: from, id: annal } = accession, capital = capitalOf(realm);
  if (realm.reign) realm.reign.to = from;
  realm.reign = { nation: realm.nation.id, ruler: heir.person.id, from, to: null, annal };
  past.reigns.push(realm.reign);
  realm.ruler = capital.lord = heir;
  realm.regent = null;
  realm.accession = accession;
  if (realm.pretender?.soul === heir) realm.pretender = null;
  entitle(heir, "ruler", realm);
  if (isAdult(past, heir)) install(past, heir, capital);
}

function isSubject({ person, hearth, spouse }: Soul, realm: Realm): boolean {
  return person.nation === realm.nation.id && hearth.stead.realm === realm &&
    (!spouse || spouse.hearth.stead.realm.ruler !== spouse);
}

/** So many claims are heard, and the first few grown claimants may vie for the crown. */
const CLAIMANTS = 16, RIVALS = 3;
/** Nobody seizes a crown this soon after the landing, or after the last time that it was done. */
const AWE_YEARS = 100;
const USURPERS_BOLDNESS = 55;
const SEIZING_CHANCE = 0.4;
/** A disaster is held against the royal house if it is this fresh, and killed this many. */
const HARD_TIMES = { years: 3, dead: 8 } as const;

function isCrownInAwe({ entries, year }: Past, realm: Realm): boolean {
  const seizure = entries.findLast(({ kind, cast }) =>
    (kind === "usurpation" || kind === "coup") && cast.realm === realm
  );
  return year - (seizure?.year ?? 0) < AWE_YEARS;
}

/** What a rival can hold against a grown heir: a grudge between their houses, or hard times. */
function pretextOf(past: Past, realm: Realm, [rival, lawful]: [Soul, Soul]): Entry | undefined {
  const grudge = past.feuds.find(({ holder, against }) =>
    holder === rival.family && against === lawful.family
  );
  return grudge?.cause ??
    past.entries.findLast(({ year, cast, victims }) =>
      cast.realm === realm && past.year - year < HARD_TIMES.years &&
      victims.length >= HARD_TIMES.dead
    );
}

/** Someone bold may push in front of the lawful heir, given a cause. Says how, if they do. */
function seize(past: Past, realm: Realm, [lawful, ...others]: readonly Soul[]): Entry | null {
  if (!lawful) return null;
  const grown = others.filter((soul) => isAdult(past, soul)).slice(0, RIVALS);
  // Play opens under a grown ruler, so no regency may outlast the centuries.
  const isTooYoung = lawful.person.born + ADULT_YEARS > YEARS - 1;
  const who = bestOf(grown, (soul) => bent(soul, "boldness")) ??
    (isTooYoung ? elect(past, realm) : undefined);
  if (!who) return null;
  const dares = who.person.traits.boldness >= USURPERS_BOLDNESS && !isCrownInAwe(past, realm) &&
    past.random.chance(SEIZING_CHANCE);
  if (!dares && !isTooYoung) return null;
  const cast = { here: capitalOf(realm), who, other: lawful, weight: 3 } as const;
  const after = [realm.accession], cause = pretextOf(past, realm, [who, lawful]);
  const wrong = isAdult(past, lawful)
    ? cause && record(past, "coup", { ...cast, cause, after })
    : record(past, "usurpation", { ...cast, after });
  if (wrong) realm.pretender = { soul: lawful, wrong };
  return wrong ?? null;
}

function succeed(past: Past, realm: Realm, late: Soul): void {
  const here = capitalOf(realm), { accession } = realm, died = late.person.died ?? past.now;
  past.now = Math.max(past.now, died);
  const years = died - (accession?.year ?? 0);
  const after = [past.entries.findLast(({ id }) => id === late.person.fate?.annal), accession];
  const heirs = heirsOf(late, realm.nation.law).filter((soul) => isSubject(soul, realm))
    .take(CLAIMANTS).toArray();
  const seizure = seize(past, realm, heirs), [lawful] = heirs;
  const heir = seizure?.cast.who ?? lawful ?? elect(past, realm);
  if (!heir) return;
  const cast = { here, who: heir, other: late, after, weight: 3 } as const;
  const entry = seizure ??
    (lawful
      ? record(past, "succession", { ...cast, years })
      : record(past, "election", { ...cast, house: heir.family }));
  crown(past, realm, { heir, accession: entry });
  if (accession) raiseBarrow(past, late, { heir, accession });
}

/** A child's realm is governed by a parent, the next grown heir or a lord, until it is handed back. */
function keepRegency(past: Past, realm: Realm, ward: Soul): void {
  const { regent, accession } = realm, here = capitalOf(realm), after = [accession];
  if (isAdult(past, ward)) {
    if (!regent) return;
    const years = past.now - (accession?.year ?? 0);
    record(past, "majority", { here, who: ward, other: regent, years, after, weight: 2 });
    realm.regent = null;
    here.lord = ward;
    install(past, ward, here);
  } else if (!regent || !isAlive(regent)) {
    const kin = [ward.mother, ward.father, ...heirsOf(ward, realm.nation.law).take(CLAIMANTS)];
    const who = kin.find((soul) =>
      soul && isAlive(soul) && isAdult(past, soul) && isSubject(soul, realm)
    ) ??
      elect(past, realm);
    if (!who) return;
    record(past, "regency", { here, who, other: ward, after, weight: 2 });
    realm.regent = here.lord = who;
    entitle(who, "lord", realm);
    const keep = install(past, who, here);
    if (ward.hearth !== keep && hasRoomFor(keep, 1)) moveIn([ward], keep);
  }
}

/** With no heir, the crown goes to one of the lords, or failing them to anyone. */
function elect(past: Past, realm: Realm): Soul | undefined {
  const lords = realm.steads.flatMap((stead) => lordOf(stead) ?? []);
  const everyone = realm.steads.flatMap((stead) => adultsOf(past, stead));
  return [lords, everyone].map((souls) => souls.filter((soul) => isSubject(soul, realm)))
    .map((souls) => notedFor(past, souls, "boldness")).find((soul) => soul);
}

export function fillThrone(past: Past, realm: Realm): void {
  if (realm.ruler && !isAlive(realm.ruler)) succeed(past, realm, realm.ruler);
  if (realm.ruler && isAlive(realm.ruler)) keepRegency(past, realm, realm.ruler);
}

const REVOLT_CHANCE = 0.07;
const REVOLT_TOLL = 0.08;
const INHERITED_CLAIM_CHANCE = 0.2;

/** Someone who was passed over rises once they are grown: sooner if bold, or if times are hard. */
export function pressClaim(past: Past, realm: Realm): void {
  const { pretender } = realm, ruler = rulerOf(realm), capital = capitalOf(realm);
  if (!pretender || !ruler || realm.regent) return;
  const { soul: rebel, wrong } = pretender, here = rebel.hearth.stead;
  if (!isAlive(rebel) || !isSubject(rebel, realm)) return void (realm.pretender = null);
  const chance = REVOLT_CHANCE * bent(rebel, "boldness") + capital.woe;
  if (!isAdult(past, rebel) || !past.random.chance(chance)) return;
  realm.pretender = null;
  const revolt = record(past, "revolt", {
    here,
    who: rebel,
    other: ruler,
    cause: wrong,
    weight: 2,
  });
  const strength = (soul: Soul): number =>
    bent(soul, "wit") + bent(soul, "warmth") + past.random.next();
  const [who, other] = strength(rebel) > strength(ruler) ? [rebel, ruler] : [ruler, rebel];
  const fallen = victimsIn(past, capital, {
    share: REVOLT_TOLL,
    reaches: (soul) => isMale(soul) && isAdult(past, soul) && soul !== who && soul !== other,
  });
  const victims = [other, ...fallen];
  const outcome = record(past, who === rebel ? "overthrow" : "execution", {
    here: capital,
    who,
    other,
    count: fallen.length,
    victims,
    weight: 3,
    after: [revolt],
  });
  if (fallen.length > 0) leave(past, outcome, { kind: "battlefield" });
  resent(past, outcome, { holder: other.family, against: who.family, heat: 60 });
  if (who === rebel) crown(past, realm, { heir: rebel, accession: outcome });
  const orphan = other.children.find((child) => isAlive(child) && isMale(child) && child !== who);
  if (orphan && past.random.chance(INHERITED_CLAIM_CHANCE)) {
    realm.pretender = { soul: orphan, wrong: outcome };
  }
}
