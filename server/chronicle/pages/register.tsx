import { OPENING_TIME, yearOf } from "../../../sim/core/mod.ts";
import { ageIn, type Person, settlementOf } from "../../../sim/folk/people.ts";
import type { Archive } from "../archive.ts";
import { PersonLink, PlaceLink } from "./links.tsx";
import type { Entry } from "./lists.tsx";

/** Some people's births, weddings and deaths since play opened, the latest first. */
export function registerOf(
  { folk }: Archive,
  { people, most }: { people: readonly Readonly<Person>[]; most: number },
): Entry[] {
  const opening = yearOf(OPENING_TIME), lines: { year: number; write(): Entry["body"] }[] = [];
  for (const person of people) {
    const { id, born, died, fate, mother, father, features: { sex } } = person;
    if (born > opening && mother && father) {
      lines.push({
        year: born,
        write: () => (
          <>
            A {sex === "male" ? "son" : "daughter"}, <PersonLink id={id} />, was born to{" "}
            <PersonLink id={mother} /> and <PersonLink id={father} /> in{" "}
            <PlaceLink id={person.birthplace} />.
          </>
        ),
      });
    }
    for (const { spouse, year } of sex === "female" ? person.marriages : []) {
      if (year <= opening) continue;
      lines.push({
        year,
        write: () => (
          <>
            <PersonLink id={id} /> married <PersonLink id={spouse} />.
          </>
        ),
      });
    }
    if (died === null || died <= opening) continue;
    const age = Math.floor(ageIn(person, died));
    lines.push({
      year: died,
      write: () => (
        <>
          <PersonLink id={id} /> of <PlaceLink id={settlementOf(folk, person).id} />{" "}
          died{fate && ` ${fate.text}`}, {age < 1 ? "not a year old" : `aged ${age}`}.
        </>
      ),
    });
  }
  return lines.sort((a, b) => b.year - a.year).slice(0, most)
    .map(({ year, write }) => ({ year, body: write() }));
}
