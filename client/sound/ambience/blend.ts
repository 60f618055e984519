import type { BedName, CallName } from "../../../content/art/ambience.ts";
import type { Weather } from "../../../sim/core/weather.ts";
import type { Biome } from "../../../sim/land/plan.ts";
import type { Surroundings } from "../surroundings.ts";

export interface Blend {
  /** How loud each is, from 0 to 1. */
  beds: Partial<Record<BedName, number>>;
  /** How many times a minute each comes. */
  calls: Partial<Record<CallName, number>>;
}

const WIND: Readonly<Record<Weather, number>> = {
  clear: 0.2,
  cloud: 0.3,
  rain: 0.3,
  snow: 0.5,
  storm: 0.85,
};
const RAIN: Readonly<Partial<Record<Weather, number>>> = { rain: 0.7, storm: 1 };

/** How much more wind each has, how much leaf, and how much life. */
const LANDS: Readonly<Record<Biome, [wind: number, leaves: number, life: number]>> = {
  meadow: [0, 0.2, 1],
  forest: [-0.08, 1, 1.4],
  taiga: [0, 0.7, 0.7],
  marsh: [0, 0.4, 0.6],
  highland: [0.3, 0, 0.4],
  steppe: [0.2, 0.3, 0.8],
  moor: [0.25, 0.1, 0.5],
  tundra: [0.35, 0, 0],
  barrens: [0.3, 0, 0],
};

/** The share of the weather that is heard under a roof, and the most of the rest. */
const THROUGH_WALLS = 0.7;

/** What is to be heard in a place, at an hour, in a season and a weather. */
export function blendOf(around: Surroundings | null): Blend {
  if (!around) return { beds: {}, calls: {} };
  const { site, shelter, weather, near } = around;
  if (site) {
    return {
      beds: heard({ hum: 1, hearth: near.fire * 0.7, wind: site === "fortress" ? 0.3 : 0 }),
      calls: heard({ drip: (site === "dungeon" ? 14 : 4) + 12 * near.water, grit: 2 }),
    };
  }
  if (!shelter) return outdoors(around);
  const beds = {
    wind: WIND[weather] * THROUGH_WALLS,
    rain: RAIN[weather] ?? 0,
    hearth: near.fire,
    murmur: near.folk * (shelter === "inn" ? 1 : 0.4),
  };
  return { beds: heard(beds), calls: {} };
}

function outdoors({ weather, biome, season, hour, isNight, town, near }: Surroundings): Blend {
  const [wind, leaves, life] = LANDS[biome], rain = RAIN[weather] ?? 0;
  const isWinter = season === "winter", isFair = rain === 0 && weather !== "snow";
  const astir = isFair && !isWinter ? life * (town ? 0.5 : 1) : 0;
  const birds = isNight ? 0 : astir * (hour < 8 ? 2 : hour > 19 ? 0.5 : 1);
  const isWooded = leaves > 0.5, wetness = biome === "marsh" ? 1 : near.sea ? 0 : near.water / 4;
  return {
    beds: heard({
      wind: Math.min(1, WIND[weather] + wind + (isWinter ? 0.1 : 0)),
      leaves: isWinter || rain ? 0 : leaves,
      rain,
      river: near.sea ? 0 : near.water * (biome === "marsh" ? 0.3 : 1),
      surf: near.sea,
      murmur: town ? near.folk : 0,
      hearth: near.fire,
      crickets: isNight || hour >= 20 ? Math.min(1, astir * (season === "summer" ? 1.4 : 1)) : 0,
    }),
    calls: heard({
      thrush: 3 * birds,
      finch: (isWooded ? 3 : 1.5) * birds,
      tit: isWooded && !isNight && isFair ? 2 : birds,
      lark: isWooded ? 0 : 3 * birds,
      cuckoo: isWooded && season === "spring" ? birds / 2 : 0,
      crow: isNight || rain ? 0 : isWinter || season === "autumn" || life < 0.6 ? 1.5 : 0,
      gull: isNight ? 0 : 5 * near.sea,
      owl: isNight && isFair ? isWooded ? 3 : 1.5 * life : 0,
      frog: isWinter || weather === "snow" ? 0 : wetness * (isNight ? 26 : 10),
    }),
  };
}

function heard<Name extends string>(all: Record<Name, number>): Partial<Record<Name, number>> {
  const entries = Object.entries<number>(all).filter(([, amount]) => amount > 0);
  return Object.fromEntries(entries) as Partial<Record<Name, number>>;
}
