import { countOf, type HouseholdId, takeGoods } from "../core/mod.ts";
import type { Trade } from "./kinds.ts";
import type { Folk } from "./people.ts";

type Trades = ReadonlyMap<string, Trade>;

/** A household feels short of a good until it holds enough for this many days of work. */
const DAYS_IN_STORE = 4;

/** The trades of a household's living workers, once for each worker. */
function tradesIn(folk: Folk, household: HouseholdId, trades: Trades): Trade[] {
  return folk.households.get(household).members.flatMap((member) => {
    const { trade, died } = folk.people.get(member);
    return (trade !== null && died === null && trades.get(trade)) || [];
  });
}

interface Want {
  household: HouseholdId;
  good: string;
  trades: Trades;
}

/** How many of a good a household likes to hold. */
export function storeWanted(folk: Folk, { household, good, trades }: Want): number {
  return tradesIn(folk, household, trades)
    .flatMap((trade) => trade.needsPerDay)
    .reduce((sum, need) => need.good === good ? sum + need.count * DAYS_IN_STORE : sum, 0);
}

/** How many more it wants, or 0 if it has enough. */
export function shortageOf(folk: Folk, want: Want): number {
  const held = countOf(folk.households.get(want.household).stock, want.good);
  return Math.max(0, storeWanted(folk, want) - held);
}

/** Each worker who has what the day's work needs uses it up and is paid for it. */
export function workOneDay(folk: Folk, household: HouseholdId, trades: Trades): void {
  for (const { needsPerDay } of tradesIn(folk, household, trades)) {
    const { stock } = folk.households.edit(household);
    if (needsPerDay.some(({ good, count }) => countOf(stock, good) < count)) continue;
    for (const need of needsPerDay) takeGoods(stock, need);
  }
}
