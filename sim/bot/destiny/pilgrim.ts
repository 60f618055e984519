import { isFree, NO_KEYS } from "../../action/hero_state.ts";
import {
  centreOf,
  distance,
  hashText,
  type HeroId,
  isWithin,
  Random,
  type Range,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import type { Seat } from "../../engine/stepper.ts";
import { cheapestFirst } from "../../land/area.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import type { JournalEntry } from "../../story/stage.ts";
import { Bot, type Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { accost } from "../questing/conversing.ts";
import { cutNearest } from "../questing/procuring.ts";
import { type Answered, Quester } from "../questing/quester.ts";
import { STRIDE_TICKS, strideOutTo } from "../questing/striding.ts";
import { Sandbox } from "../sandbox.ts";
import { atMost, chapterIn, type Manner, playChapter, solutionFor } from "./chapters.ts";

const MINUTE = 60 * TICKS_PER_SECOND;
const PASTIME_TICKS = 12 * TICKS_PER_SECOND;
/** After a trek it walks for this long before it thinks of another. */
const AFOOT_TICKS = 8 * TICKS_PER_SECOND;
/** To and fro between two settlements, which is longer than any rest. */
const ROAMING_LEGS = 200;

interface Habits extends Manner {
  /** How long it goes its own way before it takes up a new chapter, unless it is called. */
  dawdleMinutes: Range;
  /** What it does for pleasure between chapters. */
  pastimes: readonly ("talk" | "gather")[];
  /** After so many chapters it goes its own way, whoever calls. */
  chapters?: Range;
}

export const STYLES = {
  rusher: { reads: false, fights: "well", dawdleMinutes: { least: 0, most: 0 }, pastimes: [] },
  wanderer: {
    reads: true,
    fights: "well",
    dawdleMinutes: { least: 1, most: 7 },
    pastimes: ["talk", "gather"],
  },
  struggler: { reads: true, fights: "fumbler", dawdleMinutes: { least: 0, most: 2 }, pastimes: [] },
  drifter: {
    reads: false,
    fights: "plainly",
    dawdleMinutes: { least: 0, most: 1 },
    pastimes: [],
    chapters: { least: 0, most: 3 },
  },
} as const satisfies Record<string, Habits>;
export type PlayStyle = keyof typeof STYLES;

/** Where it walks with no body, and the world's time at which it has had enough. */
interface Outing {
  to: Spot[];
  until: number;
}

/**
 * One player, from birth to the end of their destiny. They fight, talk, search and solve as any bot
 * does, and cross roads at the background rate: on errands, and for their own pleasure in between.
 */
export class Pilgrim {
  readonly hero: HeroId;
  isDone = false;
  /** Of its play, with a body. */
  embodiedTicks = 0;
  readonly #habits: Habits;
  readonly #whim: Random;
  readonly #answered: Answered = new Map();
  readonly #mostChapters: number;
  readonly #pastime: Habits["pastimes"][number] | undefined;
  #seat: Seat<Bot> | null = null;
  #outing: Outing | null = null;
  /** The chapter that it has last seen, and when it means to take it up. */
  #intent = { quest: 0, at: 0 };
  #amusedAfter = -1;

  constructor(
    private readonly sandbox: Sandbox,
    readonly who: { name: string; nation?: string; style: PlayStyle },
    private readonly note: (line: string) => void = () => {},
  ) {
    const habits: Habits = this.#habits = STYLES[who.style];
    this.#whim = new Random(hashText(who.name));
    this.#mostChapters = habits.chapters ? this.#whim.within(habits.chapters) : Infinity;
    this.#pastime = habits.pastimes.length > 0 ? this.#whim.pick(habits.pastimes) : undefined;
    this.#sit();
    this.hero = [...sandbox.game.world.folk.heroes.values()].find(({ account }) =>
      account === who.name
    )?.id as HeroId;
  }

  /** Call between ticks, every second or so. */
  attend(ticksPassed: number): void {
    const { sandbox, who: { name } } = this, seat = this.#seat, { game } = sandbox;
    if (seat) this.embodiedTicks += ticksPassed;
    if (this.isDone || seat?.client.isBusy) return;
    if (seat) {
      seat.leave();
      this.#seat = null;
      if (this.#outing) sandbox.apply({ kind: "trek", account: name, to: this.#outing.to });
      else this.isDone = true;
    } else if (!game.isTrekking(name) || game.world.time >= (this.#outing?.until ?? 0)) this.#sit();
  }

  #sit(): void {
    const { name, nation } = this.who, seat = this.#seat = this.sandbox.join(name, { nation });
    const quester = new Quester(seat.client, {
      whim: `${name} ${this.#whim.next()}`,
      answered: this.#answered,
    });
    seat.client.follow(this.#play(quester));
  }

  *#play(quester: Quester): Plan {
    const { bot } = quester, { view } = bot, { game } = this.sandbox, { name } = this.who;
    const afootUntil = game.world.time + AFOOT_TICKS;
    this.#outing = null;
    for (
      yield* hold({}, STRIDE_TICKS);
      view.destiny.told.length === 0;
      yield* hold({}, STRIDE_TICKS)
    ) {
      const entry = chapterIn(bot), until = entry ? this.#timeToTakeUp(entry, bot) : Infinity;
      if (!entry || game.world.time < until) {
        if (yield* this.#idle(quester, until)) return;
        continue;
      }
      const outcome = yield* playChapter(quester, {
        manner: this.#habits,
        solution: () => solutionFor(game, this.hero),
        mayTrek: () => game.world.time >= afootUntil,
      });
      if (typeof outcome === "object") {
        return void (this.#outing = { to: [outcome], until: Infinity });
      }
      if (outcome) continue;
      const where = `${tileOf(bot.hero.x)} ${tileOf(bot.hero.y)}`;
      this.note(
        `${name} began "${entry.title}" again from "${
          chapterIn(bot)?.aim
        }", on tile ${where}: ${quester.hindrance}.`,
      );
      view.ask({ kind: "give_up", quest: entry.id });
      yield* waitFor(() => !chapterIn(bot));
    }
  }

  #chaptersWon({ view: { destiny } }: Bot): number {
    return destiny.saga?.acts.flatMap(({ passages }) => passages).filter(({ title }) => title)
      .length ?? 0;
  }

  #timeToTakeUp({ id }: JournalEntry, bot: Bot): number {
    const { time } = this.sandbox.game.world;
    if (this.#chaptersWon(bot) >= this.#mostChapters) return Infinity;
    // It is back before its time only if it has been called.
    const at = this.#intent.quest === id
      ? 0
      : time + this.#whim.within(this.#habits.dawdleMinutes) * MINUTE;
    return (this.#intent = { quest: id, at }).at;
  }

  /** Amuses itself and makes for a road. True once it is on one, with an outing in mind. */
  *#idle(quester: Quester, until: number): Plan<boolean> {
    const { bot } = quester, won = this.#chaptersWon(bot), { land, plan } = this.sandbox.game.world;
    if (this.#amusedAfter < won) yield* atMost(this.#amuse(quester), PASTIME_TICKS);
    this.#amusedAfter = won;
    if (bot.view.dialogue) yield* takeLeave(bot);
    const here = land.outdoorsOf(bot.hero),
      squares = plan.settlements.map(({ centre }) => centreOf(centre));
    const [near = here, next = here] = cheapestFirst(squares, (square) => distance(here, square));
    const { ways } = this.sandbox.game, known = chapterIn(bot)?.id;
    const isOnRoad = (): boolean => {
      const { leg, next: stretch } = ways.between(bot.hero, next);
      return leg === "road" && isWithin(bot.hero, stretch, 11 * TILE);
    };
    for (let strides = 0; !isOnRoad() || !isFree(bot.hero); strides++) {
      const stretch = ways.between(bot.hero, next);
      const goal = stretch.leg === "road" && strides % 200 < 100 ? stretch.next : near;
      yield* strideOutTo(quester, goal, 3 * TILE);
      if (chapterIn(bot)?.id !== known || this.sandbox.game.world.time >= until) return false;
    }
    this.#outing = {
      to: Array.from({ length: ROAMING_LEGS }, (_, leg) => leg % 2 ? near : next),
      until,
    };
    return true;
  }

  *#amuse(quester: Quester): Plan {
    const { bot, whim } = quester;
    if (this.#pastime === "gather") {
      while (
        yield* cutNearest(quester, (prop) => !!PROP_RULES[prop].cut && !PROP_RULES[prop].solid)
      ) yield NO_KEYS;
    } else if (this.#pastime === "talk") {
      for (
        const { id } of whim.shuffled(
          bot.sees("villager").filter(({ id }) => !bot.view.marks.has(id)),
        )
      ) {
        if (yield* accost(quester, id)) yield* hold({}, 3 * TICKS_PER_SECOND);
        yield* takeLeave(bot);
      }
    }
  }
}
