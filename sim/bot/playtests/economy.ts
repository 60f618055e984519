/** Twenty years with no player, a road that is cut, a village's day, and a crowd that sells. */
import {
  countOf,
  type SettlementId,
  type Stock,
  TICKS_PER_DAY,
  TICKS_PER_SEASON,
  TICKS_PER_YEAR,
} from "../../core/mod.ts";
import {
  blockRoad,
  budgetOf,
  coinageIn,
  hardshipOf,
  homesIn,
  priceOf,
  purseOf,
  roadsOf,
  supplyOf,
} from "../../folk/economy/mod.ts";
import { Audit, countCoin } from "../../game/audit.ts";
import { Background } from "../../game/background.ts";
import type { World } from "../../game/world.ts";
import { command } from "../errands.ts";
import { crowdedPrices, median } from "./economy_crowd.ts";
import type { Playtest, Trials } from "./playtest.ts";

const YEARS = 20;
const WEEK_TICKS = 7 * TICKS_PER_DAY;
/** How long carts run before one of their roads is chosen, and how many places are cut off in turn. */
const CUTS = { afterTicks: 2 * TICKS_PER_SEASON, settlements: 5 } as const;
const HOUR_MS = 60_000;

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

function livingIn({ folk }: World): number {
  return folk.people.values().reduce((sum, { died }) => sum + Number(died === null), 0);
}

/** The ends and middles of the chains of trades: grain to bread, ore to tools and trees to carts. */
const CHAINS = ["grain", "flour", "bread", "ore", "iron", "tools", "boards", "cart"];

/** What the targets do not ask: whether people eat, coin goes round and every chain still runs. */
function wellBeing(world: World, note: Trials["note"]): Record<string, number> {
  const { plan: { settlements }, folk, records } = world;
  const homes = settlements.flatMap(({ id }) => homesIn(world, id));
  const purses = homes.map((id) => purseOf(folk.households.get(id))).sort((a, b) => b - a);
  const fills = CHAINS.map((good) => {
    const supplies = settlements.map(({ id }) => supplyOf(world, id, good));
    return sum(supplies.map(({ held }) => held)) / sum(supplies.map(({ wanted }) => wanted));
  });
  note(
    `Held over wanted: ${CHAINS.map((good, at) => `${good} ${fills[at]?.toFixed(2)}`).join(", ")}.`,
  );
  note(`Coin: ${JSON.stringify(countCoin(world))}`);
  note(`Sources and sinks: ${JSON.stringify(Object.fromEntries(coinageIn(records).entries()))}`);
  return {
    hungryShare: homes.filter((id) => hardshipOf(records, id)?.food).length / homes.length,
    richestTenthShare: sum(purses.slice(0, Math.ceil(purses.length / 10))) / sum(purses),
    leastChainFill: Math.min(...fills.filter(Number.isFinite)),
  };
}

function unattendedYears({ open, length, note }: Trials): Record<string, number> {
  const world = open(), background = new Background(world), audit = new Audit(world);
  const began = world.time, people = livingIn(world), bread: number[][] = [];
  let births = 0, deliveries = 0;
  world.events.listen((event) => {
    if (event.kind === "person_born") births++;
    if (event.kind === "caravan_arrived" && event.sold.length > 0) deliveries++;
  });
  for (let year = 0; year < Math.max(2, Math.round(YEARS * length)); year++) {
    const prices: number[] = [];
    for (let ticks = 0; ticks < TICKS_PER_YEAR; ticks += WEEK_TICKS) {
      background.runTicks(WEEK_TICKS);
      prices.push(...world.plan.settlements.map(({ id }) => priceOf(world, id, "bread")));
      audit.check();
    }
    bread.push(prices);
  }
  return {
    years: (world.time - began) / TICKS_PER_YEAR,
    populationRatio: livingIn(world) / people,
    birthsOverPopulation: births / people,
    deliveries,
    priceRatio: median(bread.at(-1) ?? []) / median(bread[0] ?? []),
    unexplainedCoin: audit.check(),
    ...wellBeing(world, note),
  };
}

