import { heirsOf } from "../life/inheritance.ts";
import { isAlive, isMale } from "../life/life.ts";
import { leave, record, victimsIn } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import { install } from "./hearths.ts";
import { entitle } from "./offices.ts";
import type { Entry, Past, Realm, Soul } from "./past.ts";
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
  realm.accession = accession;
  if (realm.pretender?.soul === heir) realm.pretender = null;
  entitle(heir, "ruler", realm);
  install(past, heir, capital);
}

function isSubject({ person, hearth, spouse }: Soul, realm: Realm): boolean {
  return person.nation === realm.nation.id && hearth.stead.realm === realm &&
    (!spouse || spouse.hearth.stead.realm.ruler !== spouse);
}

const BARROW_REIGN_YEARS = 10;
/** How much bolder than the lawful heir a kinsman must be to push in front. */
const USURPERS_EDGE = 22;
/** So many claims are heard, and the first few grown claimants vie for the crown. */
const CLAIMANTS = 16, RIVALS = 3;

function succeed(past: Past, realm: Realm, late: Soul): void {
  const here = capitalOf(realm), { accession } = realm, died = late.person.died ?? past.now;
  past.now = Math.max(past.now, died);
  const years = died - (accession?.year ?? 0);
  const after = [past.entries.findLast(({ id }) => id === late.person.fate?.annal), accession];
  const heirs = heirsOf(late, realm.nation.law).filter((soul) => isSubject(soul, realm))
    .take(CLAIMANTS).toArray();
  const [lawful] = heirs, grown = heirs.filter((soul) => isAdult(past, soul)).slice(0, RIVALS);
  const boldness = (soul: Soul): number =>
    soul.person.traits.boldness + (soul === lawful ? USURPERS_EDGE : 0);
  const heir = bestOf(grown, boldness) ?? elect(past, realm);
  if (!heir) return;
  const cast = { here, who: heir, after, weight: 3 } as const;
  let entry: Entry;
  if (!lawful) entry = record(past, "election", { ...cast, other: late, house: heir.family });
  else if (heir === lawful) entry = record(past, "succession", { ...cast, other: late, years });
  else {
    entry = record(past, "usurpation", { ...cast, other: lawful });
    realm.pretender = { soul: lawful, wrong: entry };
  }
  crown(past, realm, { heir, accession: entry });
  if (years < BARROW_REIGN_YEARS) return;
  const burial = record(past, "burial", { here, who: late, other: heir, years, weight: 2, after });
  leave(past, burial, { kind: "barrow", graves: [late] });
}

/** With no grown heir, the crown goes to one of the lords, or failing them to anyone. */
function elect(past: Past, realm: Realm): Soul | undefined {
  const lords = realm.steads.flatMap((stead) => lordOf(stead) ?? []);
  const everyone = realm.steads.flatMap((stead) => adultsOf(past, stead));
  return [lords, everyone].map((souls) => souls.filter((soul) => isSubject(soul, realm)))
    .map((souls) => notedFor(past, souls, "boldness")).find((soul) => soul);
}

export function fillThrone(past: Past, realm: Realm): void {
  if (realm.ruler && !isAlive(realm.ruler)) succeed(past, realm, realm.ruler);
}

const REVOLT_CHANCE = 0.07;
const REVOLT_TOLL = 0.08;

/** Someone who was passed over rises once they are grown: sooner if bold, or if times are hard. */
export function pressClaim(past: Past, realm: Realm): void {
  const { pretender } = realm, ruler = rulerOf(realm), capital = capitalOf(realm);
  if (!pretender || !ruler) return;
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
  if (orphan && past.random.chance(0.5)) realm.pretender = { soul: orphan, wrong: outcome };
}
