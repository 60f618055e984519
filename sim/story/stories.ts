import type { HeroId, PersonId, QuestId, WorldEvent } from "../core/mod.ts";
import { type Choice, keyOf, type Lore, type Roles } from "../lore/mod.ts";
import type { Meeting } from "./chatter.ts";
import { abandon, withdraw } from "./endings.ts";
import { answer, catchUp } from "./handlers.ts";
import { entryFor } from "./journal.ts";
import { mend } from "./mending.ts";
import { type Answer, type Cue, play, type Played } from "./play.ts";
import { Prompter } from "./prompter.ts";
import { findQuest, playerRole } from "./script.ts";
import { Shelf } from "./shelf.ts";
import type { JournalEntry, Mark, Scene, Stage } from "./stage.ts";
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
  readonly #dialogues = new Map<HeroId, Dialogue>();
  /** Players whose records have changed, as those of anyone playing do on every tick. */
  readonly #astir = new Set<HeroId>();

  constructor(stage: Stage, lore: Lore) {
    this.#prompter = new Prompter({ stage, lore, shelf: new Shelf(stage.records) });
    stage.folk.heroes.watch((hero) => this.#astir.add(hero));
    stage.events.listen((event) => this.#hear(event));
    this.#mendAll();
  }

  get theatre(): Theatre {
    return this.#prompter.theatre;
  }

  reload(lore: Lore): void {
    this.#prompter = new Prompter({ ...this.theatre, lore });
    this.#mendAll();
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
    for (const thread of this.#prompter.threadsOf(hero)) {
      this.#prompter.within(thread, () => catchUp(this.theatre, hero, thread.story.id));
    }
  }

  /** Always opens a scene. With `about`, it passes over all but that quest. */
  talk(hero: HeroId, person: PersonId, { about }: { about?: string } = {}): void {
    const { shelf, lore } = this.theatre;
    this.catchUp(hero);
    const meeting = { hero, person, moment: shelf.talksOf(hero) };
    shelf.countTalk(hero);
    for (const cue of this.#prompter.cues(meeting)) {
      if (about && cue.declaration.name !== about) continue;
      const played = this.#play(cue, []);
      if (!played) continue;
      if (this.#show(meeting, { key: cue.key, answers: [] }, played)) return;
      break;
    }
    this.#narrate(meeting, narration(lore, "silence"));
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
    return this.#recite("welcome", { hero, roles: playerRole(hero) });
  }

  /** What a player reads on someone's grave. */
  epitaph(hero: HeroId, person: PersonId): string[] {
    const roles = playerRole(hero).set("deceased", { noun: "person", value: person });
    return this.#recite("epitaph", { hero, roles });
  }

  leave(hero: HeroId): void {
    this.#dialogues.delete(hero);
  }

  giveUp(hero: HeroId, quest: QuestId): void {
    const story = this.theatre.shelf.find(hero, quest);
    if (story) abandon(this.theatre, hero, story);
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

  /** The same object until the turn changes. */
  sceneOf(hero: HeroId): Scene | null {
    return this.#dialogues.get(hero)?.scene ?? null;
  }

  /** Quests under way in the order of their taking, and then ended ones, the latest first. */
  journalOf(hero: HeroId): JournalEntry[] {
    const open = this.#prompter.threadsOf(hero)
      .flatMap((thread) =>
        this.#prompter.within(thread, () => entryFor(this.theatre, thread)) ?? []
      );
    return [...open, ...this.theatre.shelf.pastOf(hero).journal];
  }

  markOn(hero: HeroId, person: PersonId): Mark | null {
    const [first] = this.#prompter.business({
      hero,
      person,
      moment: this.theatre.shelf.talksOf(hero),
    });
    return first?.mark ?? null;
  }

  /** The same roles are always given the same words, as a stone's must be. */
  #recite(kind: string, { hero, roles }: { hero: HeroId; roles: Roles }): string[] {
    const luck = this.theatre.stage.seed.salt(`${kind} ${keyOf([...roles].at(-1))}`);
    for (const cue of this.#prompter.recitals(kind, { hero, roles, luck })) {
      const played = this.#play(cue, []);
      if (played) return played.lines.map(({ text }) => text);
    }
    return [];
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
    if (event.kind === "hero_left") return this.leave(event.hero);
    const { theatre } = this, died = event.kind === "person_died" ? event.person : null;
    for (const hero of "hero" in event ? [event.hero] : theatre.shelf.heroes()) {
      for (const thread of this.#prompter.threadsOf(hero)) {
        const isAnswered = this.#prompter.within(
          thread,
          () => answer(theatre, thread, { deed: event, moment: event.id }),
        );
        const isBereft = thread.story.roles.some(([, { noun, value }]) =>
          noun === "person" && value === died
        );
        if (isBereft && isAnswered === false) withdraw(theatre, hero, thread.story);
      }
      this.catchUp(hero);
    }
  }

  #mendAll(): void {
    for (
      const thread of this.theatre.shelf.heroes().flatMap((hero) => this.#prompter.threadsOf(hero))
    ) {
      this.#prompter.within(thread, () => mend(this.theatre, thread));
    }
  }
}
