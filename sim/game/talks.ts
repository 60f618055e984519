import { isFree } from "../action/hero.ts";
import { chunkPlaceOf, squareAt } from "../action/terrain.ts";
import {
  centreOf,
  type HeroId,
  isWithin,
  type PersonId,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import type { Scene } from "../story/stage.ts";
import type { Stories } from "../story/mod.ts";
import { Interview, type Option, type Turn } from "./asking/interview.ts";
import type { AskRequest } from "./asking/messages.ts";
import { Earful } from "./asking/replies.ts";
import { Witnesses } from "./asking/witnesses.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { linesOn } from "./inscriptions.ts";
import { introduce } from "./introductions.ts";
import type { Market } from "./market/mod.ts";
import type { Dialogue, Line } from "./messages.ts";
import { READ_REACH, TALK_REACH } from "./protocol.ts";
import type { Approachable } from "./wayfarers/figures.ts";
import type { People } from "./wayfarers/people.ts";
import type { World } from "./world.ts";

/** A villager may have walked on since the player's screen showed them in reach. */
const LAG_ALLOWANCE = 1.5 * TILE;
const EARSHOT = 5 * TILE;
/** Faster than a screen types them, so whoever moves on sooner has pressed through the lines. */
const SKIPPING_LETTERS_PER_SECOND = 70;
/** A greeting is taken in at a glance. */
const LEAST_LETTERS_JUDGED = 100;

interface Talk {
  /** Null for a turn that is no story's. */
  scene: Scene | null;
  dialogue: Dialogue;
  options: Option[];
  /** The world's time. */
  shownAt: number;
}

/** What can be said to a thing that is read. */
interface Answer {
  text: string;
  pick(): void;
}

export interface Audience {
  body: HeroBody;
  person: PersonId;
  interview: Interview;
}

interface Company {
  foreground: Foreground;
  stories: Stories;
  people: People;
  market: Market;
}

function isCalledAway(body: HeroBody, from: Spot): boolean {
  return !isWithin(body, from, EARSHOT) || body.act === "hurt" || body.act === "fallen";
}

/** Who is talking with whom, or reading what. What is said is up to the stories and the interview. */
export class Talks {
  /** Each gives what else a player can bring up with a villager. */
  readonly topics: ((audience: Audience) => Option[])[] = [];
  readonly #partners = new Map<HeroBody, { villager: Approachable; interview: Interview }>();
  readonly #talks = new Map<HeroId, Talk>();
  readonly #readings = new Map<HeroBody, { spot: Spot; dialogue: Dialogue; answers?: Answer[] }>();
  readonly #earfuls = new WeakMap<HeroBody, Earful>();
  #lastTurn = 0;

  constructor(private readonly world: World, private readonly on: Company) {
    const witnesses = new Witnesses(world, on);
    world.events.listen((event) => witnesses.hear(event));
  }

  begin(body: HeroBody, withBody: number): void {
    const { world, on: { stories, people, market } } = this, { hero } = body;
    const villager = people.withId(withBody);
    if (
      !villager || !isFree(body) || stories.conversations.sceneOf(hero) || this.#talks.has(hero)
    ) return;
    if (!isWithin(body, villager, TALK_REACH + LAG_ALLOWANCE)) return;
    this.#part(body);
    const { person } = villager, earful = this.#earfuls.get(body) ?? new Earful();
    this.#earfuls.set(body, earful);
    const openShop = market.dealsWith({ hero, person })
      ? () => market.answer(body, { kind: "market", to: "browse", body: villager.id })
      : null;
    const moreTopics = (interview: Interview): Option[] =>
      this.topics.flatMap((topicsOf) => topicsOf({ body, person, interview }));
    const interview = new Interview(
      { world, stories, people, earful, openShop, moreTopics },
      { hero, person, partner: villager },
    );
    this.#partners.set(body, { villager, interview });
    villager.company.add(body);
    stories.conversations.talk(hero, person);
    world.events.emit({ kind: "hero_talked", hero, person }, body);
  }

  read(body: HeroBody, { x, y }: Point): void {
    const { world, on: { stories } } = this, spot = centreOf([x, y]);
    if (!isFree(body) || this.dialogueOf(body)) return;
    if (!isWithin(body, spot, READ_REACH + LAG_ALLOWANCE)) return;
    const inscription = world.land.inscriptions.in(chunkPlaceOf(squareAt(spot)))
      .find(({ tile }) => tile[0] === x && tile[1] === y);
    if (!inscription) return;
    const lines = linesOn(inscription, { world, stories, hero: body.hero });
    this.show(body, { spot, lines, carving: inscription.kind });
    if (inscription.kind === "grave") {
      stories.witness({ kind: "grave_read", hero: body.hero, person: inscription.person });
    }
  }

  /** Has a hero read what is carved at a spot, until they walk away from it. */
  show(
    body: HeroBody,
    { spot, answers = [], ...text }: Pick<Dialogue, "lines" | "carving"> & {
      spot: Spot;
      answers?: Answer[];
    },
  ): void {
    if (this.dialogueOf(body)) return;
    const dialogue = { turn: ++this.#lastTurn, choices: answers.map(({ text }) => text), ...text };
    this.#readings.set(body, { spot, dialogue, answers });
  }

  canRecite(body: HeroBody, spot: Spot): boolean {
    return isFree(body) && !this.dialogueOf(body) &&
      isWithin(body, spot, TALK_REACH + LAG_ALLOWANCE);
  }

  /** Shows lines that are no story's and no villager's, for as long as the hero stays near a spot. */
  recite(body: HeroBody, { spot, lines }: { spot: Spot; lines: Line[] }): void {
    if (lines.length === 0) return;
    this.#readings.set(body, { spot, dialogue: { turn: ++this.#lastTurn, lines, choices: [] } });
  }

  choose(body: HeroBody, { turn, choice }: { turn: number; choice: number }): void {
    const dialogue = this.dialogueOf(body);
    if (dialogue?.turn !== turn || choice >= dialogue.choices.length) return;
    const answer = this.#readings.get(body)?.answers?.[choice];
    if (answer) {
      this.end(body);
      return answer.pick();
    }
    this.#judgeReading(body);
    this.on.stories.conversations.choose(body.hero, choice);
  }

  ask(body: HeroBody, { turn, topic, name = "" }: AskRequest): void {
    const option = this.dialogueOf(body)?.turn === turn &&
      this.#talks.get(body.hero)?.options[topic];
    if (!option || (option.takesName && name.trim() === "")) return;
    this.on.stories.conversations.leave(body.hero);
    this.#talks.delete(body.hero);
    const next = option.pick(name);
    if (next) this.#show(body, { scene: null, turn: next });
  }

  /** The player ends it. */
  leave(body: HeroBody): void {
    this.#judgeReading(body);
    this.end(body);
  }

  end(body: HeroBody): void {
    this.on.stories.conversations.leave(body.hero);
    this.#talks.delete(body.hero);
    this.#part(body);
  }

  /** The same object until the turn changes. */
  dialogueOf(body: HeroBody): Dialogue | null {
    const scene = this.on.stories.conversations.sceneOf(body.hero),
      known = this.#talks.get(body.hero);
    if (known?.scene === scene) return known.dialogue;
    if (!scene) return this.#readings.get(body)?.dialogue ?? null;
    const interview = scene.isParting ? undefined : this.#partners.get(body)?.interview;
    const turn = scene.choices.length > 0
      ? interview?.aside(scene.lines)
      : interview?.main(scene.lines);
    return this.#show(body, {
      scene,
      turn: turn ?? { lines: scene.lines, form: "aside", options: [] },
    });
  }

  /** All who may have a dialogue, some of them twice. */
  *engaged(): Generator<HeroBody> {
    yield* this.#readings.keys();
    for (const hero of [...this.#talks.keys(), ...this.on.stories.conversations.speaking]) {
      const body = this.on.foreground.heroes.get(hero);
      if (body) yield body;
    }
  }

  rest(): void {
    this.#lastTurn = 0;
  }

  tick(): void {
    for (const [body, { villager }] of this.#partners) {
      const isGone = this.on.people.withId(villager.id) !== villager;
      const isOver = !this.on.stories.conversations.sceneOf(body.hero) &&
        this.#talks.get(body.hero)?.scene !== null;
      if (isOver || isGone || isCalledAway(body, villager)) this.end(body);
    }
    for (const [body, { spot }] of this.#readings) if (isCalledAway(body, spot)) this.end(body);
  }

  #show(body: HeroBody, { scene, turn }: { scene: Scene | null; turn: Turn }): Dialogue {
    const { hero } = body,
      menu = !scene?.isParting && this.#partners.get(body)?.interview.menuOf(turn);
    const lines = turn.lines.map(({ speaker, text }) => (
      { speaker: speaker === null ? null : introduce(this.world, speaker, hero), text }
    ));
    const dialogue = {
      turn: ++this.#lastTurn,
      lines,
      choices: scene?.choices ?? [],
      ...menu && { menu },
    };
    this.#talks.set(hero, { scene, dialogue, options: turn.options, shownAt: this.world.time });
    return dialogue;
  }

  #judgeReading({ hero }: HeroBody): void {
    const { dialogue, shownAt = 0 } = this.#talks.get(hero) ?? {}, { time, events } = this.world;
    const letters = dialogue?.lines.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
    const isSkipped = (time - shownAt) / TICKS_PER_SECOND < letters / SKIPPING_LETTERS_PER_SECOND;
    if (letters >= LEAST_LETTERS_JUDGED) events.emit({ kind: "hero_read", hero, isSkipped });
  }

  #part(body: HeroBody): void {
    this.#partners.get(body)?.villager.company.delete(body);
    this.#partners.delete(body);
    this.#readings.delete(body);
  }
}
