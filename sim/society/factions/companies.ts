// The life of a faction that players run: its founding, its members' comings and goings, and its end.
import {
  addGoods,
  amountsIn,
  type HeroId,
  type SettlementId,
  TICKS_PER_DAY,
  TICKS_PER_SEASON,
  yearOf,
} from "../../core/mod.ts";
import { purseOf } from "../../folk/economy/coinage.ts";
import type { Ledgers } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { Banner } from "../banners.ts";
import { proclaim } from "../proclaiming.ts";
import { callOff } from "../war/sieges.ts";
import {
  crownOf,
  type Faction,
  type FactionId,
  factionsIn,
  livingFactionsIn,
  RIGHTS,
} from "./faction.ts";
import { heraldSays, type Tiding, titled } from "./herald.ts";
import { handOver, holdingsIn, holdingsOf, redrawBorder } from "./holdings.ts";
import { type FactionKind, KIND_FIELDS, kindSays } from "./kinds.ts";
import { dismiss, payWages, recruitsBy } from "./recruits.ts";
import { relationsIn } from "./relations.ts";
import { editService, heroesOf, serviceOf, servicesIn } from "./service.ts";
import { deposit, treasuriesIn, withdraw } from "./treasury.ts";

/** What it takes to found one. The coin goes into its own treasury. */
export const CHARTER = { renown: 6, coin: 40 } as const;
/** And to make it a crown. */
export const CORONATION = { renown: 60, holdings: 3 } as const;
export const MOST_MEMBERS = 50, MOST_RANKS = 6, MOST_INVITED = 20;
/** Of the world's time, which runs only while somebody plays: a little over eleven hours. */
export const ABSENCE_TICKS = 2 * TICKS_PER_SEASON;

export function proclaimOf(
  ledgers: Ledgers,
  { name: us, seat, charter }: Readonly<Faction>,
  { tiding, title, ...roles }: {
    tiding: Tiding;
    title: string;
    them?: string;
    matter?: string;
    place?: string;
  },
): string {
  const { folk } = ledgers, by = charter?.captain ?? null;
  const who = by === null ? "" : folk.heroes.get(by).name;
  const text = heraldSays(ledgers, tiding, {
    us,
    who,
    place: folk.settlements.get(seat).name,
    ...roles,
  });
  proclaim(ledgers, {
    kind: tiding,
    title: titled(title, us),
    text,
    settlement: seat,
    actors: [],
    by,
    weight: 1,
  });
  return text;
}

export function enrol(
  { records, folk, time, events }: Ledgers,
  hero: HeroId,
  faction: FactionId,
): void {
  const { playedTicks: paidUntil } = folk.heroes.get(hero);
  Object.assign(editService(records, hero), { faction, rank: 0, paidUntil, seenAt: time });
  events.emit({ kind: "hero_enrolled", hero, faction });
}

export function foundCompany(
  ledgers: Ledgers,
  captain: HeroId,
  { kind, name, banner, seat }: {
    kind: FactionKind;
    name: string;
    banner: Banner;
    seat: SettlementId;
  },
): Readonly<Faction> {
  const { records, folk, time } = ledgers, id = records.nextId<FactionId>("factions");
  const { nation, stock, name: who } = folk.heroes.edit(captain),
    last = Math.min(kind.ranks.length, MOST_RANKS) - 1;
  const ranks = kind.ranks.slice(0, MOST_RANKS).map(({ name }, at) => (
    { name, rights: RIGHTS.slice(0, Math.round(RIGHTS.length * at / Math.max(1, last))) }
  ));
  factionsIn(records).put(id, {
    ...{ id, kind: kind.id, nature: "company", name, banner, nation, seat },
    ...{ liege: null, leader: null, family: null, faith: null, founded: yearOf(time), ended: null },
    charter: { captain, ranks, invited: [], isCrowned: false },
    aim: kindSays(ledgers, { name: kind.id, field: KIND_FIELDS.aim }, {
      here: seat,
      realm: nation,
    }),
  });
  treasuriesIn(records).put(id, { stock: {}, ledger: [] });
  deposit(ledgers, id, { from: stock, coin: CHARTER.coin, text: `${who} founded it` });
  enrol(ledgers, captain, id);
  editService(records, captain).rank = last;
  proclaimOf(ledgers, factionsIn(records).get(id), {
    tiding: "founding",
    title: "the founding of",
  });
  return factionsIn(records).get(id);
}

/** Changes whom a company is sworn to, and the border with it. */
export function setLiege(ledgers: Ledgers, company: FactionId, liege: FactionId | null): void {
  const { records } = ledgers;
  factionsIn(records).edit(company).liege = liege;
  for (const holding of holdingsOf(records, company)) redrawBorder(ledgers, holding);
}

