import type { Lesson } from "../../core/deeds/weird.ts";
import type { HeroId, Table } from "../../core/mod.ts";
import { type Visitation, wordsOfLesson } from "../../story/weird/utterance.ts";
import type { HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";
import type { WeirdNote } from "./messages.ts";
import type { Parties } from "./twist.ts";

/** What each player has worked out about the weird. */
export class Notebook {
  readonly #notes: Table<HeroId, WeirdNote[]>;

  constructor(private readonly world: World, private readonly on: Parties) {
    this.#notes = world.records.table("weird_notes");
  }

  open(body: HeroBody): void {
    const notes = this.#notes.find(body.hero);
    if (notes) this.on.foreground.tell(body, { kind: "weird_notes", notes: [...notes] });
  }

  write(body: HeroBody, visitation: Visitation, lesson: Lesson): void {
    const { weird: { id: weird, name }, hero } = visitation, notes = this.#notes.find(hero) ?? [];
    const page = notes.find((note) => note.weird === weird);
    if (page?.lessons[lesson]) return;
    const text = wordsOfLesson(this.on.stories.theatre, visitation, lesson);
    if (!text) return;
    const lessons = { ...page?.lessons, [lesson]: text };
    this.#notes.put(hero, [{ weird, name, lessons }, ...notes.filter((note) => note !== page)]);
    this.world.events.emit({ kind: "weird_learnt", hero, weird, lesson }, body);
    this.on.saves.whenStored(() => this.open(body));
  }
}
