import type { VNode } from "preact";
import type { Settlement } from "../../../sim/folk/people.ts";
import type { Region } from "../../../sim/game/geography.ts";
import { apart } from "../../../sim/land/area.ts";
import { RANKS } from "../../../sim/land/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { realmOfCompany } from "../../../sim/society/factions/holdings.ts";
import type { Archive } from "../archive.ts";
import { notFound } from "../query.ts";
import { Plate } from "./figures.tsx";
import { Columns, Heading, type Page, pathTo, type Reading, Section } from "./layout.tsx";
import { atlasPath, counted } from "./links.tsx";
import { Cards, More, PlaceCards, realmOf } from "./lists.tsx";

const NEAREST_SHOWN = 6;

/** The greatest first. */
export function heldBy({ folk }: Archive, realm: string): Readonly<Settlement>[] {
  return [...folk.settlements.values()]
    .filter((place) => realmOf(place) === realm && place.abandoned === null)
    .sort((a, b) =>
      RANKS.indexOf(b.rank) - RANKS.indexOf(a.rank) ||
      (b.census.at(-1) ?? 0) - (a.census.at(-1) ?? 0)
    );
}

export function RegionCards({ regions }: { regions: readonly Region[] }): VNode {
  return (
    <Cards
      cards={regions.map(({ id, name, kind }) => ({
        path: pathTo("regions", id),
        name: capitalised(name),
        note: kind,
      }))}
    />
  );
}

export function placesPage({ archive }: Reading): Page {
  const places = [...archive.folk.settlements.values()], { regions } = archive.geography();
  const ruins = places.filter(({ abandoned }) => abandoned !== null);
  const summary = `${counted(places.length - ruins.length, "settlement")}, ${
    counted(ruins.length, "ruin")
  }, and the wild between them.`;
  return {
    title: "Places",
    summary,
    body: (
      <>
        <Heading title="Places">{summary}</Heading>
        {[...archive.nations.values()].map(({ id, name }) => (
          <Section key={id} title={capitalised(name)}>
            <PlaceCards places={heldBy(archive, id)} />
          </Section>
        ))}
        {[...archive.society.factions.values()].filter(({ charter }) => charter).map(
          ({ id, name }) => {
            const held = heldBy(archive, realmOfCompany(id));
            return (
              <Section key={id} title={capitalised(name)} of={held}>
                <PlaceCards places={held} />
                <More path={pathTo("factions", id)}>About this company</More>
              </Section>
            );
          },
        )}
        <Section title="Ruins" of={ruins}>
          <PlaceCards places={ruins} />
        </Section>
        <Section title="The wild" of={regions}>
          <RegionCards regions={regions} />
        </Section>
      </>
    ),
  };
}

export function regionPage({ archive }: Reading, address: string): Page {
  const { regions } = archive.geography();
  const region = regions.find(({ id }) => String(id) === address) ?? notFound(),
    [x, y] = region.centre;
  const nearest = <T extends Pick<Region, "centre">>(things: Iterable<T>): T[] =>
    [...things].sort((a, b) => apart(a.centre, region.centre) - apart(b.centre, region.centre))
      .slice(0, NEAREST_SHOWN);
  const places = nearest(archive.folk.settlements.values()),
    others = nearest(regions.filter((other) => other !== region));
  const title = capitalised(region.name), picture = pathTo("regions", region.id, "map.png");
  const summary = `The nearest settlement to its heart is ${places[0]?.name}.`;
  return {
    title,
    summary,
    picture,
    body: (
      <>
        <Heading over={capitalised(region.kind)} title={title}>{summary}</Heading>
        <Columns>
          <Plate
            path={picture}
            to={atlasPath({ x, y, scale: 0.6 })}
            alt={`A map of ${region.name}`}
          />
          <div>
            <Section title="Settlements nearby">
              <PlaceCards places={places} />
            </Section>
            <Section title="The wild nearby" of={others}>
              <RegionCards regions={others} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}
