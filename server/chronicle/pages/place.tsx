import type { VNode } from "preact";
import { OPENING_TIME, type SettlementId, type Tile, yearOf } from "../../../sim/core/mod.ts";
import type { Person, Settlement } from "../../../sim/folk/people.ts";
import { apart } from "../../../sim/land/area.ts";
import { RESOURCES } from "../../../sim/land/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { livingFactionsIn } from "../../../sim/society/factions/faction.ts";
import type { Archive } from "../archive.ts";
import { recordIn } from "../query.ts";
import { FactionCards, tenureOf } from "./factions.tsx";
import { FaithCards } from "./faiths.tsx";
import { CensusChart, Gauges, Plate } from "./figures.tsx";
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
  atlasPath,
  counted,
  listed,
  PersonLink,
  PlaceLink,
  RealmLink,
  yearText,
} from "./links.tsx";
import { ChiefEvents, entryOf, livingOf, More, PersonCards, realmOf, Years } from "./lists.tsx";
import { registerOf } from "./register.tsx";

const SHOWN = { events: 8, notables: 6, graves: 12, late: 5, register: 12 };
/** A grave further than this from every settlement lies in the open country. */
const GRAVEYARD_TILES = 90;

export function placePage({ archive }: Reading, address: string): Page {
  const place = recordIn(archive.folk.settlements, address),
    { id, name, abandoned, centre: [x, y] } = place;
  const people = archive.peopleOf(id), living = livingOf(people), events = archive.eventsAt(id);
  const notables = archive.mostRenowned(people, SHOWN.notables), graves = gravesOf(archive, place);
  const summary = abandoned === null
    ? `Founded in the year ${yearText(place.founded)}, and home to ${
      counted(living.length, "person", "people")
    }.`
    : `Founded in the year ${yearText(place.founded)}, and empty since ${yearText(abandoned)}.`;
  const late = events.filter(({ year }) => year > yearOf(OPENING_TIME)).slice(-SHOWN.late)
    .reverse();
  const register = registerOf(archive, { people, most: SHOWN.register });
  const shrines = archive.society.shrines.find(id) ?? [];
  const seated = livingFactionsIn(archive.records).filter(({ seat }) => seat === id);
  const picture = pathTo("places", id, "map.png");
  const over = abandoned === null
    ? (
      <>
        {capitalised(place.rank)} · <RealmLink id={realmOf(place)} />
      </>
    )
    : "A ruin";
  return {
    title: name,
    summary,
    picture,
    body: (
      <>
        <Heading over={over} title={name}>{summary}</Heading>
        <Columns>
          <div>
            <Plate path={picture} to={atlasPath({ x, y, scale: 1 })} alt={`A map of ${name}`} />
            <Particulars place={place} />
            <Section title="Of late" of={late}>
              <Years entries={late.map(entryOf)} />
            </Section>
            <Section title="Births, weddings and deaths" of={register}>
              <Years entries={register} />
            </Section>
            <Section title="People by decade">
              <CensusChart census={place.census} />
            </Section>
            <Section title="Annals" of={events}>
              <ChiefEvents
                events={events}
                most={SHOWN.events}
                all={`${pathTo("events")}?place=${id}`}
              />
            </Section>
            <Section title="Households" of={living}>
              <Households place={id} />
            </Section>
          </div>
          <div>
            <Section title="What the land gives">
              <Gauges shares={RESOURCES.map((resource) => [resource, place.riches[resource]])} />
            </Section>
            <Section title="Shrines" of={shrines}>
              <FaithCards
                faiths={shrines.map(({ faith }) => archive.society.faiths.get(faith))}
                noteOf={(faith, n) => {
                  const flock = archive.society.flocksOf(faith.id).get(id) ?? 0;
                  return `${counted(flock, "follower")} here${
                    shrines[n]?.isDevout ? " · devout" : ""
                  }`;
                }}
              />
            </Section>
            <Section title="Factions seated here" of={seated}>
              <FactionCards factions={seated} />
            </Section>
            <Section title="Trades" of={living}>
              <Trades place={id} living={living} />
            </Section>
            <Section title="Best remembered" of={notables}>
              <PersonCards people={notables} />
            </Section>
            <Section title="Among its graves" of={graves}>
              <PersonCards
                people={graves.slice(0, SHOWN.graves)}
                noteOf={({ fate }) => `died ${fate?.text ?? "here"}`}
              />
            </Section>
            <More path={`${pathTo("people")}?place=${id}`}>Everyone of {name}</More>
          </div>
        </Columns>
      </>
    ),
  };
}

function Particulars({ place }: { place: Readonly<Settlement> }): VNode {
  const { archive } = useReading();
  const neighbours = archive.land.roads
    .flatMap(({ from, to }) => from === place.id ? [to] : to === place.id ? [from] : []);
  const facts = {
    "Held by": listed(place.holders.map(({ nation, from }) => (
      <>
        <RealmLink id={nation} /> from {yearText(from)}
      </>
    ))),
    ...tenureOf(archive, { settlement: place.id }),
    "Ruled by": place.lord && <PersonLink id={place.lord} />,
    "Roads to": listed([...new Set(neighbours)].map((id) => <PlaceLink key={id} id={id} />)),
  };
  return <Facts facts={facts} />;
}

function gravesOf({ land, folk }: Archive, place: Readonly<Settlement>): Readonly<Person>[] {
  const isOurs = (tile: Tile): boolean => {
    const tiles = apart(tile, place.centre);
    return tiles < GRAVEYARD_TILES &&
      folk.settlements.values().every(({ centre }) => apart(tile, centre) >= tiles);
  };
  return land.inscriptions.flatMap((stone) =>
    stone.kind === "grave" && isOurs(stone.tile) ? [folk.people.get(stone.person)] : []
  );
}

function Trades({ place, living }: { place: SettlementId; living: Readonly<Person>[] }): VNode {
  const { trades } = useReading().archive;
  const plied = [...trades.values()]
    .map((trade) => ({ trade, count: living.filter((person) => person.trade === trade.id).length }))
    .filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  return (
    <ul class="chips">
      {plied.map(({ trade: { id, name }, count }) => (
        <li key={id}>
          <a
            href={`${pathTo("people")}?place=${place}&life=living&trade=${encodeURIComponent(id)}`}
          >
            {name} <b>{count}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Who lives under each roof, and never what they own. */
function Households({ place }: { place: SettlementId }): VNode {
  const { archive } = useReading(), { people, households } = archive.folk;
  const roofs = [...households.values()]
    .filter(({ settlement, home }) => settlement === place && home !== null)
    .map(({ members }) => members.map((id) => people.get(id)));
  return (
    <details>
      <summary>{counted(roofs.length, "roof")}, and who sleeps under each</summary>
      <ul class="notes">
        {roofs.map(([head, ...rest]) =>
          head && (
            <li key={head.id}>
              <PersonLink id={head.id} />
              {head.trade && `, ${archive.tradeNameOf(head)}`}
              {rest.length > 0 && ", with "}
              {listed(
                rest.map(({ id, givenName }) => (
                  <a key={id} href={pathTo("people", id)}>{givenName}</a>
                )),
              )}
            </li>
          )
        )}
      </ul>
    </details>
  );
}
