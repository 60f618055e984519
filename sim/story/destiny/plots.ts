// What the desk and the host's console show of the director's work.
import { type HeroId, Records, Table, TICKS_PER_SECOND } from "../../core/mod.ts";
import type { Theatre } from "../telling.ts";
import { modelsIn, type Subject, type Temper, temperOf } from "./model.ts";
import { latestSagaOf } from "./saga.ts";
import { type Gauge, weightsOf } from "./weights.ts";

export type DecisionKind =
  | "destiny"
  | "chapter"
  | "peak"
  | "rest"
  | "hook"
  | "back_off"
  | "aid"
  | "recast"
  | "letter"
  | "stall";

export interface Decision {
  /** Seconds of the player's own play. */
  at: number;
  kind: DecisionKind;
  what: string;
  why: string;
}

/** Seconds of play, and then two gauges from 0 to 100. Tension is the highest since the last sample. */
export type Sample = [at: number, tension: number, involvement: number];

export const SAMPLE_SECONDS = 30;
/** Samples are kept a page to a record, so that adding one does not store them all again. */
const PAGE = { samples: 30, mostKept: 16 } as const;
const MOST_DECISIONS = 80;

function pagesIn(records: Records): Table<string, Sample[]> {
  return records.table("player_samples");
}

function decisionsIn(records: Records): Table<HeroId, Decision[]> {
  return records.table("director_decisions");
}

const secondsOf = (ticks: number): number => Math.floor(ticks / TICKS_PER_SECOND);
const pageAt = (seconds: number): number => Math.floor(seconds / SAMPLE_SECONDS / PAGE.samples);

export function sample(records: Records, { hero, now, model: { gauges } }: Subject): void {
  const at = secondsOf(now) - secondsOf(now) % SAMPLE_SECONDS, page = pageAt(at);
  const pages = pagesIn(records), key = `${hero} ${page}`, tension = Math.round(gauges.tension);
  if (!pages.find(key)) {
    pages.put(key, []);
    const stale = `${hero} ${page - PAGE.mostKept}`;
    if (pages.find(stale)) pages.delete(stale);
  }
  const last = pages.get(key).at(-1);
  if (last?.[0] !== at) pages.drift(key).push([at, tension, Math.round(gauges.involvement)]);
  else if (tension > last[1]) pages.drift(key).splice(-1, 1, [at, tension, last[2]]);
}

export function decide(
  records: Records,
  { hero, now }: Subject,
  decision: Omit<Decision, "at">,
): void {
  const all = [...decisionsIn(records).find(hero) ?? [], { at: secondsOf(now), ...decision }];
  decisionsIn(records).put(hero, all.slice(-MOST_DECISIONS));
}

export interface Followed {
  hero: HeroId;
  name: string;
  /** Of the destiny under way, or else of the last. */
  title: string | null;
  isPlaying: boolean;
}

export interface Plot extends Followed {
  playedSeconds: number;
  temper: Temper;
  gauges: Record<Gauge, number>;
  /** The tension that is a peak. */
  peak: number;
  samples: Sample[];
  decisions: Decision[];
}

export const MOST_FOLLOWED = 200;

function followedOf({ stage: { records, folk }, present }: Theatre, hero: HeroId): Followed {
  const title = latestSagaOf(records, hero)?.title ?? null;
  return { hero, name: folk.heroes.get(hero).name, title, isPlaying: !!present?.has(hero) };
}

/** Those whose names hold some text: who is playing first, and then the last seen. */
export function playersFollowed(theatre: Theatre, sought: string): Followed[] {
  return modelsIn(theatre.stage.records).entries()
    .map(([hero, { seenAt }]) => ({ seenAt, followed: followedOf(theatre, hero) }))
    .filter(({ followed }) => followed.name.toLowerCase().includes(sought.toLowerCase())).toArray()
    .sort((a, b) =>
      Number(b.followed.isPlaying) - Number(a.followed.isPlaying) ||
      (a.followed.isPlaying ? a.followed.hero - b.followed.hero : b.seenAt - a.seenAt)
    ).slice(0, MOST_FOLLOWED).map(({ followed }) => followed);
}

/** The last four hours of a player's play. Null if the director has never seen them. */
export function plotOf(theatre: Theatre, hero: HeroId): Plot | null {
  const { records, folk } = theatre.stage, weights = weightsOf(theatre.lore);
  const model = modelsIn(records).find(hero);
  if (!model || !weights) return null;
  const playedSeconds = secondsOf(folk.heroes.get(hero).playedTicks);
  const first = pageAt(playedSeconds) - PAGE.mostKept + 1;
  return {
    ...followedOf(theatre, hero),
    playedSeconds,
    temper: temperOf({ model, weights }),
    gauges: { ...model.gauges },
    peak: weights.peak,
    samples: Array.from({ length: PAGE.mostKept }, (_, at) => first + at)
      .flatMap((page) => pagesIn(records).find(`${hero} ${page}`) ?? []),
    decisions: [...decisionsIn(records).find(hero) ?? []],
  };
}
