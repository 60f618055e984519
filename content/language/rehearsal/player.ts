import {
  centreOf,
  type Deed,
  type HeroId,
  type PersonId,
  TICKS_PER_SECOND,
} from "../../../sim/core/mod.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { DANGER } from "../../../sim/land/danger.ts";
import { type Declaration, type Lore, type Roles, rolesFrom } from "../../../sim/lore/mod.ts";
import { WAYSIDE } from "../../../sim/story/encounters/declarations.ts";
import {
  auditions,
  describeVacancy,
  findOffer,
  findQuest,
  play,
  previewQuest,
  type Rehearsal,
  Stories,
} from "../../../sim/story/mod.ts";
import { enrol, newcomersIn } from "../../../sim/story/opening/newcomers.ts";
import { keyOfOffer } from "../../../sim/story/prompter.ts";
import { findScript } from "../../../sim/story/script.ts";
import { beginUnasked, castUnasked } from "../../../sim/story/unasked.ts";
import { alternatives } from "../faults.ts";
import { Playhouse, smallWorld } from "./playhouse.ts";

/** Worlds that `appears` looks at, unless all are asked for. */
export const QUICK_WORLDS = 5;

/** A test's words match whatever their case, and whichever way their quotes curl. */
function includes(text: string, words: string): boolean {
  const plain = (each: string): string =>
    each.toLowerCase().replace(/[\u2018\u2019]/g, "'").replace(/[\u201C\u201D]/g, '"');
  return plain(text).includes(plain(words));
}

/** Plays a writer's test: one new player, through the same stories that the game runs. */
export class TestPlayer implements Rehearsal {
  stage: Playhouse;
  stories: Stories;
  readonly hero: HeroId;
  /** What the last look at many worlds found, for a failing test to say. */
  survey: string | null = null;
  #worlds = QUICK_WORLDS;

  constructor(readonly lore: Lore, readonly options: { seed: string; isFull: boolean }) {
    this.stage = new Playhouse(lore, smallWorld(lore, options.seed));
    this.stories = new Stories(this.stage, lore);
    this.hero = this.stage.bear();
  }

  /** All that the last action brought: its narration, and the dialogue that is open. */
  get heard(): string[] {
    const { lines = [], choices = [] } = this.stories.conversations.sceneOf(this.hero) ?? {};
    return [...this.stage.told, ...lines].map(({ text }) => text).concat(choices);
  }

  start(name: string, wanted: PersonId | null): Roles {
    const { hero, stories, stage, lore } = this, quest = this.#quest(name);
    const givers = wanted === null
      ? auditions(stories.theatre, { quest, hero }).map(({ giver }) => giver)
      : [wanted];
    for (const giver of givers) {
      const roles = this.#offerOf(quest, giver);
      if (!roles) continue;
      this.#act(() => stories.conversations.talk(hero, giver, { about: name }));
      return roles;
    }
    const { vacancy } = previewQuest(quest, { stage, lore, hero, giver: wanted ?? undefined });
    const why = vacancy
      ? describeVacancy(vacancy)
      : "the player is on it or has just had it, or its reward cannot be afforded";
    throw new Error(`\`${name}\` is not offered: ${why}.`);
  }

  begin(name: string): Roles {
    const { hero, stories: { prompter, theatre }, stage, lore } = this,
      declaration = findScript(lore, name);
    if (!declaration) throw new RangeError(`There is no story named ${name}.`);
    const town = settlementOf(stage.folk, stage.folk.heroes.get(hero)).id;
    const spot = centreOf(stage.plan.settlements.find(({ id }) => id === town)?.den ?? [0, 0]);
    const given = rolesFrom(WAYSIDE, { spot, town, danger: DANGER.wild });
    const beginning = {
      declaration,
      hero,
      salt: stage.seed.salt(name),
      ...declaration.kind === "encounter" && { given },
    };
    if (declaration.kind === "prologue" && !newcomersIn(stage.records).find(hero)) {
      enrol(stage, stage.folk.heroes.edit(hero));
    }
    stage.told.length = 0;
    const roles = beginUnasked(prompter, beginning);
    this.settle();
    if (roles) return roles;
    const { stuck } = castUnasked(theatre, beginning);
    const why = stuck
      ? `line ${declaration.firstLine + stuck.line} cannot be met`
      : "its first step is refused, or its reward cannot be afforded";
    throw new Error(`\`${name}\` cannot begin: ${why}.`);
  }

