import { OPENING_TIME, type Season, seasonOf, TICKS_PER_HOUR } from "./calendar.ts";
import { hashPoint, scramble } from "./random.ts";
import type { Tile } from "./space.ts";

export const WEATHERS = ["clear", "cloud", "rain", "storm", "snow"] as const;
export type Weather = typeof WEATHERS[number];

/** Whether it drives people indoors. */
export function isWet(weather: Weather): boolean {
  return weather === "rain" || weather === "storm";
}

export interface Climate {
  tile: Tile;
  /** From 0 on the coldest land to 1 on the hottest. */
  heat: number;
  /** From 0 to 1, with a half for the land's average. */
  rain: number;
}

/** The weather changes only on these strokes, so that no spell is shorter. */
const SPELL_HOURS = 2;
/** A front is about this wide and lasts about this long, as it drifts east. */
const FRONT = { tiles: 640, hours: 9, tilesPerHour: 24 } as const;
const FAIR_OPENING_HOURS = 6;

/** The dampness, from 0 to 1, at which each weather sets in. */
const SETS_IN = { cloud: 0.52, rain: 0.68, storm: 0.83 } as const;
const SEASONS_DAMP: Readonly<Record<Season, number>> = {
  spring: 0,
  summer: -0.04,
  autumn: 0.04,
  winter: 0.04,
};
const CLIMATES_DAMP = 0.16;
/** What falls is snow where the heat is below this. */
const FREEZING_HEAT: Readonly<Record<Season, number>> = {
  spring: 0.08,
  summer: 0,
  autumn: 0.12,
  winter: 0.85,
};

function blend(at: number, valueAt: (whole: number) => number): number {
  const whole = Math.floor(at), part = at - whole, eased = part * part * (3 - 2 * part);
  return valueAt(whole) * (1 - eased) + valueAt(whole + 1) * eased;
}

/** The weather that nature sends. Without the salt, nobody can tell what is coming. */
export function naturalWeather(time: number, climate: Climate, salt: number): Weather {
  if (time < OPENING_TIME + FAIR_OPENING_HOURS * TICKS_PER_HOUR) return "clear";
  const hours = Math.floor((time - OPENING_TIME) / TICKS_PER_HOUR / SPELL_HOURS) * SPELL_HOURS;
  const { tile: [x, y], heat, rain } = climate, season = seasonOf(time);
  const east = (x - hours * FRONT.tilesPerHour) / FRONT.tiles, south = y / FRONT.tiles;
  const front = blend(
    hours / FRONT.hours,
    (age) =>
      blend(south, (row) => blend(east, (column) => hashPoint(column, row, scramble(salt + age)))),
  );
  const damp = front + SEASONS_DAMP[season] + (rain - 0.5) * CLIMATES_DAMP;
  if (damp < SETS_IN.cloud) return "clear";
  if (damp < SETS_IN.rain) return "cloud";
  if (heat < FREEZING_HEAT[season]) return "snow";
  return damp < SETS_IN.storm ? "rain" : "storm";
}
