import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  hashPoint,
  type PersonId,
  type Records,
  type Season,
  seasonOf,
  type Stock,
  takeGoods,
  yearOf,
} from "../../core/mod.ts";
import { BLESSED_YIELD, blessingsIn } from "../blessings.ts";
import { isUnderArms } from "../under_arms.ts";
import type { Round } from "../round.ts";
import { absenceOf, isLaidUp } from "../troubles/trouble.ts";
import type { Worker } from "./budgets.ts";
import { dayOf, dueOn, type House } from "./houses.ts";

const ILL_EQUIPPED_YIELD = 2 / 3;
/** Each settlement's harvests are this much better or worse from year to year. */
const HARVEST = { least: 0.6, most: 1.3 } as const;

export function isFit(records: Records, person: PersonId): boolean {
  return !isLaidUp(records, person) && !absenceOf(records, person) && !isUnderArms(records, person);
}

function hasAll(stock: Readonly<Stock>, amounts: readonly Amount[]): boolean {
  for (const { good, count } of amounts) if (countOf(stock, good) < count) return false;
  return true;
}

/** A harvest in season, or else whichever job that can be done has the barest shelf. */
function chooseJob(
  { jobs }: Worker,
  stock: Readonly<Stock>,
  season: Season,
): Worker["jobs"][0] | null {
  let best: Worker["jobs"][0] | null = null, leastFill = 1;
  for (const each of jobs) {
    const { job, line } = each, fill = countOf(stock, line.good) / (line.keeps + line.shelf);
    if (job.seasons) {
      if (fill < 1 && job.seasons.includes(season)) return each;
    } else if (fill < leastFill && hasAll(stock, job.from)) [best, leastFill] = [each, fill];
  }
  return best;
}

/** Says whether the worker still has all that the trade wears out. */
function wear({ trade, person }: Worker, stock: Stock, day: number): boolean {
  let isEquipped = true;
  for (const { good, lastsDays } of trade.wearsOut) {
    if (countOf(stock, good) === 0) isEquipped = false;
    else if (good !== COIN && dueOn(day + person, 1 / lastsDays)) {
      takeGoods(stock, { good, count: 1 });
    }
  }
  return isEquipped;
}

/** No trade makes or uses up coin, whatever its lore says. */
function change(stock: Stock, { good, count }: Amount, times: number): void {
  if (good !== COIN) addGoods(stock, { good, count: Math.ceil(count * times) });
}

/** Books a day's work, and gives those who were at it and so have earned their shares. */
export function workOneDay(
  round: Round,
  houses: readonly House[],
): { house: House; worker: Worker }[] {
  const { records, time, settlement, seed } = round, day = dayOf(time), season = seasonOf(time);
  const weather = hashPoint(settlement, Math.floor(yearOf(time)), seed.salt("harvests"));
  const blessed = blessingsIn(records).find(settlement);
  const harvest = HARVEST.least + (HARVEST.most - HARVEST.least) * weather;
  const busy: { house: typeof houses[number]; worker: Worker }[] = [];
  for (const house of houses) {
    const { stock } = house;
    for (const worker of house.budget.workers) {
      if (!isFit(records, worker.person)) continue;
      const { needsPerDay, fetches } = worker.trade;
      const pace = wear(worker, stock, day) ? 1 : ILL_EQUIPPED_YIELD;
      if (!hasAll(stock, needsPerDay)) {
        for (const amount of fetches) change(stock, amount, 1);
        continue;
      }
      for (const amount of needsPerDay) change(stock, amount, -1);
      busy.push({ house, worker });
      const job = chooseJob(worker, stock, season)?.job;
      if (!job) continue;
      for (const amount of job.from) change(stock, amount, -1);
      const grace = blessed?.includes(job.makes.good) ? BLESSED_YIELD : 1;
      change(stock, job.makes, (job.seasons ? pace * harvest : pace) * grace);
    }
  }
  return busy;
}
