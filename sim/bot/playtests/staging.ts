import { isFree } from "../../action/hero.ts";
import { centreOf, isWithin, TICKS_PER_SECOND, TILE, type Tile } from "../../core/mod.ts";
import { FAR_SURVEY_TICKS } from "../../game/wilds.ts";
import type { Bot, Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";

/** The lairs around a hero who has just arrived have all woken by now. */
const WAKING_TICKS = FAR_SURVEY_TICKS + TICKS_PER_SECOND / 2;

/** Longer than any poison lasts. */
const MENDING_TICKS = 30 * TICKS_PER_SECOND;

/** Has the console put the bot on a tile, whole and rested, with no creature about. */
export function* takePlace(bot: Bot, tile: Tile): Plan {
  yield* command(bot, "clear");
  const isRested = (): boolean =>
    isFree(bot.hero) && bot.hero.ailing === 0 && bot.hero.stamina === bot.rules.maxStamina;
  yield* waitFor(isRested, MENDING_TICKS);
  yield* command(bot, `teleport ${tile.join(" ")}`);
  yield* hold({}, WAKING_TICKS);
  yield* command(bot, "clear");
  yield* command(bot, "heal");
  const isSet = (): boolean =>
    isWithin(bot.hero, centreOf(tile), 2 * TILE) && bot.sees("creature").length === 0;
  if (!(yield* waitFor(isSet))) throw new Error(`No fight could be staged at ${tile.join(" ")}.`);
}
