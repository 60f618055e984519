import type { Annal } from "../../../sim/folk/annals.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import type { Archive } from "../archive.ts";
import { recordIn } from "../query.ts";
import { Plate } from "./figures.tsx";
import { Columns, Facts, Heading, type Page, pathTo, type Reading, Section } from "./layout.tsx";
import {
  atlasPath,
  counted,
  FactionLink,
  FaithLink,
  FamilyLink,
  listed,
  PlaceLink,
  RelicLink,
  SiteLink,
  yearText,
} from "./links.tsx";
import { Choice, entryOf, Filters, Paged, PersonCards, Telling, Years } from "./lists.tsx";

const SHOWN = { causes: 8, consequences: 30, victims: 12 };

const kindName = (kind: string): string => capitalised(kind.replaceAll("_", " "));

export function timelinePage({ archive, query }: Reading): Page {
  const { annals, folk } = archive, all = [...annals.events.values()];
  const kinds = [...new Set(all.map(({ kind }) => kind))].sort(),
    kind = query.choice("kind", kinds);
  const weight = Number(query.choice("weight", ["2", "3"])), from = query.number("from") ?? 0;
  const family = query.record("family", annals.families),
    place = query.record("place", folk.settlements);
  const events = all.filter((event) =>
    event.weight >= weight && event.year >= from && (!kind || event.kind === kind) &&
    (!family || event.families.includes(family.id)) &&
    (!place || event.settlements.includes(place.id))
  );
  const title = `The years${family ? ` of the house of ${family.name}` : ""}${
    place ? ` of ${place.name}` : ""
  }`;
  const summary = `${
    counted(events.length, "event")
  }, from the year ${from} to this one, ${archive.year}.`;
  return {
    title,
    summary,
    body: (
      <div class="narrow">
        <Heading title={title}>{summary}</Heading>
        <Filters>
          <Choice
            field="weight"
            label="Told of"
            choices={[["", "Anywhere"], ["2", "Far around"], ["3", "In every land"]]}
          />
          <Choice
            field="kind"
            label="Kind"
            choices={[
              ["", "Any"],
              ...kinds.map((kind): [string, string] => [kind, kindName(kind)]),
            ]}
          />
          <label>
            From year<input type="number" name="from" min={0} max={archive.year} value={from} />
          </label>
        </Filters>
        <Paged rows={events}>{(rows) => <Years entries={rows.map(entryOf)} />}</Paged>
      </div>
    ),
  };
}

/** Its causes, and theirs, the nearest first. */
function rootsOf({ annals }: Archive, event: Readonly<Annal>): Readonly<Annal>[] {
  const roots = new Set([event]);
  for (const { causes } of roots) {
    if (roots.size > SHOWN.causes) break;
    for (const cause of causes) roots.add(annals.events.get(cause));
  }
  return [...roots].slice(1).sort((a, b) => a.id - b.id);
}

export function eventPage({ archive }: Reading, address: string): Page {
  const event = recordIn(archive.annals.events, address), [where] = event.settlements;
  const roots = rootsOf(archive, event),
    fruits = archive.consequencesOf(event.id).slice(0, SHOWN.consequences);
  const actors = event.actors.map((id) => archive.folk.people.get(id)),
    victims = archive.victimsOf(event.id);
  const fallen = victims.filter((victim) => !actors.includes(victim)).slice(0, SHOWN.victims);
  const place = where && archive.folk.settlements.get(where),
    year = Math.max(0, Math.floor(event.year));
  const picture = place && pathTo("places", place.id, "country.png");
  const left = archive.geography().remains.find(({ annal }) => annal === event.id);
  const { society } = archive;
  const facts = {
    Where: listed(event.settlements.map((id) => <PlaceLink key={id} id={id} />)),
    Houses: listed(event.families.map((id) => <FamilyLink key={id} id={id} />)),
    Factions: listed(society.factionsOf(event).map(({ id }) => <FactionLink key={id} id={id} />)),
    Faiths: listed(society.faithsOf(event).map(({ id }) => <FaithLink key={id} id={id} />)),
    Site: listed(archive.sitesOfEvent(event.id).map(({ id }) => <SiteLink key={id} id={id} />)),
    Relic: event.relic && <RelicLink id={event.relic} />,
    Dead: victims.length,
    "Still to be seen": left && (
      <a href={atlasPath({ x: left.centre[0], y: left.centre[1], scale: 1 })}>
        {capitalised(left.kind)}
      </a>
    ),
  };
  const over = (
    <>
      <a href={`${pathTo("events")}?kind=${encodeURIComponent(event.kind)}`}>
        {kindName(event.kind)}
      </a>{" "}
      · <a href={`${pathTo("events")}?from=${year}`}>Year {yearText(event.year)}</a>
    </>
  );
  return {
    title: event.title,
    summary: event.text,
    picture,
    body: (
      <>
        <Heading over={over} title={event.title} />
        <Columns>
          <div>
            <p class="telling">
              <Telling event={event} />
            </p>
            <Facts facts={facts} />
            <Section title="How it came about" of={roots}>
              <Years entries={roots.map(entryOf)} />
            </Section>
            <Section title="What it led to" of={fruits}>
              <Years entries={fruits.map(entryOf)} />
            </Section>
          </div>
          <div>
            {place && picture && (
              <Plate
                path={picture}
                to={atlasPath({ x: place.centre[0], y: place.centre[1], scale: 0.6, year })}
                alt={`The country around ${place.name} today`}
              />
            )}
            <Section title="Who took part" of={actors}>
              <PersonCards people={actors} />
            </Section>
            <Section title="Among the dead" of={fallen}>
              <PersonCards people={fallen} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}
