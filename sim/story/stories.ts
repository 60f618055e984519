import type { PracticeDeed } from "../core/deeds/newcomers.ts";
import type { HeroId, PersonId, QuestId, WorldEvent } from "../core/mod.ts";
import { troublesIn } from "../folk/troubles/trouble.ts";
import { type Choice, keyOf, type Lore, type Roles } from "../lore/mod.ts";
import type { Meeting } from "./chatter.ts";
import { abandon, withdraw } from "./endings.ts";
import { guidanceOf, pointTheWay, track } from "./guidance.ts";
import { answer, catchUp, type Thread } from "./handlers.ts";
import { pickUpHidden } from "./hidden.ts";
import { keepHolds } from "./holds.ts";
import { entryFor } from "./journal.ts";
import { Marks } from "./marks.ts";
import { mend } from "./mending.ts";
import { MOST_NOTICES, noticesFor, type Reading } from "./notices.ts";
import { type Answer, type Cue, play, type Played } from "./play.ts";
import { type Business, keyOfOffer, keyOfStory, Prompter } from "./prompter.ts";
import type { Occasion } from "./recitals.ts";
import { awaitedIn, awaits, findQuest, playerRole } from "./script.ts";
import { dropOut, type Hindrance, hindranceTo, share, takeOverClock } from "./sharing.ts";
import { isFirstCopy, Shelf } from "./shelf.ts";
import type { JournalEntry, Mark, Matter, Notice, Scene, Stage } from "./stage.ts";
import type { Theatre } from "./telling.ts";
import { tryOut } from "./tryout.ts";
import { narration } from "./vocabulary/declarations.ts";

/** Each player's timers and conditions are looked at once in this many ticks. */
const TICKS_BETWEEN_LOOKS = 10;

/** It is never stored, and need not be: until it ends it has changed nothing. */
interface Dialogue {
  meeting: Meeting;
  /** The key of its cue. */
  key: string;
  answers: Answer[];
  choices: readonly Choice[];
  scene: Scene;
}

/** Quests and dialogue, for every player. */
export class Stories {
  #prompter: Prompter;
  #marks: Marks;
  readonly #present = new Set<HeroId>();
  /** What each player last spoke of, so that asking again brings up the next matter. */
  readonly #lastMatters = new Map<HeroId, { person: PersonId; key: string }>();
  /** The last kill that each shared story counted, since every sharer who is near is told of it. */
  readonly #counted = new Map<QuestId, { hero: HeroId; kill: string }>();
  readonly #dialogues = new Map<HeroId, Dialogue>();
  /** Players whose records have changed, as those of anyone playing do on every tick. */
  readonly #astir = new Set<HeroId>();

