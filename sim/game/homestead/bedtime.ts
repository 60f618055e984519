import { hourOf, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";

export const BED_HOURS = { from: 18, until: 6 } as const;

export function isBedtime(time: number): boolean {
  const hour = hourOf(time);
  return hour >= BED_HOURS.from || hour < BED_HOURS.until;
}

export function ticksToMorning(time: number): number {
  return TICKS_PER_DAY - (time - BED_HOURS.until * TICKS_PER_HOUR) % TICKS_PER_DAY;
}
