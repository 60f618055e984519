import { isAlive } from "../life/life.ts";
import { leave, record } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import { sendSettlers } from "./growth.ts";
import { partyOf } from "./hearths.ts";
import type { Heresy, Past, Realm, Soul } from "./past.ts";
import {
  adultsOf,
  bent,
  bestOf,
  capitalOf,
  isInOffice,
  masterOf,
  notedFor,
  rulerOf,
} from "./reckoning.ts";

/** For each whole share of woe in the realm's most stricken settlement. */
const PREACHING_CHANCE = 0.6;
const SCHISM_CHANCE = 0.2;
const MARTYRDOM_CHANCE = 0.07;
const EXODUS_CHANCE = 0.12;
const CONCORD_CHANCE = 0.04;
const SCHISM_YEARS = 8;
const PREACHER_YEARS = 55;

/** Where suffering has had no answer, someone devout finds one. */
function preach(past: Past, realm: Realm): Heresy | null {
  const here = bestOf(realm.steads, ({ woe }) => woe), cause = here?.sorrow;
  if (!here || !cause || !past.random.chance(here.woe * PREACHING_CHANCE)) return null;
  const laity = adultsOf(past, here).filter(({ office, person }) =>
    !office && past.year - person.born < PREACHER_YEARS
  );
  const who = notedFor(past, laity, "piety"), thing = who && past.namer.unused("heresies");
  if (!who || !thing) return null;
  const preaching = record(past, "preaching", { here, who, thing, cause, weight: 2 });
  return { preacher: who, tenet: thing, preaching, schism: null, hasFled: false };
}

/** A cold prelate makes a martyr. Otherwise the preacher may lead the faithful away. */
function persecute(past: Past, heresy: Heresy, other: Soul): void {
  const { preacher: who, tenet: thing, schism } = heresy,
    here = who.hearth.stead,
    { random } = past;
  if (!schism || heresy.hasFled || !isAlive(who) || partyOf(who).some(isInOffice)) return;
  if (random.chance(MARTYRDOM_CHANCE * (2 - bent(other, "warmth")))) {
    const entry = record(past, "martyrdom", {
      here,
      who,
      other,
      thing,
      victims: [who],
      after: [schism],
      weight: 3,
    });
    leave(past, entry, { kind: "shrine" });
    resent(past, entry, { holder: who.family, against: other.family, heat: 70 });
  } else if (random.chance(EXODUS_CHANCE)) {
    heresy.hasFled = !!sendSettlers(past, here.realm, { leader: who, cause: schism });
  }
}

export function believe(past: Past, realm: Realm): void {
  const { heresy } = realm, { random } = past, capital = capitalOf(realm);
  if (!heresy) return void (realm.heresy = preach(past, realm));
  const { preacher, tenet: thing, preaching, schism } = heresy, ruler = rulerOf(realm);
  const other = masterOf(past, capital, "minster");
  if (!other?.office || other === preacher || !ruler) return;
  if (!schism) {
    if (!isAlive(preacher)) realm.heresy = null;
    else if (random.chance(SCHISM_CHANCE * bent(other, "piety"))) {
      const here = preacher.hearth.stead;
      heresy.schism = record(past, "schism", {
        here,
        who: preacher,
        other,
        thing,
        after: [preaching],
        weight: 3,
      });
      leave(past, heresy.schism, { kind: "shrine" });
    }
    return;
  }
  persecute(past, heresy, other);
  const years = past.year - schism.year;
  if (years < SCHISM_YEARS || !random.chance(CONCORD_CHANCE * bent(ruler, "wit"))) return;
  record(past, "concord", {
    here: capital,
    who: ruler,
    other,
    thing,
    years,
    after: [schism],
    weight: 2,
  });
  realm.heresy = null;
}
