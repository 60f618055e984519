// One player and their god. No figure here is ever sent to a client.
import {
  type HeroId,
  type PersonId,
  type Records,
  type SettlementId,
  type Table,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import type { Boon } from "./boons.ts";
import { type Faith, type FaithId, faithsIn } from "./faith.ts";
import { recite, utter, type Verse } from "./litany.ts";
import { partsOf } from "./parts.ts";

const MINUTE = 60 * TICKS_PER_SECOND;

/** The favour at which each boon is granted, and at which a player may speak for the god. */
export const FAVOUR = { boons: [26, 70, 150, 200], beloved: 220, most: 300 } as const;
/** A god watches a newcomer for this long, whatever they do, before it grants anything. */
export const TRIAL = { what: "a trial", ticks: 3 * MINUTE } as const;
/** What a broken taboo takes from favour, and adds to the wrath that must be worked off. */
const SIN = { favour: 12, wrath: 10, mostWrath: 40 };
/** A gain that is smaller than this gets no sign. */
const NOTICED_FAVOUR = 1.5;
const MOST_ENTRIES = 30;

/** How a source of favour wears: the share of it that each use leaves, and the time that renews it. */
export const WEAR = {
  conduct: { left: 0.6, renewsIn: 8 * MINUTE },
  worship: { left: 0.3, renewsIn: 24 * MINUTE },
} as const;

/** What a player did, and what followed. */
export interface Entry {
  /** By the world's clock. */
  at: number;
  did: string;
  followed: string;
  tone: "plain" | "sign" | "boon" | "omen";
}

export interface Devotion {
  faith: FaithId | null;
  favour: number;
  wrath: number;
  /** How many boons they have been granted. Favour may fall, but only wrath withholds them. */
  boons: number;
  /** How fresh each source of favour was, from 0 to 1, when it was last drawn on. */
  wear: Record<string, { freshness: number; at: number }>;
  /** When each boon, rite, dream and mercy can next come. These and `wear` go by their own clock. */
  dueAt: Record<string, number>;
  /** The latest last. */
  diary: Entry[];
  /** The faiths that they have been told of. */
  known: FaithId[];
  /** Where they have prayed, and whom they have won over, in their present faith. */
  shrines: SettlementId[];
  converts: PersonId[];
}

function unsworn(): Omit<Devotion, "diary" | "known"> {
  return {
    faith: null,
    favour: 0,
    wrath: 0,
    boons: 0,
    wear: {},
    dueAt: {},
    shrines: [],
    converts: [],
  };
}

const FAITHLESS: Readonly<Devotion> = { ...unsworn(), diary: [], known: [] };

export function devotionsIn(records: Records): Table<HeroId, Devotion> {
  return records.table("devotions");
}

export function devotionOf(records: Records, hero: HeroId): Readonly<Devotion> {
  return devotionsIn(records).find(hero) ?? FAITHLESS;
}

export function editDevotion(records: Records, hero: HeroId): Devotion {
  const devotions = devotionsIn(records);
  if (!devotions.find(hero)) devotions.put(hero, { ...unsworn(), diary: [], known: [] });
  return devotions.edit(hero);
}

export function faithOfHero(records: Records, hero: HeroId): Readonly<Faith> | undefined {
  const { faith } = devotionOf(records, hero);
  return faith === null ? undefined : faithsIn(records).get(faith);
}

/** That of their nation, and those that they have been told of. */
export function faithsKnownTo({ records, folk }: Ledgers, hero: HeroId): Readonly<Faith>[] {
  const { known } = devotionOf(records, hero), { nation } = folk.heroes.get(hero);
  return faithsIn(records).values().filter((it) => it.nation === nation || known.includes(it.id))
    .toArray();
}

export function learnFaith(records: Records, hero: HeroId, faith: FaithId): void {
  if (!devotionOf(records, hero).known.includes(faith)) {
    editDevotion(records, hero).known.push(faith);
  }
}

/** Those that they can use now: none, under wrath. */
export function boonsOfHero({ records, lore }: Ledgers, hero: HeroId): Boon[] {
  const { boons, wrath } = devotionOf(records, hero), faith = faithOfHero(records, hero);
  return faith && wrath === 0 ? partsOf(lore, faith).boons.slice(0, boons) : [];
}

/** Ticks of play until something can come again. */
export function waitFor({ records, folk }: Ledgers, hero: HeroId, what: string): number {
  const { dueAt } = devotionOf(records, hero);
  return Object.hasOwn(dueAt, what)
    ? Math.max(0, (dueAt[what] ?? 0) - folk.heroes.get(hero).playedTicks)
    : 0;
}

export function putOff(
  { records, folk }: Ledgers,
  hero: HeroId,
  [what, ticks]: [string, number],
): void {
  editDevotion(records, hero).dueAt[what] = folk.heroes.get(hero).playedTicks + ticks;
}

export function isBeloved(records: Records, hero: HeroId): boolean {
  const { favour, wrath } = devotionOf(records, hero);
  return favour >= FAVOUR.beloved && wrath === 0;
}

/** How they stand, as a priest would put it. */
export function standingWithGod(records: Records, hero: HeroId): Verse {
  const { favour, wrath, boons } = devotionOf(records, hero);
  if (wrath > 0) return "accursed";
  if (isBeloved(records, hero)) return "beloved";
  const last = FAVOUR.boons[boons - 1] ?? 0, next = FAVOUR.boons[boons] ?? FAVOUR.beloved;
  return favour > (last + next) / 2 ? "noticed" : boons > 0 ? "heard" : "unknown";
}

/** A deed that came to nothing is written once, however often it is done. */
export function writeDown(
  { records, time }: Ledgers,
  hero: HeroId,
  told: Omit<Entry, "at">,
): Entry {
  const entry = { at: time, ...told }, { diary } = devotionOf(records, hero);
  const isRepeat = told.tone === "plain" &&
    diary.findLast(({ did }) => did === told.did)?.tone === "plain";
  if (!isRepeat) editDevotion(records, hero).diary = [...diary, entry].slice(-MOST_ENTRIES);
  return entry;
}

export interface Merit {
  /** Names what wears out with use. Without it, it is always worth the whole. */
  source?: { key: string; wear: keyof typeof WEAR };
  worth: number;
  did: string;
}

function gainOf(devotion: Devotion, { source, worth }: Merit, now: number): number {
  if (!source) return worth;
  const { left, renewsIn } = WEAR[source.wear], key = `${source.wear} ${source.key}`;
  const { freshness = 1, at = now } = devotion.wear[key] ?? {};
  const fresh = Math.min(1, freshness + (now - at) / renewsIn);
  devotion.wear[key] = { freshness: fresh * left, at: now };
  return worth * fresh;
}

/** Pleases a player's god: it works off wrath first, and then builds favour. */
export function earn(ledgers: Ledgers, hero: HeroId, merit: Merit): Entry | null {
  const { records, folk, lore, events } = ledgers, faith = faithOfHero(records, hero);
  if (!faith) return null;
  const devotion = editDevotion(records, hero), { did } = merit;
  const gain = gainOf(devotion, merit, folk.heroes.get(hero).playedTicks);
  const write = (tone: Entry["tone"], followed: string): Entry =>
    writeDown(ledgers, hero, { did, followed, tone });
  if (devotion.wrath > 0) {
    devotion.wrath = Math.max(0, devotion.wrath - gain);
    if (devotion.wrath === 0) return write("boon", recite(ledgers, "forgiven", { faith }));
    if (gain >= NOTICED_FAVOUR) return write("sign", recite(ledgers, "softened", { faith }));
  } else {
    devotion.favour = Math.min(FAVOUR.most, devotion.favour + gain);
    const boon = partsOf(lore, faith).boons[devotion.boons];
    const isDue = devotion.favour >= (FAVOUR.boons[devotion.boons] ?? Infinity);
    if (boon && isDue && waitFor(ledgers, hero, TRIAL.what) === 0) {
      devotion.boons++;
      events.emit({ kind: "boon_granted", hero, faith: faith.id, boon: boon.id });
      const granted = recite(ledgers, "granted", { faith, matter: boon.name });
      return write("boon", `${granted} ${boon.about}`);
    }
    if (gain >= NOTICED_FAVOUR) return write("sign", utter(ledgers, "sign", faith));
  }
  return write("plain", recite(ledgers, "unanswered", { faith }));
}

/** Angers a player's god. `isScourged` if it was angry already. */
export function offend(
  ledgers: Ledgers,
  hero: HeroId,
  { faith, did, isForsworn }: { faith: Readonly<Faith>; did: string; isForsworn: boolean },
): { entry: Entry; isScourged: boolean } {
  const devotion = editDevotion(ledgers.records, hero), isScourged = devotion.wrath > 0;
  devotion.favour = Math.max(0, devotion.favour - SIN.favour);
  devotion.wrath = Math.min(SIN.mostWrath, devotion.wrath + SIN.wrath);
  const omen = utter(ledgers, "omen", faith);
  const followed = isForsworn ? omen : `${omen} ${recite(ledgers, "withheld", { faith })}`;
  return { entry: writeDown(ledgers, hero, { did, followed, tone: "omen" }), isScourged };
}

/** Starts afresh, in another faith or in none. What rests goes on resting, or a change would renew it. */
export function swear(records: Records, hero: HeroId, faith: FaithId | null): void {
  const devotion = editDevotion(records, hero), { dueAt, wear } = devotion;
  Object.assign(devotion, unsworn(), { faith, dueAt, wear });
}
