import type { Reign } from "../../../sim/folk/annals.ts";
import type { Law } from "../../../sim/folk/kinds.ts";
import { nameTie, tieBetween } from "../../../sim/folk/kinship/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { crownOf, livingFactionsIn } from "../../../sim/society/factions/faction.ts";
import { stateFaithOf } from "../../../sim/society/faiths/faith.ts";
import type { Archive } from "../archive.ts";
import { notFound } from "../query.ts";
import { FactionCards } from "./factions.tsx";
import { byLiving, FamilyCards } from "./families.tsx";
import { CensusChart } from "./figures.tsx";
import { Columns, Facts, Heading, type Page, type Reading, Section } from "./layout.tsx";
import { EventLink, FactionLink, FaithLink, listed, yearText } from "./links.tsx";
import { type Entry, PersonCard, PlaceCards, Years } from "./lists.tsx";
import { heldBy } from "./places.tsx";
import { CENSUS_YEARS } from "../../../sim/folk/people.ts";
import { holderIn } from "../../../content/art/atlas/years.ts";

const HOUSES_SHOWN = 10;

const SUCCESSIONS: Record<Law, string> = {
  primogeniture:
    "Primogeniture: the eldest son and all his line come first, and daughters after sons.",
  ladder: "The ladder: brother follows brother, and only then does the seat pass to their sons.",
};

export function nationPage({ archive }: Reading, address: string): Page {
  const nation =
    [...archive.nations.values()].find(({ id }) => encodeURIComponent(id) === address) ??
      notFound();
  const reigns = archive.reignsIn(nation.id), title = capitalised(nation.name);
  const houses = byLiving(
    archive,
    archive.annals.families.values().filter((family) => family.nation === nation.id),
  );
  const { records } = archive, crown = crownOf(records, nation.id);
  const faith = stateFaithOf(records, nation.id);
  const sworn = livingFactionsIn(records).filter(({ liege }) => liege === crown?.id);
  const hunted = [...archive.society.faiths.values()]
    .filter((each) => archive.society.huntersOf(each).includes(nation.id));
  return {
    title,
    summary: nation.about,
    body: (
      <>
        <Heading over={`The nation of the ${nation.style}`} title={title}>{nation.about}</Heading>
        <Columns>
          <div>
            <Facts
              facts={{
                Crown: crown && <FactionLink id={crown.id} />,
                Faith: faith && <FaithLink id={faith.id} />,
                Hunts: listed(hunted.map(({ id }) => <FaithLink key={id} id={id} />)),
                "Who rules next": SUCCESSIONS[nation.law],
                Names: nation.patronymics.length > 0
                  ? "Each takes a second name from their father's first."
                  : "Each bears the name of their house.",
              }}
            />
            <Section title="Its rulers" of={reigns}>
              <Years
                entries={reigns.map((reign, n) => reignEntry(archive, reign, reigns[n - 1]))}
              />
            </Section>
          </div>
          <div>
            <Section title="People by decade">
              <CensusChart census={censusOf(archive, nation.id)} />
            </Section>
            <Section title="Its settlements">
              <PlaceCards places={heldBy(archive, nation.id)} />
            </Section>
            <Section title="Sworn to its crown" of={sworn}>
              <FactionCards factions={sworn} />
            </Section>
            <Section title="Its greatest houses" of={houses}>
              <FamilyCards families={houses.slice(0, HOUSES_SHOWN)} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}

function reignEntry({ folk }: Archive, reign: Readonly<Reign>, before?: Readonly<Reign>): Entry {
  const ruler = folk.people.get(reign.ruler), last = before && folk.people.get(before.ruler);
  const tie = last && tieBetween(folk, last, ruler);
  const until = reign.to === null ? "reigns today" : `reigned until ${yearText(reign.to)}`;
  const body = (
    <>
      <PersonCard person={ruler} note={until} />
      <small>
        {tie && `${nameTie(tie, `${last.givenName}'s`)}. `}
        <EventLink id={reign.annal} />
      </small>
    </>
  );
  return { year: reign.from, weight: 2, body };
}

function censusOf(archive: Archive, nation: string): number[] {
  const census: number[] = [];
  for (const seat of archive.geography().seats) {
    seat.census.forEach((people, decade) => {
      census[decade] = (census[decade] ?? 0) +
        (holderIn(seat, decade * CENSUS_YEARS) === nation ? people : 0);
    });
  }
  return census;
}
