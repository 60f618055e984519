import { heirsOf } from "../life/inheritance.ts";
import { isAlive, isMale } from "../life/life.ts";
import { bearsArms, championOf, chooseFront, type Front, frontsOf, raid } from "./border.ts";
import { between, leave, mourn, record, victimsIn, waitUntil } from "./chronicle.ts";
import { resent } from "./grudges.ts";
import { install, partyOf } from "./hearths.ts";
import { isSingle, wed } from "./lives.ts";
import { canBeLost, canBeRuined } from "./mishaps.ts";
import { type Entry, type Past, type Realm, type Soul, type War, YEARS } from "./past.ts";
import {
  bent,
  bestOf,
  capitalOf,
  foeOf,
  isInOffice,
  lordOf,
  mouthsOf,
  rulerOf,
} from "./reckoning.ts";
import { forge, plunder } from "./relics.ts";
import { changeHands, desert, refugeFrom } from "./steads.ts";

const FIRST_RAID_YEAR = 80;
const RAID_CHANCE = { apart: 0.07, perFront: 0.012, most: 0.16 } as const;
const TENSION_KEPT = 0.985;
const WARLIKE_TENSION = 0.75;
const DECLARING_CHANCE = 0.2;
const TRUCE_YEARS = 10;
/** After this no war begins, and the quarrel is left for those who come next. */
const LAST_WAR_YEAR = YEARS - 20;
const LONGEST_WAR_YEARS = 7;
const CAMPAIGN_TIME = 0.25;
const BATTLE_TOLL = { winner: 0.05, loser: 0.13 } as const;
const LEADER_FALLS_CHANCE = 0.3;
const SIEGE_TOLL = 0.1;
const RAZING_CHANCE = 0.35;
const ALLIANCE_CHANCE = 0.7;

function declare(past: Past, realm: Realm): void {
  const foe = foeOf(past, realm), who = rulerOf(realm), other = rulerOf(foe);
  const cause = realm.grievances.at(-1);
  if (!who || !other || !cause || !past.random.chance(DECLARING_CHANCE * bent(who, "boldness"))) {
    return;
  }
  const after = [realm.accession, ...realm.grievances.slice(-3)];
  const declared = record(past, "war", {
    here: capitalOf(realm),
    who,
    other,
    foe,
    cause,
    after,
    weight: 3,
  });
  past.war = { declared, latest: declared, attacker: realm, dead: 0 };
}

/** A bold ruler takes the field in person. */
function leaderOf(past: Past, realm: Realm): Soul | undefined {
  const ruler = rulerOf(realm);
  const leads = ruler && bearsArms(past, ruler) &&
    past.random.chance(0.4 * bent(ruler, "boldness"));
  return leads ? ruler : championOf(past, capitalOf(realm));
}

/** Returns the victor. */
function giveBattle(past: Past, war: War, { ours, theirs: here }: Front): Soul | null {
  const { random } = past;
  const sides = [ours, here].flatMap((stead) => {
    const leader = leaderOf(past, stead.realm);
    if (!leader) return [];
    const strength = mouthsOf(stead.realm) * (1 + bent(leader, "wit") + 2 * random.next());
    return { stead, leader, strength };
  }).sort((a, b) => b.strength - a.strength);
  const [winner, loser] = sides;
  if (!winner || !loser) return null;
  const victims = sides.flatMap(({ stead, leader }) => {
    const share = BATTLE_TOLL[leader === winner.leader ? "winner" : "loser"];
    const reaches = (soul: Soul): boolean =>
      bearsArms(past, soul) && soul !== leader && !isInOffice(soul);
    return [...new Set([stead, capitalOf(stead.realm)])].flatMap((levy) =>
      victimsIn(past, levy, { share, reaches })
    );
  });
  if (random.chance(LEADER_FALLS_CHANCE) || victims.length < 2) victims.push(loser.leader);
  const who = winner.leader, other = loser.leader, victor = winner.stead.realm;
  const battle = record(past, "battle", {
    here,
    who,
    other,
    victor,
    foe: ours.realm,
    count: victims.length,
    victims,
    after: [war.latest, war.declared],
    weight: 3,
  });
  leave(past, battle, {
    kind: "battlefield",
    near: between(here, ours, 0.3 + 0.3 * random.next()),
  });
  here.sorrow = war.latest = battle;
  war.dead += victims.length;
  war.attacker = victor;
  if (!isAlive(other)) {
    resent(past, battle, { holder: other.family, against: who.family, heat: 70 });
  }
  plunder(past, battle, { who, other });
  return who;
}

function sack(past: Past, siege: Entry, { who, foe }: { who: Soul; foe: Realm }): Entry {
  const { here } = siege.cast, there = refugeFrom(here), { realm } = here;
  const cast = { here, who, foe, after: [siege], weight: 3 } as const;
  if (
    there && canBeRuined(past, here) &&
    past.random.chance(RAZING_CHANCE * (2 - bent(who, "warmth")))
  ) {
    const victims = victimsIn(past, here, { share: 2 * SIEGE_TOLL });
    const razing = record(past, "razing", {
      ...cast,
      there,
      victims,
      count: victims.length + siege.victims.length,
    });
    desert(past, razing, there);
    realm.grievances.push(razing);
    return razing;
  }
  const conquest = record(past, "conquest", cast);
  changeHands(here, foe, conquest.year);
  realm.grievances.push(conquest);
  here.lord = null;
  if (!partyOf(who).some(isInOffice)) {
    install(past, who, here);
    here.lord = who;
  }
  return conquest;
}

