import type { ComponentChildren, VNode } from "preact";
import { type SettlementId, type SiteId, TICKS_PER_DAY } from "../../../sim/core/mod.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import { type Faction, isCrown, livingFactionsIn } from "../../../sim/society/factions/faction.ts";
import { holdingsOf, keyOfHolding } from "../../../sim/society/factions/holdings.ts";
import { allRelationsIn, pactOf } from "../../../sim/society/factions/relations.ts";
import { type Campaign, campaignAgainst } from "../../../sim/society/war/campaign.ts";
import type { Archive } from "../archive.ts";
import { WORLD_PLATE } from "../plates.ts";
import { Flag } from "./emblems.tsx";
import { Plate } from "./figures.tsx";
import {
  Columns,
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
  FactionLink,
  HoldingLink,
  listed,
  PlaceLink,
  RememberedLink,
  yearText,
} from "./links.tsx";
import { Cards, Paged } from "./lists.tsx";

const DOINGS: Record<Campaign["phase"], string> = {
  march: "marches on",
  camp: "is camped before",
  assault: "is storming",
};

export function FactionCards({ factions }: { factions: readonly Readonly<Faction>[] }): VNode {
  const { records, society, folk } = useReading().archive;
  const cards = factions.map((faction) => {
    const { id, name, banner, seat, ended } = faction, held = holdingsOf(records, id).length;
    const state = ended !== null
      ? `ended in ${yearText(ended)}`
      : held > 0
      ? counted(held, "holding")
      : folk.settlements.get(seat).name;
    return {
      path: pathTo("factions", id),
      name: capitalised(name),
      note: `${society.kindNameOf(faction)} · ${state}`,
      figure: <Flag banner={banner} />,
    };
  });
  return <Cards cards={cards} />;
}

/** For the `Facts` of a settlement or a fortress. */
export function tenureOf(
  { society, records }: Archive,
  place: { settlement: SettlementId } | { site: SiteId },
): Record<string, ComponentChildren> {
  const holding = society.holdings.find(keyOfHolding(place));
  if (!holding) return {};
  const { key, holder, steward, works } = holding, siege = campaignAgainst(records, key);
  return {
    "Its banner": <FactionLink id={holder} />,
    Steward: steward !== null && society.nameOfHero(steward),
    Works: listed(works.map((work) => society.workNameOf(work))),
    [siege?.phase === "march" ? "Threatened by" : "Besieged by"]: siege && (
      <FactionLink id={siege.attack.faction} />
    ),
  };
}

export function WarBands({ campaigns }: { campaigns: readonly Readonly<Campaign>[] }): VNode {
  const { society, time } = useReading().archive;
  return (
    <ul class="notes">
      {campaigns.map(
        ({ id, attack, defence, phase, target, from, route, assaultAt, isUnheard }) => {
          const holding = society.holdings.find(target);
          const days = Math.ceil((assaultAt - time) / TICKS_PER_DAY);
          const soldiers = attack.soldiers.length, defenders = defence.soldiers.length;
          const against = defenders > 0 ? `, against ${defenders}` : "";
          return holding && (
            <li key={id}>
              A band of <FactionLink id={attack.faction} /> {DOINGS[phase]}{" "}
              <HoldingLink {...holding} />, which <FactionLink id={defence.faction} /> holds.
              <small>
                {soldiers > 0 && `It has ${counted(soldiers, "soldier")}${against}. `}
                {route.length > 0 && (
                  <>
                    It set out from <PlaceLink id={from} />.
                  </>
                )}
                {days > 0 && !isUnheard &&
                  ` The assault is looked for within ${counted(days, "day")}.`}
              </small>
            </li>
          );
        },
      )}
    </ul>
  );
}

export function factionsPage({ archive }: Reading): Page {
  const { records, society } = archive, living = livingFactionsIn(records);
  const crowns = living.filter(isCrown), campaigns = [...society.campaigns.values()];
  const free = living.filter((faction) => faction.liege === null && !isCrown(faction));
  const ended = [...society.factions.values()].filter(({ ended }) => ended !== null).reverse();
  const wars = allRelationsIn(records).filter(({ pair }) => pactOf(archive, pair) === "war");
  const summary = `${counted(living.length, "faction")}, ${
    counted(crowns.length, "crown")
  } among them, and ${wars.length === 0 ? "no war" : counted(wars.length, "war")}.`;
  return {
    title: "Factions",
    summary,
    picture: pathTo("factions.png"),
    body: (
      <>
        <Heading title="Factions">{summary}</Heading>
        <Columns>
          <div>
            {crowns.map((crown) => (
              <Section key={crown.id} title={`Under ${crown.name}`}>
                <FactionCards
                  factions={[crown, ...living.filter(({ liege }) => liege === crown.id)]}
                />
              </Section>
            ))}
            <Section title="Sworn to nobody" of={free}>
              <FactionCards factions={free} />
            </Section>
            <Section title="Of other days" of={ended}>
              <Paged rows={ended}>{(rows) => <FactionCards factions={rows} />}</Paged>
            </Section>
          </div>
          <div>
            <Plate
              path={pathTo("factions.png")}
              to={atlasPath({ show: "factions" })}
              alt="A map of the continent, with the banner that flies over each place"
              size={WORLD_PLATE}
            />
            <Section title="Wars" of={wars}>
              <ul class="notes">
                {wars.map(({ pair: [a, b], annal }) => (
                  <li key={`${a} ${b}`}>
                    <FactionLink id={a} /> against <FactionLink id={b} />
                    <small>
                      <RememberedLink id={annal} />
                    </small>
                  </li>
                ))}
              </ul>
            </Section>
            <Section title="In the field" of={campaigns}>
              <WarBands campaigns={campaigns} />
            </Section>
          </div>
        </Columns>
      </>
    ),
  };
}