  constructor(stage: Stage, lore: Lore) {
    const shelf = new Shelf(stage.records), { people, households } = stage.folk;
    this.#prompter = new Prompter({ stage, lore, shelf, present: this.#present });
    this.#marks = new Marks(this.#prompter);
    shelf.watch((hero) => this.#marks.forgetPlayer(hero));
    households.watch((household) => this.#marks.forgetHousehold(household));
    const forget = (id: PersonId | null | undefined): void => {
      const person = id ? people.find(id) : undefined;
      if (person) this.#marks.forgetHousehold(person.household);
    };
    people.watch(forget);
    const troubles = troublesIn(stage.records);
    troubles.watch((id) => {
      const { seeker, other } = troubles.find(id) ?? {};
      for (const person of [seeker, other]) forget(person);
    });
    stage.folk.heroes.watch((hero) => this.#astir.add(hero));
    stage.events.listen((event) => this.#hear(event));
    keepHolds(stage, shelf);
    this.#mendAll();
  }

  get theatre(): Theatre {
    return this.#prompter.theatre;
  }

  /** It is replaced when the lore is. */
  get prompter(): Prompter {
    return this.#prompter;
  }

  reload(lore: Lore): void {
    this.#prompter = new Prompter({ ...this.theatre, lore });
    this.#marks = new Marks(this.#prompter);
    this.#mendAll();
  }

  /** Forgets all that was remembered only to save working it out again. */
  rest(): void {
    this.#marks = new Marks(this.#prompter);
  }

  advance(): void {
    const beat = this.theatre.stage.now() % TICKS_BETWEEN_LOOKS, due: HeroId[] = [];
    for (const hero of this.#astir) if (hero % TICKS_BETWEEN_LOOKS === beat) due.push(hero);
    for (const hero of due.sort((a, b) => a - b)) {
      this.#astir.delete(hero);
      this.catchUp(hero);
    }
  }

  /** Runs whatever timers and conditions are due for a player, without waiting for their turn. */
  catchUp(hero: HeroId): void {
    const { theatre } = this;
    for (const thread of this.#prompter.threadsOf(hero)) {
      if (thread.story.sharing) takeOverClock(theatre, thread);
      const { id } = thread.story, story = theatre.shelf.find(hero, id);
      if (story?.hidden.length) pickUpHidden(theatre, { hero, story });
      this.#prompter.within(thread, () => catchUp(theatre, hero, id));
    }
  }

  /** Emits something too small and too common for the stream, if one of its player's stories waits for it. */
  witness(deed: PracticeDeed): void {
    const { stage, shelf, lore } = this.theatre;
    if (shelf.openOf(deed.hero).some((story) => awaits(lore, story, deed.kind))) {
      stage.events.emit(deed);
    }
  }

  /** All that a villager has to say about quests, the most pressing first. */
  mattersOf(hero: HeroId, person: PersonId): Matter[] {
    return this.#prompter.business({ hero, person, moment: this.theatre.shelf.talksOf(hero) })
      .map(({ key, title, mark }) => ({ key, title, mark })).toArray();
  }

  /** Always opens a scene. It passes over all but one `matter`, or one declaration that it is `about`. */
  talk(
    hero: HeroId,
    person: PersonId,
    { about, matter }: { about?: string; matter?: string } = {},
  ): void {
    const { shelf, lore } = this.theatre;
    this.catchUp(hero);
    const meeting = { hero, person, moment: shelf.talksOf(hero) };
    shelf.countTalk(hero);
    const business = about ? undefined : this.#pick(meeting, matter);
    if (business) this.#lastMatters.set(hero, { person, key: business.key });
    this.#arriveAt(meeting);
    const cues = business
      ? [business.cue]
      : matter
      ? []
      : this.#prompter[about ? "cues" : "smallTalk"](meeting);
    for (const cue of cues) {
      if (about && cue.declaration.name !== about) continue;
      const played = this.#play(cue, []);
      if (!played) continue;
      if (this.#show(meeting, { key: cue.key, answers: [] }, played)) return;
      break;
    }
    this.#narrate(meeting, narration(lore, matter ? "lapsed" : "silence"));
  }

  choose(hero: HeroId, index: number): void {
    const dialogue = this.#dialogues.get(hero), choice = dialogue?.choices[index];
    if (!dialogue || !choice) return;
    const { meeting, key } = dialogue,
      answers: Answer[] = [...dialogue.answers, [index, choice.id]];
    // The cue is found afresh, since the world or the lore may have changed while the player read.
    const cue = this.#prompter.cues(meeting).find((each) => each.key === key);
    const played = cue && this.#play(cue, answers);
    if (!played) this.#narrate(meeting, narration(this.theatre.lore, "lapsed"));
    else if (!this.#show(meeting, { key, answers }, played)) this.leave(hero);
  }

  /** What a newcomer is told as they first open their eyes. */
  welcome(hero: HeroId): string[] {
    return this.#reciteAlike("welcome", { hero, roles: playerRole(hero) });
  }

  /** What a player reads on someone's grave. */
  epitaph(hero: HeroId, person: PersonId): string[] {
    const roles = playerRole(hero).set("deceased", { noun: "person", value: person });
    return this.#reciteAlike("epitaph", { hero, roles });
  }

  leave(hero: HeroId): void {
    this.#dialogues.delete(hero);
  }

  giveUp(hero: HeroId, quest: QuestId): void {
    const story = this.theatre.shelf.find(hero, quest);
    if (story && !dropOut(this.theatre, { hero, story })) abandon(this.theatre, hero, story);
  }

  /** Why a guest could not share one of a host's open quests, or null if they could. */
  hindranceTo(thread: Thread, guest: HeroId): Hindrance | null {
    return hindranceTo(this.theatre, thread, guest);
  }

  share(thread: Thread, guest: HeroId): void {
    share(this.theatre, thread, guest);
    track(this.theatre.stage.records, guest, thread.story.id);
  }

  /** Starts a quest for a writer's own character, whether or not anyone would offer it now. */
  tryQuest(hero: HeroId, template: string): void {
    const { stage, lore } = this.theatre, quest = findQuest(lore, template);
    const lines = quest
      ? this.#prompter.before(quest, () => tryOut(this.theatre, { quest, hero }))
      : [`There is no quest named ${template}.`];
    for (const line of lines ?? [`${template} was stopped by a fault, which is in the log.`]) {
      stage.tell(hero, line);
    }
    this.catchUp(hero);
  }

  /** Those who have a scene open. */
  get speaking(): Iterable<HeroId> {
    return this.#dialogues.keys();
  }

  /** The same object until the turn changes. */
  sceneOf(hero: HeroId): Scene | null {
    return this.#dialogues.get(hero)?.scene ?? null;
  }

  /** Quests under way in the order of their taking, and then ended ones, the latest first. */
  journalOf(hero: HeroId): JournalEntry[] {
    const open = this.#prompter.threadsOf(hero).filter(({ story }) => story.form !== "encounter")
      .flatMap((thread) =>
        this.#prompter.within(thread, () => entryFor(this.theatre, thread)) ?? []
      );
    return [...open, ...this.theatre.shelf.pastOf(hero).journal];
  }

  markOn(hero: HeroId, person: PersonId): Mark | null {
    return this.#marks.on(hero, person);
  }

  /** What a player would find on a settlement's notice board. */
  noticesFor(reading: Reading, most = MOST_NOTICES): Notice[] {
    return noticesFor({ prompter: this.#prompter, marks: this.#marks }, reading).take(most)
      .toArray();
  }

  /** The lines of one declaration of a kind that fits, drawn by weight. */
  recite(kind: string, occasion: Occasion): string[] {
    for (const cue of this.#prompter.recitals(kind, occasion)) {
      const played = this.#play(cue, []);
      if (played) return played.lines.map(({ text }) => text);
    }
    return [];
  }

  /** The same roles are always given the same words, as a stone's must be. */
  #reciteAlike(kind: string, { hero, roles }: { hero: HeroId; roles: Roles }): string[] {
    const luck = this.theatre.stage.seed.salt(`${kind} ${keyOf([...roles].at(-1))}`);
    return this.recite(kind, { hero, roles, luck });
  }

  /**
   * What the player came about, or else the most pressing matter. If they have just put that off,
   * it is the next that is as pressing, so that one quest never stands in the way of another.
   */
  #pick(meeting: Meeting, wanted?: string): Business | undefined {
    const { hero, person } = meeting, all = this.#prompter.business(meeting).toArray();
    if (wanted) return all.find(({ key }) => key === wanted);
    const { tracked, waymark } = guidanceOf(this.theatre.stage.records, hero);
    const sought = waymark && "person" in waymark && waymark.person === person && waymark.about;
    const advertised = sought && all.find(({ key }) => key === keyOfOffer(sought));
    if (advertised) return advertised;
    const urgencyOf = (mark?: Mark | null): typeof mark => mark === "wyrd" ? "hand_in" : mark;
    const peers = all.filter(({ mark }) => urgencyOf(mark) === urgencyOf(all[0]?.mark)),
      last = this.#lastMatters.get(hero);
    const putOff = peers.findIndex(({ key }) => last?.person === person && key === last.key);
    if (putOff >= 0) return peers[(putOff + 1) % peers.length];
    return peers.find(({ key }) => tracked !== null && key === keyOfStory(tracked)) ?? peers[0];
  }

  #arriveAt({ hero, person }: Meeting): void {
    const { records } = this.theatre.stage, { waymark } = guidanceOf(records, hero);
    if (waymark && "person" in waymark && waymark.person === person) {
      pointTheWay(records, hero, null);
    }
  }

  /** Null if the world does not allow it. */
  #play(cue: Cue, answers: readonly Answer[]): Played | null {
    const played = this.#prompter.during(
      cue,
      () => play(this.theatre, cue, { answers, keeps: true }),
    );
    if (played?.state === "finished") this.catchUp(cue.hero);
    return played && played.state !== "refused" ? played : null;
  }

  /** False if there is nothing to show. */
  #show(
    meeting: Meeting,
    path: Pick<Dialogue, "key" | "answers">,
    { lines, choices }: Played,
  ): boolean {
    if (lines.length + choices.length === 0) return false;
    const scene = { lines, choices: choices.map(({ text }) => text) };
    this.#dialogues.set(meeting.hero, { ...path, meeting, choices, scene });
    return true;
  }

  #narrate(meeting: Meeting, text: string): void {
    const scene = { lines: [{ speaker: null, text }], choices: [] };
    this.#dialogues.set(meeting.hero, { meeting, key: "", answers: [], choices: [], scene });
  }

  #hear(event: WorldEvent): void {
    // A talk has been answered by `talk` already.
    if (event.kind === "hero_talked") return;
    if (event.kind === "hero_left") return this.#seeOff(event.hero);
    if (event.kind === "hero_arrived") this.#present.add(event.hero);
    if (event.kind === "quest_ended") this.#counted.delete(event.quest);
    if ("hero" in event) {
      for (const thread of this.#prompter.threadsOf(event.hero)) {
        if (!this.#isEcho(event, thread)) this.#answer(thread, event);
      }
      return this.catchUp(event.hero);
    }
    // The world has many events of its own, and stories wait for few of them.
    if (event.kind !== "person_died" && !awaitedIn(this.theatre.lore).has(event.kind)) return;
    for (const thread of this.#everyThread()) {
      const isAnswered = this.#answer(thread, event);
      if (isAnswered) this.catchUp(thread.hero);
      else if (isAnswered === false && event.kind === "person_died") {
        this.#mourn(thread, event.person);
      }
    }
  }

  #answer(thread: Thread, deed: WorldEvent): boolean | undefined {
    return this.#prompter.within(
      thread,
      () => answer(this.theatre, thread, { deed, moment: deed.id }),
    );
  }

