import type { HeroId, PersonId } from "../core/mod.ts";
import type { Choice } from "../lore/mod.ts";
import { isPressing, type Meeting } from "./chatter.ts";
import { guidanceOf, pointTheWay } from "./guidance.ts";
import { type Answer, type Cue, play, type Played } from "./play.ts";
import { type Business, keyOfOffer, keyOfStory, type Prompter } from "./prompter.ts";
import type { Mark, Matter, Scene } from "./stage.ts";
import { narration } from "./vocabulary/declarations.ts";

/** Of the small talk that a player has heard in a sitting, so much is not said to them again. */
const REMEMBERED_LINES = 80;
/** After so many stale things have come to a villager's mind, they say the first of them. */
const MOST_PASSED_OVER = 4;

/** It is never stored, and need not be: until it ends it has changed nothing. */
interface Dialogue {
  meeting: Meeting;
  /** The key of its cue. */
  key: string;
  answers: Answer[];
  choices: readonly Choice[];
  scene: Scene;
}

interface Backstage {
  readonly prompter: Prompter;
  catchUp(hero: HeroId): void;
}

/** What villagers say to players, turn by turn. */
export class Conversations {
  readonly #dialogues = new Map<HeroId, Dialogue>();
  /** What each player last spoke of, so that asking again brings up the next matter. */
  readonly #lastMatters = new Map<HeroId, { person: PersonId; key: string }>();
  readonly #heard = new Map<HeroId, string[]>();

  constructor(private readonly stories: Backstage) {}

  /** Those who have a scene open. */
  get speaking(): Iterable<HeroId> {
    return this.#dialogues.keys();
  }

  /** The same object until the turn changes. */
  sceneOf(hero: HeroId): Scene | null {
    return this.#dialogues.get(hero)?.scene ?? null;
  }

  /** All that a villager has to say about quests, the most pressing first. */
  mattersOf(hero: HeroId, person: PersonId): Matter[] {
    const { prompter } = this.stories;
    return prompter.business({ hero, person, moment: prompter.theatre.shelf.talksOf(hero) })
      .map(({ key, title, mark }) => ({ key, title, mark })).toArray();
  }

