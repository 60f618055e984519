import {
  type HeroId,
  type PersonId,
  type SettlementId,
  type Table,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import { settlementOf } from "../people.ts";
import type { Hearing } from "./memories.ts";

/** For how many days each kind is worth telling, and what it does for the name of its hero. */
const WORTH = {
  deed: { days: 28, fame: 6 },
  slaying: { days: 21, fame: 5 },
  assault: { days: 21, fame: -8 },
  robbery: { days: 35, fame: -12 },
  death: { days: 14, fame: 0 },
  wedding: { days: 10, fame: 0 },
  birth: { days: 6, fame: 0 },
  trouble: { days: 8, fame: 0 },
  outcome: { days: 10, fame: 0 },
  dearth: { days: 12, fame: 0 },
} as const;

export type NewsKind = keyof typeof WORTH;
export const NEWS_KINDS = Object.keys(WORTH) as NewsKind[];

export const MOST_RUMOURS = 32, MOST_SOURCES = 6;
const MOST_TEXT_LETTERS = 400;
/** Kills of one kind of beast within this time are one story. */
const SAME_FIGHT_TICKS = 2 * TICKS_PER_HOUR;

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

/** How many more ticks it is worth telling for. */
export function freshnessOf({ kind, at }: Rumour, time: number): number {
  return at + WORTH[kind].days * TICKS_PER_DAY - time;
}

export function fameIn({ kind }: Rumour): number {
  return WORTH[kind].fame;
}

export function rumoursIn(world: Hearing, settlement: SettlementId): Rumour[] {
  return gossipIn(world).find(settlement)?.filter((each) => freshnessOf(each, world.time) > 0) ??
    [];
}

/** The stalest make room. What a settlement has heard already, it does not hear again. */
export function addRumours(world: Hearing, settlement: SettlementId, added: Rumour[]): void {
  const known = rumoursIn(world, settlement), { time } = world;
  const fresh = added.filter((rumour) => !known.some(({ id }) => id === rumour.id));
  if (fresh.length === 0) return;
  const all = [...fresh, ...known].sort((a, b) => freshnessOf(b, time) - freshnessOf(a, time));
  gossipIn(world).put(settlement, all.slice(0, MOST_RUMOURS));
}

function isSameStory(rumour: Rumour, { kind, hero, creature, person }: Happening): boolean {
  return (kind === "slaying" || kind === "assault") && rumour.from === null &&
    rumour.kind === kind && rumour.hero === hero && rumour.creature === creature &&
    rumour.person === person;
}

/** News begins where its witnesses live. What nobody saw is never told. */
export function startNews(
  world: Hearing,
  happening: Happening,
  witnesses: readonly PersonId[],
): void {
  const { folk, records, time } = world, [first] = witnesses;
  if (first === undefined) return;
  const origin = settlementOf(folk, folk.people.get(first)).id;
  const earlier = gossipIn(world).find(origin)
    ?.findIndex((each) => time - each.at < SAME_FIGHT_TICKS && isSameStory(each, happening)) ?? -1;
  const story = earlier < 0 ? undefined : gossipIn(world).edit(origin)[earlier];
  if (story) {
    if (story.count) story.count += happening.count ?? 0;
    return;
  }
  addRumours(world, origin, [{
    ...happening,
    ...happening.text && { text: happening.text.slice(0, MOST_TEXT_LETTERS) },
    id: records.nextId("rumours"),
    at: time,
    origin,
    heardAt: time,
    sources: witnesses.slice(0, MOST_SOURCES),
    from: null,
    retellings: 0,
    swell: 0,
    slip: 0,
  }]);
}
