import type { HeroId } from "../core/mod.ts";
import { type Declaration, declarationsOf, keyOf, StoryFault } from "../lore/mod.ts";
import { byWeight, findChatter, luckOfMeeting, type Meeting } from "./chatter.ts";
import { withdraw } from "./endings.ts";
import { cuesFor, type Thread } from "./handlers.ts";
import { findOffer } from "./offers.ts";
import { type Cue, findAnswers, play, type Played } from "./play.ts";
import { findRecital, type Occasion } from "./recitals.ts";
import type { Story } from "./shelf.ts";
import type { Mark } from "./stage.ts";
import type { Theatre } from "./telling.ts";

function movesOn(before: Readonly<Story>, { story, ending }: Played): boolean {
  if (ending) return ending.succeeded;
  return story?.step !== before.step || keyOf(story.tallies) !== keyOf(before.tallies);
}

/** Finds what a villager has to say, and keeps one story's fault from touching any other. */
export class Prompter {
  /** What has failed before it became anyone's story. It is left out until the lore is reloaded. */
  readonly #barred = new Set<Declaration>();

  constructor(readonly theatre: Theatre) {}

  /** Runs part of a story under way. A fault ends that story, and is reported. */
  within<T>({ hero, story: { id, template } }: Thread, act: () => T): T | undefined {
    return this.#guard(template, act, () => {
      const story = this.theatre.shelf.find(hero, id);
      if (story) withdraw(this.theatre, hero, story);
    });
  }

  /** Runs part of an offer or of small talk. A fault bars it, and is reported once. */
  before<T>(declaration: Declaration, act: () => T): T | undefined {
    if (this.#barred.has(declaration)) return;
    return this.#guard(declaration.name, act, () => this.#barred.add(declaration));
  }

  /** Runs part of a cue, whichever of those it belongs to. */
  during<T>({ hero, story, declaration }: Cue, act: () => T): T | undefined {
    return story?.id ? this.within({ hero, story }, act) : this.before(declaration, act);
  }

  threadsOf(hero: HeroId): Thread[] {
    return this.theatre.shelf.openOf(hero).map((story) => ({ hero, story }));
  }

  /** Business that moves a quest on, then offers, then reminders. */
  *business(meeting: Meeting): Generator<{ cue: Cue; mark: Mark | null }> {
    const { theatre } = this, { hero, person, moment } = meeting, reminders: Cue[] = [];
    const occasion = { deed: { kind: "hero_talked", hero, person }, moment } as const;
    for (const thread of this.threadsOf(hero)) {
      const cue = this.within(
        thread,
        () => cuesFor(theatre, thread, occasion).find((cue) => this.#opens(cue)),
      );
      const answers = cue &&
        this.within(
          thread,
          () => findAnswers(theatre, cue, (played) => movesOn(thread.story, played)),
        );
      if (cue && answers) yield { cue, mark: "hand_in" };
      else if (cue && answers === null) reminders.push(cue);
    }
    for (const quest of declarationsOf(theatre.lore, "quest")) {
      const cue = this.before(quest, () => findOffer(theatre, { quest, hero, giver: person }));
      if (cue && this.before(quest, () => this.#opens(cue))) yield { cue, mark: "offer" };
    }
    for (const cue of reminders) yield { cue, mark: null };
  }

  /** All that a villager could say, the most pressing first. */
  *cues(meeting: Meeting): Generator<Cue> {
    const { theatre } = this;
    for (const { cue } of this.business(meeting)) yield cue;
    const fitting = declarationsOf(theatre.lore, "chatter")
      .flatMap((chatter) =>
        this.before(chatter, () => findChatter(theatre, chatter, meeting)) ?? []
      );
    yield* byWeight(fitting, luckOfMeeting(theatre, meeting));
  }

  /** The declarations of a kind that fit an occasion, in an order drawn by their weights. */
  recitals(kind: string, occasion: Occasion): Generator<Cue> {
    const fitting = declarationsOf(this.theatre.lore, kind).flatMap((declaration) =>
      this.before(declaration, () => findRecital(this.theatre, declaration, occasion)) ?? []
    );
    return byWeight(fitting, occasion.luck);
  }

  #opens(cue: Cue): boolean {
    const { state } = play(this.theatre, cue, { keeps: false });
    return state === "waiting" || state === "finished";
  }

  #guard<T>(name: string, act: () => T, stop: () => void): T | undefined {
    try {
      return act();
    } catch (fault) {
      if (!(fault instanceof StoryFault)) throw fault;
      const { file, line, message } = fault;
      this.theatre.stage.report({ file, line, text: `${name} was stopped. ${message}` });
      stop();
    }
  }
}
