import { centreOf, distance, hashText, Random, TICKS_PER_SECOND } from "../../core/mod.ts";
import { bestOf } from "../../folk/history/reckoning.ts";
import { settlementOf } from "../../folk/people.ts";
import { SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import type { Setup } from "../../lore/mod.ts";
import { casts } from "../shelf.ts";
import { type Arc, arcsOf, looseKnotsOf } from "./arcs.ts";
import { castSaga } from "./casting.ts";
import { castChapter, openChapter } from "./chapters.ts";
import { picksFor, type Selection } from "./choosing.ts";
import { type Direction, note, spanText } from "./direction.ts";
import { byHaste, oddsFor } from "./model.ts";
import {
  chaptersPlayedIn,
  openChapterOf,
  putSaga,
  type Saga,
  sagaOf,
  wyrdOf,
  wyrdsIn,
} from "./saga.ts";

// When a destiny and each of its chapters begin.

/** After a chapter that came to nothing, or a search that found none. */
export const RETRY_TICKS = 60 * TICKS_PER_SECOND;

/** Those that the player has never had come first, and of them the rarest among other players. */
function arcsFor({ theatre: { stage, lore }, subject: { hero } }: Direction): Arc[] {
  const { told } = wyrdOf(stage.records, hero),
    random = stage.seed.stream(`arcs ${hero} ${told.length}`);
  const running = Map.groupBy(wyrdsIn(stage.records).values(), ({ saga }) => saga?.arc);
  const agesAgo = ({ id }: Arc): number => told.findIndex(({ arc }) => arc === id) + 1 || Infinity;
  return arcsOf(lore).values()
    .map((arc) => ({
      arc,
      luck: random.next() * arc.weight / (1 + (running.get(arc.id)?.length ?? 0)),
    }))
    .toArray().sort((a, b) => Math.sign(agesAgo(b.arc) - agesAgo(a.arc)) || b.luck - a.luck)
    .map(({ arc }) => arc);
}

export function beginSaga(direction: Direction, saga: Saga, why: string): void {
  const { theatre: { stage: { records, events } }, subject: { hero } } = direction;
  putSaga(records, hero, saga);
  events.emit({ kind: "destiny_begun", hero, arc: saga.arc });
  note(direction, { kind: "destiny", what: `Begins "${saga.title}"`, why });
}

export function beginAnySaga(direction: Direction): void {
  const passedOver: string[] = [], { hero, model, now, weights } = direction.subject;
  for (const arc of arcsFor(direction)) {
    const saga = castSaga(direction.prompter, { arc, hero });
    if (saga) {
      const others = passedOver.length > 0 ? ` It could not cast ${passedOver.join(", ")}.` : "";
      return beginSaga(
        direction,
        saga,
        `Their family and their country can cast ${arc.id}.${others}`,
      );
    }
    passedOver.push(arc.id);
  }
  model.restsUntil = now + weights.anewTicks;
  note(direction, {
    kind: "stall",
    what: "Begins no destiny",
    why: "No arc can be cast for them.",
  });
}

/** False if the world cannot cast it. `setup` stands in for the chapter's own roles. */
export function beginChapter(
  direction: Direction,
  { chapter, why }: Selection,
  setup?: Setup[],
): boolean {
  const { prompter, theatre, subject } = direction, { hero, model, now } = subject;
  const saga = sagaOf(theatre.stage.records, hero);
  const story = saga && prompter.before(chapter.declaration, () => {
    const opening = { hero, saga, chapter },
      { roles, stuck } = castChapter(theatre, opening, setup);
    return stuck ? null : openChapter(theatre, opening, { roles, odds: oddsFor(subject) });
  });
  if (!story) return false;
  Object.assign(model, { headway: null, hooks: 0, hookedAt: now });
  const what =
    `Opens "${story.title}" (${chapter.id}: ${chapter.kind}, intensity ${chapter.intensity})`;
  note(direction, { kind: "chapter", what, why });
  return true;
}

/** Not by a town that has a role in the saga, which could not be cast again as the place where they are. */
function isAbroad(
  { theatre: { stage }, subject }: Direction,
  saga: Readonly<Saga>,
): boolean {
  const { folk, plan } = stage;
  const hero = folk.heroes.get(subject.hero), here = stage.outdoorsOf(hero.spot);
  const nearest = bestOf(plan.settlements, ({ centre }) => -distance(here, centreOf(centre)));
  return !!nearest && nearest.id !== settlementOf(folk, hero).id &&
    !casts(saga, { noun: SETTLEMENT.name, value: nearest.id });
}

export function beginNextChapter(direction: Direction, saga: Readonly<Saga>, arc: Arc): void {
  const { theatre: { stage, lore }, subject } = direction, { hero, model, now } = subject;
  const stale = wyrdOf(stage.records, hero).told.flatMap(chaptersPlayedIn);
  const random = new Random(hashText(`${saga.passages.length} ${model.spoilt}`, saga.salt));
  const overheard = direction.wings.matesOf(hero).flatMap((mate) => {
    const theirs = sagaOf(stage.records, mate);
    return [
      ...theirs ? chaptersPlayedIn(theirs) : [],
      openChapterOf(direction.theatre.shelf, mate)?.template ?? [],
    ].flat();
  });
  for (const pick of picksFor({ subject, lore, arc, saga, stale, overheard, random })) {
    if (pick.chapter.comesAbroad && !isAbroad(direction, saga)) continue;
    if (beginChapter(direction, pick)) return;
  }
  model.restsUntil = now + RETRY_TICKS;
  stage.events.emit({ kind: "destiny_stalled", hero, arc: arc.id });
  const [knot = ""] = looseKnotsOf(arc, saga.knots), { file, firstLine: line } = arc.declaration;
  if (model.spoilt === knot) return;
  model.spoilt = knot;
  const why = `No chapter that settles \`${knot}\` can be cast.`;
  note(direction, { kind: "stall", what: "Waits", why });
  stage.report({ file, line, text: `${arc.id} is waiting. ${why}` });
}

export function restAfter(direction: Direction, { intensity }: { intensity: number }): void {
  const { subject } = direction, { model, weights, now } = subject;
  const hasPeaked = intensity >= weights.respite.intensity;
  const saga = sagaOf(direction.theatre.stage.records, subject.hero);
  const isEarly = !!saga && chaptersPlayedIn(saga).length <= weights.eagerness.chapters;
  const seconds = byHaste(subject, weights.restSeconds) *
    (isEarly ? 1 - weights.eagerness.share : 1) *
    (hasPeaked ? 1 + weights.respite.share : 1);
  const ticks = Math.round(seconds) * TICKS_PER_SECOND;
  model.restsUntil = now + ticks;
  note(direction, {
    kind: "rest",
    what: `Rests for ${spanText(ticks)}`,
    why: `A chapter of intensity ${intensity} is over, and haste is ${
      Math.round(model.gauges.haste)
    }.`,
  });
}

/** A rest is for other work, so one who has done some need not wait it out. */
export function shortenRest(direction: Direction, deed: string): void {
  const { theatre: { stage }, subject: { hero, model, weights, now } } = direction;
  const saga = sagaOf(stage.records, hero);
  const ticks = Math.min(weights.deedTicks, model.restsUntil - now);
  if (!saga || chaptersPlayedIn(saga).length === 0 || ticks <= 0) return;
  model.restsUntil -= ticks;
  note(direction, { kind: "rest", what: `Rests for ${spanText(ticks)} less`, why: deed });
}
