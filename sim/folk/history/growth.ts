import { clamp, type Range } from "../../core/mod.ts";
import type { Prospect } from "../../land/charter.ts";
import type { Rank } from "../../land/plan.ts";
import { isMale } from "../life/life.ts";
import { record } from "./chronicle.ts";
import { partyOf, raiseHearth } from "./hearths.ts";
import { branchFamily } from "./lives.ts";
import {
  type Entry,
  MOUTHS_PER_ROOF,
  type Past,
  type Realm,
  type Soul,
  type Stead,
} from "./past.ts";
import {
  bestOf,
  capitalOf,
  foeOf,
  isAtLeast,
  isInOffice,
  lordOf,
  mouthsOf,
  notedFor,
  rulerOf,
  walkBetween,
} from "./reckoning.ts";
import { breakGround, meritOf } from "./steads.ts";

/** The homes that poor land and rich land feed, at each rank. */
const ROOFS: Readonly<Record<Rank, Range>> = {
  hamlet: { least: 6, most: 14 },
  village: { least: 15, most: 42 },
  town: { least: 48, most: 88 },
  capital: { least: 30, most: 162 },
};
const CAPITALS_SHARE = 0.32;
/** No other settlement starts a rank with more than this share of the capital's homes. */
const RIVALS_SHARE = 0.55;
const SETTLEMENTS_PER_TOWN = 5.5;
const HAMLETS_SHARE = 0.32;
const SETTLERS = { least: 3, most: 5 } as const;
const YEARS_BEFORE_RISING = 12;

/** The homes of a full-grown capital, where its ground allows. */
function capitalRoofs({ fullMouths }: Past, realm: Realm): number {
  const { least, most } = ROOFS.capital, share = 0.75 + 0.3 * meritOf(capitalOf(realm).prospect);
  const roofs = Math.min(most, fullMouths / MOUTHS_PER_ROOF * CAPITALS_SHARE);
  return Math.max(least, Math.round(roofs * share));
}

function setRank(past: Past, stead: Stead, rank: Rank): void {
  const { least, most } = ROOFS[rank], { prospect } = stead, merit = meritOf(prospect);
  const roofs = least + (most - least) * merit * (0.4 + 0.8 * past.random.next());
  const modest = Math.min(roofs, most, RIVALS_SHARE * capitalRoofs(past, stead.realm));
  stead.settlement.rank = rank;
  stead.roofs = clamp(Math.round(modest), stead.roofs, prospect.room);
}

/** The married men who live under another's roof, those in the fullest houses first. */
function lodgersIn({ hearths }: Stead): Soul[] {
  const lodgers: Soul[] = [];
  for (const { members } of hearths) {
    for (const soul of members) {
      const { spouse } = soul, [head] = members;
      if (!spouse || soul === head || spouse === head || !isMale(soul)) continue;
      if (!isInOffice(soul) && !isInOffice(spouse)) lodgers.push(soul);
    }
  }
  return lodgers.sort((a, b) => b.hearth.members.length - a.hearth.members.length);
}

const NEW_NAME_CHANCE = 0.12;

/** Couples move out to where land lies empty: in their own settlement if it has any. */
export function migrate(past: Past, realm: Realm): void {
  const waiting = new Map<Stead, Soul[]>();
  const lodgersOf = (stead: Stead): Soul[] =>
    waiting.get(stead) ?? waiting.set(stead, lodgersIn(stead)).get(stead) ?? [];
  const open = realm.steads.filter(({ hearths, roofs }) => hearths.length < roofs)
    .sort((a, b) => a.hearths.length / a.roofs - b.hearths.length / b.roofs);
  for (const stead of open) {
    const sources = [stead, ...stead.near, ...realm.steads].filter((each) => each.realm === realm);
    for (
      let moves = 2 + stead.roofs / 20;
      moves > 0 && stead.hearths.length < stead.roofs;
      moves--
    ) {
      const source = sources.find((each) => lodgersOf(each).length > 0);
      const lodger = source && lodgersOf(source).shift();
      if (!lodger) return;
      raiseHearth(past, stead, partyOf(lodger));
      if (source !== stead && past.random.chance(NEW_NAME_CHANCE)) branchFamily(past, lodger);
    }
  }
}

/** Good land near the realm, and better if it stakes a claim towards the other's. */
function chooseSite(past: Past, realm: Realm): Prospect | undefined {
  const { steads } = realm, capital = capitalOf(realm), rival = capitalOf(foeOf(past, realm));
  const span = walkBetween(capital, rival) || 1;
  const { neighbours } = capital.prospect;
  const stride = neighbours.reduce((sum, { tiles }) => sum + tiles, 0) / neighbours.length || span;
  // From -1 at its own capital to 0 halfway to the other: a young realm stays near home.
  const aim = Math.min(-0.15, 1.8 * steads.length / past.fullSteads - 1);
  return bestOf(past.unsettled, (prospect) => {
    const walkFrom = ({ walks }: Stead): number => walks[prospect.id] ?? Infinity;
    const reach = steads.reduce((least, stead) => Math.min(least, walkFrom(stead)), Infinity);
    const onward = (walkFrom(capital) - walkFrom(rival)) / span;
    return meritOf(prospect) -
      0.25 * Math.abs(reach / stride - 1.4) - 0.45 * Math.abs(onward - aim) -
      (onward > 0.05 ? 1 : 0) + 0.45 * past.random.next();
  });
}