  #isEcho(event: WorldEvent, { hero, story }: Thread): boolean {
    if (!story.sharing || event.kind !== "hero_killed") return false;
    const kill = keyOf([event.time, event.creature, event.where]),
      last = this.#counted.get(story.id);
    if (last?.kill === kill && last.hero !== hero) return true;
    this.#counted.set(story.id, { hero, kill });
    return false;
  }

  #mourn(thread: Thread, died: PersonId): void {
    const { theatre } = this;
    // The director recasts a chapter.
    if (thread.story.chapter) return;
    if (!thread.story.roles.some(([, { noun, value }]) => noun === "person" && value === died)) {
      return;
    }
    const { givenName } = theatre.stage.folk.people.get(died);
    withdraw(theatre, thread, `${givenName} ${narration(theatre.lore, "dead")}`);
  }

  #seeOff(hero: HeroId): void {
    this.#present.delete(hero);
    this.#lastMatters.delete(hero);
    this.#marks.forgetPlayer(hero);
    this.leave(hero);
  }

  /** Each story once, however many share it, and as it is when its turn comes. */
  *#everyThread(): Generator<Thread> {
    const { shelf } = this.theatre;
    for (const hero of shelf.heroes()) {
      for (const { id } of shelf.openOf(hero)) {
        const story = shelf.find(hero, id);
        if (story && isFirstCopy(hero, story)) yield { hero, story };
      }
    }
  }

  #mendAll(): void {
    for (const thread of this.#everyThread()) {
      this.#prompter.within(thread, () => mend(this.theatre, thread));
    }
  }
}
