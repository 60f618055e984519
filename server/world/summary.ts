import type { Records } from "../../sim/core/mod.ts";
import { type Annal, openAnnals } from "../../sim/folk/annals.ts";
import { fullNameOf, openFolk, settlementOf } from "../../sim/folk/people.ts";
import { nationsOf } from "../../sim/folk/vocabulary.ts";
import { originOf } from "../../sim/game/creation.ts";
import { biomeSharesOf, RANKS, riversOf } from "../../sim/land/mod.ts";
import { type Lore, pluralOf } from "../../sim/lore/mod.ts";

const EVENTS_TOLD = 12;

/** A screenful about a world, for whoever is choosing a seed. */
export function summaryOf(records: Records, lore: Lore): string {
  const { seed, land } = originOf(records), { people } = openFolk(records);
  const { events, families, relics } = openAnnals(records);
  const biomes = Object.entries(biomeSharesOf(land)).sort(([, a], [, b]) => b - a)
    .map(([biome, share]) => `${biome} ${Math.round(share * 100)}%`);
  const ruins = land.remains.filter(({ kind }) => kind === "ruin");
  return [
    `The world of ${JSON.stringify(seed)}, ${land.size} tiles square`,
    "",
    `Land     ${biomes.join(", ")}`,
    `         ${counted(riversOf(land).length, "river")}, ${counted(land.roads.length, "road")}, ${
      counted(ruins.length, "ruin")
    }`,
    `History  ${counted(people.size, "life")}, ${counted(families.size, "family")}, ${
      counted(events.size, "event")
    }, ${counted(relics.size, "relic")}`,
    ...[...nationsOf(lore).values()].flatMap((nation) => ["", ...linesOnNation(nation, records)]),
    "",
    ...greatest([...events.values()]).map(({ year, title }) =>
      `${String(Math.floor(year)).padStart(5)}  ${title}`
    ),
  ].join("\n");
}

function linesOnNation({ id, name }: { id: string; name: string }, records: Records): string[] {
  const folk = openFolk(records);
  const held = [...folk.settlements.values()]
    .filter(({ nation, abandoned }) => nation === id && abandoned === null);
  const subjects = [...folk.people.values()]
    .filter((person) => person.died === null && settlementOf(folk, person).nation === id);
  const places = RANKS.toReversed().flatMap((rank) => {
    const count = held.filter((settlement) => settlement.rank === rank).length;
    return count > 0 ? counted(count, rank) : [];
  });
  const reign = openAnnals(records).reigns.values()
    .find(({ nation, to }) => nation === id && to === null);
  const ruler = reign && folk.people.get(reign.ruler);
  const seat = held.find(({ rank }) => rank === "capital");
  return [
    `${name}: ${counted(subjects.length, "person")} in ${places.join(", ")}`,
    ...ruler && seat ? [`  ${ruler.title} ${fullNameOf(ruler)} rules from ${seat.name}.`] : [],
  ];
}

/** The weightiest events, spread over the years. */
function greatest(events: Annal[]): Annal[] {
  const most = Math.max(...events.map(({ weight }) => weight));
  const great = events.filter(({ weight }) => weight === most);
  const step = Math.max(1, (great.length - 1) / (EVENTS_TOLD - 1));
  return Array.from({ length: EVENTS_TOLD }, (_, n) => great[Math.round(n * step)] ?? []).flat();
}

function counted(count: number, what: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? what : pluralOf(what)}`;
}
