import { type Keys, NO_KEYS } from "../../../action/hero.ts";
import { TICKS_PER_SECOND, TILE, type Tile, type WorldEvent } from "../../../core/mod.ts";
import type { Bot, Plan } from "../../bot.ts";
import { command } from "../../errands.ts";
import { hold } from "../../footwork.ts";

/** One go at a scenario. The bot stands on `start`, whole and alone, with an open field around. */
export interface Attempt {
  bot: Bot;
  start: Tile;
  /** The kinds of creature that the scenario has called up. */
  cast: Set<string>;
  /** What the server has said has happened since it began. */
  events(): WorldEvent[];
}

/** Something to try, that the plain rules and one changed rule disagree about. It is played alike under both. */
export interface Scenario {
  /** What it takes to win, after "the bot tries to". */
  goal: string;
  play(attempt: Attempt): Plan<boolean>;
}

/** Whatever the last input did has come back from the server by now. */
export const ECHO_TICKS = TICKS_PER_SECOND / 2;

/** Has the console put creatures so many tiles east of the start. */
export function* spawn(
  { bot, start: [x, y], cast }: Attempt,
  what: string,
  tilesEast: number,
): Plan {
  cast.add(what.replace(/^\d+ /, ""));
  yield* command(bot, `spawn ${what} at ${x + tilesEast} ${y}`);
}

/** How far east of the start the bot is, once the server has had its say. */
export function* tilesEast({ bot, start: [x] }: Attempt): Plan<number> {
  yield* hold({}, ECHO_TICKS);
  return bot.hero.x / TILE - (x + 1 / 2);
}

/** Holds the keys that `keysAt` gives for each tick, for so many seconds or until something is so. */
export function* keepUp(
  keysAt: (tick: number) => Partial<Keys>,
  { seconds, until }: { seconds: number; until?: () => unknown },
): Plan {
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND && !until?.(); tick++) {
    yield { ...NO_KEYS, ...keysAt(tick) };
  }
}

/** East and west over a tile or so. */
export function pacing(tick: number): Partial<Keys> {
  return { x: tick % 30 < 15 ? 1 : -1 };
}

export function isBitten({ events }: Attempt): boolean {
  return events().some(({ kind }) => kind === "hero_hurt");
}

/** The bodies that have been wounded on the bot's account, once for each wound. */
export function woundsDealt({ events }: Attempt): number[] {
  return events().flatMap((event) => event.kind === "hero_struck" ? [event.body] : []);
}
