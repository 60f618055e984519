// A faction of a bot's own: founding it, recruiting, and laying siege.
import { COIN, distance, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { fight } from "../fighting.ts";
import { hold, waitFor } from "../footwork.ts";
import { accost, bringUp } from "../questing/conversing.ts";
import type { Quester } from "../questing/quester.ts";
import { journeyTo } from "../questing/striding.ts";
import { foesOf } from "../swordplay.ts";
import { actOn, MINUTE, press, read, rowsOn } from "./reading.ts";

const SIEGE_TICKS = 10 * MINUTE;

/** Leaves whatever it serves, if that is all that stands in the way, and puts in all its coin. */
export function* found(quester: Quester, name: string): Plan<boolean> {
  const { bot } = quester, front = { book: "factions", page: "" } as const;
  const own = (yield* read(bot, front)).tabs.find(({ label }) => label === "Yours");
  if (own) {
    yield* read(bot, { ...front, page: own.page });
    yield* press(bot, "leave");
    yield* read(bot, front);
  }
  if (!(yield* press(bot, "found", { name, banner: actOn(bot, "found")?.form?.banner }))) {
    return false;
  }
  yield* read(bot, { ...front, page: "treasury" });
  if (bot.holds(COIN) > 0) yield* press(bot, "deposit", { coin: bot.holds(COIN) });
  return true;
}

/** Brings up a topic with each villager whom it meets around a spot, until it has had enough. */
export function* canvass(
  quester: Quester,
  { isDone, talk }: { isDone(): boolean; talk(): Plan<unknown> },
): Plan {
  const { bot, whim } = quester, asked = new Set<number>(), { space, x, y } = bot.hero;
  const stray = (): number => whim.between(-16, 16) * TILE;
  while (!isDone()) {
    const [next] = bot.sees("villager").filter(({ id }) => !asked.has(id))
      .sort((a, b) => distance(bot.hero, a) - distance(bot.hero, b));
    if (next) {
      asked.add(next.id);
      if (yield* accost(quester, next.id)) yield* talk();
      if (bot.view.dialogue) yield* takeLeave(bot);
    } else {
      const going = { reach: 3 * TILE, mostTicks: 8 * TICKS_PER_SECOND };
      yield* journeyTo(quester, { space, x: x + stray(), y: y + stray() }, going);
    }
    yield* hold({}, 1);
  }
}

export function* recruit(quester: Quester, count: number): Plan {
  const { bot } = quester, until = quester.now + 2 * MINUTE;
  yield* canvass(quester, {
    isDone: () => quester.now > until || (bot.view.allegiance.retinue?.count ?? 0) >= count,
    *talk(): Plan {
      if (yield* bringUp(bot, ({ label }) => label === "Join me")) {
        yield* bringUp(bot, ({ label }) => label === "Take them on");
      }
    },
  });
}

/** On a holder's page, at its banner: how many would defend the place, if it can be taken at all. */
export function defendersHere({ bot }: Quester): number {
  const row = rowsOn(bot.view.scroll).find(({ acts }) => acts?.[0]?.key === "besiege");
  const isCapital = row?.acts?.[0]?.hindrance?.startsWith("No capital");
  return row && !isCapital ? Number(/(\d+) defender/.exec(row.text)?.[1]) : Infinity;
}

/** From the same page. Fights until the siege is over, one way or the other. */
export function* besiege(quester: Quester): Plan {
  const { bot } = quester, { view } = bot, { space, x, y } = bot.hero;
  const isOn = (): boolean => view.allegiance.plaques.some(({ tone }) => tone === "alarm");
  yield* press(bot, "war");
  if (!(yield* press(bot, "besiege"))) return;
  yield* waitFor(isOn, 2 * TICKS_PER_SECOND);
  view.ask({ kind: "order", order: "attack" });
  for (const until = quester.now + SIEGE_TICKS; isOn() && quester.now < until;) {
    if (foesOf(bot).length > 0) yield* fight(bot);
    else {yield* journeyTo(quester, { space, x, y }, {
        reach: 3 * TILE,
        mostTicks: TICKS_PER_SECOND,
      });}
    yield* hold({}, 1);
  }
}
