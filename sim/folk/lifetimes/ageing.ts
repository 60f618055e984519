import { type Records, type Table, yearOf } from "../../core/mod.ts";
import { ageIn, type Person } from "../people.ts";
import type { Ledgers } from "../round.ts";

/** How many years of the calendar a host may make each year of age last. */
export const AGEING_YEARS = { least: 1, most: 100 } as const;

function pacesIn(records: Records): Table<"world", number> {
  return records.table("ageing");
}

/** Years of age in a year of the calendar. Births, weddings and deaths keep the same pace. */
export function paceOfLife(records: Records): number {
  return pacesIn(records).find("world") ?? 1;
}

export function slowAgeing(records: Records, yearsPerAge: number): void {
  if (paceOfLife(records) !== 1 / yearsPerAge) pacesIn(records).put("world", 1 / yearsPerAge);
}

/** From now on someone ages at the world's pace, from the age that they have reached. */
export function keepPace({ folk, time }: Ledgers, person: Readonly<Person>, pace: number): void {
  if ((person.ageing?.pace ?? 1) === pace) return;
  const year = yearOf(time);
  folk.people.edit(person.id).ageing = { year, age: ageIn(person, year), pace };
}
