// The console's commands for factions and faiths.
import {
  earn,
  faithOfHero,
  FAVOUR,
  learnFaith,
  putOff,
  TRIAL,
} from "../society/faiths/devotion.ts";
import { faithsIn } from "../society/faiths/faith.ts";
import { factionsAt } from "../society/factions/membership.ts";
import { editService, shiftStanding } from "../society/factions/service.ts";
import { nearestSettlementTo } from "./factions/visit.ts";
import type { HeroBody } from "./foreground.ts";
import type { World } from "./world.ts";

interface Reach {
  world: World;
  body: HeroBody;
}

/** Renown, and as much standing with every faction of the nearest settlement. */
export function raiseRenown({ world, body }: Reach, by: number): string {
  const { hero } = body, local = factionsAt(world, nearestSettlementTo(world, body));
  editService(world.records, hero).renown += by;
  for (const faction of local) shiftStanding(world.records, { hero, faction }, by);
  return `Renown, and standing with the ${local.length} factions here, rose by ${by}.`;
}

/** Tells a player of every faith, and adds to the favour of their own. */
export function raiseFavour({ world, body: { hero } }: Reach, by: number): string {
  for (const { id } of faithsIn(world.records).values()) learnFaith(world.records, hero, id);
  if (!faithOfHero(world.records, hero)) {
    return "You know of every faith. Join one to be given favour.";
  }
  putOff(world, hero, [TRIAL.what, 0]);
  // One deed brings one boon at most.
  for (const _ of FAVOUR.boons) {
    earn(world, hero, { worth: by / FAVOUR.boons.length, did: "You used the console." });
  }
  return `Favour rose by ${by}.`;
}
