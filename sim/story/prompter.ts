import type { HeroId, PersonId, QuestId } from "../core/mod.ts";
import { cheapestFirst } from "../land/area.ts";
import { type Declaration, declarationsOf, keyOf, StoryFault, usesOfField } from "../lore/mod.ts";
import { byWeight, chatterRanksOf, findChatter, luckOfMeeting, type Meeting } from "./chatter.ts";
import { isKnownRival } from "./destiny/saga.ts";
import { withdraw } from "./endings.ts";
import { mightGive } from "./gates.ts";
import { cuesFor, mayAddress, type Thread } from "./handlers.ts";
import { byFreshness, findOffer, type Proposal } from "./offers.ts";
import { type Cue, findAnswers, play, type Played } from "./play.ts";
import { findRecital, type Occasion } from "./recitals.ts";
import { questOf } from "./script.ts";
import { casts, type Story } from "./shelf.ts";
import type { Mark, Matter } from "./stage.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { QUEST_FIELDS } from "./vocabulary/declarations.ts";

export interface Business extends Matter {
  cue: Cue;
}

export const keyOfOffer = (template: string): string => `offer ${template}`;
export const keyOfStory = (quest: QuestId): string => `quest ${quest}`;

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
      if (story) withdraw(this.theatre, { hero, story });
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

  /** An offer that can be made and afforded now. */
  offer(proposal: Proposal): Cue | undefined {
    const { stage: { records, folk }, shelf } = this.theatre;
    // One who has sent men after a player does not ask them for logs.
    if (isKnownRival(records, proposal.hero, folk.people.get(proposal.giver))) return undefined;
    // Nor does anyone break off a newcomer's lesson to do so.
    const isTeaching = shelf.openOf(proposal.hero).some((story) =>
      story.form === "prologue" && casts(story, { noun: "person", value: proposal.giver })
    );
    if (isTeaching) return undefined;
    return this.before(proposal.quest, () => {
      const cue = findOffer(this.theatre, proposal);
      return cue && this.#opens(cue) ? cue : undefined;
    });
  }

  /** The mark of a talk that would move one of a player's stories on, a quest's before a chapter's. */
  markAwaited(hero: HeroId, person: PersonId): Mark | null {
    const { shelf, lore } = this.theatre;
    let found: Mark | null = null;
    for (const story of shelf.openOf(hero)) {
      if (found === "hand_in" || !mayAddress(questOf(lore, story), story, person)) continue;
      const meeting = { hero, person, moment: shelf.talksOf(hero) };
      found = this.#businessIn({ hero, story }, meeting)?.mark ?? found;
    }
    return found;
  }

  /** Business that moves a quest on, then offers, then reminders. */
  *business(meeting: Meeting): Generator<Business> {
    const { theatre } = this, { hero, person } = meeting, reminders: Business[] = [];
    for (
      const thread of cheapestFirst(this.threadsOf(hero), ({ story }) => story.chapter ? 1 : 0)
    ) {
      const business = this.#businessIn(thread, meeting);
      if (business?.mark) yield business;
      else if (business) reminders.push(business);
    }
    const telling = beginTelling(theatre, hero);
    const quests = declarationsOf(theatre.lore, "quest")
      .filter((quest) => mightGive(telling, quest, person));
    const fresh = byFreshness(theatre, quests, { hero, salt: person });
    for (
      const quest of cheapestFirst(fresh, (it) => -usesOfField(it, QUEST_FIELDS.pressing).length)
    ) {
      const cue = this.offer({ quest, hero, giver: person }), title = cue?.story?.title ?? "";
      if (cue) yield { cue, key: keyOfOffer(quest.name), title, mark: "offer" };
    }
    yield* reminders;
  }

  /** All that a villager could say, the most pressing first. */
  *cues(meeting: Meeting): Generator<Cue> {
    for (const { cue } of this.business(meeting)) yield cue;
    yield* this.smallTalk(meeting);
  }

  *smallTalk(meeting: Meeting): Generator<Cue> {
    const { theatre } = this, luck = luckOfMeeting(theatre, meeting);
    for (const rank of chatterRanksOf(theatre.lore)) {
      yield* this.#fitting(rank, luck, (chatter) => findChatter(theatre, chatter, meeting));
    }
  }

  /** The declarations of a kind that fit an occasion, in an order drawn by their weights. */
  recitals(kind: string, occasion: Occasion): Generator<Cue> {
    return this.#fitting(
      declarationsOf(this.theatre.lore, kind),
      occasion.luck,
      (declaration) => findRecital(this.theatre, declaration, occasion),
    );
  }

  /** Each is cast only once it has been drawn, since most who ask want just the first. */
  *#fitting(
    declarations: readonly Declaration[],
    luck: number,
    find: (declaration: Declaration) => Cue | null,
  ): Generator<Cue> {
    const all = declarations.map((declaration) => ({ declaration }));
    for (const { declaration } of byWeight(all, luck)) {
      const cue = this.before(declaration, () => find(declaration));
      if (cue) yield cue;
    }
  }

  #businessIn(thread: Thread, { hero, person, moment }: Meeting): Business | undefined {
    const { theatre } = this, { id, title, chapter, form } = thread.story;
    const occasion = { deed: { kind: "hero_talked", hero, person }, moment } as const;
    return this.within(thread, () => {
      const cue = cuesFor(theatre, thread, occasion).find((cue) => this.#opens(cue));
      if (!cue) return;
      const answers = findAnswers(theatre, cue, (played) => movesOn(thread.story, played));
      return {
        cue,
        key: keyOfStory(id),
        title,
        mark: !answers ? null : chapter ? "wyrd" : form === "encounter" ? "offer" : "hand_in",
      };
    });
  }

  #opens(cue: Cue): boolean {
    const { state } = play(this.theatre, cue, { keeps: false });
    return state === "waiting" || state === "finished";
  }

  #guard<T>(name: string, act: () => T, stop: () => void): T | undefined {
    try {
      return act();
    } catch (fault) {
      // Even a fault of our own that a story has come upon must not take the realm with it.
      const { file, line, message } = fault instanceof StoryFault
        ? fault
        : { file: "the game", line: 0, message: (fault as Error).stack ?? String(fault) };
      this.theatre.stage.report({ file, line, text: `${name} was stopped. ${message}` });
      stop();
    }
  }
}