export function crownCaptain({ records }: Ledgers, company: FactionId, captain: HeroId): void {
  const { charter } = factionsIn(records).edit(company);
  if (!charter) return;
  charter.captain = captain;
  editService(records, captain).rank = charter.ranks.length - 1;
}

/** Its last member takes what is left, and its villages go back to the crown whose law they keep. */
function disband(ledgers: Ledgers, company: Readonly<Faction>, heir: HeroId): void {
  const { records, folk, time } = ledgers,
    { id } = company,
    treasury = treasuriesIn(records).edit(id);
  const { stock: to } = folk.heroes.edit(heir);
  withdraw(ledgers, id, { to, coin: purseOf(treasury), text: "Wound up" });
  for (const amount of amountsIn(treasury.stock)) addGoods(to, amount);
  treasury.stock = {};
  callOff(ledgers, ({ attack, defence }) => attack.faction === id || defence.faction === id);
  for (const { person } of recruitsBy(records, "faction", id)) dismiss(records, person);
  for (const holding of holdingsOf(records, id)) {
    const crown = holding.site === null &&
      crownOf(records, folk.settlements.get(holding.settlement).nation);
    if (crown) handOver(ledgers, holding, crown.id);
    else holdingsIn(records).delete(holding.key);
  }
  for (const vassal of livingFactionsIn(records)) {
    if (vassal.liege === id) setLiege(ledgers, vassal.id, null);
  }
  for (const [key, { pair }] of relationsIn(records).entries()) {
    if (pair.includes(id)) relationsIn(records).delete(key);
  }
  Object.assign(factionsIn(records).edit(id), { ended: yearOf(time), liege: null });
  proclaimOf(ledgers, company, { tiding: "disbanding", title: "the end of" });
}

/** The highest in rank first, and of equals whoever has played last. */
function heirsOf({ records }: Ledgers, { id, charter }: Readonly<Faction>): HeroId[] {
  const others = heroesOf(records, id).filter((hero) => hero !== charter?.captain);
  const seenFirst = cheapestFirst(others, (hero) => -serviceOf(records, hero).seenAt);
  return cheapestFirst(seenFirst, (hero) => -serviceOf(records, hero).rank);
}

function succeed(ledgers: Ledgers, company: Readonly<Faction>, heir: HeroId): void {
  const matter = company.charter ? ledgers.folk.heroes.get(company.charter.captain).name : "";
  crownCaptain(ledgers, company.id, heir);
  proclaimOf(ledgers, company, { tiding: "succession", title: "a new head of", matter });
}

/** Takes a player out of their faction, with any village that it granted them and those whom they led. */
export function discharge(ledgers: Ledgers, hero: HeroId): void {
  const { records } = ledgers, { faction: id } = serviceOf(records, hero);
  if (id === null) return;
  const faction = factionsIn(records).get(id), [heir] = heirsOf(ledgers, faction);
  for (const { person } of recruitsBy(records, "leader", hero)) dismiss(records, person);
  for (const { key, steward } of holdingsIn(records).values()) {
    if (steward === hero) Object.assign(holdingsIn(records).edit(key), { steward: null, owed: 0 });
  }
  Object.assign(servicesIn(records).edit(hero), { faction: null, rank: 0 });
  if (faction.charter?.captain !== hero) return;
  if (heir === undefined) disband(ledgers, faction, hero);
  else succeed(ledgers, faction, heir);
}

/** A company's day. It costs nothing while none of its players is playing. */
export function keepCompany(ledgers: Ledgers, company: Readonly<Faction>): void {
  const { records, time, events } = ledgers, { id, charter } = company;
  const awayFor = (hero: HeroId): number => time - serviceOf(records, hero).seenAt;
  if (heroesOf(records, id).some((hero) => awayFor(hero) < TICKS_PER_DAY)) {
    for (const person of payWages(ledgers, id)) {
      events.emit({ kind: "recruit_deserted", faction: id, person });
    }
  }
  // Nobody waits at the roadside for ever.
  for (const { person, leader } of recruitsBy(records, "faction", id)) {
    if (leader !== null && awayFor(leader) >= ABSENCE_TICKS) dismiss(records, person);
  }
  const heir = heirsOf(ledgers, company).find((hero) => awayFor(hero) < ABSENCE_TICKS / 2);
  if (charter && heir !== undefined && awayFor(charter.captain) >= ABSENCE_TICKS) {
    succeed(ledgers, company, heir);
  }
}