/** Neither realm outgrows the other by much, nor takes the last land that the other needs. */
function mayFound(past: Past, realm: Realm): boolean {
  const ours = realm.steads.length, theirs = foeOf(past, realm).steads.length;
  return ours < past.fullSteads && ours <= theirs * 1.2 + 0.5 &&
    ours < theirs + past.unsettled.size;
}

/** Sends settlers to new land: for want of room, or after a leader who has cause to go. */
export function sendSettlers(
  past: Past,
  realm: Realm,
  flight?: { leader: Soul; cause: Entry },
): Entry | null {
  const site = mayFound(past, realm) ? chooseSite(past, realm) : undefined;
  if (!site) return null;
  const from = flight?.leader.hearth.stead;
  const walkOf = (stead: Stead): number => stead === from ? 0 : stead.walks[site.id] ?? Infinity;
  const settlers = realm.steads.toSorted((a, b) => walkOf(a) - walkOf(b)).flatMap(lodgersIn)
    .filter((soul) => soul !== flight?.leader && soul.spouse !== flight?.leader)
    .slice(0, Math.min(past.random.within(SETTLERS), site.room - 1));
  const who = flight?.leader ?? notedFor(past, settlers, "boldness");
  if (!who || settlers.length < Math.min(SETTLERS.least, site.room - 1)) return null;
  const there = who.hearth.stead, here = breakGround(past, realm, site);
  setRank(past, here, "hamlet");
  for (const soul of new Set([who, ...settlers])) raiseHearth(past, here, partyOf(soul));
  branchFamily(past, who);
  here.lord = who;
  const cast = { here, there, who, count: here.hearths.length, weight: 2 } as const;
  return here.rise = flight
    ? record(past, "exodus", { ...cast, cause: flight.cause })
    : record(past, "founding", { ...cast, after: [there.rise] });
}

function promote(past: Past, realm: Realm, [from, to]: readonly [Rank, Rank]): boolean {
  const ready = realm.steads.filter((stead) =>
    stead.settlement.rank === from && stead.prospect.room >= ROOFS[to].least && lordOf(stead) &&
    past.year - (stead.rise?.year ?? 0) >= YEARS_BEFORE_RISING &&
    stead.hearths.length >= 0.7 * stead.roofs
  );
  const here = bestOf(
    ready,
    ({ prospect, near, woe }) => meritOf(prospect) + near.length / 20 - woe,
  );
  const who = here && lordOf(here), ruler = rulerOf(realm);
  if (!here || !who || !ruler) return false;
  setRank(past, here, to);
  const cast = { here, who, years: past.year - here.settlement.founded, after: [here.rise] };
  here.rise = to === "town"
    ? record(past, "charter", { ...cast, other: ruler, weight: 2 })
    : record(past, "consecration", cast);
  return true;
}

/** Makes room for more: by a charter, by a hamlet becoming a village, or by clearing more fields. */
function makeRoom(past: Past, realm: Realm): void {
  const { steads } = realm;
  const count = (rank: Rank): number =>
    steads.filter((each) => each.settlement.rank === rank).length;
  const wantsTown = count("town") + 1 <= steads.length / SETTLEMENTS_PER_TOWN + 0.2;
  if (wantsTown && promote(past, realm, ["village", "town"])) return;
  const wantsVillage = count("hamlet") > steads.length * HAMLETS_SHARE;
  if (wantsVillage && promote(past, realm, ["hamlet", "village"])) return;
  const roomy = steads.filter(({ roofs, prospect }) => roofs < prospect.room);
  const usual = roomy.filter(({ roofs, settlement: { rank } }) =>
    rank !== "capital" && roofs < ROOFS[rank].most
  );
  const clearing = usual.length > 0 ? usual : roomy.filter((stead) => isAtLeast(stead, "village"));
  for (const stead of clearing) if (past.random.chance(meritOf(stead.prospect) / 2)) stead.roofs++;
  if (usual.length === 0) promote(past, realm, ["hamlet", "village"]);
}

const FOUNDING_CHANCE = 0.4;
const FIRST_VILLAGE_YEAR = 90;

/** A realm takes in more land as its people multiply. */
export function grow(past: Past, realm: Realm): void {
  const mouths = mouthsOf(realm), share = Math.min(1, mouths / (0.95 * past.fullMouths));
  const capital = capitalOf(realm), { steads } = realm;
  const courtRoofs = Math.ceil(capitalRoofs(past, realm) * share);
  capital.roofs = clamp(courtRoofs, capital.roofs, capital.prospect.room);
  const wanted = Math.round(past.fullSteads * (share + Math.sqrt(share)) / 2);
  if (steads.length < wanted && past.random.chance(FOUNDING_CHANCE)) sendSettlers(past, realm);
  const roofs = steads.reduce((sum, stead) => sum + stead.roofs, 0);
  if (mouths > roofs * MOUTHS_PER_ROOF) makeRoom(past, realm);
  const hasVillage = steads.some(({ settlement: { rank, holders } }) =>
    rank === "village" && holders.length === 1
  );
  if (!hasVillage && past.year > FIRST_VILLAGE_YEAR) promote(past, realm, ["hamlet", "village"]);
}