  /** A test is about its own quest, whatever else the person may have to offer. */
  talk(person: PersonId): void {
    const { stories, hero } = this;
    const matter = stories.conversations.mattersOf(hero, person).find(({ key }) =>
      !key.startsWith(keyOfOffer(""))
    )?.key;
    this.#act(() => stories.conversations.talk(hero, person, { matter }));
  }

  choose(words: string): void {
    const choices = this.stories.conversations.sceneOf(this.hero)?.choices ?? [];
    const matching = choices.filter((choice) => includes(choice, words));
    const choice = matching.length === 1
      ? matching[0]
      : matching.find((each) => includes(words, each));
    if (choices.length === 0) throw new Error("There is no choice to make.");
    if (choice === undefined) {
      throw new Error(`These words must pick out one choice from ${alternatives(choices)}.`);
    }
    this.#act(() => this.stories.conversations.choose(this.hero, choices.indexOf(choice)));
  }

  leave(): void {
    this.#act(() => this.stories.conversations.leave(this.hero));
  }

  giveUp(quest: string): void {
    const story = this.stories.theatre.shelf.openOf(this.hero).find(({ template }) =>
      template === quest
    );
    if (!story) throw new Error(`The player is not on \`${quest}\`.`);
    this.leave();
    this.#act(() => this.stories.giveUp(this.hero, story.id));
  }

  wait(ticks: number): void {
    this.leave();
    for (let left = Math.round(ticks); left > 0; left -= TICKS_PER_SECOND) {
      const passing = Math.min(left, TICKS_PER_SECOND);
      this.stage.time += passing;
      this.stage.folk.heroes.edit(this.hero).playedTicks += passing;
      this.settle();
    }
  }

  restart(): void {
    this.stage = new Playhouse(this.lore, this.stage.records.all(), this.stage.time);
    this.stories = new Stories(this.stage, this.lore);
  }

  happen(deed: Deed): void {
    if (deed.kind === "hero_talked") this.talk(deed.person);
    else this.#act(() => this.stage.events.emit(deed));
  }

  /** Lets the stories answer all that has been done. */
  settle(): void {
    this.stage.events.deliver();
    this.stories.catchUp(this.hero);
  }

  simulate(worlds: number): void {
    this.#worlds = this.options.isFull ? worlds : Math.min(worlds, QUICK_WORLDS);
  }

  hasHeard(words: string): boolean {
    return this.heard.some((text) => includes(text, words));
  }

  journalSays(words: string): boolean {
    return this.stories.journalOf(this.hero).flatMap(({ title, about, aim }) => [title, about, aim])
      .some((text) => includes(text, words));
  }

  offers(person: PersonId, quest: string): boolean {
    return this.#offerOf(this.#quest(quest), person) !== null;
  }

  shareOfWorldsWith(quest: string): number {
    const { lore, options } = this;
    let found = 0;
    for (let index = 0; index < this.#worlds; index++) {
      const newcomer = new TestPlayer(lore, {
        ...options,
        seed: index ? `${options.seed} ${index}` : options.seed,
      });
      found += Number(
        newcomer.stage.folk.people.values().some(({ id }) => newcomer.offers(id, quest)),
      );
    }
    this.survey = `It appeared in ${found} of ${this.#worlds}.`;
    return found / this.#worlds;
  }

  #offerOf(quest: Declaration, giver: PersonId): Roles | null {
    const { theatre } = this.stories, cue = findOffer(theatre, { quest, hero: this.hero, giver });
    return cue && ["waiting", "finished"].includes(play(theatre, cue, { keeps: false }).state)
      ? cue.roles
      : null;
  }

  #quest(name: string): Declaration {
    const quest = findQuest(this.lore, name);
    if (!quest) throw new RangeError(`There is no quest named ${name}.`);
    return quest;
  }

  #act(action: () => void): void {
    this.stage.told.length = 0;
    action();
    this.settle();
  }
}
