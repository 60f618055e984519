import type { RelicId } from "../../core/mod.ts";
import { heirsOf } from "../life/inheritance.ts";
import { isAlive } from "../life/life.ts";
import { record } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import type { Entry, Past, Soul, Stead, Treasure } from "./past.ts";
import {
  adultsOf,
  bent,
  bestOf,
  capitalOf,
  lordOf,
  masterOf,
  notedFor,
  rulerOf,
} from "./reckoning.ts";

const FORGING_CHANCE = 0.6;
const THEFT_CHANCE = 0.006;
const FINDING_CHANCE = 0.008;
const LOSS_CHANCE = 0.7;
const FORGOTTEN_YEARS = 15;

/** A lord may have a smith make something to remember a great event by. */
export function forge(past: Past, here: Stead, cause: Entry): void {
  const who = masterOf(past, here, "smithy"), other = lordOf(here);
  if (!who || !other || who === other) return;
  if (!past.random.chance(FORGING_CHANCE * bent(who, "diligence"))) return;
  const name = past.namer.unused(here.realm.nation.relicNames);
  if (!name) return;
  const id = past.records.nextId<RelicId>("relics");
  const relic: Treasure = { id, name, made: cause, keeper: other, lost: null, latest: cause };
  relic.made = record(past, "forging", { here, who, other, relic, cause, weight: 2 });
  past.treasures.push(relic);
}

/** The victor of a battle takes a relic that the beaten leader had with them. */
export function plunder(
  past: Past,
  cause: Entry,
  { who, other }: { who: Soul; other: Soul },
): void {
  const relic = past.treasures.find(({ keeper, lost }) => keeper === other && !lost);
  if (!relic) return;
  const { here } = cause.cast;
  const entry = record(past, "plunder", {
    here,
    who,
    other,
    relic,
    cause,
    after: [relic.latest],
    weight: 2,
  });
  relic.keeper = who;
  other.hearth.stead.realm.grievances.push(entry);
}

function steal(past: Past, relic: Treasure): void {
  const { keeper: other } = relic, here = other.hearth.stead;
  const strangers = adultsOf(past, here).filter(({ family, hearth }) =>
    family !== other.family && hearth !== other.hearth
  );
  const who = bestOf(
    strangers,
    (soul) => bent(soul, "wit") - bent(soul, "piety") + past.random.next(),
  );
  if (!who) return;
  const theft = record(past, "theft", {
    here,
    who,
    other,
    relic,
    after: [relic.latest],
    weight: 2,
  });
  relic.keeper = who;
  resent(past, theft, { holder: other.family, against: who.family, heat: 70 });
}

function find(past: Past, relic: Treasure, cause: Entry): void {
  const { here } = cause.cast, years = past.year - cause.year;
  const who = notedFor(past, adultsOf(past, here), "diligence");
  if (!who || years < FORGOTTEN_YEARS) return;
  record(past, "finding", { here, who, relic, years, cause, weight: 2 });
  relic.keeper = who;
  relic.lost = null;
}

/** A relic goes to its keeper's heir, unless a sudden death leaves nobody who knows where it is. */
function handDown(past: Past, relic: Treasure): void {
  const { keeper: who } = relic, here = who.hearth.stead, { realm } = here;
  const cause = past.entries.findLast(({ id }) => id === who.person.fate?.annal);
  if (cause && past.random.chance(LOSS_CHANCE)) {
    relic.lost = record(past, "loss", {
      here,
      who,
      relic,
      cause,
      after: [relic.latest],
      weight: 2,
    });
    return;
  }
  const [heir] = who.office === "ruler" ? [] : heirsOf(who, realm.nation.law);
  relic.keeper = heir ?? rulerOf(realm) ?? adultsOf(past, capitalOf(realm))[0] ?? who;
}

export function handDownRelics(past: Past): void {
  for (const relic of past.treasures) {
    if (!relic.lost && !isAlive(relic.keeper)) handDown(past, relic);
  }
}

export function covetRelics(past: Past): void {
  for (const relic of past.treasures) {
    if (relic.lost) {
      if (past.random.chance(FINDING_CHANCE)) find(past, relic, relic.lost);
    } else if (isAlive(relic.keeper) && past.random.chance(THEFT_CHANCE)) steal(past, relic);
  }
}
