import { isMale } from "../life/life.ts";
import { record, victimsIn } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import type { Entry, Past, Realm, Soul, Stead } from "./past.ts";
import {
  adultsOf,
  bestOf,
  foeOf,
  isAdult,
  isInOffice,
  lordOf,
  notedFor,
  walkBetween,
} from "./reckoning.ts";

/** A settlement of one realm, and one of the other that faces it. */
export interface Front {
  ours: Stead;
  theirs: Stead;
}

/** Where a realm's settlements have the other's for neighbours. */
export function frontsOf(realm: Realm): Front[] {
  return realm.steads.flatMap((ours) =>
    ours.near.filter((theirs) => theirs.realm !== realm).map((theirs) => ({ ours, theirs }))
  );
}

/** One of the fronts, or where the realms do not yet touch, the narrowest gap between them. */
export function chooseFront(past: Past, realm: Realm): Front {
  const fronts = frontsOf(realm);
  if (fronts.length > 0) return past.random.pick(fronts);
  const { steads } = foeOf(past, realm);
  const pairs = realm.steads.flatMap((ours) => steads.map((theirs) => ({ ours, theirs })));
  return bestOf(pairs, ({ ours, theirs }) => -walkBetween(ours, theirs)) ?? past.random.pick(pairs);
}

const SOLDIERING_YEARS = 55;

export function bearsArms(past: Past, soul: Soul): boolean {
  return isMale(soul) && isAdult(past, soul) && past.year - soul.person.born < SOLDIERING_YEARS;
}

export function championOf(past: Past, stead: Stead): Soul | undefined {
  const adults = adultsOf(past, stead), fighters = adults.filter((soul) => bearsArms(past, soul));
  return notedFor(past, fighters.length > 0 ? fighters : adults, "boldness");
}

const RAID_TOLL = 0.04;
const RAID_TENSION = 0.2;

/** A raid answers the raiders' own last grievance, and gives the other realm a new one. */
export function raid(past: Past, foe: Realm): Entry | null {
  const { ours: there, theirs: here } = chooseFront(past, foe);
  const who = championOf(past, there), other = lordOf(here) ?? championOf(past, here);
  if (!who || !other) return null;
  const reaches = (soul: Soul): boolean =>
    bearsArms(past, soul) && soul !== other && !isInOffice(soul);
  const victims = victimsIn(past, here, { share: RAID_TOLL, reaches });
  const after = [foe.grievances.at(-1), there.woe > 0.02 ? there.sorrow : null];
  const entry = record(past, "raid", { here, there, foe, who, other, victims, after, weight: 2 });
  here.stores = 0;
  here.realm.grievances.push(entry);
  past.tension += RAID_TENSION;
  if (victims[0]) resent(past, entry, { holder: victims[0].family, against: who.family, heat: 40 });
  return entry;
}
