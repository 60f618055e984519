import {
  seasonOf,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
  yearOf,
} from "../../core/mod.ts";
import { capitalised, pluralOf } from "../../lore/mod.ts";

export function counted(count: number, one: string): string {
  return `${count} ${count === 1 ? one : pluralOf(one)}`;
}

/** Of the game's time, rounded up. */
export function spanOf(ticks: number): string {
  if (ticks < TICKS_PER_HOUR * 5 / 6) {
    return counted(10 * Math.max(1, Math.ceil(6 * ticks / TICKS_PER_HOUR)), "minute");
  }
  const hours = Math.max(1, Math.ceil(ticks / TICKS_PER_HOUR));
  return hours < 48 ? counted(hours, "hour") : counted(Math.ceil(ticks / TICKS_PER_DAY), "day");
}

/** "Spring 3, 300". */
export function dateOf(time: number): string {
  const day = Math.floor(time % TICKS_PER_SEASON / TICKS_PER_DAY) + 1;
  return `${capitalised(seasonOf(time))} ${day}, ${Math.floor(yearOf(time))}`;
}
