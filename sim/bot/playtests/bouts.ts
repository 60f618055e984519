import type { Band } from "../../action/creatures/habitat.ts";
import { centreOf, TICKS_PER_SECOND, TILE, type WorldEvent } from "../../core/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold, walkTo } from "../footwork.ts";
import type { Sandbox } from "../sandbox.ts";
import { brawl } from "../swordplay.ts";
import { takePlace } from "./staging.ts";
import type { Arena } from "./survey.ts";

/** A band to be fought, and where. */
export interface Match extends Band, Arena {}

export interface Bout extends Match {
  ending: "won" | "died" | "timed out";
  seconds: number;
  wounds: number;
}

const BOUT_MS = 120_000;

/** Walks up and taps attack. When its foes have run out of sight, it goes back to where they live. */
export function* mash(bot: Bot, { tile }: Match): Plan {
  while (true) {
    if (yield* brawl(bot)) yield* walkTo(bot, centreOf(tile), TILE);
    yield* hold({}, TICKS_PER_SECOND / 10);
  }
}

/** Stages a fight and lets it run. It is won only if the whole band is killed, in time. */
export function boutOf(
  sandbox: Sandbox,
  match: Match,
  { bot, style }: { bot: Bot; style(bot: Bot, match: Match): Plan },
): Bout {
  const { kind, count, tile, approach } = match, { events } = sandbox;
  sandbox.play(bot, takePlace(bot, approach));
  const first = events.length, startMs = sandbox.nowMs;
  const counted = (deed: WorldEvent["kind"]): number =>
    events.slice(first).filter((event) => event.kind === deed).length;
  const killed = (): number =>
    events.slice(first).filter((event) =>
      event.kind === "hero_killed" && event.creature === kind.id
    ).length;
  bot.follow((function* (): Plan {
    yield* command(bot, `spawn ${count} ${kind.id} at ${tile.join(" ")}`);
    yield* style(bot, match);
  })());
  const isOver = sandbox.runUntil(() => counted("hero_died") > 0 || killed() >= count, BOUT_MS);
  return {
    ...match,
    ending: !isOver ? "timed out" : counted("hero_died") > 0 ? "died" : "won",
    seconds: (sandbox.nowMs - startMs) / 1000,
    wounds: counted("hero_hurt"),
  };
}
