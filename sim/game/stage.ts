import type { Stage } from "../story/stage.ts";
import { Foreground } from "./foreground.ts";
import { Heroes } from "./heroes.ts";
import { hidingPlaceNear } from "./hiding_places.ts";
import type { GameHost } from "./host.ts";
import { growthNear, setOut } from "./scene_setting.ts";
import { Sights } from "./sights.ts";
import type { People } from "./wayfarers/people.ts";
import { Wilds } from "./wilds.ts";
import { World } from "./world.ts";

interface Sources {
  foreground: Foreground;
  people: People;
  sights: Sights;
  wilds: Wilds;
  heroes: Heroes;
  tell: Stage["tell"];
  log: GameHost["log"];
}

/** What the running game lends to stories. */
export function stageOf(
  world: World,
  { foreground, sights, people, wilds, heroes, tell, log }: Sources,
): Stage {
  const { records, folk, seed, events, plan, land } = world;
  return {
    ...{ records, folk, seed, events, plan, tell },
    now: () => world.time,
    outdoorsOf: (spot) => land.outdoorsOf(spot),
    hidingPlaceNear: (around, luck) => hidingPlaceNear(land.outdoorsOf(around), land.terrain, luck),
    growthNear: (around, harvests) => growthNear(world, around, harvests),
    setOut: (things, spot) => setOut(world, { things, spot }, { foreground, sights }),
    spotOf: (person) => people.spotOf(person),
    spawn: (creature, options) => wilds.summon(creature, options),
    heal(hero, health): void {
      const body = foreground.heroes.get(hero);
      if (body) heroes.heal(body, health);
    },
    report: ({ file, line, text }) =>
      log({ level: "warn", source: "lore", text: `${file}:${line}: ${text}` }),
  };
}
