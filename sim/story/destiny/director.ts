import { type HeroId, TICKS_PER_SECOND, type WorldEvent } from "../../core/mod.ts";
import { PERSON, SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { Lore } from "../../lore/mod.ts";
import { holdingsIn } from "../../society/factions/holdings.ts";
import { isOnStage } from "../opening/newcomers.ts";
import { casts } from "../shelf.ts";
import type { Stories } from "../stories.ts";
import { ledgersOf, type Theatre } from "../telling.ts";
import { narration } from "../vocabulary/declarations.ts";
import { attend, LOOK_TICKS, STRIFE_TICKS } from "./attending.ts";
import { HOOK } from "./declarations.ts";
import { type Direction, note, sendTurn, spanText, type Wings } from "./direction.ts";
import { honoursOf } from "./honours.ts";
import { welcomeBack } from "./letters.ts";
import { isCalm, LONG_AGO, modelOf, modelsIn, notice } from "./model.ts";
import { beginAnySaga, beginNextChapter, restAfter, RETRY_TICKS, shortenRest } from "./pacing.ts";
import { sample } from "./plots.ts";
import { rescue } from "./aiding.ts";
import {
  chaptersPlayedIn,
  latestSagaOf,
  openChapterOf,
  putSaga,
  type Saga,
  sagaOf,
  wyrdsIn,
} from "./saga.ts";
import type { Card } from "./sendings.ts";
import { heed } from "./signals.ts";
import { tryOutDestiny } from "./trying.ts";
import { mendSaga, recast, takeTurn } from "./turns.ts";
import { weightsOf } from "./weights.ts";

/** Paces every player's destiny. It reads the event stream, and keeps all that it knows in records. */
export class Director {
  constructor(private readonly stories: Stories, private readonly wings: Wings) {
    stories.theatre.stage.events.listen((event) => this.#hear(event));
  }

  /** Call once in `LOOK_TICKS` for each player who is playing. */
  look(hero: HeroId): void {
    const direction = this.#directionOf(hero);
    if (!direction) return;
    const { theatre: { stage, shelf }, subject } = direction, { model, now } = subject;
    model.seenAt = stage.now();
    this.#takePulse(direction);
    const story = openChapterOf(shelf, hero), saga = sagaOf(stage.records, hero);
    const arc = saga && mendSaga(direction, saga);
    if (story && arc) return attend(direction, story);
    model.headway = null;
    // A new chapter would turn the pointer to the door, in the middle of a descent.
    const isDelving = floorOfSpace(stage.folk.heroes.get(hero).spot.space) !== null;
    if (isDelving || isOnStage(ledgersOf(direction.theatre), hero)) return;
    if (
      now < model.restsUntil || model.isSetAside || !isCalm(subject) || this.wings.isEngaged(hero)
    ) return;
    if (arc) beginNextChapter(direction, saga, arc);
    else if (!saga) beginAnySaga(direction);
  }

  /** `atMs` is the real time. */
  arrived(hero: HeroId, atMs: number): void {
    const direction = this.#directionOf(hero);
    if (direction) welcomeBack(direction, atMs);
  }

  /** Ends the rest before a player's next chapter, for the console. */
  hasten(hero: HeroId): void {
    const model = this.#directionOf(hero)?.subject.model;
    if (model) Object.assign(model, { restsUntil: 0, calmSince: LONG_AGO });
  }

  /** The player asks to be left alone, or to be called again. It costs them nothing. */
  setAside(hero: HeroId, isSetAside: boolean): void {
    const direction = this.#directionOf(hero);
    if (!direction || direction.subject.model.isSetAside === isSetAside) return;
    modelsIn(direction.theatre.stage.records).edit(hero).isSetAside = isSetAside;
    note(direction, {
      kind: "back_off",
      what: isSetAside ? "Backs off" : "Goes on",
      why: "They asked.",
    });
  }

  /**
   * Starts a destiny, or a chapter at the point where it would come, in place of what a player has
   * under way. Gives what went wrong, if anything did.
   */
  tryOut(hero: HeroId, name: string): string | null {
    const direction = this.#directionOf(hero);
    return direction ? tryOutDestiny(direction, name) : "The lore has no `director`.";
  }

  #directionOf(hero: HeroId): Direction | null {
    const { prompter, theatre } = this.stories, weights = weightsOf(theatre.lore);
    if (!weights) return null;
    const { records, folk } = theatre.stage, now = folk.heroes.get(hero).playedTicks;
    const subject = { hero, weights, now, model: modelOf(records, hero, weights) };
    return { prompter, theatre, wings: this.wings, subject };
  }

  #takePulse(direction: Direction): void {
    const { theatre, subject } = direction, { model, weights, now } = subject;
    const { tension } = model.gauges;
    sample(theatre.stage.records, subject);
    if (tension >= weights.peak && !model.isPeaking) {
      model.isPeaking = true;
      const why = `Tension is ${
        Math.round(tension)
      }, so nothing new comes until they have been calm.`;
      note(direction, { kind: "peak", what: "Sees a peak", why });
    } else if (isCalm(subject)) model.isPeaking = false;
    const signal = now - model.struckAt <= STRIFE_TICKS ? "strife" : "calm";
    notice(subject, signal, LOOK_TICKS / TICKS_PER_SECOND);
  }

  #hear(event: WorldEvent): void {
    const { records } = this.stories.theatre.stage;
    if (event.kind === "person_died") {
      for (const each of this.#casting(PERSON.name, event.person)) recast(each, event.person);
    } else if (event.kind === "siege_ended" && event.isTaken) {
      const { settlement, site } = holdingsIn(records).get(event.holding);
      for (const each of site === null ? this.#casting(SETTLEMENT.name, settlement) : []) {
        takeTurn(each, settlement);
      }
    }
    const direction = "hero" in event && this.#directionOf(event.hero);
    if (!direction) return;
    const { hero, model } = direction.subject, { restsUntil } = model;
    heed(direction.subject, event);
    if (event.kind === "hero_hurt" && event.shares) rescue(direction, event.shares);
    else if (event.kind === "chapter_ended") this.#close(direction, event);
    else if (event.kind === "destiny_stirred") foretell(direction);
    else if (event.kind === "site_cleared") shortenRest(direction, "They have cleared a site.");
    else if (event.kind === "quest_ended" && event.succeeded) {
      shortenRest(direction, "They have finished a quest.");
    } else if (event.kind === "part_played") {
      sendTurn(direction, "part_played", { fellow: event.host, word: event.part });
    }
    if (model.restsUntil !== restsUntil) this.wings.restChanged?.(hero);
  }

  #close(direction: Direction, event: Extract<WorldEvent, { kind: "chapter_ended" }>): void {
    const { theatre: { stage }, subject } = direction, { hero, model, weights, now } = subject;
    const wasAtHook = model.headway?.step === HOOK;
    Object.assign(model, {
      headway: null,
      calmSince: now,
      spoilt: event.succeeded ? null : event.chapter,
    });
    if (!event.succeeded) return void (model.restsUntil = now + RETRY_TICKS);
    if (wasAtHook) notice(subject, "hook_followed");
    const card = cardAfterChapter(direction.theatre, hero);
    if (card) this.wings.show(hero, card);
    if (sagaOf(stage.records, hero)) return restAfter(direction, event);
    model.restsUntil = now + weights.anewTicks;
    const why = `Its last act is over. Another can begin in ${spanText(weights.anewTicks)}.`;
    note(direction, {
      kind: "destiny",
      what: `Ends "${latestSagaOf(stage.records, hero)?.title}"`,
      why,
    });
  }

  /** Every player, playing or not, in whose saga or chapter someone or somewhere has a role. */
  #casting(noun: string, value: number): Direction[] {
    const { stage: { records }, shelf } = this.stories.theatre;
    const isCast = (hero: HeroId, saga: Readonly<Saga>): boolean =>
      [saga, openChapterOf(shelf, hero)].some((each) => each && casts(each, { noun, value }));
    return wyrdsIn(records).entries().flatMap(([hero, { saga }]) =>
      saga && isCast(hero, saga) ? [hero] : []
    )
      .toArray().sort((a, b) => a - b).flatMap((hero) => this.#directionOf(hero) ?? []);
  }
}

