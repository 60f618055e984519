import { record } from "./chronicle.ts";
import type { Entry, Past, Realm, Stead } from "./past.ts";
import {
  adultsOf,
  bent,
  capitalOf,
  headsOf,
  isAtLeast,
  lordOf,
  masterOf,
  mouthsOf,
  notedFor,
  rulerOf,
} from "./reckoning.ts";
import { forge } from "./relics.ts";

const WALLING_CHANCE = { capital: 0.08, town: 0.05 } as const;
/** By then a capital is walled, whether or not anyone has given it a reason. */
const WALLED_BY_YEAR = 240;
const FEAR_YEARS = 15;
const MINSTER_CHANCE = 0.04;
/** The share of its realm's full numbers that can afford a minster. */
const MINSTER_SHARE = 0.4;
const MOURNING_YEARS = { least: 4, most: 40 } as const;
const REMEMBRANCE_CHANCE = 0.05;
const MOURNED_DEATHS = 4;
const MOST_MONUMENTS = { hamlet: 1, village: 2, town: 3, capital: 4 } as const;

/** A capital fears for anything done to its realm, and a town for what is done next to it. */
function fearOf(past: Past, here: Stead): Entry | null | undefined {
  const isCapital = here.settlement.rank === "capital", { grievances } = here.realm;
  if (isCapital && past.year >= WALLED_BY_YEAR) return grievances.at(-1) ?? here.rise;
  return grievances.findLast(({ year, cast }) =>
    past.year - year < FEAR_YEARS &&
    (isCapital || cast.here === here || here.near.includes(cast.here))
  );
}

function wall(past: Past, here: Stead): void {
  const who = lordOf(here),
    cause = fearOf(past, here),
    isCapital = here.settlement.rank === "capital";
  if (!who || !cause) return;
  const chance = WALLING_CHANCE[isCapital ? "capital" : "town"] * bent(who, "diligence");
  if (!(isCapital && past.year >= WALLED_BY_YEAR) && !past.random.chance(chance)) return;
  here.isWalled = true;
  record(past, "walls", { here, who, cause, weight: 2 });
}

function raiseMinster(past: Past, realm: Realm): void {
  const here = capitalOf(realm), who = rulerOf(realm);
  if (realm.hasMinster || !who || mouthsOf(realm) < MINSTER_SHARE * past.fullMouths) return;
  if (!past.random.chance(MINSTER_CHANCE * bent(who, "piety"))) return;
  const other = masterOf(past, here, "minster");
  if (!other?.office) return;
  realm.hasMinster = true;
  forge(
    past,
    here,
    record(past, "minster", { here, who, other, after: [realm.accession], weight: 3 }),
  );
}

/** Some years on, a sorrow becomes a stone, a song or a relic, and is laid down. */
function remember(past: Past, here: Stead, cause: Entry): void {
  const { random } = past, years = past.year - cause.year;
  if (years > MOURNING_YEARS.most) return void (here.sorrow = null);
  if (years < MOURNING_YEARS.least || cause.victims.length < MOURNED_DEATHS) return;
  if (!random.chance(REMEMBRANCE_CHANCE)) return;
  here.sorrow = null;
  const lord = lordOf(here), hasRoom = here.monuments.length < MOST_MONUMENTS[here.settlement.rank];
  if (lord && hasRoom && random.chance(0.5 * bent(lord, "piety"))) {
    record(past, "monument", { here, who: lord, years, cause });
    here.monuments.push(cause);
  } else if (random.chance(0.5)) forge(past, here, cause);
  else {
    const who = headsOf(past, here).find(({ hearth }) => hearth.trade.outfit === "minstrel") ??
      notedFor(past, adultsOf(past, here), "wit");
    if (who) record(past, "ballad", { here, who, years, cause });
  }
}

export function build(past: Past, realm: Realm): void {
  raiseMinster(past, realm);
  for (const here of realm.steads) {
    if (!here.isWalled && isAtLeast(here, "town")) wall(past, here);
    if (here.sorrow) remember(past, here, here.sorrow);
  }
}
