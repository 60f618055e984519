import { Bot, type Plan } from "../../sim/bot/bot.ts";
import { gatherLoot, harvest } from "../../sim/bot/errands.ts";
import { hold } from "../../sim/bot/footwork.ts";
import { doQuests } from "../../sim/bot/questing/career.ts";
import { Quester } from "../../sim/bot/questing/quester.ts";
import { journeyTo } from "../../sim/bot/questing/striding.ts";
import { COIN, isWithin, type QuestId, TICKS_PER_SECOND, TILE } from "../../sim/core/mod.ts";
import { Claims, type Pair } from "./claims.ts";

/** A trade that is lost must not look like the one before it, or the one before that. */
const BALANCES_AVOIDED = 3;

/** What one bot does between two kills, and how it notes what it has been told. */
export interface Calling {
  plan(quester: Quester): Plan;
  note(bot: Bot): void;
}

export function gatherer(name: string, claims: Claims): Calling {
  const pack = new Map<string, number>();
  claims.packs.set(name, pack);
  let isFirst = true;
  return {
    *plan(quester): Plan {
      const { bot } = quester, wood = bot.view.landmarks.find(({ kind }) => kind === "wood");
      while (true) {
        if (bot.sees("loot").length > 0) yield* gatherLoot(bot);
        const isCut = (yield* harvest(bot, "tree")) ?? (yield* harvest(bot, "bush"));
        if (!isCut && wood) {
          yield* journeyTo(quester, wood.spot, {
            reach: 3 * TILE,
            mostTicks: 2 * TICKS_PER_SECOND,
          });
        }
        yield* hold({}, 1);
      }
    },
    note({ view: { goods } }): void {
      // Coin is left out, since a fall drops it.
      for (const { good, count } of goods ?? []) {
        if (good === COIN || count <= (pack.get(good) ?? 0)) continue;
        pack.set(good, count);
        if (!isFirst) claims.pickups++;
      }
      isFirst &&= goods === null;
    },
  };
}

export function quester(name: string, claims: Claims): Calling {
  const done = new Set<QuestId>();
  claims.questsDone.set(name, done);
  return {
    plan: (quester) => doQuests(quester, { wantsMore: () => true }),
    note({ view }): void {
      for (const { id, state, isChapter } of view.journal) {
        if (state === "done" && !isChapter) done.add(id);
      }
    },
  };
}

/** `side` is its place in the pair. */
export function trader(pair: Pair, { side, claims }: { side: 0 | 1; claims: Claims }): Calling {
  const partner = pair.names[side === 0 ? 1 : 0];
  return {
    *plan(quester): Plan {
      const { bot } = quester,
        square = bot.view.landmarks.find(({ kind }) => kind === "settlement");
      while (true) {
        const isAway = square && !isWithin(bot.hero, square.spot, 2.5 * TILE);
        if (isAway) {
          yield* journeyTo(quester, square.spot, {
            reach: 2 * TILE,
            mostTicks: 2 * TICKS_PER_SECOND,
          });
        } else if (bot.view.fellows.trade) bargain(quester, { pair, side });
        // Two invitations that cross are an agreement.
        else if (bot.sees("hero").some(({ name }) => name === partner)) {
          bot.view.ask({ kind: "fellows", to: "invite", name: partner, occasion: "trade" });
        }
        yield* hold({}, TICKS_PER_SECOND / 4);
      }
    },
    note(bot): void {
      const balance = side === 0 ? bot.holds(COIN) : pair.coin - bot.holds(COIN);
      if (bot.view.goods === null || balance !== pair.pending) return;
      pair.balances.push(balance);
      pair.pending = null;
      claims.trades++;
    },
  };
}

function bargain({ bot, whim }: Quester, { pair, side }: { pair: Pair; side: 0 | 1 }): void {
  const { trade } = bot.view.fellows, { balances, coin } = pair, balance = balances.at(-1) ?? 0;
  if (!trade || trade.yours.hasAgreed) return;
  if (trade.yours.goods.length + trade.theirs.goods.length > 0) {
    return bot.view.ask({ kind: "fellows", to: "agree", version: trade.version });
  }
  const fresh = Array.from({ length: coin + 1 }, (_, share) => share).filter((share) =>
    !balances.slice(-BALANCES_AVOIDED).includes(share)
  );
  pair.pending ??= whim.pick(fresh);
  const count = side === 0 ? balance - pair.pending : pair.pending - balance;
  // Laying is by difference, so it waits until the last that it laid has been shown.
  if (count > 0 && laidIn.get(bot) !== trade.id) {
    bot.view.ask({ kind: "fellows", to: "lay", good: COIN, count });
  }
  laidIn.set(bot, trade.id);
}

const laidIn = new WeakMap<Bot, number>();
