import type { Hook } from "../../core/deeds/destiny.ts";
import { type HeroId, type Range, Records, Table } from "../../core/mod.ts";
import { CHAPTER_KINDS, type ChapterKind } from "./declarations.ts";
import type { Gauge, Signal, Weights } from "./weights.ts";

/** How a player is getting on with the step that their chapter has come to. */
export interface Headway {
  /** It differs whenever the chapter has moved on. */
  gist: string;
  step: string;
  movedAt: number;
  /** From the aim, when they were last seen to be nearing it or straying. */
  away: number | null;
  nearedAt: number;
  /** Spent at the aim, out of any fight, since the chapter last moved. */
  idleTicks: number;
  falls: number;
  aids: ("hint" | "way")[];
}

/** What the director keeps of one player. Its times are by their `playedTicks`. */
export interface Model {
  gauges: Record<Gauge, number>;
  /** When a blow was last given or taken. */
  struckAt: number;
  /** That, or the end of a peak if it was later. */
  calmSince: number;
  isPeaking: boolean;
  /** No chapter, and no destiny, begins before this. */
  restsUntil: number;
  /** The player has put their destiny aside, and nothing is sent until they take it up. */
  isSetAside: boolean;
  headway: Headway | null;
  /** Since the chapter last moved: how many hooks were sent, and when the last was. */
  hooks: number;
  hookedAt: number;
  lastHook: Hook | null;
  rescuedAt: number;
  /** The last chapter that ended without being won. */
  spoilt: string | null;
  /** As they last came into the world: the real time in ms, their own clock. */
  came: { atMs: number; playedTicks: number } | null;
  /** The world's time when they were last seen. */
  seenAt: number;
}

export const LONG_AGO = -1_000_000;

export function modelsIn(records: Records): Table<HeroId, Model> {
  return records.table("player_models");
}

/** To be changed in place. It goes out with the next routine save. */
export function modelOf(records: Records, hero: HeroId, weights: Weights): Model {
  const models = modelsIn(records);
  if (!models.find(hero)) {
    models.put(hero, {
      gauges: { ...weights.starts },
      struckAt: LONG_AGO,
      calmSince: LONG_AGO,
      isPeaking: false,
      restsUntil: weights.firstTicks,
      isSetAside: false,
      headway: null,
      hooks: 0,
      hookedAt: LONG_AGO,
      lastHook: null,
      rescuedAt: LONG_AGO,
      spoilt: null,
      came: null,
      seenAt: 0,
    });
  }
  return models.drift(hero);
}

/** One player, as the director sees them at one moment. */
export interface Subject {
  hero: HeroId;
  model: Model;
  weights: Weights;
  /** Their `playedTicks`. */
  now: number;
}

export function notice({ model: { gauges }, weights }: Subject, signal: Signal, times = 1): void {
  for (const { gauge, level, share } of weights.pulls.get(signal) ?? []) {
    gauges[gauge] += (level - gauges[gauge]) * Math.min(1, share * times);
  }
}

export type Temper = "struggler" | "rusher" | "steady";

export function temperOf(
  { model: { gauges }, weights }: { model: Readonly<Model>; weights: Weights },
): Temper {
  if (gauges.skill < weights.struggler.below) return "struggler";
  return gauges.haste > weights.rusher.above ? "rusher" : "steady";
}

/** What a chapter's foes are multiplied by. */
export function oddsFor(subject: Subject): number {
  const temper = temperOf(subject);
  return temper === "steady" ? 1 : subject.weights[temper].odds;
}

/** From 0 to 1, and 1 in all. */
export function tasteFor({ gauges }: Readonly<Model>, kind: ChapterKind): number {
  const total = CHAPTER_KINDS.reduce((sum, each) => sum + gauges[each], 0);
  return total > 0 ? gauges[kind] / total : 1 / CHAPTER_KINDS.length;
}

/** The least of a range for the hastiest, and the most for the idlest. */
export function byHaste({ model }: Subject, { least, most }: Range): number {
  return most - (most - least) * model.gauges.haste / 100;
}

export function isCalm({ model, weights: { calm }, now }: Subject): boolean {
  return now - model.calmSince >= calm.ticks && model.gauges.tension < calm.below;
}
