import type { VNode } from "preact";
import type { PersonId } from "../../../sim/core/mod.ts";
import {
  bloodBetween,
  isHero,
  lineToFounder,
  parentsOf,
  termForBlood,
} from "../../../sim/folk/kinship/mod.ts";
import {
  ageIn,
  ageOf,
  fullNameOf,
  type Person,
  settlementOf,
  TRAITS,
} from "../../../sim/folk/people.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { faithOfPerson } from "../../../sim/society/faiths/faith.ts";
import type { Archive } from "../archive.ts";
import { recordIn } from "../query.ts";
import { Gauges } from "./figures.tsx";
import {
  Columns,
  Facts,
  Heading,
  type Page,
  pathTo,
  type Reading,
  SearchForm,
  Section,
  useReading,
} from "./layout.tsx";
import {
  EventLink,
  FactionLink,
  FaithLink,
  FamilyLink,
  lifespanOf,
  listed,
  NationLink,
  PersonLink,
  PlaceLink,
  RelicLink,
  titledNameOf,
  yearText,
} from "./links.tsx";
import { callingOf, type Entry, entryOf, PersonCards, Portrait, Years } from "./lists.tsx";

type Someone = Readonly<Person>;

export function personPage({ archive }: Reading, id: string): Page {
  const person = recordIn(archive.folk.people, id), { died, givenName } = person;
  const calling = capitalised(callingOf(archive, person)),
    age = Math.floor(ageOf(person, archive.time));
  const kin = closeKinOf(archive, person);
  const line = lineToFounder(archive.folk, person).slice(1).filter((each): each is Someone =>
    !isHero(each)
  );
  const termFor = (other: Someone): string => {
    const blood = bloodBetween(archive.folk, [person, other]);
    const isSpouse = person.marriages.some(({ spouse }) => spouse === other.id);
    return blood && !isSpouse
      ? termForBlood(blood)
      : other.features.sex === "male"
      ? "husband"
      : "wife";
  };
  return {
    title: titledNameOf(person),
    summary: `${calling}, ${lifespanOf(person)}.${person.fate ? ` Died ${person.fate.text}.` : ""}`,
    picture: pathTo("places", settlementOf(archive.folk, person).id, "map.png"),
    body: (
      <>
        <Heading figure={<Portrait person={person} />} over={calling} title={fullNameOf(person)}>
          {died === null ? `Living, aged ${age}` : `${yearText(person.born)} to ${yearText(died)}`}
        </Heading>
        <Columns>
          <div>
            <Particulars person={person} />
            <Section title="Life">
              <Years entries={lifeOf(archive, person)} />
            </Section>
            <Section title="Close kin" of={kin}>
              <PersonCards people={kin} noteOf={termFor} />
            </Section>
            <Section title={`How is ${givenName} kin to...?`}>
              <SearchForm label="Anyone's name" action={pathTo("people", person.id, "kin")} />
            </Section>
          </div>
          <div>
            <Section title="Ancestors" of={parentsOf(person)}>
              <div class="tree">
                <Forebears person={person} generations={3} />
              </div>
            </Section>
            <Section title="Nature">
              <Gauges shares={TRAITS.map((trait) => [trait, person.traits[trait] / 100])} />
            </Section>
            <Section title="Back to the Landing" of={line}>
              <div class="line">
                <PersonCards people={line} />
              </div>
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}

function Particulars({ person }: { person: Someone }): VNode {
  const { archive } = useReading(), { annals, folk } = archive, trade = archive.tradeNameOf(person);
  const relics = [...annals.relics.values()].filter(({ keeper }) => keeper === person.id);
  const seats = [...folk.settlements.values()].filter(({ lord }) => lord === person.id);
  const reigns = archive.reignsIn(person.nation).filter(({ ruler }) => ruler === person.id);
  const { society, records } = archive, faith = faithOfPerson(records, person);
  const led = [...society.factions.values()].filter(({ leader }) => leader === person.id);
  const served = society.liegemen.find(person.id);
  const founded = [...society.faiths.values()].filter(({ founder }) => founder === person.id);
  const facts = {
    Nation: <NationLink id={person.nation} />,
    House: <FamilyLink id={person.family} />,
    [person.died === null ? "Home" : "Last home"]: <PlaceLink id={settlementOf(folk, person).id} />,
    Trade: trade &&
      (archive.trades.has(person.trade ?? "")
        ? (
          <a href={`${pathTo("people")}?trade=${encodeURIComponent(person.trade ?? "")}`}>
            {capitalised(trade)}
          </a>
        )
        : trade),
    Temperament: capitalised(archive.temperamentNameOf(person)),
    Faith: faith && <FaithLink id={faith.id} />,
    Founded: listed(founded.map(({ id }) => <FaithLink key={id} id={id} />)),
    Leads: listed(led.map(({ id }) => <FactionLink key={id} id={id} />)),
    Serves: served && !led.some(({ id }) => id === served) && <FactionLink id={served} />,
    Reigned: listed(
      reigns.map(({ from, to }) =>
        `${yearText(from)} to ${to === null ? "this day" : yearText(to)}`
      ),
    ),
    Holds: listed(seats.map(({ id }) => <PlaceLink key={id} id={id} />)),
    Keeps: listed(relics.map(({ id }) => <RelicLink key={id} id={id} />)),
  };
  return <Facts facts={facts} />;
}

function closeKinOf({ folk, childrenOf }: Archive, person: Someone): Someone[] {
  const parents = parentsOf(person), get = (id: PersonId): Someone => folk.people.get(id);
  const siblings = parents.flatMap(childrenOf).filter(({ id }) => id !== person.id);
  const spouses = person.marriages.map(({ spouse }) => get(spouse));
  return [...new Set([...parents.map(get), ...spouses, ...childrenOf(person.id), ...siblings])];
}

function lifeOf(archive: Archive, person: Someone): Entry[] {
  const { born, died, fate } = person,
    aged = (year: number): number => Math.floor(ageIn(person, year));
  const parents = listed(parentsOf(person).map((id) => <PersonLink key={id} id={id} />));
  const birth = born < 0 ? <>Born over the sea{parents && <>, to {parents}</>}.</> : (
    <>
      Born in <PlaceLink id={person.birthplace} />
      {parents && <>, to {parents}</>}.
    </>
  );
  const between: Entry[] = [
    ...person.marriages.flatMap(({ spouse, year }) => {
      const lost = archive.folk.people.get(spouse).died;
      const wedding = {
        year,
        body: (
          <div>
            Married <PersonLink id={spouse} />, at {aged(year)}.
          </div>
        ),
      };
      if (lost === null || lost >= (died ?? Infinity)) return [wedding];
      return [wedding, {
        year: lost,
        body: (
          <div>
            Widowed, when <PersonLink id={spouse} /> died.
          </div>
        ),
      }];
    }),
    ...archive.childrenOf(person.id).map(({ id, born, features }) => ({
      year: born,
      body: (
        <>
          A {features.sex === "male" ? "son" : "daughter"}, <PersonLink id={id} />, was born.
        </>
      ),
    })),
    ...archive.deedsOf(person.id).map(entryOf),
  ];
  const end = died === null ? [] : [{
    year: died,
    body: (
      <>
        Died{fate && ` ${fate.text}`}, {aged(died) < 1 ? "not a year old" : `aged ${aged(died)}`}.
        {fate?.annal && (
          <div>
            See <EventLink id={fate.annal} />.
          </div>
        )}
      </>
    ),
  }];
  return [{ year: born, body: birth }, ...[...between, ...end].sort((a, b) => a.year - b.year)];
}

function Forebears(
  { person, generations }: { person: Someone; generations: number },
): VNode | null {
  const { people } = useReading().archive.folk,
    parents = parentsOf(person).map((id) => people.get(id));
  return generations === 0 || parents.length === 0 ? null : (
    <ul>
      {parents.map((parent) => (
        <li key={parent.id}>
          <a href={pathTo("people", parent.id)} title={fullNameOf(parent)}>
            {parent.givenName}
            <small>{lifespanOf(parent)}</small>
          </a>
          <Forebears person={parent} generations={generations - 1} />
        </li>
      ))}
    </ul>
  );
}
