import type { HeroId, PersonId, Tile } from "../../core/mod.ts";
import { ADULT_YEARS, type Folk, type Person } from "../../folk/people.ts";
import { apart, cheapestFirst } from "../../land/area.ts";

/** A line is followed no further than this many people, for one whose elders are all alive. */
const MOST_CLIMBED = 500;

/** A hero's dead ancestors, the nearest first. */
export function forebearsOf({ heroes, people }: Folk, hero: HeroId, count: number): PersonId[] {
  const { mother, father } = heroes.get(hero), line = new Set([mother, father]);
  const dead: PersonId[] = [];
  for (const id of line) {
    const person = people.get(id);
    if (person.died !== null) dead.push(id);
    if (dead.length === count || line.size > MOST_CLIMBED) break;
    for (const parent of [person.mother, person.father]) if (parent !== null) line.add(parent);
  }
  return dead;
}

/** Those who were grown and alive in a year, and were born nearest to a tile. */
export function peopleOfYear(
  { people, settlements }: Folk,
  { year, near, count }: { year: number; near: Tile; count: number },
): PersonId[] {
  const isAbout = ({ born, died }: Readonly<Person>): boolean =>
    born + ADULT_YEARS <= year && year < (died ?? Infinity);
  return cheapestFirst(
    people.values().filter(isAbout).toArray(),
    ({ birthplace }) => apart(settlements.get(birthplace).centre, near),
  ).slice(0, count).map(({ id }) => id);
}
