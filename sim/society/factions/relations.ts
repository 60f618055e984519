import { type AnnalId, clamp, type Records, type Table, TICKS_PER_DAY } from "../../core/mod.ts";
import { chainOf, type FactionId, sovereignOf } from "./faction.ts";

export type Pact = "war" | "truce" | "alliance";

/** Something that has passed between two factions. */
export interface Cause {
  /** A sentence, for anyone to read. */
  text: string;
  /** What it added to their opinion of each other while it was fresh. */
  weight: number;
  at: number;
  /** The event of the chronicle, which may since have been forgotten. */
  annal: AnnalId | null;
  /** It never fades, and only a peace wipes it out. */
  isLasting: boolean;
}

/** It is the same from either side. */
export interface Relation {
  pair: [FactionId, FactionId];
  /** The oldest first. */
  causes: Cause[];
  pact: Pact | null;
  since: number;
  /** When a truce runs out. */
  until: number;
  /** The event that began the pact. */
  annal: AnnalId | null;
  /** How many holdings have changed hands in this war. */
  conquests: number;
  /** What one company has proposed, and the other has yet to answer. */
  offer: { by: FactionId; pact: Pact } | null;
}

type Moment = { records: Records; time: number };
export type Pair = readonly [FactionId, FactionId];

/** At this opinion, a faction that has land looks for a war. */
export const WARLIKE = -40;
const MOST_CAUSES = 8;
const TICKS_PER_POINT = 7 * TICKS_PER_DAY;

export function relationsIn(records: Records): Table<string, Relation> {
  return records.table("relations");
}

function keyOf([a, b]: Pair): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export function relationOf(records: Records, pair: Pair): Readonly<Relation> | undefined {
  return relationsIn(records).find(keyOf(pair));
}

/** In an order that a restart does not change. */
export function allRelationsIn(records: Records): Readonly<Relation>[] {
  return [...relationsIn(records).values()]
    .sort((a, b) => a.pair[0] - b.pair[0] || a.pair[1] - b.pair[1]);
}

export function relationsOf(records: Records, faction: FactionId): Readonly<Relation>[] {
  return allRelationsIn(records).filter(({ pair }) => pair.includes(faction));
}

export function otherIn({ pair: [a, b] }: Readonly<Relation>, faction: FactionId): FactionId {
  return a === faction ? b : a;
}

export function editRelation(records: Records, pair: Pair): Relation {
  const relations = relationsIn(records), key = keyOf(pair), [a, b] = pair;
  if (!relations.find(key)) {
    const none = { pact: null, since: 0, until: 0, annal: null, conquests: 0, offer: null };
    relations.put(key, { pair: a < b ? [a, b] : [b, a], causes: [], ...none });
  }
  return relations.edit(key);
}

export function weightOf({ weight, at, isLasting }: Cause, time: number): number {
  const faded = isLasting ? 0 : Math.floor((time - at) / TICKS_PER_POINT);
  return Math.abs(weight) > faded ? weight - Math.sign(weight) * faded : 0;
}

/** From -100 to 100. It is the sum of its recorded causes, and of nothing else. */
export function opinionOf({ records, time }: Moment, pair: Pair): number {
  const causes = relationOf(records, pair)?.causes ?? [];
  return clamp(causes.reduce((sum, cause) => sum + weightOf(cause, time), 0), -100, 100);
}

/** The slightest makes way for it, if there are too many. */
export function addCause(
  { records, time }: Moment,
  pair: Pair,
  cause: Pick<Cause, "text" | "weight"> & Partial<Cause>,
): void {
  if (pair[0] === pair[1]) return;
  const relation = editRelation(records, pair);
  const depth = (each: Cause): number => Math.abs(weightOf(each, time));
  const kept = relation.causes.filter((each) => depth(each) > 0 && each.text !== cause.text);
  const [slightest] = kept.length < MOST_CAUSES ? [] : kept.toSorted((a, b) => depth(a) - depth(b));
  const added = { at: time, annal: null, isLasting: false, ...cause };
  relation.causes = [...kept.filter((each) => each !== slightest), added];
}

export function pactOf({ records, time }: Moment, pair: Pair): Pact | null {
  const { pact = null, until = 0 } = relationOf(records, pair) ?? {};
  return pact === "truce" && time >= until ? null : pact;
}

/** The two between whom there is a pact that binds these: themselves, or their lieges. */
export function boundBy(moment: Moment, [a, b]: Pair, pact: Pact): Pair | undefined {
  const theirs = chainOf(moment.records, b);
  return chainOf(moment.records, a).flatMap((ours) => theirs.map((other): Pair => [ours, other]))
    .find((pair) => pactOf(moment, pair) === pact);
}

export function areAtWar(moment: Moment, pair: Pair): boolean {
  return boundBy(moment, pair, "war") !== undefined;
}

/** One faction, two of one realm, or allies. */
export function areFriends(moment: Moment, pair: Pair): boolean {
  const [a, b] = pair.map((id) => sovereignOf(moment.records, id));
  return !areAtWar(moment, pair) && (a === b || boundBy(moment, pair, "alliance") !== undefined);
}

const TEMPERS: readonly [least: number, words: string][] = [
  [40, "firm friends"],
  [10, "on good terms"],
  [-9, "indifferent"],
  [-39, "on bad terms"],
];
const PACTS: Record<Pact, string> = { war: "at war", truce: "under truce", alliance: "allied" };

/** How two factions stand, in a word or three. */
export function termsOf(moment: Moment, pair: Pair): string {
  const pact = pactOf(moment, pair), opinion = opinionOf(moment, pair);
  return pact ? PACTS[pact] : TEMPERS.find(([least]) => opinion >= least)?.[1] ?? "bitter enemies";
}
