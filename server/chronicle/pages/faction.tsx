import type { VNode } from "preact";
import { OPENING_TIME, yearOf } from "../../../sim/core/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import {
  type Faction,
  type FactionId,
  liegemenOf,
  livingFactionsIn,
} from "../../../sim/society/factions/faction.ts";
import { type Holding, holdingsOf } from "../../../sim/society/factions/holdings.ts";
import {
  opinionOf,
  otherIn,
  pactOf,
  type Relation,
  relationsOf,
  termsOf,
  weightOf,
} from "../../../sim/society/factions/relations.ts";
import { recordIn } from "../query.ts";
import { Flag } from "./emblems.tsx";
import { FactionCards, WarBands } from "./factions.tsx";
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
  FactionLink,
  FaithLink,
  FamilyLink,
  HoldingLink,
  listed,
  NationLink,
  PersonLink,
  PlaceLink,
  RememberedLink,
  yearText,
} from "./links.tsx";
import { entryOf, livingOf, Paged, PersonCards, Years } from "./lists.tsx";

const LATE_SHOWN = 8;

export function factionPage({ archive }: Reading, address: string): Page {
  const { records, society, folk } = archive, faction = recordIn(society.factions, address);
  const { id, banner, aim, ended } = faction, title = capitalised(faction.name);
  const vassals = livingFactionsIn(records).filter(({ liege }) => liege === id);
  const holdings = holdingsOf(records, id), players = society.playersOf(id);
  const villagers = livingOf(liegemenOf(records, id).map((person) => folk.people.get(person)))
    .sort((a, b) => +(b.id === faction.leader) - +(a.id === faction.leader) || a.id - b.id);
  const campaigns = [...society.campaigns.values()]
    .filter(({ attack, defence }) => attack.faction === id || defence.faction === id);
  const relations = relationsOf(records, id)
    .filter((it) => society.factions.get(otherIn(it, id)).ended === null)
    .filter(({ pair, causes }) => causes.length > 0 || pactOf(archive, pair) !== null)
    .sort((a, b) =>
      +(b.pact === "war") - +(a.pact === "war") ||
      opinionOf(archive, a.pair) - opinionOf(archive, b.pair)
    );
  const late = society.eventsOfFaction(faction).slice(-LATE_SHOWN).reverse();
  const kind = capitalised(society.kindNameOf(faction));
  return {
    title,
    summary: aim,
    picture: pathTo("factions.png"),
    body: (
      <>
        <Heading
          figure={<Flag banner={banner} />}
          over={ended === null ? kind : `${kind} · ended in ${yearText(ended)}`}
          title={title}
        >
          {aim}
        </Heading>
        <Columns>
          <div>
            <Particulars faction={faction} />
            <Section title="In the field" of={campaigns}>
              <WarBands campaigns={campaigns} />
            </Section>
            <Section title="Friends and foes" of={relations}>
              <ul class="notes">
                {relations.map((it) => <Terms key={otherIn(it, id)} relation={it} of={id} />)}
              </ul>
            </Section>
            <Section title="In the annals" of={late}>
              <Years entries={late.map(entryOf)} />
            </Section>
          </div>
          <div>
            <Section title="Holdings" of={holdings}>
              <ul class="notes">
                {holdings.map((holding) => <Held key={holding.key} holding={holding} />)}
              </ul>
            </Section>
            <Section title="Sworn to it" of={vassals}>
              <FactionCards factions={vassals} />
            </Section>
            <Section title="Adventurers" of={players}>
              <ul class="notes">
                {players.map(({ hero, rank }) => (
                  <li key={hero}>
                    <span class="aside">
                      {hero === faction.charter?.captain
                        ? "Captain"
                        : society.rankNameOf(faction, rank)}
                    </span>
                    {society.nameOfHero(hero)}
                  </li>
                ))}
              </ul>
            </Section>
            <Section title={counted(villagers.length, "villager")} of={villagers}>
              <Paged rows={villagers}>{(rows) => <PersonCards people={rows} />}</Paged>
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}

function Particulars({ faction }: { faction: Readonly<Faction> }): VNode {
  const { leader, charter, liege, family, faith } = faction, { society } = useReading().archive;
  const facts = {
    "Led by": charter ? society.nameOfHero(charter.captain) : leader && <PersonLink id={leader} />,
    "Sworn to": liege ? <FactionLink id={liege} /> : charter?.isCrowned && "None: it wears a crown",
    Seat: <PlaceLink id={faction.seat} />,
    Nation: <NationLink id={faction.nation} />,
    Blood: family && <FamilyLink id={family} />,
    Faith: faith && <FaithLink id={faith} />,
    Founded: `Year ${yearText(faction.founded)}`,
    Ranks: listed(charter?.ranks.map(({ name }) => name) ?? []),
  };
  return <Facts facts={facts} />;
}

function Held({ holding }: { holding: Readonly<Holding> }): VNode {
  const { society, folk } = useReading().archive,
    { settlement, site, since, works, steward } = holding;
  const kind = site === null ? folk.settlements.get(settlement).rank : "fortress";
  return (
    <li>
      <span class="aside">
        {kind}
        {since > OPENING_TIME && ` · since ${yearText(yearOf(since))}`}
      </span>
      <HoldingLink {...holding} />
      {steward !== null && <small>Its steward is {society.nameOfHero(steward)}.</small>}
      {works.length > 0 && (
        <small>Works: {listed(works.map((it) => society.workNameOf(it)))}.</small>
      )}
    </li>
  );
}

function Terms({ relation, of }: { relation: Readonly<Relation>; of: FactionId }): VNode {
  const { archive } = useReading(),
    { pair, causes, annal } = relation,
    pact = pactOf(archive, pair);
  return (
    <li>
      <span class={`aside ${pact ?? ""}`}>{termsOf(archive, pair)}</span>
      <FactionLink id={otherIn(relation, of)} />
      {pact && !causes.some((cause) => cause.annal === annal) && (
        <small>
          <RememberedLink id={annal} />
        </small>
      )}
      <ul class="causes">
        {causes.toReversed().map((cause) => (
          <li key={cause.text} class={cause.weight > 0 ? "good" : undefined}>
            {cause.text} {weightOf(cause, archive.time) === 0 && "It no longer counts. "}
            <RememberedLink id={cause.annal} />
          </li>
        ))}
      </ul>
    </li>
  );
}
