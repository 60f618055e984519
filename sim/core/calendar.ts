/** The world's time is counted in ticks, and stands still while nobody is online. */
export const TICKS_PER_SECOND = 60;
export const TICKS_PER_HOUR = 60 * TICKS_PER_SECOND;
export const TICKS_PER_DAY = 24 * TICKS_PER_HOUR;
export const TICKS_PER_SEASON = 14 * TICKS_PER_DAY;

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = typeof SEASONS[number];

export const TICKS_PER_YEAR = SEASONS.length * TICKS_PER_SEASON;

/** Time 0 is the founders' landing. Play opens on a spring morning, three centuries on. */
export const OPENING_TIME = 300 * TICKS_PER_YEAR + 8 * TICKS_PER_HOUR;

/** The hour of the day, from 0 up to 24, with its fraction. */
export function hourOf(time: number): number {
  return time % TICKS_PER_DAY / TICKS_PER_HOUR;
}

export function seasonOf(time: number): Season {
  return SEASONS[Math.floor(time / TICKS_PER_SEASON) % SEASONS.length] ?? "spring";
}

export function yearOf(time: number): number {
  return time / TICKS_PER_YEAR;
}

export function isNight(time: number): boolean {
  const hour = hourOf(time);
  return hour < 5 || hour >= 21;
}
