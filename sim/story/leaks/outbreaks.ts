/** The course of a leak, in records alone. The game shows whatever these say. */
import type { Lifting } from "../../core/deeds/leaks.ts";
import {
  type HeroId,
  type Records,
  type SettlementId,
  type SiteId,
  type Table,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import { blightOn, blightsIn, isNewcomer, legaciesIn } from "../../folk/blights.ts";
import type { Ledgers } from "../../folk/round.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { proseOf } from "../../folk/troubles/wording.ts";
import { rolesFrom } from "../../lore/mod.ts";
import { hauntsIn } from "../weird/placing.ts";
import { chronicle } from "./annals.ts";
import { LEAK_FIELDS, LEAK_ROLES, type LeakKind, leaksOf } from "./declaration.ts";

/** One escape of a site's weird. A site has one at a time. */
export interface Outbreak {
  leak: string;
  /** The name of whoever let it out. */
  bearer: string;
  since: number;
  /** It comes to no settlement and no player twice. */
  reached: SettlementId[];
  touched: HeroId[];
  /** Those who know where it came from, and what it wants. */
  traced: HeroId[];
  isSealed: boolean;
}

export interface Carrying {
  leak: string;
  site: SiteId;
  /** By their own `playedTicks`. */
  until: number;
  /** A story has laid it on them. It is of no outbreak, and passes to nobody. */
  isPrivate?: true;
}

const OMEN_TICKS = 2 * TICKS_PER_HOUR;

/** After this, an outbreak spreads no further, and its site can leak again. */
const OUTBREAK_TICKS = 7 * TICKS_PER_DAY;

/** A settlement is left alone for this many times as long as its last leak could have lasted. */
const RESPITE = 6;

/** Of all settlements, at one time. */
const MOST_BLIGHTED_SHARE = 0.1;
const MOST_TOUCHED = 12;
const MOST_LEGACIES = 3;

const CARRIED_TICKS = { own: 20 * 60 * TICKS_PER_SECOND, caught: 4 * 60 * TICKS_PER_SECOND };

export function outbreaksIn(records: Records): Table<SiteId, Outbreak> {
  return records.table("outbreaks");
}

export function carriersIn(records: Records): Table<HeroId, Carrying> {
  return records.table("carriers");
}

/** Null unless it can still spread. */
export function liveOutbreakOf(
  { records, lore, time }: Ledgers,
  site: SiteId,
): { outbreak: Readonly<Outbreak>; kind: LeakKind } | null {
  const outbreak = outbreaksIn(records).find(site), kind = leaksOf(lore).get(outbreak?.leak ?? "");
  const isLive = outbreak && kind && !outbreak.isSealed && time - outbreak.since < OUTBREAK_TICKS;
  return isLive ? { outbreak, kind } : null;
}

/** One of a leak's lines, as it reads in a settlement. */
export function leakSays(
  ledgers: Ledgers,
  line: "riding" | "omen" | "talk" | "clue" | "rite" | "scar" | "custom",
  { leak, site, here, luck = site }: {
    leak: string;
    site: SiteId;
    here: SettlementId;
    luck?: number;
  },
): string {
  const roles = rolesFrom(LEAK_ROLES, {
    here,
    source: sitePastsIn(ledgers.records).get(site).name,
    bearer: outbreaksIn(ledgers.records).find(site)?.bearer ?? "",
    remedy: leaksOf(ledgers.lore).get(leak)?.remedy,
  });
  return proseOf(ledgers, LEAK_FIELDS[line], { name: leak, roles, luck });
}

/** A hero lets a leak out of a site. False if it has been sealed there, or is another leak. */
export function loose(
  ledgers: Ledgers,
  { kind, site, hero }: { kind: LeakKind; site: SiteId; hero: HeroId },
): boolean {
  const { records, folk, time, events } = ledgers, outbreaks = outbreaksIn(records);
  const before = outbreaks.find(site);
  const isOver = !before || time - before.since >= OUTBREAK_TICKS &&
      before.reached.every((at) => blightOn(records, at)?.site !== site);
  if (isOver) {
    const bearer = folk.heroes.get(hero).name, none = { reached: [], touched: [], traced: [] };
    outbreaks.put(site, { leak: kind.id, bearer, since: time, isSealed: false, ...none });
    events.emit({ kind: "leak_loosed", hero, leak: kind.id, site });
  }
  return liveOutbreakOf(ledgers, site)?.kind === kind;
}

/** Has a hero carry an outbreak, unless they are proof against it. */
export function afflict(
  ledgers: Ledgers,
  { site, hero, isOwn }: { site: SiteId; hero: HeroId; isOwn: boolean },
): boolean {
  const { records, folk, events } = ledgers, live = liveOutbreakOf(ledgers, site);
  const bearer = folk.heroes.get(hero), { touched = [], leak = "" } = live?.outbreak ?? {};
  if (!live || touched.includes(hero) || carriersIn(records).find(hero)) return false;
  if (!isOwn && (isNewcomer(bearer) || touched.length >= MOST_TOUCHED)) return false;
  outbreaksIn(records).edit(site).touched.push(hero);
  const until = bearer.playedTicks + CARRIED_TICKS[isOwn ? "own" : "caught"];
  carriersIn(records).put(hero, { leak, site, until });
  events.emit({ kind: "leak_caught", hero, leak, site });
  return true;
}

/** The leak by which a site's weird can get out, if it has one. */
export function leakOfSite({ records, lore }: Ledgers, site: SiteId): LeakKind | undefined {
  const weird = hauntsIn(records).find(site);
  return leaksOf(lore).values().find((kind) => kind.weird === weird);
}

/** Has a hero carry a leak that is theirs alone. */
export function saddle(
  { records, folk, events }: Ledgers,
  { leak, site, hero }: { leak: string; site: SiteId; hero: HeroId },
): void {
  const until = folk.heroes.get(hero).playedTicks + CARRIED_TICKS.own;
  carriersIn(records).put(hero, { leak, site, until, isPrivate: true });
  events.emit({ kind: "leak_caught", hero, leak, site });
}

export function trace(records: Records, { site, hero }: { site: SiteId; hero: HeroId }): void {
  const outbreaks = outbreaksIn(records);
  if (outbreaks.find(site)?.traced.includes(hero) === false) outbreaks.edit(site).traced.push(hero);
}

function isProof({ records, plan, time }: Ledgers, settlement: SettlementId): boolean {
  const blights = blightsIn(records), last = blights.find(settlement);
  if (last && time < last.until + RESPITE * (last.until - last.bitesAt)) return true;
  const blighted = blights.values().filter(({ ending }) => ending === null).toArray().length;
  return blighted >= Math.max(1, Math.floor(plan.settlements.length * MOST_BLIGHTED_SHARE));
}

/** An outbreak comes to a settlement, unless that would pass one of the ceilings. */
export function befall(ledgers: Ledgers, site: SiteId, settlement: SettlementId): boolean {
  const { records, time, events } = ledgers, live = liveOutbreakOf(ledgers, site);
  if (!live || isProof(ledgers, settlement)) return false;
  const { outbreak: { bearer, reached }, kind } = live;
  if (reached.includes(settlement) || reached.length >= kind.mostSettlements) return false;
  const { id: leak, name, remedy, weather, dear, antic, share } = kind, bitesAt = time + OMEN_TICKS;
  outbreaksIn(records).edit(site).reached.push(settlement);
  blightsIn(records).put(settlement, {
    ...{ leak, name, site, bearer, remedy, weather, dear, antic, share },
    since: time,
    bitesAt,
    until: bitesAt + kind.ticks,
    ending: null,
    healer: null,
  });
  const omen = leakSays(ledgers, "omen", { leak, site, here: settlement });
  chronicle(ledgers, settlement, { occasion: "arrived", text: omen, by: null });
  events.emit({ kind: "leak_arrived", settlement, leak, site });
  return true;
}

/** Ends a settlement's blight: cured by a hero, or with null by its time running out. */
export function lift(ledgers: Ledgers, settlement: SettlementId, by: HeroId | null): void {
  const { records, lore, events } = ledgers, blight = blightOn(records, settlement);
  if (!blight) return;
  const { leak, site, antic } = blight, is = by === null && leaksOf(lore).get(leak)?.legacy;
  const how: Lifting = by !== null ? "cured" : is ? "settled" : "burnt_out";
  const text = is ? leakSays(ledgers, is, { leak, site, here: settlement }) : "";
  Object.assign(blightsIn(records).edit(settlement), { ending: how, healer: by });
  if (is) {
    const legacies = legaciesIn(records);
    const others = legacies.find(settlement)?.filter((each) => each.leak !== leak) ?? [];
    legacies.put(settlement, [...others, { leak, is, text, ...antic }].slice(-MOST_LEGACIES));
  }
  chronicle(ledgers, settlement, { occasion: how, text, by });
  events.emit({ kind: "leak_lifted", settlement, leak, how, by });
}

/** Ends an outbreak at its source, and so for every settlement and carrier. */
export function seal(ledgers: Ledgers, site: SiteId, hero: HeroId): void {
  const { records, events } = ledgers,
    outbreaks = outbreaksIn(records),
    carriers = carriersIn(records);
  if (outbreaks.find(site)?.isSealed !== false) return;
  const { leak, reached } = Object.assign(outbreaks.edit(site), { isSealed: true });
  for (const at of reached) if (blightOn(records, at)?.site === site) lift(ledgers, at, hero);
  for (const [carrier, carrying] of carriers.entries()) {
    if (carrying.site === site && !carrying.isPrivate) carriers.delete(carrier);
  }
  events.emit({ kind: "leak_sealed", hero, leak, site });
}
