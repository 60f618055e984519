import {
  centreOf,
  distance,
  type HeroId,
  type PersonId,
  type SettlementId,
  type SiteId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { areNearKin, residentsOf } from "../../folk/hearsay/mod.ts";
import { parentsOf } from "../../folk/kinship/mod.ts";
import { fullNameOf, type Person, settlementOf } from "../../folk/people.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { openTroublesIn } from "../../folk/troubles/trouble.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import type { BuildingKind } from "../../land/plan.ts";
import { sitesNear, TALKED_OF_TILES } from "../../land/sites/whereabouts.ts";
import type { Stories } from "../../story/mod.ts";
import { tradeOf } from "../introductions.ts";
import { nameOfRemains } from "../landmarks.ts";
import type { World } from "../world.ts";

/** What is known by sight in a settlement, in the order in which it is listed. */
const SOUGHT_BUILDINGS: BuildingKind[] = [
  "inn",
  "smithy",
  "chapel",
  "minster",
  "bakery",
  "shop",
  "apothecary",
  "mill",
  "keep",
  "hall",
];
const REMAINS_REACH = 200 * TILE;
const MOST = { remains: 3, forsaken: 3, cast: 6, seekers: 3, people: 16 };

export interface Site {
  kind: "local" | "distant" | "haunted" | "forsaken";
  /** As it is spoken: "the inn". */
  name: string;
  /** What it is, where its name does not say. */
  note?: string;
  spot: Spot;
  /** The one that it is, or whose people know it. */
  settlement: SettlementId;
  /** Being told the way puts this on the map. */
  marks?: SiteId;
}

export type Destination = Site | { kind: "person"; person: Readonly<Person> };

export function nearestOf<T>(things: readonly T[], from: Spot, spotOf: (thing: T) => Spot): T[] {
  return things.toSorted((a, b) => distance(from, spotOf(a)) - distance(from, spotOf(b)));
}

export function neighboursOf({ plan }: World, here: SettlementId): SettlementId[] {
  return plan.roads.flatMap(({ from, to }) => from === here ? [to] : to === here ? [from] : []);
}

export function townSite({ folk }: World, settlement: SettlementId): Site {
  const { name, centre, rank } = folk.settlements.get(settlement);
  return { kind: "distant", name, note: rank, spot: centreOf(centre), settlement };
}

/** The dungeons, fortresses and temples that a settlement talks of, the nearest first. */
function forsakenAround({ records, land, plan }: World, settlement: SettlementId): Site[] {
  return sitesNear(plan, land.settlement(settlement).centre, TALKED_OF_TILES).map((site) => ({
    kind: "forsaken",
    name: sitePastsIn(records).get(site.id).name,
    note: site.kind,
    spot: centreOf(site.entrance),
    settlement,
    marks: site.id,
  }));
}

/** The places that are asked for in and around a settlement. Of two alike, the nearer to `from`. */
export function sitesAround(world: World, settlement: SettlementId, from: Spot): Site[] {
  const { folk, land, plan } = world, { buildings, centre, board } = land.settlement(settlement);
  const local = (name: string, spot: Spot): Site => ({ kind: "local", name, spot, settlement });
  const doors = nearestOf(buildings, from, ({ door }) => centreOf(door));
  const remains = plan.remains
    .filter((each) => distance(centreOf(each.centre), centreOf(centre)) <= REMAINS_REACH);
  return [
    ...SOUGHT_BUILDINGS.flatMap((kind) => {
      const building = doors.find((each) => each.kind === kind);
      if (building) return local(`the ${kind}`, centreOf(building.door));
      const alehouse = kind === "inn" && doors.find(({ isAlehouse }) => isAlehouse);
      return alehouse ? local("the alehouse", centreOf(alehouse.door)) : [];
    }),
    local("the notice board", centreOf(board)),
    ...censusOf(folk).placesBySettlement.having(settlement).map((id) => folk.places.get(id))
      .map(({ name, centre }) => ({ ...local(name, centreOf(centre)), note: "wood" })),
    ...neighboursOf(world, settlement).map((id) => townSite(world, id)),
    ...forsakenAround(world, settlement).slice(0, MOST.forsaken),
    ...nearestOf(remains, centreOf(centre), (each) => centreOf(each.centre)).slice(0, MOST.remains)
      .map((each): Site => ({
        kind: "haunted",
        name: nameOfRemains(world, each).replace(/^Ruins/, "the ruins")
          .replace(/^(The|An?) /, (article) => article.toLowerCase()),
        spot: centreOf(each.centre),
        settlement,
      })),
  ];
}

/** Those of a player's quests whom the journal has named, so that no list gives a secret away. */
export function castOf({ folk }: World, stories: Stories, hero: HeroId): Readonly<Person>[] {
  const written = stories.journalOf(hero).filter(({ state }) => state === "open")
    .flatMap(({ title, about, aim }) => [title, about, aim]).join(" ");
  return stories.theatre.shelf.openOf(hero).toReversed()
    .flatMap(({ roles }) => roles.filter(([, { noun }]) => noun === "person"))
    .map(([, { value }]) => folk.people.get(value as PersonId))
    .filter(({ givenName }) => written.includes(givenName));
}

/** Whom a player is likely to want: their quests' people, those in need, their parents, and tradesfolk. */
export function soughtPeople(
  world: World,
  { hero, settlement, cast }: { hero: HeroId; settlement: SettlementId; cast: Readonly<Person>[] },
): Readonly<Person>[] {
  const { folk, records } = world, { lord } = folk.settlements.get(settlement);
  const person = (id: PersonId): Readonly<Person> => folk.people.get(id);
  const heads = residentsOf(folk, settlement)
    .filter(({ id, household, trade }) =>
      trade && folk.households.get(household).members[0] === id
    );
  // The rarer a trade, the likelier that it is the one wanted.
  const tradesfolk = [...Map.groupBy(heads, ({ trade }) => trade).values()]
    .sort((a, b) => a.length - b.length).flatMap((alike) => alike.slice(0, 1));
  const all = [
    ...[...new Set(cast)].slice(0, MOST.cast),
    ...openTroublesIn(records, settlement).slice(0, MOST.seekers).map(({ seeker }) =>
      person(seeker)
    ),
    ...parentsOf(folk.heroes.get(hero)).map(person)
      .filter((parent) => settlementOf(folk, parent).id === settlement),
    ...lord === null ? [] : [person(lord)],
    ...tradesfolk,
  ];
  return [...new Set(all)].slice(0, MOST.people);
}

function plainly(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim().replace(/\s+/g, " ")
    .replace(/^the |[.?!]+$/g, "");
}

/** All that a name could mean to a speaker: a place, a settlement, a neighbour by name or trade, or their own kin. */
export function namedBy(
  world: World,
  typed: string,
  { speaker, sites, settlement }: {
    speaker: Readonly<Person>;
    sites: Site[];
    settlement: SettlementId;
  },
): Destination[] {
  const { folk, plan } = world, name = plainly(typed);
  const towns = plan.settlements.map(({ id }) => townSite(world, id));
  const site = [...sites, ...forsakenAround(world, settlement), ...towns]
    .find((each) => plainly(each.name) === name);
  if (site) return [site];
  const parents = parentsOf(speaker), { peopleByMother, peopleByFather } = censusOf(folk);
  const kin = [
    ...parents,
    ...speaker.marriages.map(({ spouse }) => spouse),
    ...[speaker.id, ...parents].flatMap((
      id,
    ) => [...peopleByMother.having(id), ...peopleByFather.having(id)]),
  ].map((id) => folk.people.get(id)).filter((who) => who === speaker || areNearKin(speaker, who));
  const found = [...new Set([...residentsOf(folk, settlement), ...kin])].filter((who) =>
    [who.givenName, who.familyName, fullNameOf(who), who.died === null && tradeOf(world, who)]
      .some((each) => each && plainly(each) === name)
  );
  return found.slice(0, MOST.people).map((person) => ({ kind: "person", person }));
}
