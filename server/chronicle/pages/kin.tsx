import type { VNode } from "preact";
import {
  type Blood,
  isHero,
  nameTie,
  type Relative,
  tieBetween,
} from "../../../sim/folk/kinship/mod.ts";
import { fullNameOf, type Person } from "../../../sim/folk/people.ts";
import type { PersonId } from "../../../sim/core/mod.ts";
import { recordIn } from "../query.ts";
import { Heading, type Page, pathTo, type Reading, SearchForm, Section } from "./layout.tsx";
import { lifespanOf, listed, PersonLink } from "./links.tsx";
import { callingOf, Cards, Paged, PersonCards } from "./lists.tsx";

/** First a search for the other person, and then the tie between the two. */
export function kinPage(reading: Reading, id: string): Page {
  const { archive, catalogue, query } = reading, { people } = archive.folk;
  const person = recordIn(people, id), other = query.record("to", people);
  if (other) return tiePage(reading, [person, other]);
  const title = `How is ${fullNameOf(person)} kin to...?`,
    path = pathTo("people", person.id, "kin");
  const cardOf = ({ id }: { id: number }): Parameters<typeof Cards>[0]["cards"][number] => {
    const found = people.get(id as PersonId);
    const note = `${lifespanOf(found)} · ${callingOf(archive, found)}`;
    return { path: `${path}?to=${id}`, name: fullNameOf(found), note };
  };
  return {
    title,
    summary: "Name anyone who ever lived, and the chronicle finds the tie.",
    body: (
      <>
        <Heading over={<PersonLink id={person.id} />} title={title}>
          Name someone, living or dead, and choose from those who are found.
        </Heading>
        <SearchForm label="Anyone's name" action={path} value={query.text("q")} />
        {query.text("q") && (
          <Paged rows={catalogue.find(query.text("q"), "people")}>
            {(rows) => <Cards cards={rows.map(cardOf)} />}
          </Paged>
        )}
      </>
    ),
  };
}

function tiePage(
  { archive }: Reading,
  [person, other]: [Readonly<Person>, Readonly<Person>],
): Page {
  const tie = tieBetween(archive.folk, person, other);
  const summary = tie
    ? `${fullNameOf(other)} is ${nameTie(tie, `${fullNameOf(person)}'s`)}.`
    : person === other
    ? "They are one and the same."
    : "No tie of blood or near marriage joins them.";
  const title = `${fullNameOf(person)} and ${fullNameOf(other)}`;
  return {
    title,
    summary,
    body: (
      <>
        <Heading over="Kinship" title={title} />
        <p class="telling">{summary}</p>
        {tie?.kind !== "blood" && <PersonCards people={[person, other]} />}
        {tie && "blood" in tie && <Descents blood={tie.blood} />}
        <Section title="Try another">
          <SearchForm label="Anyone's name" action={pathTo("people", person.id, "kin")} />
        </Section>
      </>
    ),
  };
}

function Descents({ blood: { ours, theirs, partner } }: { blood: Blood }): VNode {
  const people = (line: Relative[]): Readonly<Person>[] =>
    line.flatMap((who) => isHero(who) ? [] : [who]);
  const forebears = people([...ours.slice(-1), ...partner ? [partner] : []]);
  const lines = [ours, theirs].map((line) => people(line).slice(0, -1).reverse());
  return (
    <Section title="How the blood runs">
      <p>
        From{" "}
        {listed(forebears.map(({ id }) => <PersonLink key={id} id={id} />))}, a generation at a
        time.
      </p>
      <div class="descents">
        <PersonCards people={forebears} />
        {lines.filter((line) => line.length > 0).map((line, n) => (
          <div key={n} class="line">
            <PersonCards people={line} />
          </div>
        ))}
      </div>
    </Section>
  );
}