  /** Always opens a scene. It passes over all but one `matter`, or one declaration that it is `about`. */
  talk(
    hero: HeroId,
    person: PersonId,
    { about, matter }: { about?: string; matter?: string } = {},
  ): void {
    const { prompter } = this.stories, { shelf, lore } = prompter.theatre;
    this.stories.catchUp(hero);
    const meeting = { hero, person, moment: shelf.talksOf(hero) };
    shelf.countTalk(hero);
    const business = about ? undefined : this.#pick(meeting, matter);
    if (business) this.#lastMatters.set(hero, { person, key: business.key });
    this.#arriveAt(meeting);
    const cues = business
      ? [business.cue]
      : matter
      ? []
      : about
      ? prompter.cues(meeting).filter(({ declaration }) => declaration.name === about)
      : this.#freshTalk(meeting);
    for (const cue of cues) {
      const played = this.play(cue, []);
      if (!played) continue;
      if (this.#show(meeting, { cue, answers: [] }, played)) return;
      break;
    }
    this.#narrate(meeting, narration(lore, matter ? "lapsed" : "silence"));
  }

  choose(hero: HeroId, index: number): void {
    const dialogue = this.#dialogues.get(hero), choice = dialogue?.choices[index];
    if (!dialogue || !choice) return;
    const { prompter } = this.stories, { meeting, key } = dialogue;
    const answers: Answer[] = [...dialogue.answers, [index, choice.id]];
    // The cue is found afresh, since the world or the lore may have changed while the player read.
    const cue = prompter.cues(meeting).find((each) => each.key === key);
    const played = cue && this.play(cue, answers);
    if (!played) this.#narrate(meeting, narration(prompter.theatre.lore, "lapsed"));
    else if (!this.#show(meeting, { cue, answers }, played)) this.leave(hero);
  }

  leave(hero: HeroId): void {
    this.#dialogues.delete(hero);
  }

  seeOff(hero: HeroId): void {
    for (const each of [this.#dialogues, this.#lastMatters, this.#heard]) each.delete(hero);
  }

  /** Null if the world does not allow it. */
  play(cue: Cue, answers: Answer[]): Played | null {
    const { prompter } = this.stories;
    const played = prompter.during(
      cue,
      () => play(prompter.theatre, cue, { answers, keeps: true }),
    );
    if (played?.state === "finished") this.stories.catchUp(cue.hero);
    return played && played.state !== "refused" ? played : null;
  }

  /** Small talk, with what the player has lately heard from anyone put last. */
  *#freshTalk(meeting: Meeting): Generator<Cue> {
    const { prompter } = this.stories, heard = this.#heard.get(meeting.hero) ?? [];
    const all = prompter.smallTalk(meeting), stale: Cue[] = [];
    while (stale.length < MOST_PASSED_OVER) {
      const { done, value: cue } = all.next();
      if (done) break;
      const rehearsed = prompter.during(cue, () => play(prompter.theatre, cue, { keeps: false }));
      const text = rehearsed?.lines.map(({ text }) => text).join() ?? "";
      if (heard.includes(text) && !isPressing(cue)) stale.push(cue);
      else {
        this.#heard.set(meeting.hero, [...heard, text].slice(-REMEMBERED_LINES));
        yield cue;
      }
    }
    yield* stale;
    yield* all;
  }

  /**
   * What the player came about, or else the most pressing matter. If they have just put that off,
   * it is the next that is as pressing, so that one quest never stands in the way of another.
   */
  #pick(meeting: Meeting, wanted?: string): Business | undefined {
    const { prompter } = this.stories, { hero, person } = meeting;
    const all = prompter.business(meeting).toArray();
    if (wanted) return all.find(({ key }) => key === wanted);
    const { tracked, waymark } = guidanceOf(prompter.theatre.stage.records, hero);
    const sought = waymark && "person" in waymark && waymark.person === person && waymark.about;
    const advertised = sought && all.find(({ key }) => key === keyOfOffer(sought));
    if (advertised) return advertised;
    const urgencyOf = (mark?: Mark | null): typeof mark => mark === "wyrd" ? "hand_in" : mark;
    const peers = all.filter(({ mark }) => urgencyOf(mark) === urgencyOf(all[0]?.mark));
    const last = this.#lastMatters.get(hero);
    const putOff = peers.findIndex(({ key }) => last?.person === person && key === last.key);
    if (putOff >= 0) return peers[(putOff + 1) % peers.length];
    return peers.find(({ key }) => tracked !== null && key === keyOfStory(tracked)) ?? peers[0];
  }

  #arriveAt({ hero, person }: Meeting): void {
    const { records } = this.stories.prompter.theatre.stage,
      { waymark } = guidanceOf(records, hero);
    if (waymark && "person" in waymark && waymark.person === person) {
      pointTheWay(records, hero, null);
    }
  }

  /** False if there is nothing to show. */
  #show(
    meeting: Meeting,
    { cue: { key, story }, answers }: { cue: Cue; answers: Answer[] },
    { lines, choices }: Played,
  ): boolean {
    if (lines.length + choices.length === 0) return false;
    const isParting = story?.form === "prologue" &&
      this.stories.prompter.theatre.shelf.find(meeting.hero, story.id)?.step !== story.step;
    const scene = { lines, choices: choices.map(({ text }) => text), isParting };
    this.#dialogues.set(meeting.hero, { key, answers, meeting, choices, scene });
    return true;
  }

  #narrate(meeting: Meeting, text: string): void {
    const scene = { lines: [{ speaker: null, text }], choices: [] };
    this.#dialogues.set(meeting.hero, { meeting, key: "", answers: [], choices: [], scene });
  }
}
