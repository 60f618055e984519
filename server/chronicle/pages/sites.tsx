import type { VNode } from "preact";
import type { SiteId } from "../../../sim/core/mod.ts";
import { heirOf, type SitePast } from "../../../sim/folk/sites/mod.ts";
import { SITE_KINDS, type SiteForm } from "../../../sim/land/mod.ts";
import { nearestSettlementTo, planOfSite } from "../../../sim/land/sites/whereabouts.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import type { Archive } from "../archive.ts";
import { notFound } from "../query.ts";
import { tenureOf } from "./factions.tsx";
import { Plate } from "./figures.tsx";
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
import { atlasPath, counted, PersonLink, PlaceLink, RelicLink, yearText } from "./links.tsx";
import { Cards, entryOf, PersonCards, Years } from "./lists.tsx";

const FORM_NAMES: Record<SiteForm, string> = {
  barrow: "barrow",
  vault: "family vault",
  mine: "mine",
  charnel: "charnel house",
  castle: "fortress",
  sanctum: "temple",
};

function spanOf({ annals: { events } }: Archive, { rise, fall }: Readonly<SitePast>): string {
  return `${yearText(events.get(rise).year)}–${yearText(events.get(fall).year)}`;
}

export function SiteCards({ sites }: { sites: readonly SiteId[] }): VNode {
  const { archive } = useReading();
  const cards = sites.map((id) => {
    const past = archive.sites.get(id), { form } = planOfSite(archive.land, id);
    return {
      path: pathTo("sites", id),
      name: capitalised(past.name),
      note: `${FORM_NAMES[form]} · ${spanOf(archive, past)}${past.clearing ? " · cleared" : ""}`,
    };
  });
  return <Cards cards={cards} />;
}

export function sitesPage({ archive }: Reading): Page {
  const { sites } = archive.land,
    cleared = sites.filter(({ id }) => archive.sites.get(id).clearing);
  const title = "Forsaken places";
  const summary = `${counted(sites.length, "place")} left to the dead, and ${
    cleared.length || "none"
  } cleared.`;
  return {
    title,
    summary,
    body: (
      <>
        <Heading title={title}>{summary}</Heading>
        {SITE_KINDS.map((kind) => {
          const alike = sites.filter((site) => site.kind === kind).map(({ id }) => id);
          return (
            <Section
              key={kind}
              title={capitalised(kind === "fortress" ? "fortresses" : `${kind}s`)}
              of={alike}
            >
              <SiteCards sites={alike} />
            </Section>
          );
        })}
      </>
    ),
  };
}

/** All that the annals tell of it. What is inside is for those who go there. */
export function sitePage({ archive }: Reading, address: string): Page {
  const { land, folk, annals: { events, relics } } = archive;
  const plan = land.sites.find(({ id }) => String(id) === address) ?? notFound();
  const past = archive.sites.get(plan.id), { rise, fall, relic, clearing, finding } = past;
  const told = [...events.get(rise).causes, rise, ...events.get(fall).causes, fall];
  const since = [relic && relics.get(relic).made, clearing?.annal, finding?.annal];
  const story = [...new Set([...told, ...since])].flatMap((id) => id && events.find(id) || [])
    .sort((a, b) => a.id - b.id);
  const near = nearestSettlementTo(land, plan).id,
    heir = heirOf(folk, past),
    [x, y] = plan.entrance;
  const title = capitalised(past.name), picture = pathTo("sites", plan.id, "map.png");
  const summary = `Made in ${yearText(events.get(rise).year)}, and forsaken since ${
    yearText(events.get(fall).year)
  }.`;
  const feat = (done: SitePast["clearing"]): string | null =>
    done && `${done.by}, in ${yearText(done.year)}`;
  const facts = {
    Near: <PlaceLink id={near} />,
    Founder: <PersonLink id={past.founder} />,
    "Undone by": past.foe && <PersonLink id={past.foe} />,
    "Bowed to": past.idol && capitalised(past.idol),
    Relic: relic && <RelicLink id={relic} />,
    "Its heir": heir && <PersonLink id={heir} />,
    "Its finder": feat(finding),
    "First cleared by": feat(clearing),
    ...tenureOf(archive, { site: plan.id }),
  };
  return {
    title,
    summary,
    picture,
    body: (
      <>
        <Heading over={`A ${FORM_NAMES[plan.form]}`} title={title}>{summary}</Heading>
        <Columns>
          <div>
            <Facts facts={facts} />
            <Section title="Its story">
              <Years entries={story.map(entryOf)} />
            </Section>
          </div>
          <div>
            <Plate
              path={picture}
              to={atlasPath({ x, y, scale: 1 })}
              alt={`The country around ${past.name}`}
            />
            <Section title="Who lies there">
              <PersonCards people={past.dead.map((id) => folk.people.get(id))} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}