/**
 * Of the goods that most homes want and nobody there makes, the one of which carts both bring most
 * in its leanest week and keep most in stock. One that is sold out even with the road open, or
 * that carts bring only now and then, could show nothing in a week.
 */
function chiefImport(
  world: World,
  settlement: SettlementId,
  weeks: Stock[],
): { good: string; reliance: number } | undefined {
  const homes = homesIn(world, settlement);
  const made = homes.flatMap((id) => budgetOf(world, id).workers)
    .flatMap(({ jobs }) => jobs.map(({ line }) => line.good));
  return [...new Set(weeks.flatMap(Object.keys))].filter((good) => !made.includes(good))
    .map((good) => {
      const count = Math.min(...weeks.map((week) => countOf(week, good)));
      const { held, wanted } = supplyOf(world, settlement, good);
      return { good, reliance: wanted < homes.length ? 0 : Math.min(count, held) / wanted };
    })
    .sort((a, b) => b.reliance - a.reliance)[0];
}

/** The settlements are chosen by their past imports, before any road is cut. */
export function cutRoadPriceRatio({ open, note }: Pick<Trials, "open" | "note">): number {
  const control = open(), background = new Background(control);
  const brought = new Map<SettlementId, Stock[]>(), began = control.time;
  const noWeeks = (): Stock[] => Array.from({ length: CUTS.afterTicks / WEEK_TICKS }, () => ({}));
  control.events.listen((event) => {
    if (event.kind !== "caravan_arrived") return;
    const weeks = brought.get(event.to) ?? noWeeks();
    const stock = weeks[Math.floor((control.time - began) / WEEK_TICKS)] ?? {};
    for (const { good, count } of event.sold) stock[good] = countOf(stock, good) + count;
    brought.set(event.to, weeks);
  });
  background.runTicks(CUTS.afterTicks);
  const cuts = [...brought].flatMap(([settlement, weeks]) => {
    const chief = chiefImport(control, settlement, weeks);
    return chief ? [{ settlement, ...chief, roads: roadsOf(control.plan, settlement) }] : [];
  }).sort((a, b) => b.reliance - a.reliance).slice(0, CUTS.settlements);
  const cutOff = cuts.map(({ settlement, good, roads }) => {
    const world = open(control.records.all());
    for (const road of roads) blockRoad(world.records, road, world.time + WEEK_TICKS);
    new Background(world).runTicks(WEEK_TICKS);
    return priceOf(world, settlement, good);
  });
  background.runTicks(WEEK_TICKS);
  return median(cuts.map(({ settlement, good, roads }, at) => {
    const price = cutOff[at] ?? 0, usual = priceOf(control, settlement, good);
    const { name } = control.folk.settlements.get(settlement);
    note(
      `${name}, ${roads.length} road(s) cut: ${good} at ${price.toFixed(2)}, against ${
        usual.toFixed(2)
      }.`,
    );
    return price / usual;
  }));
}

/** A bot stands where it was born, and the bodies around it are counted after an hour of play. */
function rollCalls({ run, note }: Trials): Record<string, number> {
  return run("day", (sandbox) => {
    const bot = sandbox.join("Watcher").client;
    const [morning, night] = [11, 2].map((hour) => {
      sandbox.play(bot, command(bot, `time ${hour - 1}`));
      sandbox.run(HOUR_MS);
      note(`At ${hour}:00: ${JSON.stringify(sandbox.game.rollCall())}`);
      return sandbox.game.rollCall();
    });
    return {
      asleepAtTwo: night ? night.inOwnBeds / night.people : 0,
      workingAtEleven: morning ? morning.atWorkplaces / morning.workers : 0,
    };
  }, { console: true });
}

export const ECONOMY: Playtest = {
  play(trials): Record<string, number> {
    const years = trials.time("The unattended years", () => unattendedYears(trials));
    const crowd = trials.time("The crowd", () => crowdedPrices(trials));
    return {
      ...years,
      ...crowd,
      unexplainedCoin: (years.unexplainedCoin ?? 0) + crowd.unexplainedCoin,
      cutRoadPriceRatio: cutRoadPriceRatio(trials),
      ...rollCalls(trials),
    };
  },
};
