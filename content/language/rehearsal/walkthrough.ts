/** A bot takes a quest from its giver in the real game, and plays it by what its screen shows. */
import { delverOf, expedition } from "../../../sim/bot/delving/expedition.ts";
import { type Bot, command, type Plan, Sandbox, waitFor } from "../../../sim/bot/mod.ts";
import { type Answered, pursue, Quester, seekGiver } from "../../../sim/bot/questing/mod.ts";
import {
  type Amount,
  centreOf,
  type Change,
  type HeroId,
  isWithin,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../../sim/core/mod.ts";
import { sitePastsIn } from "../../../sim/folk/sites/mod.ts";
import { tradesOf } from "../../../sim/folk/vocabulary.ts";
import { nodesIn } from "../../../sim/folk/vocabulary/annals.ts";
import type { SitePlan } from "../../../sim/land/mod.ts";
import {
  type Block,
  type Condition,
  type Declaration,
  holds,
  type Lore,
  StoryFault,
} from "../../../sim/lore/mod.ts";
import {
  beginTelling,
  describeVacancy,
  type JournalEntry,
  pointTheWay,
  previewQuest,
  rolesOf,
  runLore,
  type Theatre,
  type Thread,
} from "../../../sim/story/mod.ts";
import { callUp, type Offer } from "./call_up.ts";
import { smallWorld } from "./playhouse.ts";
import type { TestResult } from "./tests.ts";

/** It must be finished in this many worlds under `--full`, and otherwise in one. */
const FULL_WORLDS = 3;

/** A world may have no part for it, and some answers are meant to fail it. */
const SPARE_WORLDS = 2, MOST_TRIES = 6;

const NAME = "Wren", PURSE = 100;

/** Beyond the bot's own patience, which is what ends a quest that leads nowhere. */
const LIMIT_MS = 40 * 60_000;

/** Coming to a site's door may be all that a step asks, so the story has this long to move on. */
const DOOR_SECONDS = 3, DOORSTEP = 6 * TILE;

export type Failure = NonNullable<TestResult["failure"]>;

export interface Walkthrough extends TestResult {
  /** What the bot was spared, such as a `require` that was never so. */
  allowances: string[];
}

export interface WalkOptions {
  seed: string;
  isFull: boolean;
  /** The records of a seed's world. By default it is made from the lore on trial. */
  worldOf?: (seed: string) => readonly Change[];
}

type Outcome =
  | { is: "finished"; allowances: string[] }
  /** Another world or another answer may do better with the first two. */
  | { is: "uncast" | "lost" | "broken"; failure: Failure };

/** The conditions, other than events, for want of which no `when` of a step runs. */
function unmetIn(
  theatre: Theatre,
  { quest, step }: { quest: Declaration; step: Block },
  { hero, story }: Thread,
): string[] {
  const roles = rolesOf(story);
  const parts = step.handlers.flatMap((handler) => handler.op === "when" ? [handler.condition] : [])
    .flatMap((condition) => condition.op === "and" ? condition.parts : [condition]);
  const isState = (part: Condition): boolean =>
    nodesIn(part).every(({ op, name }) =>
      op !== "trigger" && (op !== "role" || roles.has(`${name}`))
    );
  return runLore(
    beginTelling(theatre, hero, story),
    { declaration: quest, luck: 0 },
    (run) => parts.filter((part) => isState(part) && !holds(run, part, roles)),
  ).map(({ text }) => text);
}

/** One bot on one quest in one world. */
class Attempt {
  readonly #sandbox: Sandbox;
  readonly #bot: Bot;
  readonly #hero: HeroId;
  readonly #quester: Quester;
  #atDoor = { aim: "", seconds: 0 };
  readonly #allowances: string[] = [];

  constructor(
    private readonly quest: Declaration,
    private readonly on: {
      lore: Lore;
      seed: string;
      records: readonly Change[];
      answered: Answered;
      isLastWorld: boolean;
    },
  ) {
    const { lore, seed, records, answered } = on;
    this.#sandbox = new Sandbox(records, { lore, console: true });
    this.#bot = this.#sandbox.join(NAME).client;
    this.#hero = [...this.#sandbox.game.world.folk.heroes.values()].at(-1)?.id as HeroId;
    this.#quester = new Quester(this.#bot, { whim: seed, answered });
  }

  play(): Outcome {
    const { quest } = this, { game } = this.#sandbox;
    const offer = callUp(game, { quest, hero: this.#hero }), uncast = offer ? null : this.#force();
    if (uncast) return uncast;
    this.#bot.follow(this.#plan(offer));
    this.#sandbox.runUntil(() => {
      if (game.world.time % TICKS_PER_SECOND === 0) this.#attend();
      return !this.#bot.isBusy;
    }, LIMIT_MS);
    return this.#verdict();
  }

  get #entry(): JournalEntry | undefined {
    return this.#bot.view.journal.find(({ isChapter }) => !isChapter);
  }

  #fault(text: string, line = this.quest.firstLine): Failure {
    return { file: this.quest.file, line, text };
  }

  /** A `require` may ask for a past that no newcomer has. A role that nobody fills is a fault. */
  #force(): Outcome | null {
    const { quest } = this, { stage, lore } = this.#sandbox.game.theatre;
    const { vacancy } = previewQuest(quest, { stage, lore, hero: this.#hero });
    const why = vacancy ? describeVacancy(vacancy) : "nobody can afford it, or no answer takes it";
    if (vacancy?.role !== null || !this.on.isLastWorld) {
      const left = vacancy?.funnel.map(({ condition, left }) => `${left} after \`${condition}\``);
      const text = `Nobody offers it: ${why}.${left?.length ? ` Left: ${left.join(", ")}.` : ""}`;
      return { is: "uncast", failure: this.#fault(text, vacancy?.line) };
    }
    this.#allowances.push(`It was started by force, since \`${vacancy.condition}\` was never so.`);
    this.#sandbox.apply({ kind: "try_quest", account: NAME, quest: quest.name });
    return null;
  }

  *#plan(offer: Offer | undefined): Plan {
    const bot = this.#bot, { game: { world, theatre } } = this.#sandbox;
    yield* command(bot, `give ${PURSE} coin`);
    if (offer) {
      const { giver: person, title } = offer, name = world.folk.people.get(person).givenName;
      const { x, y } = world.land.outdoorsOf(theatre.stage.spotOf(person));
      pointTheWay(world.records, this.#hero, { name, person, about: this.quest.name });
      yield* command(bot, `teleport ${tileOf(x)} ${tileOf(y) + 1}`);
      yield* waitFor(() => bot.view.guide.waymark);
      yield* seekGiver(this.#quester, title);
    }
    yield* waitFor(() => this.#entry);
    if (this.#entry) yield* pursue(this.#quester, this.#entry.id);
  }

  *#descend(site: SitePlan): Plan {
    const sandbox = this.#sandbox, { name } = sitePastsIn(sandbox.game.world.records).get(site.id);
    this.#allowances.push(`It was geared for ${name}, and shown its plan.`);
    yield* expedition(delverOf(this.#bot, sandbox, site, false), sandbox, site);
    if (this.#entry) yield* pursue(this.#quester, this.#entry.id);
  }

  /** The site at whose door the pointer ends, once the bot has stood there to no purpose. */
  #siteAwaited(): SitePlan | undefined {
    const { aim = "", pointer } = this.#entry ?? {}, { hero } = this.#bot;
    const site = pointer &&
      this.#sandbox.game.world.plan.sites.find(({ entrance }) =>
        [hero, pointer].every((spot) => isWithin(spot, centreOf(entrance), DOORSTEP))
      );
    if (!site) return undefined;
    this.#atDoor = { aim, seconds: aim === this.#atDoor.aim ? this.#atDoor.seconds + 1 : 1 };
    return this.#atDoor.seconds === DOOR_SECONDS ? site : undefined;
  }

  /** The quest is on trial and not the bot, so it is kept alive and given what it cannot find. */
  #attend(): void {
    const { view, hero, rules } = this.#bot, { lack } = this.#quester;
    if (hero.health < rules.maxHealth / 2) view.ask({ kind: "command", text: "heal" });
    const site = this.#siteAwaited();
    if (site) this.#bot.follow(this.#descend(site));
    if (!lack || !this.#canBeHad(lack)) return;
    view.ask({ kind: "command", text: `give ${lack.count} ${lack.good}` });
    this.#allowances.push(`It was given ${lack.count} ${lack.good}, which it did not find.`);
    this.#quester.lack = null;
  }

  #canBeHad({ good }: Amount): boolean {
    return this.#bot.rules.catalogue.sources.some(({ item }) => item === good) ||
      tradesOf(this.on.lore).values().some(({ jobs }) => jobs.some((it) => it.makes.good === good));
  }

  #verdict(): Outcome {
    const entry = this.#entry,
      { hindrance } = this.#quester,
      reported = loggedFaultIn(this.#sandbox);
    if (reported) return { is: "broken", failure: reported };
    if (entry?.state === "done") return { is: "finished", allowances: this.#allowances };
    if (!entry) {
      const text = `The bot could not get it from its giver${hindrance ? `: ${hindrance}` : ""}.`;
      return { is: "lost", failure: this.#fault(text) };
    }
    if (entry.state !== "open") {
      const text = `No answers of the bot's won it. The last ending was "${entry.aim}"`;
      return { is: "lost", failure: this.#fault(text) };
    }
    const { theatre } = this.#sandbox.game, story = theatre.shelf.find(this.#hero, entry.id);
    const { quest } = this, step = quest.sections.find(({ name }) => name === story?.step);
    const waits = story && step
      ? unmetIn(theatre, { quest, step }, { hero: this.#hero, story })
      : [];
    const text = [
      `The bot is stuck at "${entry.aim}": ${hindrance ?? "nothing it tried led on"}.`,
      ...waits.map((condition) => `\`${condition}\` is not so.`),
    ].join(" ");
    return { is: "broken", failure: this.#fault(text, quest.firstLine + (step?.line ?? 0)) };
  }
}

/** The first fault of lore that a game logged. */
export function loggedFaultIn({ log }: Sandbox): Failure | undefined {
  const logged = log.find(({ source }) => source === "lore")?.text ?? "";
  const [, file, line, text = ""] = /^(.*?):(\d+): (.*)$/s.exec(logged) ?? [];
  return file === undefined ? undefined : { file, line: Number(line), text };
}

function tryWorld(quest: Declaration, on: ConstructorParameters<typeof Attempt>[1]): Outcome {
  for (let tries = 1;; tries++) {
    try {
      const outcome = new Attempt(quest, on).play();
      if (outcome.is !== "lost" || tries === MOST_TRIES) return outcome;
    } catch (fault) {
      if (!(fault instanceof StoryFault)) throw fault;
      return { is: "broken", failure: { file: fault.file, line: fault.line, text: fault.message } };
    }
  }
}

/** Casts a quest in small generated worlds, and has a bot finish it there. */
export function walkThrough(
  lore: Lore,
  quest: Declaration,
  { seed, isFull, worldOf = (seed) => smallWorld(lore, seed) }: WalkOptions,
): Walkthrough {
  const result = { name: quest.name, file: quest.file, line: quest.firstLine };
  const wanted = isFull ? FULL_WORLDS : 1, answered: Answered = new Map();
  const allowances = new Set<string>();
  for (let index = 0, finished = 0;; index++) {
    const isLastWorld = index - finished >= SPARE_WORLDS;
    const world = index ? `${seed} ${index}` : seed;
    const outcome = tryWorld(quest, {
      lore,
      seed: world,
      records: worldOf(world),
      answered,
      isLastWorld,
    });
    if (outcome.is === "finished") {
      for (const allowance of outcome.allowances) allowances.add(allowance);
      if (++finished === wanted) return { ...result, failure: null, allowances: [...allowances] };
    } else if (outcome.is === "broken" || isLastWorld) {
      return { ...result, failure: outcome.failure, allowances: [] };
    }
  }
}
