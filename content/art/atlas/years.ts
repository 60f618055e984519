import { CENSUS_YEARS } from "../../../sim/folk/people.ts";
import type { Seat } from "../../../sim/game/geography.ts";
import { type Rank, RANKS } from "../../../sim/land/mod.ts";

/** The fewest people that a settlement is drawn with, for each of `RANKS`. */
const LEAST_PEOPLE = [0, 60, 180, 180];

export function isLivingIn({ founded, abandoned }: Seat, year: number): boolean {
  return Math.floor(founded) <= year && (abandoned === null || year < Math.floor(abandoned));
}

export function peopleIn({ census }: Seat, year: number): number {
  const decade = Math.min(year / CENSUS_YEARS, census.length - 1), before = Math.floor(decade);
  const from = census[before] ?? 0;
  return from + ((census[before + 1] ?? from) - from) * (decade - before);
}

/** Its size in a year, as a share of what it came to. */
export function growthIn(seat: Seat, year: number): number {
  return Math.min(1, (peopleIn(seat, year) + 1) / ((seat.census.at(-1) ?? 0) + 1));
}

/** Only its last rank is on record, so an earlier one is judged from its people. */
export function rankIn(seat: Seat, year: number): Rank {
  if (seat.abandoned === null && growthIn(seat, year) > 0.8) return seat.rank;
  const earned = LEAST_PEOPLE.findLastIndex((least) => peopleIn(seat, year) >= least);
  const most = seat.abandoned === null ? seat.rank : "town";
  return RANKS[Math.min(earned, RANKS.indexOf(most))] ?? "hamlet";
}

export function holderIn({ holders }: Seat, year: number): string | undefined {
  return (holders.findLast(({ from }) => Math.floor(from) <= year) ?? holders[0])?.nation;
}
