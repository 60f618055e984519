import type { Beat, Move, RunThrough } from "../../../content/language/desk/mod.ts";
import { creaturesOf } from "../../../sim/action/vocabulary.ts";
import { countOf, type Deed, type QuestId, type Stock } from "../../../sim/core/mod.ts";
import { type Choice, type Handler, StoryFault } from "../../../sim/lore/mod.ts";
import { cuesFor } from "../../../sim/story/handlers.ts";
import { type Answer, type Cue, play } from "../../../sim/story/play.ts";
import { rolesOf, waitsOf } from "../../../sim/story/script.ts";
import type { Story } from "../../../sim/story/shelf.ts";
import type { JournalEntry } from "../../../sim/story/stage.ts";
import { type Company, describeGoods, introduce } from "./programme.ts";
import { suppose, waitFor } from "./supposing.ts";

const REFUSED_OFFER = "This would not be offered now: its reward cannot be paid, or a `give` " +
  "or `take` in the offer finds too little.";
const REFUSED = "This cannot happen as things stand, so it is undone: a `give` or a `take` finds " +
  "too little, or a `cast` or a `require` is not met.";

/** Plays a cue and then a writer's moves, by the game's own rules. It changes the company's world. */
export function runThrough(company: Company, opening: Cue, moves: readonly Move[]): RunThrough {
  const walk = new Walk(company, opening);
  let made = 0;
  try {
    walk.say(opening, []);
    for (const move of moves) {
      if (!walk.make(move, made)) break;
      made++;
    }
  } catch (fault) {
    if (!(fault instanceof StoryFault)) throw fault;
    const { file: path, line, message: text } = fault;
    const beats: Beat[] = [...walk.beats, { is: "fault", fault: { path, line, text } }];
    return { beats, made: Math.min(made + 1, moves.length), next: [], progress: null };
  }
  return { beats: walk.beats, made, next: walk.next, progress: walk.entry?.progress ?? null };
}

function headOf(handler: Handler): string {
  return handler.op === "when"
    ? `when ${handler.condition.text}`
    : handler.id.replace(/ then .*|~\d+$/, "");
}

class Walk {
  readonly beats: Beat[] = [];
  #dialogue: { cue: Cue; answers: Answer[]; choices: readonly Choice[] } | null = null;
  /** As the beats have told them so far. */
  #stock: Stock;
  #step: string | null = null;
  /** The quest has ended, and no beat has said so yet. */
  #ended: QuestId | null = null;

  constructor(readonly company: Company, readonly opening: Cue) {
    const { stage, hero } = company;
    this.#stock = { ...stage.folk.heroes.get(hero).stock };
    stage.events.listen((event) => {
      if (event.kind !== "quest_ended" || event.template !== opening.declaration.name) return;
      if (event.hero === hero) this.#ended = event.quest;
    });
  }

  get story(): Story | undefined {
    const { stories: { theatre }, hero } = this.company, { name } = this.opening.declaration;
    return theatre.shelf.openOf(hero).find(({ template }) => template === name);
  }

  get entry(): JournalEntry | undefined {
    const id = this.#ended ?? this.story?.id;
    return this.company.stories.journalOf(this.company.hero).find((entry) => entry.id === id);
  }

  get next(): RunThrough["next"] {
    const { story } = this;
    if (this.#dialogue) {
      return this.#dialogue.choices.map(({ text }, choose) => ({ move: { choose }, text }));
    }
    return (story ? waitsOf(this.opening.declaration, story) : [])
      .map(({ handler, key }) => ({ move: { await: key }, text: headOf(handler) }));
  }

  /** False if there is no such move to make. */
  make(move: Move, number: number): boolean {
    const { story } = this, dialogue = this.#dialogue;
    if ("choose" in move) {
      const choice = dialogue?.choices[move.choose];
      if (!dialogue || !choice) return false;
      this.beats.push({ is: "move", number, text: choice.text, isChoice: true });
      this.say(dialogue.cue, [...dialogue.answers, [move.choose, choice.id]]);
      return true;
    }
    const wait = story &&
      waitsOf(this.opening.declaration, story).find(({ key }) => key === move.await);
    if (dialogue || !story || !wait) return false;
    this.beats.push({ is: "move", number, text: headOf(wait.handler), isChoice: false });
    this.#bringAbout(story, wait);
    return true;
  }

