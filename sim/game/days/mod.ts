import { centreOf, OVERWORLD, type PersonId, type Spot } from "../../core/mod.ts";
import type { BuildingPlan } from "../../land/mod.ts";
import type { World } from "../world.ts";
import { dwellerOf } from "./duties.ts";
import { taskFor } from "./tasks.ts";
import { type Doing, doingNow } from "./timetable.ts";

export type { Doing };

export interface Occupation {
  doing: Doing;
  /** As it is shown over their head: "at the anvil", "asleep". */
  caption: string;
  /** The one that they are inside, if any. */
  building: BuildingPlan | null;
  /** An open tile, from which they can be talked to. */
  spot: Spot;
}

/** What the day has someone doing, and where, body or no body. Null for the dead and the roofless. */
export function doingOf(world: World, person: PersonId): Occupation | null {
  const dweller = dwellerOf(world, world.folk.people.get(person));
  if (!dweller) return null;
  const doing = doingNow(world, dweller);
  const { caption, places: [place] } = taskFor(world, dweller, { doing, turn: 0 });
  const spot = place ? centreOf(place.step, place.spot.space) : centreOf(dweller.home.door);
  const building = spot.space === OVERWORLD ? null : world.land.building(spot.space);
  return { doing, caption, building, spot };
}