function besiege(
  past: Past,
  war: War,
  { ours: { realm: foe }, theirs: here }: Front,
  who: Soul,
): void {
  const other = lordOf(here) ?? championOf(past, here);
  if (!other) return;
  const victims = victimsIn(past, here, { share: SIEGE_TOLL }).filter((soul) => soul !== other);
  if (victims.length < 2) return;
  const siege = record(past, "siege", {
    here,
    who,
    other,
    foe,
    victims,
    count: victims.length,
    after: [war.latest],
    weight: 3,
  });
  mourn(siege);
  here.stores = 0;
  war.dead += victims.length;
  const holdChance = 0.12 * bent(other, "wit") + 0.25 * here.prospect.defence +
    (here.isWalled ? 0.35 : 0);
  war.latest = canBeLost(past, here) && !past.random.chance(holdChance)
    ? sack(past, siege, { who, foe })
    : record(past, "deliverance", { here, who: other, foe, after: [siege], weight: 2 });
}

const ROYAL_KIN = 24;

function marryRoyals(past: Past, peace: Entry, [host, guest]: readonly [Soul, Soul]): void {
  const singleKinOf = (ruler: Soul): Soul[] =>
    [ruler, ...heirsOf(ruler, "primogeniture").take(ROYAL_KIN)].filter((soul) =>
      isSingle(past, soul) && soul.hearth.stead.realm.ruler === ruler
    );
  for (const who of singleKinOf(host).filter(isMale)) {
    const other = singleKinOf(guest).find((soul) => !isMale(soul) && wed(soul, who, past.now));
    if (!other) continue;
    const cast = { here: who.hearth.stead, who, other, foe: guest.hearth.stead.realm };
    return void record(past, "alliance", { ...cast, after: [peace], weight: 2 });
  }
}

function makePeace(past: Past, war: War): void {
  const realm = war.attacker, foe = foeOf(past, realm), who = rulerOf(realm), other = rulerOf(foe);
  if (!who || !other) return;
  const { ours: here, theirs } = chooseFront(past, realm), years = past.now - war.declared.year;
  const peace = record(past, "peace", {
    here,
    who,
    other,
    foe,
    years,
    count: war.dead,
    after: [war.latest, war.declared],
    weight: 3,
  });
  leave(past, peace, { kind: "border", near: between(here, theirs, 0.5) });
  past.war = null;
  past.peace = peace;
  past.tension = 0;
  // What was done to its settlements is all that a realm does not sign away.
  for (const each of past.realms) {
    each.grievances = each.grievances.filter(({ kind, year }) =>
      kind !== "raid" && year > war.declared.year
    );
  }
  forge(past, capitalOf(realm), peace);
  if (past.random.chance(ALLIANCE_CHANCE)) marryRoyals(past, peace, [who, other]);
}

function campaign(past: Past, war: War): void {
  const years = past.year - Math.floor(war.declared.year), { attacker } = war;
  const spirit = past.realms.reduce(
    (sum, { ruler }) => sum + (ruler ? bent(ruler, "boldness") : 0),
    0,
  );
  if (years >= LONGEST_WAR_YEARS || war.dead > 0 && past.random.chance(0.22 * years / spirit)) {
    return makePeace(past, war);
  }
  const front = chooseFront(past, attacker), victor = giveBattle(past, war, front);
  if (victor && war.attacker === attacker) besiege(past, war, front, victor);
}

/** The last year ends with a wrong unanswered, and the realm that suffered it arming. */
export function muster(past: Past): void {
  const realm = bestOf(past.realms, ({ grievances }) => grievances.at(-1)?.year ?? 0);
  if (!realm) return;
  const foe = foeOf(past, realm), who = rulerOf(realm), other = rulerOf(foe);
  const cause = realm.grievances.at(-1);
  if (!who || !other || !cause) return;
  waitUntil(past, 0.85);
  const after = [...realm.grievances.slice(-4), past.peace];
  record(past, "muster", { here: capitalOf(realm), who, other, foe, cause, after, weight: 3 });
}

/** Raids breed tension, tension war, and war in the end a peace that someone resents. */
export function contend(past: Past): void {
  const { random, year, war } = past;
  waitUntil(past, CAMPAIGN_TIME);
  if (war) return campaign(past, war);
  past.tension = Math.min(1, past.tension * TENSION_KEPT);
  const isTruce = past.peace && year < past.peace.year + TRUCE_YEARS;
  if (year < FIRST_RAID_YEAR || isTruce) return;
  const realm = random.pick(past.realms), { apart, perFront, most } = RAID_CHANCE;
  const chance = Math.min(most, apart + perFront * frontsOf(realm).length) * (1 + past.tension);
  const isQuietAtTheEnd = year >= YEARS - 3 && past.tension < WARLIKE_TENSION;
  if (past.tension >= WARLIKE_TENSION && year < LAST_WAR_YEAR) declare(past, realm);
  if (!past.war && (isQuietAtTheEnd || random.chance(chance))) raid(past, realm);
}