  say(cue: Cue, answers: Answer[]): void {
    const { state, lines, choices } = play(this.company.stories.theatre, cue, {
      answers,
      keeps: true,
    });
    this.#dialogue = state === "waiting" ? { cue, answers, choices } : null;
    if (state === "refused") {
      return this.#note(cue.story?.id === 0 && answers.length === 0 ? REFUSED_OFFER : REFUSED);
    }
    for (const { speaker, text } of lines) {
      if (speaker === null) this.beats.push({ is: "narration", text });
      else this.beats.push({ is: "speech", speaker: introduce(this.company, speaker), text });
    }
    if (state === "declined") this.#note("The quest is not taken. It will be offered again.");
    if (state === "finished") this.#settle();
  }

  #bringAbout(before: Story, { handler, key }: { handler: Handler; key: string }): void {
    const { company } = this, { declaration } = this.opening;
    if (handler.op !== "when") {
      if (!waitFor(company, before, key)) this.#note("A whole season passes, and it has not come.");
      return this.#settle();
    }
    const deed = suppose(company, handler.condition, { declaration, story: before });
    this.#tellGoods("supposed");
    if (deed) return this.#happen(deed);
    if (handler.events.length > 0) return this.#note("The preview cannot make this happen.");
    this.#settle();
    const { story } = this;
    if (!story || story.stepBegan !== before.stepBegan || story.step !== before.step) return;
    if (countOf(story.fired, key) > countOf(before.fired, key)) return;
    this.#note("The preview cannot make this so, and goes on as if it were.");
    const cue = { ...this.opening, story, roles: rolesOf(story), body: handler.body };
    this.say({ ...cue, isDialogue: false }, []);
  }

  #happen(deed: Deed): void {
    const { story, company: { stage, stories: { theatre }, hero } } = this;
    if (!story) return;
    const cues = cuesFor(theatre, { hero, story }, { deed, moment: this.beats.length });
    if (cues.length === 0) this.#note("Nothing follows: the rest of that line is not so just now.");
    if (deed.kind !== "hero_talked") {
      stage.events.emit(deed);
      return this.#settle();
    }
    const cue = cues.find((each) => play(theatre, each, { keeps: false }).state !== "refused");
    if (cue) this.say(cue, []);
    else if (cues.length > 0) this.#note(REFUSED);
  }

  #settle(): void {
    const { stage, stories, hero } = this.company;
    this.#tellNews();
    stage.events.deliver();
    stories.catchUp(hero);
    // An ending is an event too, and comes only with the next delivery.
    stage.events.deliver();
    this.#tellNews();
  }

  #tellNews(): void {
    const { stage, hero, lore } = this.company, { story, entry, beats } = this;
    for (const told of stage.told.splice(0)) {
      if (told.hero === hero) beats.push({ is: "narration", text: told.text });
    }
    for (const { file, line, text } of stage.reported.splice(0)) {
      beats.push({ is: "fault", fault: { path: file, line, text } });
    }
    this.#tellGoods("gain");
    if (story && entry && story.step !== this.#step) {
      const goods = entry.reward.map((amount) => describeGoods(this.company, amount));
      if (this.#step === null && goods.length > 0) beats.push({ is: "pledge", goods });
      beats.push({ is: "step", name: this.#step = story.step, aim: entry.aim });
    }
    for (const { creature, count } of stage.spawned.splice(0)) {
      this.#note(
        `Sent into the world: ${creaturesOf(lore).get(creature)?.name ?? creature} × ${count}.`,
      );
    }
    if (story || !entry) return;
    beats.push({ is: entry.state === "done" ? "success" : "failure", text: entry.aim });
    this.#ended = null;
  }

  #tellGoods(gained: "gain" | "supposed"): void {
    const { stock } = this.company.stage.folk.heroes.get(this.company.hero), before = this.#stock;
    this.#stock = { ...stock };
    for (const [is, sign] of [["loss", -1], [gained, 1]] as const) {
      const goods = Object.keys({ ...before, ...stock })
        .map((good) => ({ good, count: sign * (countOf(stock, good) - countOf(before, good)) }))
        .filter(({ count }) => count > 0).map((amount) => describeGoods(this.company, amount));
      if (goods.length > 0) this.beats.push({ is, goods });
    }
  }

  #note(text: string): void {
    this.beats.push({ is: "note", text });
  }
}
