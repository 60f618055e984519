import type { VNode } from "preact";
import type { Family, Grudge } from "../../../sim/folk/annals.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import type { Archive } from "../archive.ts";
import { recordIn } from "../query.ts";
import {
  Columns,
  Facts,
  Heading,
  type Page,
  pathTo,
  type Reading,
  Section,
  useReading,
} from "./layout.tsx";
import {
  counted,
  EventLink,
  FamilyLink,
  listed,
  NationLink,
  PersonLink,
  PlaceLink,
  yearText,
} from "./links.tsx";
import { Cards, ChiefEvents, livingOf, More, Paged, PersonCards } from "./lists.tsx";

const SHOWN = { notables: 8, living: 12, events: 8, homes: 5, grudges: 12 };

export function byLiving(
  archive: Archive,
  families: Iterable<Readonly<Family>>,
): Readonly<Family>[] {
  return Array.from(
    families,
    (family) => ({ family, living: livingOf(archive.membersOf(family.id)).length }),
  )
    .sort((a, b) => b.living - a.living).map(({ family }) => family);
}

export function FamilyCards({ families }: { families: readonly Readonly<Family>[] }): VNode {
  const { archive } = useReading();
  const cards = families.map(({ id, name, nation, founded, stem }) => {
    const living = livingOf(archive.membersOf(id)).length;
    return {
      path: pathTo("families", id),
      name,
      note: `${stem === null ? "of the Landing" : `from ${yearText(founded)}`} · ${
        living ? `${living} living` : "died out"
      }`,
      mark: archive.nations.get(nation)?.style,
    };
  });
  return <Cards cards={cards} />;
}

export function familiesPage({ archive }: Reading): Page {
  const families = byLiving(archive, archive.annals.families.values());
  const summary = `${
    counted(families.length, "house")
  }, the largest first. A child is of its father's house.`;
  return {
    title: "Houses",
    summary,
    body: (
      <>
        <Heading title="Houses">{summary}</Heading>
        <Paged rows={families}>{(rows) => <FamilyCards families={rows} />}</Paged>
      </>
    ),
  };
}

export function familyPage({ archive }: Reading, address: string): Page {
  const { annals, folk } = archive,
    family = recordIn(annals.families, address),
    { id, stem } = family;
  const members = archive.membersOf(id),
    living = livingOf(members),
    events = archive.eventsOfFamily(id);
  const notables = archive.mostRenowned(members, SHOWN.notables);
  const branches = [...annals.families.values()].filter((branch) => branch.stem === id);
  const grudges = [...annals.grudges.values()].filter(({ holder, against }) =>
    holder === id || against === id
  )
    .sort((a, b) => b.heat - a.heat).slice(0, SHOWN.grudges);
  const homes = [...Map.groupBy(living, (person) => settlementOf(folk, person).id)]
    .sort((a, b) => b[1].length - a[1].length).slice(0, SHOWN.homes);
  const title = `The house of ${family.name}`, everyone = `${pathTo("people")}?family=${id}`;
  const summary = `${counted(members.length, "person has", "people have")} been born to it, and ${
    living.length ? counted(living.length, "lives", "live") : "none lives"
  } today.`;
  const facts = {
    Nation: <NationLink id={family.nation} />,
    Founder: <PersonLink id={family.founder} />,
    "Branch of": stem && <FamilyLink id={stem} />,
    "Found in": listed(homes.map(([home]) => <PlaceLink key={home} id={home} />)),
  };
  return {
    title,
    summary,
    body: (
      <>
        <Heading
          over={stem ? `Founded in ${yearText(family.founded)}` : "One of the houses that landed"}
          title={title}
        >
          {summary}
        </Heading>
        <Columns>
          <div>
            <Facts facts={facts} />
            <Section title="Grudges" of={grudges}>
              <ul class="notes">
                {grudges.map((grudge, n) => <GrudgeNote key={n} grudge={grudge} />)}
              </ul>
            </Section>
            <Section title="Annals" of={events}>
              <ChiefEvents
                events={events}
                most={SHOWN.events}
                all={`${pathTo("events")}?family=${id}`}
              />
            </Section>
            <Section title="Branches" of={branches}>
              <FamilyCards families={branches} />
            </Section>
          </div>
          <div>
            <Section title="Best remembered" of={notables}>
              <PersonCards people={notables} />
            </Section>
            <Section title="The eldest living" of={living}>
              <PersonCards people={living.slice(0, SHOWN.living)} />
            </Section>
            <More path={everyone}>Everyone of this house</More>
          </div>
        </Columns>
      </>
    ),
  };
}

function GrudgeNote(
  { grudge: { holder, against, cause, heat } }: { grudge: Readonly<Grudge> },
): VNode {
  const feeling = heat > 60
    ? "burns against"
    : heat > 25
    ? "has not forgiven"
    : "is still cool towards";
  return (
    <li>
      The house of <FamilyLink id={holder} /> {feeling} that of <FamilyLink id={against} />. See
      {" "}
      <EventLink id={cause} />.
    </li>
  );
}
