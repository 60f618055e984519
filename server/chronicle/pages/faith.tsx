import type { VNode } from "preact";
import type { SettlementId } from "../../../sim/core/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { livingFactionsIn } from "../../../sim/society/factions/faction.ts";
import { daysUntil } from "../../../sim/society/faiths/calendar.ts";
import {
  type Faith,
  settlementsWithShrineOf,
  shrineAt,
} from "../../../sim/society/faiths/faith.ts";
import { type Parts, partsOf } from "../../../sim/society/faiths/parts.ts";
import { recordIn } from "../query.ts";
import { Roundel } from "./emblems.tsx";
import { FaithCards } from "./faiths.tsx";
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
  FactionLink,
  FaithLink,
  listed,
  NationLink,
  PersonLink,
  PlaceLink,
  yearText,
} from "./links.tsx";
import { entryOf, Years } from "./lists.tsx";

const LATE_SHOWN = 6;
const OBSERVANCES = {
  tenets: "What it asks",
  taboos: "What it forbids",
  rites: "Its rites",
  boons: "What it grants",
} as const;

export function faithPage({ archive }: Reading, address: string): Page {
  const { society, records, folk } = archive, faith = recordIn(society.faiths, address);
  const { id, symbol, myth, nation, parent } = faith, title = capitalised(faith.name);
  const parts = partsOf(society.lore(), faith), shrines = settlementsWithShrineOf(records, id);
  const flocks = [...society.flocksOf(id)].sort(([, a], [, b]) => b - a);
  const holyDays = faith.holyDays
    .toSorted((a, b) => daysUntil(a, archive.time) - daysUntil(b, archive.time));
  const sects = [...society.faiths.values()].filter((other) => other.parent === id);
  const late = society.eventsOfFaith(faith).slice(-LATE_SHOWN).reverse();
  const over = nation
    ? (
      <>
        The faith of <NationLink id={nation} />
      </>
    )
    : parent
    ? (
      <>
        A sect of <FaithLink id={parent} />
      </>
    )
    : "A lesser faith";
  return {
    title,
    summary: myth,
    picture: pathTo("faiths.png"),
    body: (
      <>
        <Heading figure={<Roundel symbol={symbol} />} over={over} title={title}>
          Its god is {faith.god}, and it has {counted(society.followersOf(id), "living follower")}.
        </Heading>
        <Columns>
          <div>
            <p class="telling">{myth}</p>
            <Particulars faith={faith} deity={parts.deity} />
            <Section title="How it began" of={[...faith.origin]}>
              <p>{faith.origin}</p>
            </Section>
            {(Object.keys(OBSERVANCES) as (keyof typeof OBSERVANCES)[]).map((kind) => (
              <Section key={kind} title={OBSERVANCES[kind]} of={parts[kind]}>
                <ul class="notes">
                  {parts[kind].map(({ name, about }) => (
                    <li key={name}>
                      <b>{capitalised(name)}.</b> {about}
                    </li>
                  ))}
                </ul>
              </Section>
            ))}
          </div>
          <div>
            <Section title="Holy days" of={holyDays}>
              <ul class="notes">
                {holyDays.map((holyDay) => {
                  const { name, season, day } = holyDay, days = daysUntil(holyDay, archive.time);
                  return (
                    <li key={name}>
                      <span class="aside">
                        {days === 0 ? "today" : `in ${counted(days, "day")}`}
                      </span>
                      <b>{capitalised(name)}</b>, on day {day} of {season}
                    </li>
                  );
                })}
              </ul>
            </Section>
            <Section title="Shrines" of={shrines}>
              <ul class="notes">
                {shrines.map((at) => (
                  <ShrineNote key={at} at={at} faith={faith} deity={parts.deity} />
                ))}
              </ul>
            </Section>
            <Section title="Where its followers live" of={flocks}>
              <ul class="chips">
                {flocks.map(([place, count]) => (
                  <li key={place}>
                    <a href={pathTo("places", place)}>
                      {folk.settlements.get(place).name} <b>{count}</b>
                    </a>
                  </li>
                ))}
              </ul>
            </Section>
            <Section title="Its sects" of={sects}>
              <FaithCards faiths={sects} />
            </Section>
            <Section title="In the annals" of={late}>
              <Years entries={late.map(entryOf)} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}

interface Worship extends Pick<Parts, "deity"> {
  faith: Readonly<Faith>;
}

function Particulars({ faith, deity }: Worship): VNode {
  const { society, records, annals } = useReading().archive, { founder, prophet, cause } = faith;
  const orders = livingFactionsIn(records).filter((faction) => faction.faith === faith.id);
  const facts = {
    Founder: prophet ? society.nameOfHero(prophet) : founder && <PersonLink id={founder} />,
    Founded: `Year ${yearText(faith.founded)}`,
    "Came of": cause && annals.events.find(cause) && <EventLink id={cause} />,
    "First shrine": <PlaceLink id={faith.seat} />,
    Clergy: deity?.clergy,
    Blesses: listed(deity?.goods.map((good) => society.goodNameOf(good)) ?? []),
    Orders: listed(orders.map(({ id }) => <FactionLink key={id} id={id} />)),
    "Hunted in": listed(society.huntersOf(faith).map((id) => <NationLink key={id} id={id} />)) ??
      "No land",
  };
  return <Facts facts={facts} />;
}

function ShrineNote({ at, faith, deity }: Worship & { at: SettlementId }): VNode | null {
  const { society, records } = useReading().archive;
  const shrine = shrineAt(records, { settlement: at, faith: faith.id });
  if (!shrine) return null;
  const blessed = listed(deity?.goods.map((good) => society.goodNameOf(good)) ?? []);
  return (
    <li>
      {shrine.isDevout && <span class="aside devout">devout</span>}
      <PlaceLink id={at} />, raised in the year {yearText(shrine.raised)}
      {shrine.by !== null && ` by ${society.nameOfHero(shrine.by)}`}
      {shrine.isDevout && blessed && <small>{capitalised(faith.god)} blesses its {blessed}.</small>}
    </li>
  );
}
