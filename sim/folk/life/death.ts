import type { Random } from "../../core/mod.ts";
import type { Fate } from "../annal_kinds.ts";
import { ADULT_YEARS, ELDER_YEARS } from "../people.ts";
import type { Namer } from "./naming.ts";

const OLDEST_YEARS = 100;
const INFANT_YEARS = 2;

/** The chance of dying within a year, for everyone under each age. */
const HAZARDS = [
  [1, 0.07],
  [5, 0.014],
  [ADULT_YEARS, 0.003],
  [40, 0.005],
  [50, 0.011],
  [60, 0.022],
  [70, 0.05],
  [80, 0.11],
  [90, 0.21],
  [OLDEST_YEARS, 0.35],
] as const;

const HAZARD_BY_AGE = Float64Array.from(
  { length: OLDEST_YEARS },
  (_, age) => HAZARDS.find(([under]) => age < under)?.[1] ?? 1,
);

/** The chance of dying of common causes in the year ahead. Middling vigour leaves it as it is. */
export function deathChance(ageYears: number, vigour: number): number {
  if (ageYears >= OLDEST_YEARS) return 1;
  return (HAZARD_BY_AGE[Math.floor(ageYears)] ?? 0) * (1.5 - vigour / 100);
}

const WORK_DEATH_SHARE = 0.25;

/** What someone of an age dies of. `at_work` is one of the risks of their trade. */
function commonFate(ageYears: number, random: Random): Fate | "at_work" {
  if (ageYears < INFANT_YEARS) return "in_infancy";
  if (ageYears < ADULT_YEARS) return "in_childhood";
  if (ageYears >= ELDER_YEARS + random.below(15)) return "of_age";
  return random.chance(WORK_DEATH_SHARE) ? "at_work" : "of_illness";
}

/** A death that no event is to blame for, as words that follow "died". */
export function commonDeath(
  { ageYears, risks }: { ageYears: number; risks: readonly string[] },
  { random, namer }: { random: Random; namer: Namer },
): string {
  const fate = commonFate(ageYears, random);
  if (fate !== "at_work") return namer.any(fate);
  return risks.length > 0 ? random.pick(risks) : namer.any("of_illness");
}
