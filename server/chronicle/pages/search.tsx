import type { VNode } from "preact";
import type { SiteId, Table } from "../../../sim/core/mod.ts";
import { type Finding, type Shelf, SHELVES } from "../search.ts";
import { FactionCards } from "./factions.tsx";
import { FaithCards } from "./faiths.tsx";
import { FamilyCards } from "./families.tsx";
import { Heading, type Page, type Reading, SearchForm, Section, useReading } from "./layout.tsx";
import { counted } from "./links.tsx";
import { entryOf, More, Paged, PersonCards, PlaceCards, Years } from "./lists.tsx";
import { RegionCards } from "./places.tsx";
import { RelicCards } from "./relics.tsx";
import { SiteCards } from "./sites.tsx";

const FIRST_SHOWN = 6;
const SHELF_NAMES: Record<Shelf, string> = {
  places: "Places",
  sites: "Forsaken places",
  regions: "The wild",
  factions: "Factions",
  faiths: "Faiths",
  families: "Houses",
  people: "People",
  relics: "Relics",
  events: "Events",
};

export function searchPage({ catalogue, query }: Reading): Page {
  const sought = query.text("q"), only = query.choice("in", SHELVES);
  const shelves = (only ? [only] : SHELVES).map((shelf) => ({
    shelf,
    found: catalogue.find(sought, shelf),
  }));
  const total = shelves.reduce((sum, { found }) => sum + found.length, 0);
  const title = sought ? `Search for “${sought}”` : "Search";
  const summary = total > 0
    ? `${counted(total, "match", "matches")}.`
    : `${sought && "Nothing matches. "}Try a name, or its first few letters.`;
  return {
    title,
    summary,
    body: (
      <>
        <Heading title={title}>{summary}</Heading>
        <SearchForm label="A person, house, place or event" value={sought} />
        {shelves.map(({ shelf, found }) => (
          <Section key={shelf} title={SHELF_NAMES[shelf]} of={found}>
            {only
              ? <Paged rows={found}>{(rows) => <Findings shelf={shelf} found={rows} />}</Paged>
              : (
                <>
                  <Findings shelf={shelf} found={found.slice(0, FIRST_SHOWN)} />
                  {found.length > FIRST_SHOWN && (
                    <More path={query.with({ in: shelf, page: 1 })}>
                      All {counted(found.length, "match", "matches")}
                    </More>
                  )}
                </>
              )}
          </Section>
        ))}
      </>
    ),
  };
}

function Findings({ shelf, found }: { shelf: Shelf; found: Finding[] }): VNode {
  const { folk, annals, society, geography } = useReading().archive;
  const from = <Id extends number, Row>(table: Table<Id, Row>): Readonly<Row>[] =>
    found.map(({ id }) => table.get(id as Id));
  switch (shelf) {
    case "places":
      return <PlaceCards places={from(folk.settlements)} />;
    case "sites":
      return <SiteCards sites={found.map(({ id }) => id as SiteId)} />;
    case "regions":
      return (
        <RegionCards
          regions={found.flatMap(({ id }) => geography().regions.filter((it) => it.id === id))}
        />
      );
    case "factions":
      return <FactionCards factions={from(society.factions)} />;
    case "faiths":
      return <FaithCards faiths={from(society.faiths)} />;
    case "families":
      return <FamilyCards families={from(annals.families)} />;
    case "people":
      return <PersonCards people={from(folk.people)} />;
    case "relics":
      return <RelicCards relics={from(annals.relics)} />;
    case "events":
      return <Years entries={from(annals.events).map(entryOf)} />;
  }
}
