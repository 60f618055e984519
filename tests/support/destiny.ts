import { Playhouse } from "../../content/language/rehearsal/playhouse.ts";
import {
  type Change,
  copyOf,
  type Deed,
  type HeroId,
  OPENING_TIME,
  type PersonId,
  type WorldEvent,
} from "../../sim/core/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { LOOK_TICKS } from "../../sim/story/destiny/attending.ts";
import { Director } from "../../sim/story/destiny/director.ts";
import { plotOf } from "../../sim/story/destiny/plots.ts";
import { openChapterOf, wyrdOf } from "../../sim/story/destiny/saga.ts";
import type { Card } from "../../sim/story/destiny/sendings.ts";
import { foesOf, summonsesIn } from "../../sim/story/foes.ts";
import { pickUpHidden } from "../../sim/story/hidden.ts";
import { touchStone } from "../../sim/story/stones.ts";
import { Stories } from "../../sim/story/stories.ts";
import { shippedLore } from "./lore.ts";
import { smallWorld } from "./sandbox.ts";

/** The shipped lore with a director who hardly waits, so that hours of story pass in minutes. */
export async function briskLore(): Promise<Lore> {
  const waits = {
    "begins after NUMBER seconds": 2,
    "rests for RANGE seconds": { least: 4, most: 30 },
    "waits for NUMBER seconds of calm below NUMBER": 4,
    "calls after NUMBER seconds": 40,
  };
  const hurried = (use) =>
    use.id in waits
      ? { ...use, args: use.args.with(0, { op: "fixed", value: waits[use.id] }) }
      : use;
  const { declarations } = await shippedLore();
  return {
    declarations: declarations.map((each) =>
      each.kind === "director" ? { ...each, fields: each.fields.map(hurried) } : each
    ),
  };
}

/** The stories and their director on a bare stage, where a test stands in for each player's body. */
export class Company {
  stage!: Playhouse;
  stories!: Stories;
  director!: Director;
  readonly heroes: HeroId[] = [];
  readonly party: HeroId[] = [];
  readonly cards: Card[] = [];
  readonly events: WorldEvent[] = [];

  static async open(players = 1) {
    const company = new Company(await shippedLore(), await smallWorld());
    for (let at = 0; at < players; at++) company.heroes.push(company.stage.bear(`Wren${at}`));
    return company;
  }

  constructor(public lore: Lore, stored: readonly Change[]) {
    this.#raise(new Playhouse(lore, stored));
  }

  get hero() {
    return this.heroes[0];
  }

  sagaOf(hero = this.hero) {
    const { saga, told } = wyrdOf(this.stage.records, hero);
    return (saga ?? told[0])!;
  }

  chapterOf(hero = this.hero) {
    return openChapterOf(this.stories.theatre.shelf, hero);
  }

  plotOf(hero = this.hero) {
    return plotOf(this.stories.theatre, hero)!;
  }

  /** The seconds, from the start, at which events of a kind came. */
  timesOf(kind: string) {
    return this.events.filter((event) => event.kind === kind).map(({ time }) =>
      (time - OPENING_TIME) / 60
    );
  }

  restart() {
    this.#raise(new Playhouse(this.lore, this.stage.records.all().map(copyOf), this.stage.time));
  }

  happen(deed: Deed) {
    this.stage.events.emit(deed);
    this.settle();
  }

  settle() {
    for (let round = 0; round < 2; round++) this.stage.events.deliver();
  }

  pass(seconds: number, until = () => false as unknown) {
    for (let left = seconds * 60; left > 0 && !until(); left -= LOOK_TICKS) {
      this.stage.time += LOOK_TICKS;
      for (const hero of this.heroes) {
        this.stage.folk.heroes.edit(hero).playedTicks += LOOK_TICKS;
        this.director.look(hero);
      }
      this.settle();
    }
  }

  /** Waits for a chapter to open. */
  next() {
    this.pass(3600, () => this.chapterOf());
    return this.chapterOf()!;
  }

  /** Does what the present aim asks. `pick` chooses among so many answers. */
  oblige(pick = (_: number) => 0) {
    const { stories, stage, hero } = this,
      story = this.chapterOf()!,
      record = stage.folk.heroes.edit(hero);
    const { pointer, good, progress } = stories.journalOf(hero).find(({ isChapter }) => isChapter)!;
    if (pointer) record.spot = { ...pointer };
    if (story.hidden.length > 0) pickUpHidden(stories.theatre, { hero, story });
    else if (good && progress) record.stock[good] = progress.need;
    for (const foe of foesOf(stage.records, story.id)) summonsesIn(stage.records).delete(foe);
    for (const { sign } of story.stones?.ring ?? []) {
      touchStone(stories.theatre, { hero, story: this.chapterOf()! }, sign);
    }
    stories.catchUp(hero);
    const person = this.chapterOf()?.step === story.step &&
      story.roles.find(([, { noun, value }]) =>
        noun === "person" && stories.markOn(hero, value as PersonId) === "wyrd"
      );
    if (person) {
      stories.conversations.talk(hero, person[1].value as PersonId, {
        matter: `quest ${story.id}`,
      });
      for (let choices; (choices = stories.conversations.sceneOf(hero)?.choices.length);) {
        stories.conversations.choose(hero, pick(choices));
      }
      stories.conversations.leave(hero);
    }
    this.settle();
  }

  /** Plays the open chapter up to a step, or else to its end. */
  playTo(step?: string, pick?: (choices: number) => number) {
    for (let turns = 0; this.chapterOf() && this.chapterOf()!.step !== step; turns++) {
      if (turns > 60) {
        throw new Error(`${this.chapterOf()!.template} is stuck at ${this.chapterOf()!.step}.`);
      }
      this.oblige(pick);
    }
  }

  #raise(stage: Playhouse) {
    this.stage = stage;
    this.stories = new Stories(stage, this.lore);
    this.director = new Director(this.stories, {
      show: (_, card) => this.cards.push(card),
      isEngaged: () => false,
      isHunted: () => true,
      matesOf: (hero) => this.party.filter((each) => each !== hero),
    });
    stage.events.listen((event) => this.events.push(event));
  }
}
