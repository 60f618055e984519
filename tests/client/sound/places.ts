import type { Surroundings } from "../../../client/sound/surroundings.ts";

/** A meadow at noon on a fine spring day, but for what is said. */
export function around(
  { near, ...more }: Partial<Omit<Surroundings, "near">> & {
    near?: Partial<Surroundings["near"]>;
  } = {},
): Surroundings {
  return {
    town: null,
    shelter: null,
    site: null,
    biome: "meadow",
    season: "spring",
    hour: more.isNight ? 23 : 12,
    isNight: false,
    weather: "clear",
    lightning: null,
    near: { water: 0, sea: 0, fire: 0, folk: 0, ...near },
    boss: null,
    unease: 0,
    isFallen: false,
    ...more,
  };
}
