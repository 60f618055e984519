import { delvingOf } from "../../action/sites/words.ts";
import { centreOf, OVERWORLD, TICKS_PER_SECOND } from "../../core/mod.ts";
import type { SitePlan } from "../../land/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { hold, waitFor, walkTo } from "../footwork.ts";
import { outfit } from "../outfitting.ts";
import type { Sandbox } from "../sandbox.ts";
import { Delver, type Outcome } from "./mod.ts";

/** One who falls may walk back in, as a player would, this many times. */
const RETURNS = 4;

/** The console stands in for the road to its door, and for the shops. */
export function* goInto(bot: Bot, { game: { world } }: Sandbox, site: SitePlan): Plan {
  yield* waitFor(() => bot.hero.act !== "fallen", 10 * TICKS_PER_SECOND);
  yield* outfit(bot, site.tier, world.lore);
  yield* command(bot, `teleport ${site.entrance.join(" ")}`);
  yield* waitFor(() => bot.hero.space === OVERWORLD && bot.isReady);
  yield* command(bot, "clear");
  yield* walkTo(bot, centreOf([site.entrance[0], site.entrance[1] - 1]));
  yield* waitFor(() => bot.view.site.view);
}

export function delverOf(
  bot: Bot,
  { game: { world } }: Sandbox,
  { id }: SitePlan,
  isThorough: boolean,
): Delver {
  const { tools } = delvingOf(world.lore);
  return new Delver(bot, { layout: world.land.sites.layout(id), tools, isThorough });
}

export function* expedition(delver: Delver, sandbox: Sandbox, site: SitePlan): Plan<Outcome> {
  for (let returns = 0;; returns++) {
    yield* goInto(delver.bot, sandbox, site);
    const outcome = yield* delver.delve();
    if (outcome !== "fell" || returns === RETURNS) return outcome;
    yield* hold({}, TICKS_PER_SECOND);
  }
}
