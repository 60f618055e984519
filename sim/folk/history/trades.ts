import type { BuildingKind } from "../../land/plan.ts";
import type { Trade } from "../kinds.ts";
import { kinWorkOf } from "../life/household.ts";
import { ADULT_YEARS } from "../people.ts";
import type { Hearth, Past, Soul, Stead } from "./past.ts";
import { bestOf, isAtLeast } from "./reckoning.ts";

/** Land with less of a resource than this keeps nobody who lives off it. */
const POOR_LAND = 0.2;
/** A child keeps to the family's trade unless another is this many times more wanted. */
const LOYALTY = 1.8;

/** The buildings that go with an office, and not with a trade that anyone may take up. */
export function isSeat({ worksAt }: Trade): boolean {
  return worksAt === "keep" || worksAt === "hall";
}

export function tradeAt({ trades }: Past, building: BuildingKind): Trade {
  const trade = trades.find(({ worksAt }) => worksAt === building);
  if (!trade) throw new Error(`The lore has no trade that works at a ${building}.`);
  return trade;
}

/** The households of a trade that each of a settlement's people gives work to. */
function demandFor(trade: Trade, stead: Stead): number {
  const { serves, livesOff, needsWater, leastRank } = trade, { riches, water } = stead.prospect;
  if (!serves || isSeat(trade) || !isAtLeast(stead, leastRank) || needsWater && !water) return 0;
  if (!livesOff) return 1 / serves;
  return riches[livesOff] < POOR_LAND ? 0 : 2 * riches[livesOff] / serves;
}

function countTrades({ hearths }: Stead): Map<Trade, number> {
  const counts = new Map<Trade, number>();
  for (const { trade } of hearths) counts.set(trade, (counts.get(trade) ?? 0) + 1);
  return counts;
}

function isEssential({ alwaysIn }: Trade, stead: Stead): boolean {
  return alwaysIn !== null && isAtLeast(stead, alwaysIn);
}

/** What a new household takes up: what the settlement most lacks, or else what it was bred to. */
export function chooseTrade(past: Past, stead: Stead, bredTo: Trade | null): Trade {
  const counts = countTrades(stead);
  const chosen = bestOf(past.trades, (trade) => {
    const demand = demandFor(trade, stead);
    if (demand === 0) return -Infinity;
    const pull = trade === bredTo ? LOYALTY : 0.6 + 0.8 * past.random.next();
    return pull * demand / ((counts.get(trade) ?? 0) + 0.5);
  });
  return chosen ?? tradeAt(past, "house");
}

/** Sets the newest household that can be spared to each trade that a settlement must have. */
export function fillEssentialTrades(past: Past, stead: Stead): void {
  const counts = countTrades(stead);
  const canBeSpared = ({ trade }: Hearth): boolean =>
    !isSeat(trade) && (!isEssential(trade, stead) || (counts.get(trade) ?? 0) > 1);
  for (const trade of past.trades) {
    if (counts.has(trade) || isSeat(trade) || !isEssential(trade, stead)) continue;
    const hearth = stead.hearths.findLast(canBeSpared);
    if (!hearth) return;
    counts.set(hearth.trade, (counts.get(hearth.trade) ?? 0) - 1).set(trade, 1);
    hearth.trade = trade;
  }
}

/** A head follows the household's trade, and its other grown members the work that goes with it. */
export function workOf({ person, hearth }: Soul, year: number): string | null {
  if (year - person.born < ADULT_YEARS) return null;
  const isHead = hearth.members[0]?.person === person && !hearth.late;
  return isHead ? hearth.trade.id : kinWorkOf(person, hearth.trade);
}
