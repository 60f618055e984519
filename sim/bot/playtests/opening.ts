import {
  type HeroId,
  TICKS_PER_DAY,
  TICKS_PER_SECOND,
  tileOf,
  type WorldEvent,
} from "../../core/mod.ts";
import type { Seat } from "../../engine/stepper.ts";
import { cheapestFirst } from "../../land/area.ts";
import { findQuest } from "../../story/script.ts";
import { Bot, type Plan } from "../bot.ts";
import { solutionFor } from "../destiny/chapters.ts";
import { makeOwnWay, playOpening, unhurried } from "../newcomer.ts";
import { Quester } from "../questing/quester.ts";
import { Sandbox } from "../sandbox.ts";
import { Novelty } from "./novelty.ts";
import type { Playtest } from "./playtest.ts";

/** Newcomers join one after another all through a day, and each plays a first hour with no console. */

const BOTS = 20;
const MINUTE = 60 * TICKS_PER_SECOND;
const HOUR_MINUTES = 60;
const LOOK_MS = 500;

interface Newcomer {
  name: string;
  hero: HeroId;
  seat: Seat<Bot>;
  cameAt: number;
  novelty: Novelty;
}

export interface Intake {
  bots: number;
  /** Of each one's play. */
  minutes: number;
  /** Between one's joining and the next's. */
  gapTicks: number;
  note(line: string): void;
}

function welcome(sandbox: Sandbox, at: number, note: Intake["note"]): Newcomer {
  const { game } = sandbox,
    name = `Newcomer${at}`,
    nations = game.nations(),
    cameAt = game.world.time;
  const seat = sandbox.join(name, { nation: nations[at % nations.length]?.id, isGuided: true });
  const bot = seat.client, quester = new Quester(bot, { whim: name });
  const hero = game.world.folk.heroes.values().find(({ account }) => account === name)
    ?.id as HeroId;
  bot.follow(unhurried(
    bot,
    (function* (): Plan {
      const stuck = yield* playOpening(quester, sandbox);
      if (stuck) {
        note(
          `${name} gave up the opening at "${stuck.aim}", on tile ${tileOf(bot.hero.x)} ${
            tileOf(bot.hero.y)
          }: ${quester.hindrance}.`,
        );
        bot.view.ask({ kind: "give_up", quest: stuck.id });
      }
      yield* makeOwnWay(quester, () => solutionFor(game, hero));
    })(),
  ));
  return { name, hero, seat, cameAt, novelty: new Novelty(bot, cameAt) };
}

/** One who never gets so far counts as taking all their time. */
export function playFirstHours(
  sandbox: Sandbox,
  { bots, minutes, gapTicks, note }: Intake,
): Record<string, number> {
  const { world } = sandbox.game,
    began = world.time,
    all: Newcomer[] = [],
    playing = new Set<Newcomer>();
  const paidAt = new Map<HeroId, number>();
  while (all.length < bots || playing.size > 0) {
    if (all.length < bots && world.time >= began + all.length * gapTicks) {
      const newcomer = welcome(sandbox, all.length, note);
      all.push(newcomer);
      playing.add(newcomer);
    }
    sandbox.run(LOOK_MS);
    for (const newcomer of playing) {
      const { hero, seat, cameAt, novelty } = newcomer;
      novelty.look(world.time);
      const isPaid = seat.client.view.journal.some(({ state, reward }) =>
        state === "done" && reward.length > 0
      );
      if (isPaid && !paidAt.has(hero)) paidAt.set(hero, world.time);
      if (world.time - cameAt >= minutes * MINUTE && playing.delete(newcomer)) seat.leave();
    }
  }
  const eventsOf = ({ hero }: Newcomer, kind: WorldEvent["kind"]): WorldEvent[] =>
    sandbox.events.filter((event) => event.kind === kind && "hero" in event && event.hero === hero);
  const slowest = (timeOf: (newcomer: Newcomer) => number | undefined): number =>
    Math.max(
      ...all.map((each) => ((timeOf(each) ?? Infinity) - each.cameAt) / MINUTE).map((it) =>
        Math.min(it, minutes)
      ),
    );
  const count = (kind: WorldEvent["kind"]): number =>
    all.flatMap((each) => eventsOf(each, kind)).length;
  const lulls = cheapestFirst(all, ({ novelty }) => -novelty.longestLull.ticks);
  for (
    const { name, cameAt, novelty: { longestLull: { ticks, from, aim } } } of lulls.slice(0, 5)
  ) {
    note(
      `${name} met nothing new for ${Math.round(ticks / TICKS_PER_SECOND)} s from minute ${
        Math.round((from - cameAt) / MINUTE)
      }, at "${aim}".`,
    );
  }
  const isFinished = (event: WorldEvent): boolean =>
    event.kind === "opening_ended" && !event.isGivenUp;
  const parts = sandbox.events.flatMap((event) =>
    event.kind === "quest_ended" && event.succeeded && !findQuest(world.lore, event.template)
      ? [event.template]
      : []
  );
  note(
    [...Map.groupBy(parts, (part) => part)].map(([part, { length }]) => `${part} ${length}`).join(
      ", ",
    ),
  );
  return {
    minutesToFirstReward: slowest(({ hero }) => paidAt.get(hero)),
    minutesToFirstLeak: slowest((each) => eventsOf(each, "leak_caught")[0]?.time),
    longestLullSeconds: (lulls[0]?.novelty.longestLull.ticks ?? 0) / TICKS_PER_SECOND,
    minutesToEnd: slowest((each) => eventsOf(each, "opening_ended").find(isFinished)?.time),
    finished: sandbox.events.filter(isFinished).length,
    encounters: count("encounter_begun"),
    deaths: count("hero_died"),
  };
}

export const OPENING: Playtest = {
  play({ run, length, note }): Record<string, number> {
    const bots = Math.ceil(BOTS * length), minutes = Math.max(15, HOUR_MINUTES * length);
    const gapTicks = Math.round(TICKS_PER_DAY / BOTS);
    return run(
      "first hours",
      (sandbox) => playFirstHours(sandbox, { bots, minutes, gapTicks, note }),
    );
  },
};
