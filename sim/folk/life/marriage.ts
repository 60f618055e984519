import { ageIn } from "../people.ts";
import { isMale, type Life } from "./life.ts";

const BRIDE_YEARS = { least: 17, most: 48 } as const;
const GROOM_YEARS = { least: 18, most: 62 } as const;
/** How much older than the bride a groom may be. */
const AGE_GAP_YEARS = { least: -6, most: 16 } as const;

/** The chance that a single woman is courted in a year. */
export const COURTSHIP_CHANCE = 0.4;

export const SUITORS = 8;
/** How many of a woman's suitors are from her own settlement, before any come from the next. */
export const LOCAL_SUITORS = 4;

export function isOfAgeToMarry(life: Life<unknown>, year: number): boolean {
  const age = ageIn(life.person, year);
  if (age < BRIDE_YEARS.least) return false;
  const { least, most } = isMale(life) ? GROOM_YEARS : BRIDE_YEARS;
  return age >= least && age <= most;
}

function selfAndForebears<L extends Life<L>>(life: L): L[] {
  const all = [life];
  for (const parent of [life.mother, life.father]) {
    if (parent) all.push(parent);
    if (parent?.mother) all.push(parent.mother);
    if (parent?.father) all.push(parent.father);
  }
  return all;
}

/** Near enough in age, and further apart in blood than first cousins. */
export function mayMarry<L extends Life<L>>(bride: L, groom: L, year: number): boolean {
  const gap = ageIn(groom.person, year) - ageIn(bride.person, year);
  if (gap < AGE_GAP_YEARS.least || gap > AGE_GAP_YEARS.most) return false;
  const hers = selfAndForebears(bride);
  return !selfAndForebears(groom).some((his) => hers.some((her) => her.person === his.person));
}
