import {
  type HeroId,
  type PersonId,
  type SettlementId,
  type Table,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import { settlementOf } from "../people.ts";
import { openTroublesIn } from "../troubles/trouble.ts";
import type { Hearing } from "./memories.ts";

/** For how many days each kind is worth telling, and what it does for the name of its hero. */
const WORTH = {
  deed: { days: 28, fame: 6 },
  clearing: { days: 42, fame: 10 },
  slaying: { days: 21, fame: 5 },
  assault: { days: 21, fame: -8 },
  robbery: { days: 35, fame: -12 },
  death: { days: 14, fame: 0 },
  wedding: { days: 10, fame: 0 },
  birth: { days: 8, fame: 0 },
  trouble: { days: 8, fame: 0 },
  outcome: { days: 6, fame: 0 },
  dearth: { days: 12, fame: 0 },
} as const;

export type NewsKind = keyof typeof WORTH;
export const NEWS_KINDS = Object.keys(WORTH) as NewsKind[];

export const MOST_RUMOURS = 32, MOST_SOURCES = 6;
const MOST_TEXT_LETTERS = 400;
const SAME_STORY_TICKS = 2 * TICKS_PER_HOUR;

/** What happened. */
export interface Happening {
  kind: NewsKind;
  hero?: HeroId;
  /** Whom it befell, and whom else. */
  person?: PersonId;
  other?: PersonId;
  /** A creature, by its name in the lore. */
  creature?: string;
  count?: number;
  /** Words that were written for it when it happened. */
  text?: string;
}

/** A happening, as one settlement has it. */
export interface Rumour extends Happening {
  /** The same wherever it is told. */
  id: number;
  at: number;
  origin: SettlementId;
  /** When it began to be told here, and by whom: those who saw it, or whoever brought it. */
  heardAt: number;
  sources: PersonId[];
  /** Where they brought it from. Null where it happened. */
  from: SettlementId | null;
  retellings: number;
  /** How far the beast has grown, and how far the hero's name has slipped. */
  swell: number;
  slip: number;
}

export function gossipIn({ records }: Pick<Hearing, "records">): Table<SettlementId, Rumour[]> {
  return records.table("gossip");
}

/** What a traveller knows, from when they left a settlement until they are home. */
export interface Satchel {
  from: SettlementId;
  at: number;
  rumours: Rumour[];
}

export function satchelsIn({ records }: Pick<Hearing, "records">): Table<PersonId, Satchel> {
  return records.table("satchels");
}

/** How many more ticks it is worth telling for. */
function freshnessOf({ kind, at }: Rumour, time: number): number {
  return at + WORTH[kind].days * TICKS_PER_DAY - time;
}

export function fameIn({ kind }: Rumour): number {
  return WORTH[kind].fame;
}

/** What is best worth telling: a fresh thing, and above all one that a player did. */
export function interestOf(rumour: Rumour, time: number): number {
  const { days, fame } = WORTH[rumour.kind];
  return freshnessOf(rumour, time) / (days * TICKS_PER_DAY) * (days + Math.abs(fame));
}

function storedIn(world: Hearing, settlement: SettlementId): Rumour[] {
  return gossipIn(world).find(settlement)?.filter((each) => freshnessOf(each, world.time) > 0) ??
    [];
}

/** A settlement's own open troubles are read from their records, so that none is told once it is over. */
export function rumoursIn(world: Hearing, settlement: SettlementId): Rumour[] {
  const troubles = openTroublesIn(world.records, settlement).map((
    { id, seeker, sufferer, why, since },
  ): Rumour => ({
    kind: "trouble",
    person: seeker,
    other: sufferer,
    text: why.slice(0, MOST_TEXT_LETTERS),
    ...firstTelling({ id: -id, at: since, origin: settlement }, [seeker]),
  }));
  return [...storedIn(world, settlement), ...troubles];
}

/** The dullest make room. What a settlement has heard already, it does not hear again. */
export function addRumours(world: Hearing, settlement: SettlementId, added: Rumour[]): void {
  const known = storedIn(world, settlement), { time } = world;
  const fresh = added.filter((rumour) =>
    !known.some(({ id, heardAt }) => id === rumour.id && heardAt <= rumour.heardAt)
  );
  if (fresh.length === 0) return;
  const all = [...fresh, ...known.filter((rumour) => !fresh.some(({ id }) => id === rumour.id))];
  if (all.length > MOST_RUMOURS) all.sort((a, b) => interestOf(b, time) - interestOf(a, time));
  gossipIn(world).put(settlement, all.slice(0, MOST_RUMOURS));
}

export function forgetStale(world: Hearing, settlement: SettlementId): void {
  const gossip = gossipIn(world), fresh = storedIn(world, settlement);
  if (fresh.length < (gossip.find(settlement)?.length ?? 0)) gossip.put(settlement, fresh);
}

function firstTelling(
  start: Pick<Rumour, "id" | "at" | "origin">,
  witnesses: readonly PersonId[],
): Omit<Rumour, keyof Happening> {
  const sources = witnesses.slice(0, MOST_SOURCES);
  return { ...start, heardAt: start.at, sources, from: null, retellings: 0, swell: 0, slip: 0 };
}

/** A fight has many blows, and a quest's end is told of by its giver and by its trouble too. */
function isSameStory(rumour: Rumour, news: Happening, time: number): boolean {
  if (news.hero === undefined || rumour.hero !== news.hero || rumour.kind !== news.kind) {
    return false;
  }
  if (rumour.from !== null || time - rumour.at >= SAME_STORY_TICKS) return false;
  if (news.kind === "deed" && time - rumour.at <= 1) return true;
  return rumour.creature === news.creature && rumour.person === news.person;
}

/** News begins where its witnesses live. What nobody saw is never told. */
export function startNews(world: Hearing, news: Happening, witnesses: readonly PersonId[]): void {
  const { folk, records, time } = world, [first] = witnesses;
  if (first === undefined) return;
  const origin = settlementOf(folk, folk.people.get(first)).id, gossip = gossipIn(world);
  const told = news.text ? { text: news.text.slice(0, MOST_TEXT_LETTERS) } : {};
  const story = gossip.find(origin)?.find((each) => isSameStory(each, news, time));
  if (!story) {
    const start = firstTelling({ id: records.nextId("rumours"), at: time, origin }, witnesses);
    return addRumours(world, origin, [{ ...news, ...told, ...start }]);
  }
  const count = story.count ? { count: story.count + (news.count ?? 0) } : {};
  const rumours = storedIn(world, origin);
  gossip.put(
    origin,
    rumours.map((each) => each === story ? { ...told, ...story, ...count } : each),
  );
}
