import { centreOf, distance, OVERWORLD, type Spot, TILE } from "../core/mod.ts";
import { caravansIn } from "../folk/economy/mod.ts";
import { fullNameOf } from "../folk/people.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { CELL, cellsBeside, placeOf, Water } from "../land/map/coarse_map.ts";
import { BIOMES } from "../land/mod.ts";
import { spotAhead } from "../story/whereabouts.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { nameOfRemains } from "./landmarks.ts";
import type { Villagers } from "./villagers.ts";
import type { World } from "./world.ts";

interface Setting {
  world: World;
  foreground: Foreground;
  villagers: Villagers;
  body: HeroBody;
}

/** The nearest of whatever the console's user has named, in lower case. */
export function destinationNamed(typed: string, on: Setting): Spot | undefined {
  const { land } = on.world, here = land.outdoorsOf(on.body);
  const away = (spot: Spot): number => distance(land.outdoorsOf(spot), here);
  for (const search of [sitesNamed, placesNamed, biomesNamed, peopleNamed]) {
    const [first, ...rest] = search(typed, on);
    if (first) return rest.reduce((best, spot) => away(spot) < away(best) ? spot : best, first);
  }
}

function isAmong(typed: string, names: (string | null)[]): boolean {
  return names.some((name) => name?.toLowerCase() === typed);
}

/** The ground before each door. A `barrow` is one that can be entered. */
function sitesNamed(typed: string, { world: { land, records } }: Setting): Spot[] {
  return land.plan.sites.filter(({ id, kind, form }) => {
    const { name } = sitePastsIn(records).get(id);
    return isAmong(typed, ["site", `site ${id}`, kind, form, name, name.replace(/^the /, "")]);
  }).map(({ entrance }) => centreOf(entrance));
}

function placesNamed(typed: string, { world, body }: Setting): Spot[] {
  if (typed === "home") return [centreOf(world.homeOf(body.hero).door)];
  const { folk, land, records } = world;
  if (typed === "cart") {
    return caravansIn(records).values().map((each) => before(spotAhead(world, each, 0))).toArray();
  }
  const settlements = folk.settlements.values().filter(({ name, rank, nation, abandoned }) =>
    abandoned === null && isAmong(typed, [name, rank, `${nation} ${rank}`])
  );
  const woods = folk.places.values().filter(({ name }) => isAmong(typed, [name, "wood"]));
  const remains = land.plan.remains.filter((plan) =>
    plan.kind === typed || isAmong(`ruins of ${typed}`, [nameOfRemains(world, plan)])
  );
  const inscriptions = land.plan.inscriptions.filter(({ kind }) => kind === typed);
  return [
    ...[...settlements, ...woods, ...remains].map(({ centre }) => centreOf(centre)),
    ...inscriptions.map(({ tile }) => before(centreOf(tile))),
  ];
}

/** Cells in the midst of a biome where there are any, since its edges blend with the next. */
function biomesNamed(typed: string, { world }: Setting): Spot[] {
  const { side, biome, water } = world.land.plan.map;
  const index = BIOMES.findIndex((name) => name === typed);
  if (index < 0) return [];
  const isOfIt = (cell: number): boolean => biome[cell] === index && water[cell] === Water.none;
  const cells = [...biome.keys().filter(isOfIt)];
  const inner = cells.filter((cell) => cellsBeside(side, cell).every(isOfIt));
  return (inner.length > 0 ? inner : cells).map((cell) => {
    const [column, row] = placeOf(side, cell);
    return centreOf([(column + .5) * CELL, (row + .5) * CELL]);
  });
}

function peopleNamed(typed: string, { world: { folk }, foreground, villagers }: Setting): Spot[] {
  const heroes = [...foreground.heroes.values()].filter(({ name }) => isAmong(typed, [name]));
  if (heroes.length > 0) return heroes.map(before);
  const { livingByTrade, livingByHousehold } = censusOf(folk);
  const workers = livingByTrade.having(typed);
  const people = workers.length > 0 ? workers : [...folk.households.values()]
    .flatMap(({ id }) => livingByHousehold.having(id)).filter((id) => {
      const person = folk.people.get(id);
      return isAmong(typed, [person.givenName, fullNameOf(person)]);
    });
  const spots = people.map((id) => before(villagers.spotOf(id)));
  const outdoors = spots.filter(({ space }) => space === OVERWORLD);
  return outdoors.length > 0 ? outdoors : spots;
}

function before({ space, x, y }: Spot): Spot {
  return { space, x, y: y + TILE };
}
