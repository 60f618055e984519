/** A crowd of bots plays the villages' quests, fells their trees and sells all that it comes by. */
import { distance, type SettlementId, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";
import { marketsIn, priceOf } from "../../folk/economy/mod.ts";
import { Audit } from "../../game/audit.ts";
import { Background } from "../../game/background.ts";
import type { Bot, Plan } from "../bot.ts";
import { command, gatherLoot, harvest, takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { doQuests, Quester } from "../questing/mod.ts";
import type { Trials } from "./playtest.ts";

const BOTS = 100;
const DAYS = 3;
/** Each day the bots play for this long, and the rest passes at the background's rate. */
const PLAY_MS = { quests: 50_000, selling: 15_000 } as const;
const TREES = 2;
const PAUSE_TICKS = 15;
const BUYERS = ["lumberjack", "innkeeper"];

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b), middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function* goTo(bot: Bot, place: string): Plan {
  yield* command(bot, `teleport ${place}`);
  yield* hold({}, 2 * PAUSE_TICKS);
}

/** It takes the price shown for as many as the buyer can pay for, as one who wants an empty pack would. */
function* sellAll(bot: Bot): Plan {
  const { view } = bot;
  const [buyer] = bot.sees("villager").sort((a, b) =>
    distance(bot.hero, a) - distance(bot.hero, b)
  );
  if (!buyer) return;
  view.ask({ kind: "market", to: "browse", body: buyer.id });
  yield* waitFor(() => view.shop, PAUSE_TICKS);
  for (const { good } of view.shop?.wants ?? []) {
    const { wants = [], purse = 0 } = view.shop ?? {},
      listing = wants.find((it) => it.good === good);
    const lots = listing?.totals.slice(0, listing.stock).filter((coin) => coin <= purse) ?? [];
    const coin = lots.at(-1);
    if (!coin) continue;
    view.ask({ kind: "market", to: "sell", good, count: lots.length, coin });
    yield* hold({}, PAUSE_TICKS);
  }
  view.ask({ kind: "market", to: "leave" });
}

function* selling(bot: Bot, village: string): Plan {
  yield* takeLeave(bot);
  yield* goTo(bot, village);
  yield* goTo(bot, "wood");
  for (let trees = 0; trees < TREES; trees++) {
    yield* harvest(bot, "tree");
    yield* gatherLoot(bot);
  }
  for (const trade of BUYERS) {
    yield* goTo(bot, village);
    yield* goTo(bot, trade);
    yield* sellAll(bot);
  }
}

function* questing(quester: Quester, village: string): Plan {
  yield* goTo(quester.bot, village);
  yield* doQuests(quester, { wantsMore: () => true });
}

export function crowdedPrices(
  { run, open, plan, length, note }: Trials,
): { unexplainedCoin: number } & Record<string, number> {
  return run("crowd", (sandbox) => {
    const { world } = sandbox.game,
      audit = new Audit(world),
      end = world.time + DAYS * TICKS_PER_DAY;
    const villages = plan.settlements.filter(({ rank }) => rank === "village");
    const crowd = Array.from({ length: Math.ceil(BOTS * length) }, (_, at) => {
      const name = `Seller${at}`, bot = sandbox.join(name).client;
      const village = villages[at % villages.length]?.centre.join(" ") ?? "home";
      bot.follow(goTo(bot, village));
      return { bot, village, quester: new Quester(bot, { whim: name }) };
    });
    const bots = crowd.map(({ bot }) => bot);
    for (let day = 0; day < DAYS; day++) {
      for (const { bot, quester, village } of crowd) bot.follow(questing(quester, village));
      sandbox.run(PLAY_MS.quests);
      for (const { bot, village } of crowd) bot.follow(selling(bot, village));
      sandbox.runUntil(() => bots.every((bot) => !bot.isBusy), PLAY_MS.selling);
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
    const quests = sandbox.events.filter((event) =>
      event.kind === "quest_ended" && event.succeeded
    );
    const markets = new Set(sales.map(({ settlement }) => settlement));
    const everything = [...markets].flatMap((settlement) =>
      Object.keys(marketsIn(control.records).get(settlement).rates)
        .map((good) => ratioOf(settlement, good))
    );
    note(
      `${bots.length} bots finished ${quests.length} quests, and made ${sales.length} sales in ` +
        `${markets.size} settlements.`,
    );
    return {
      busyPriceRatio: median(everything),
      soldGoodsPriceRatio: median(sales.map(({ settlement, good }) => ratioOf(settlement, good))),
      botQuests: quests.length,
      botSales: sales.length,
      unexplainedCoin: audit.check(),
    };
  }, { console: true });
}
