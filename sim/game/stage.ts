import type { Stage } from "../story/stage.ts";
import { Foreground } from "./foreground.ts";
import { Heroes } from "./heroes.ts";
import { hidingPlaceNear } from "./hiding_places.ts";
import type { GameHost } from "./host.ts";
import type { People } from "./wayfarers/people.ts";
import { Wilds } from "./wilds.ts";
import { World } from "./world.ts";

interface Sources {
  foreground: Foreground;
  people: People;
  wilds: Wilds;
  heroes: Heroes;
  tell: Stage["tell"];
  log: GameHost["log"];
}

/** What the running game lends to stories. */
export function stageOf(
  world: World,
  { foreground, people, wilds, heroes, tell, log }: Sources,
): Stage {
  const { records, folk, seed, events, plan, land } = world;
  return {
    ...{ records, folk, seed, events, plan, tell },
    now: () => world.time,
    hidingPlaceNear: (around, luck) => hidingPlaceNear(land.outdoorsOf(around), land.terrain, luck),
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
