import {
  hourOf,
  type Records,
  SEASONS,
  type SettlementId,
  TICKS_PER_DAY,
  TICKS_PER_YEAR,
} from "../../core/mod.ts";
import type { Person } from "../../folk/people.ts";
import { type Faith, faithOfPerson, type HolyDay, shrineAt } from "./faith.ts";
import { DAYS_IN_A_SEASON } from "./written.ts";

export const FEAST_HOURS = { from: 14, until: 21 } as const;
const DAYS_IN_A_YEAR = TICKS_PER_YEAR / TICKS_PER_DAY;

/** 0 on the day itself. */
export function daysUntil({ season, day }: HolyDay, time: number): number {
  const today = Math.floor(time % TICKS_PER_YEAR / TICKS_PER_DAY);
  const then = SEASONS.indexOf(season) * DAYS_IN_A_SEASON + day - 1;
  return (then - today + DAYS_IN_A_YEAR) % DAYS_IN_A_YEAR;
}

/** The feast that a faith is holding at its shrines at this hour, if any. */
export function feastOf({ holyDays }: Readonly<Faith>, time: number): HolyDay | undefined {
  const hour = hourOf(time);
  if (hour < FEAST_HOURS.from || hour >= FEAST_HOURS.until) return;
  return holyDays.find((holyDay) => daysUntil(holyDay, time) === 0);
}

/** Someone's faith, if it has a shrine where they live. */
export function faithAtHome(
  records: Records,
  { person, settlement }: { person: Readonly<Person>; settlement: SettlementId },
): Readonly<Faith> | undefined {
  const faith = faithOfPerson(records, person);
  return faith && shrineAt(records, { settlement, faith: faith.id }) && faith;
}
