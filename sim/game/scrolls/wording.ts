import {
  seasonOf,
  TICKS_PER_DAY,
  TICKS_PER_SEASON,
  TICKS_PER_SECOND,
  yearOf,
} from "../../core/mod.ts";
import { capitalised, pluralOf } from "../../lore/mod.ts";

export function counted(count: number, one: string): string {
  return `${count} ${count === 1 ? one : pluralOf(one)}`;
}

/** Of the game's calendar, rounded up. */
export function daysOf(ticks: number): string {
  return counted(Math.ceil(ticks / TICKS_PER_DAY), "day");
}

/** By the player's own clock, rounded up, since that is what they will wait by. */
export function waitOf(ticks: number): string {
  const seconds = 5 * Math.max(1, Math.ceil(ticks / TICKS_PER_SECOND / 5));
  const minutes = Math.ceil(seconds / 60);
  if (seconds < 60) return counted(seconds, "second");
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.ceil(minutes / 60), "hour");
}

/** "Spring 3, 300". */
export function dateOf(time: number): string {
  const day = Math.floor(time % TICKS_PER_SEASON / TICKS_PER_DAY) + 1;
  return `${capitalised(seasonOf(time))} ${day}, ${Math.floor(yearOf(time))}`;
}
