import { addGoods, countOf, type Range } from "../../core/mod.ts";
import type { Ledgers } from "../round.ts";
import { openHouses } from "./houses.ts";
import { postRates, setUpStalls } from "./market.ts";

/** Percentages of a full store. What nobody there makes comes by road, and is often short. */
const FILLS: Record<"local" | "imported" | "shelf" | "barn", Range> = {
  local: { least: 55, most: 100 },
  imported: { least: 10, most: 100 },
  shelf: { least: 50, most: 100 },
  barn: { least: 30, most: 50 },
};

/** Stocks a new world's households with all that their trades do not say they start with. */
export function openMarkets(ledgers: Ledgers): void {
  const random = ledgers.seed.stream("stores");
  for (const { id } of ledgers.plan.settlements) {
    const houses = openHouses(ledgers, id);
    const jobs = houses.flatMap(({ budget }) => budget.workers).flatMap(({ jobs }) => jobs);
    const made = new Set(jobs.map(({ line }) => line.good));
    const reaped = new Set(jobs.filter(({ job }) => job.seasons).map(({ line }) => line.good));
    for (const { budget, stock } of houses) {
      const given = budget.workers[0]?.trade.startsWith.map(({ good }) => good) ?? [];
      for (const { good, keeps, shelf } of budget.lines) {
        if (given.includes(good)) continue;
        const store = shelf > 0
          ? 100
          : random.within(made.has(good) ? FILLS.local : FILLS.imported);
        const wares = random.within(reaped.has(good) ? FILLS.barn : FILLS.shelf);
        const count = Math.round((keeps * store + shelf * wares) / 100);
        addGoods(stock, { good, count: Math.max(0, count - countOf(stock, good)) });
      }
    }
    postRates(ledgers, id, { stalls: setUpStalls(ledgers, houses), lacks: {} });
  }
}
