import type { VNode } from "preact";
import type { Nation } from "../../../sim/folk/kinds.ts";
import { WORLD_PLATE } from "../plates.ts";
import { byLiving, FamilyCards } from "./families.tsx";
import { Plate } from "./figures.tsx";
import {
  Columns,
  Heading,
  type Page,
  pathTo,
  type Reading,
  SearchForm,
  Section,
  useReading,
} from "./layout.tsx";
import { counted, NationLink } from "./links.tsx";
import {
  ChiefEvents,
  entryOf,
  livingOf,
  More,
  PersonCard,
  PersonCards,
  PlaceCards,
  Years,
} from "./lists.tsx";
import { heldBy } from "./places.tsx";
import { registerOf } from "./register.tsx";

const SHOWN = { great: 8, late: 5, register: 8, people: 6, houses: 6, towns: 3 };

export function frontPage({ archive }: Reading): Page {
  const { folk, annals } = archive,
    people = [...folk.people.values()],
    events = [...annals.events.values()];
  const title = "The Chronicle",
    nations = [...archive.nations.values()],
    late = events.slice(-SHOWN.late).reverse();
  const summary = `It is the year ${archive.year} since the Landing. Here are ${
    counted(people.length, "life", "lives")
  }, of which ${livingOf(people).length.toLocaleString("en")} are still being lived, and ${
    counted(events.length, "event")
  } that people remember.`;
  const renowned = archive.mostRenowned(people, SHOWN.people);
  const register = registerOf(archive, { people, most: SHOWN.register });
  return {
    title,
    summary,
    body: (
      <>
        <div class="opening">
          <Heading over="Wyrdmarch" title={title}>{summary}</Heading>
          <Plate
            path={pathTo("map.png")}
            to={pathTo("atlas")}
            alt="A map of the continent"
            size={WORLD_PLATE}
          />
          <div>
            <SearchForm label="A person, house, place or event" />
            {nations.map((nation) => <Realm key={nation.id} nation={nation} />)}
          </div>
        </div>
        <Columns>
          <div>
            <Section title="What shaped the world" of={events}>
              <ChiefEvents events={events} most={SHOWN.great} all={pathTo("events")} />
            </Section>
            <Section title="Of late" of={late}>
              <Years entries={late.map(entryOf)} />
            </Section>
            <Section title="Births, weddings and deaths" of={register}>
              <Years entries={register} />
            </Section>
          </div>
          <div>
            <Section title="Best remembered" of={renowned}>
              <PersonCards people={renowned} />
              <More path={pathTo("people")}>Everyone</More>
            </Section>
            <Section title="Great towns">
              <PlaceCards
                places={nations.flatMap(({ id }) => heldBy(archive, id).slice(0, SHOWN.towns))}
              />
              <More path={pathTo("places")}>Every place</More>
            </Section>
            <Section title="Great houses">
              <FamilyCards
                families={byLiving(archive, annals.families.values()).slice(0, SHOWN.houses)}
              />
              <More path={pathTo("families")}>Every house</More>
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}

function Realm({ nation }: { nation: Nation }): VNode {
  const { archive } = useReading(), reign = archive.reignsIn(nation.id).at(-1);
  const ruler = reign && archive.folk.people.get(reign.ruler);
  return (
    <section class="realm">
      <h2>
        <NationLink id={nation.id} />
      </h2>
      <p>{nation.about}</p>
      {ruler && (
        <PersonCard
          person={ruler}
          note={`${ruler.title ?? "ruler"} since ${Math.floor(reign.from)}`}
        />
      )}
    </section>
  );
}