/** Begins a player's first destiny before its time, and lets them hear the prophecy. */
function foretell(direction: Direction): void {
  const { theatre: { stage: { records }, lore }, wings, subject: { hero } } = direction;
  if (latestSagaOf(records, hero)) return;
  beginAnySaga(direction);
  const saga = sagaOf(records, hero);
  if (!saga) return;
  putSaga(records, hero, { ...saga, isForetold: true });
  wings.show(hero, {
    form: "passage",
    title: saga.title,
    lines: [],
    coda: [prophecyOf(lore, saga)],
  });
}

function prophecyOf(lore: Lore, { prophecy }: Readonly<Saga>): string {
  return `${narration(lore, "foretold")} “${prophecy}”`;
}

/** The passage just written and, with the last or if it has yet to be heard, the prophecy. */
function cardAfterChapter({ stage: { records, folk }, lore }: Theatre, hero: HeroId): Card | null {
  const saga = sagaOf(records, hero), tale = latestSagaOf(records, hero);
  const last = tale?.passages.findLast(({ chapter }) => chapter);
  if (!tale || !last) return null;
  const [title] = saga ? [] : honoursOf(records, "title", hero);
  const foretold = prophecyOf(lore, tale);
  const coda = saga ? chaptersPlayedIn(saga).length === 1 && !saga.isForetold ? [foretold] : [] : [
    `${foretold} ${tale.fulfilment ?? ""}`,
    ...title ? [`${narration(lore, "entitled")} ${folk.heroes.get(hero).name} ${title.text}.`] : [],
  ];
  return { form: "passage", title: last.title ?? tale.title, lines: [last.text], coda };
}
