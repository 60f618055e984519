import type { PracticeDeed } from "../core/deeds/newcomers.ts";
import type { HeroId, PersonId, QuestId, WorldEvent } from "../core/mod.ts";
import { troublesIn } from "../folk/troubles/trouble.ts";
import { keyOf, type Lore, type Roles } from "../lore/mod.ts";
import { Conversations } from "./conversations.ts";
import { abandon, withdraw } from "./endings.ts";
import { track } from "./guidance.ts";
import { answer, catchUp, type Thread } from "./handlers.ts";
import { pickUpHidden } from "./hidden.ts";
import { keepHolds } from "./holds.ts";
import { entryFor } from "./journal.ts";
import { Marks } from "./marks.ts";
import { mend } from "./mending.ts";
import { MOST_NOTICES, noticesFor, type Reading } from "./notices.ts";
import { endOpening } from "./opening/mod.ts";
import { isInOpening } from "./opening/newcomers.ts";
import { Prompter } from "./prompter.ts";
import type { Occasion } from "./recitals.ts";
import { awaitedIn, awaits, findQuest, playerRole } from "./script.ts";
import { dropOut, type Hindrance, hindranceTo, share, takeOverClock } from "./sharing.ts";
import { casts, isFirstCopy, Shelf } from "./shelf.ts";
import type { JournalEntry, Mark, Notice, Stage } from "./stage.ts";
import type { Theatre } from "./telling.ts";
import { tryOut } from "./tryout.ts";
import { narration } from "./vocabulary/declarations.ts";

/** Each player's timers and conditions are looked at once in this many ticks. */
const TICKS_BETWEEN_LOOKS = 10;

/** Every player's stories, and the events and timers that move them on. */
export class Stories {
  readonly conversations: Conversations = new Conversations(this);
  #prompter: Prompter;
  #marks: Marks;
  readonly #present = new Set<HeroId>();
  /** The last kill that each shared story counted, since every sharer who is near is told of it. */
  readonly #counted = new Map<QuestId, { hero: HeroId; kill: string }>();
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

  /** What a newcomer is told as they first open their eyes. */
  welcome(hero: HeroId): string[] {
    return this.#reciteAlike("welcome", { hero, roles: playerRole(hero) });
  }

  /** What a player reads on someone's grave. */
  epitaph(hero: HeroId, person: PersonId): string[] {
    const roles = playerRole(hero).set("deceased", { noun: "person", value: person });
    return this.#reciteAlike("epitaph", { hero, roles });
  }

  giveUp(hero: HeroId, quest: QuestId): void {
    const story = this.theatre.shelf.find(hero, quest);
    if (story && !dropOut(this.theatre, { hero, story })) abandon(this.theatre, hero, story);
    // At once, since the next lesson could begin before the event of this one's end is heard.
    if (story?.form === "prologue" && isInOpening(this.theatre.stage.records, hero)) {
      endOpening(this.theatre, hero, { isGivenUp: true });
    }
  }

  /** Why a guest could not share one of a host's open quests, or null if they could. */
  hindranceTo(thread: Thread, guest: HeroId): Hindrance | null {
    return hindranceTo(this.theatre, thread, guest);
  }

  share(thread: Thread, guest: HeroId): void {
    share(this.theatre, thread, guest);
    // Both, or two friends who take up each other's work would walk opposite ways.
    for (const hero of [thread.hero, guest]) {
      track(this.theatre.stage.records, hero, thread.story.id);
    }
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
      const played = this.conversations.play(cue, []);
      if (played) return played.lines.map(({ text }) => text);
    }
    return [];
  }

  /** The same roles are always given the same words, as a stone's must be. */
  #reciteAlike(kind: string, { hero, roles }: { hero: HeroId; roles: Roles }): string[] {
    const luck = this.theatre.stage.seed.salt(`${kind} ${keyOf([...roles].at(-1))}`);
    return this.recite(kind, { hero, roles, luck });
  }

  #hear(event: WorldEvent): void {
    // A talk has been answered in its conversation already.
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
    if (thread.story.chapter || !casts(thread.story, { noun: "person", value: died })) return;
    const { givenName } = theatre.stage.folk.people.get(died);
    withdraw(theatre, thread, `${givenName} ${narration(theatre.lore, "dead")}`);
  }

  #seeOff(hero: HeroId): void {
    this.#present.delete(hero);
    this.#marks.forgetPlayer(hero);
    this.conversations.seeOff(hero);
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
