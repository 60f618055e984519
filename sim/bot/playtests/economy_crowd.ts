/** A crowd of bots fells trees, does the lumberjack's errand and sells all that it finds. */
import {
  COIN,
  distance,
  type SettlementId,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import { marketsIn, priceOf } from "../../folk/economy/mod.ts";
import { Audit } from "../../game/audit.ts";
import { Background } from "../../game/background.ts";
import { MOST_IN_A_DEAL } from "../../game/market/messages.ts";
import type { Bot, Plan } from "../bot.ts";
import { answer, command, gatherLoot, harvest, takeLeave, talkTo } from "../errands.ts";
import { hold } from "../footwork.ts";
import type { Trials } from "./playtest.ts";

const BOTS = 100;
const DAYS = 3;
/** Each day the bots play for this long at most, and the rest passes at the background's rate. */
const OUTING_MS = 45_000;
const TREES = 3;
const MOST_ANSWERS = 6;
const PAUSE_TICKS = 15;
const BUYERS = ["lumberjack", "innkeeper"];

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b), middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function* visit(bot: Bot, trade: string): Plan<number | undefined> {
  yield* command(bot, `teleport ${trade}`);
  yield* hold({}, 2 * PAUSE_TICKS);
  return bot.sees("villager").sort((a, b) => distance(bot.hero, a) - distance(bot.hero, b))[0]?.id;
}

function* agree(bot: Bot, body: number): Plan {
  let dialogue = yield* talkTo(bot, body);
  for (let left = MOST_ANSWERS; left > 0 && dialogue?.choices.length; left--) {
    dialogue = yield* answer(bot, 0);
  }
  yield* takeLeave(bot);
}

/** It takes any price, as a player who wants an empty pack would. */
function* sellAll(bot: Bot, body: number): Plan {
  bot.view.ask({ kind: "market", to: "browse", body });
  for (const { good, count } of bot.view.goods ?? []) {
    if (good === COIN) continue;
    yield* hold({}, PAUSE_TICKS);
    bot.view.ask({
      kind: "market",
      to: "sell",
      good,
      count: Math.min(count, MOST_IN_A_DEAL),
      coin: 1,
    });
  }
  yield* hold({}, PAUSE_TICKS);
  bot.view.ask({ kind: "market", to: "leave" });
}

function* outing(bot: Bot, village: string): Plan {
  yield* command(bot, `teleport ${village}`);
  const giver = yield* visit(bot, "lumberjack");
  if (giver !== undefined) yield* agree(bot, giver);
  yield* command(bot, "teleport wood");
  yield* hold({}, 2 * PAUSE_TICKS);
  for (let trees = 0; trees < TREES; trees++) {
    yield* harvest(bot, "tree");
    yield* gatherLoot(bot);
  }
  for (const trade of BUYERS) {
    const buyer = yield* visit(bot, trade);
    if (buyer === undefined) continue;
    if (trade === "lumberjack") yield* agree(bot, buyer);
    yield* sellAll(bot, buyer);
  }
}

export function crowdedPrices(
  { run, open, plan, length, note }: Trials,
): { unexplainedCoin: number } & Record<string, number> {
  return run("crowd", (sandbox) => {
    const { world } = sandbox.game,
      audit = new Audit(world),
      end = world.time + DAYS * TICKS_PER_DAY;
    const villages = plan.settlements.filter(({ rank }) => rank === "village");
    const bots = Array.from(
      { length: Math.ceil(BOTS * length) },
      (_, at) => sandbox.join(`Seller${at}`).client,
    );
    for (let day = 0; day < DAYS; day++) {
      bots.forEach((bot, at) =>
        bot.follow(outing(bot, villages[at % villages.length]?.centre.join(" ") ?? "home"))
      );
      sandbox.runUntil(() => bots.every((bot) => !bot.isBusy), OUTING_MS);
      for (const bot of bots) bot.follow(takeLeave(bot));
      const hours = Math.ceil((end - world.time) / TICKS_PER_HOUR) - 24 * (DAYS - 1 - day);
      for (const bot of bots.slice(0, 1)) sandbox.play(bot, command(bot, `skip ${hours} hours`));
      audit.check();
    }
    const control = open();
    new Background(control).runTicks(world.time - control.time);
    const sales = sandbox.events.filter((event) => event.kind === "hero_sold").map((sale) => (
      { settlement: world.folk.households.get(sale.household).settlement, good: sale.amount.good }
    ));
    const ratioOf = (settlement: SettlementId, good: string): number =>
      priceOf(world, settlement, good) / priceOf(control, settlement, good);
    const everything = [...new Set(sales.map(({ settlement }) => settlement))].flatMap((
      settlement,
    ) =>
      Object.keys(marketsIn(control.records).get(settlement).rates).map((good) =>
        ratioOf(settlement, good)
      )
    );
    const quests = sandbox.events.filter((event) =>
      event.kind === "quest_ended" && event.succeeded
    );
    note(`${bots.length} bots finished ${quests.length} quests and made ${sales.length} sales.`);
    return {
      busyPriceRatio: median(everything),
      soldGoodsPriceRatio: median(sales.map(({ settlement, good }) => ratioOf(settlement, good))),
      botQuests: quests.length,
      botSales: sales.length,
      unexplainedCoin: audit.check(),
    };
  }, { console: true });
}
