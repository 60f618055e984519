// Which chapter comes next, and why.
import { clamp, Random } from "../../core/mod.ts";
import { drawnByWeight, type Lore } from "../../lore/mod.ts";
import {
  actOf,
  type Arc,
  type Chapter,
  chaptersAfter,
  chaptersOf,
  isInterlude,
  looseKnotsOf,
} from "./arcs.ts";
import { byHaste, type Subject, tasteFor, type Temper, temperOf } from "./model.ts";
import { chaptersPlayedIn, type Saga } from "./saga.ts";

const QUIETEST = 1, FIERCEST = 5;
const LEANINGS: Readonly<Record<Temper, number>> = { struggler: -1, steady: 0, rusher: 1 };

export interface Choosing {
  subject: Subject;
  lore: Lore;
  arc: Arc;
  saga: Readonly<Saga>;
  /** What the player has had in earlier destinies. */
  stale: readonly string[];
  /** What the others of their party have had, or have open. These come only if nothing else can. */
  overheard: readonly string[];
  random: Random;
}

export interface Selection {
  chapter: Chapter;
  why: string;
}

function lastOf({ lore, saga }: Choosing): Chapter | undefined {
  return chaptersOf(lore).get(chaptersPlayedIn(saga).at(-1) ?? "");
}

/** It builds by a step at a time, and falls back after a peak. */
function intensityWanted(choosing: Choosing): { intensity: number; why: string } {
  const { subject } = choosing, last = lastOf(choosing)?.intensity ?? 0, temper = temperOf(subject);
  const hasPeaked = last >= subject.weights.respite.intensity;
  const intensity = clamp((hasPeaked ? QUIETEST : last + 1) + LEANINGS[temper], QUIETEST, FIERCEST);
  const whom = temper === "steady" ? "" : ` for a ${temper}`;
  return {
    intensity,
    why: `${hasPeaked ? "easing" : "building"} to intensity ${intensity}${whom}`,
  };
}

/** Interludes are spread over the chapters that the acts still need. */
function wantsInterlude(choosing: Choosing): boolean {
  const { subject, arc, saga, random } = choosing, last = lastOf(choosing);
  const loose = looseKnotsOf(arc, saga.knots).length;
  const spare = byHaste(subject, subject.weights.chapters) - chaptersPlayedIn(saga).length - loose;
  const isShort = chaptersPlayedIn(saga).length + loose < subject.weights.chapters.least;
  if (last && isInterlude(arc, last) && !(isShort && loose === 1)) return false;
  const hasPeaked = (last?.intensity ?? 0) >= subject.weights.respite.intensity;
  return spare >= 0.5 && random.chance(Math.min(1, (hasPeaked ? 2 : 1.5) * spare / loose));
}

function* byLeaning(choosing: Choosing, chapters: Chapter[], why: string): Generator<Selection> {
  const { subject: { model, weights }, stale, random } = choosing;
  const wanted = intensityWanted(choosing), lastKind = lastOf(choosing)?.kind;
  const weighted = chapters.map((chapter) => {
    const { id, kind, intensity } = chapter;
    const repeats = [kind === lastKind, stale.includes(id), id === model.spoilt].filter(Boolean);
    let weight = chapter.weight * (1 + weights.taste * tasteFor(model, kind));
    for (let steps = Math.abs(intensity - wanted.intensity); steps > 0; steps--) {
      weight /= weights.fit;
    }
    return { chapter, weight: repeats.reduce((sum) => sum * weights.sameness, weight) + 1e-9 };
  });
  for (const { chapter } of drawnByWeight(random, weighted)) {
    const taste = Math.round(100 * tasteFor(model, chapter.kind));
    const rivals = chapters.length === 1
      ? "the only one that fits"
      : `one of ${chapters.length}, ${wanted.why}, and ${taste}% of their taste is to ${chapter.kind}`;
    yield { chapter, why: `${why}: ${rivals}.` };
  }
}

/** Every chapter that the knots allow, in the order in which they are to be tried. */
export function* picksFor(choosing: Choosing): Generator<Selection> {
  const putOff: Selection[] = [];
  for (const pick of picksInOrder(choosing)) {
    const { id, isUrgent } = pick.chapter;
    if (choosing.overheard.includes(id) && !isUrgent) putOff.push(pick);
    else yield pick;
  }
  yield* putOff;
}

function* picksInOrder(choosing: Choosing): Generator<Selection> {
  const { subject: { model, weights }, lore, arc, saga } = choosing;
  const { interludes = [], turns = [] } = Object.groupBy(
    chaptersAfter(lore, arc, saga.knots),
    (chapter) => isInterlude(arc, chapter) ? "interludes" : "turns",
  );
  const needed = chaptersPlayedIn(saga).length + looseKnotsOf(arc, saga.knots).length;
  const haste = `haste ${Math.round(model.gauges.haste)}`;
  yield* byLeaning(choosing, turns.filter(({ isUrgent }) => isUrgent), "It follows from the last");
  if (needed < weights.chapters.most) {
    yield* byLeaning(
      choosing,
      interludes.filter(({ isUrgent }) => isUrgent),
      "The world has turned",
    );
    if (wantsInterlude(choosing)) {
      yield* byLeaning(choosing, interludes, `There is time for an interlude at ${haste}`);
    }
  }
  yield* byLeaning(choosing, turns, `Act ${actOf(arc, saga.knots)} goes on at ${haste}`);
  // One of these may tie what a later turn needs.
  yield* byLeaning(choosing, interludes, "No turn of the plot can be cast");
}
