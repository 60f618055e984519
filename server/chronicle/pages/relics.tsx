import type { VNode } from "preact";
import type { Relic } from "../../../sim/folk/annals.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { fullNameOf } from "../../../sim/folk/people.ts";
import type { Archive } from "../archive.ts";
import { recordIn } from "../query.ts";
import { Heading, type Page, pathTo, type Reading, Section, useReading } from "./layout.tsx";
import { counted, yearText } from "./links.tsx";
import { Cards, entryOf, Paged, PersonCards, Years } from "./lists.tsx";
import { SiteCards } from "./sites.tsx";

function storyOf(
  { annals: { events }, folk, sitesOfRelic }: Archive,
  { id, made, keeper, lost }: Readonly<Relic>,
): string {
  const finding = sitesOfRelic(id)[0]?.finding;
  const end = keeper
    ? `kept by ${fullNameOf(folk.people.get(keeper))}`
    : finding
    ? `found by ${finding.by} in ${yearText(finding.year)}`
    : lost
    ? `lost in ${yearText(events.get(lost).year)}`
    : "lost";
  return `Made in ${yearText(events.get(made).year)}, and ${end}`;
}

export function RelicCards({ relics }: { relics: readonly Readonly<Relic>[] }): VNode {
  const { archive } = useReading();
  const cards = relics.map((relic) => ({
    path: pathTo("relics", relic.id),
    name: capitalised(relic.name),
    note: storyOf(archive, relic),
  }));
  return <Cards cards={cards} />;
}

export function relicsPage({ archive }: Reading): Page {
  const relics = [...archive.annals.relics.values()];
  const summary = `${counted(relics.length, "thing")} that outlived the hands that made them.`;
  return {
    title: "Relics",
    summary,
    body: (
      <>
        <Heading title="Relics">{summary}</Heading>
        <Paged rows={relics}>{(rows) => <RelicCards relics={rows} />}</Paged>
      </>
    ),
  };
}

export function relicPage({ archive }: Reading, address: string): Page {
  const relic = recordIn(archive.annals.relics, address), title = capitalised(relic.name);
  const ends = [relic.made, relic.lost].flatMap((id) => id ? [archive.annals.events.get(id)] : []);
  const events = [...new Set([...ends, ...archive.eventsOfRelic(relic.id)])].sort((a, b) =>
    a.id - b.id
  );
  const keepers = relic.keeper ? [archive.folk.people.get(relic.keeper)] : [];
  const sites = archive.sitesOfRelic(relic.id).map(({ id }) => id);
  const summary = `${storyOf(archive, relic)}.`;
  return {
    title,
    summary,
    body: (
      <div class="narrow">
        <Heading over="A relic" title={title}>{summary}</Heading>
        <Section title="Its story">
          <Years entries={events.map(entryOf)} />
        </Section>
        <Section title="Where it was lost" of={sites}>
          <SiteCards sites={sites} />
        </Section>
        <Section title="Its keeper" of={keepers}>
          <PersonCards people={keepers} />
        </Section>
      </div>
    ),
  };
}
