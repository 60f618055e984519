import {
  centreOf,
  distance,
  type HeroId,
  type SettlementId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { hasBeenTo } from "../../folk/discoveries.ts";
import { cheapestFirst } from "../../land/area.ts";
import { socketsIn } from "../standards/sockets.ts";
import type { World } from "../world.ts";

/** Nobody is sent to a waystone to save less walking than this. */
const LEAST_SAVED = 110 * TILE;

/** From one waystone to another. */
export interface Leap {
  stone: Spot;
  to: SettlementId;
}

export function keyOfWaystone(town: SettlementId): string {
  return `waystone ${town}`;
}

/** The leap that shortens a journey between two spots outdoors, if one does by much. */
export function leapBetween(
  { records, plan }: World,
  hero: HeroId,
  [here, goal]: readonly [Spot, Spot],
): Leap | null {
  const straight = distance(here, goal);
  if (straight < LEAST_SAVED) return null;
  const known = plan.settlements.filter(({ id }) => hasBeenTo(records, hero, id));
  const [from, to] = [here, goal].map((end) =>
    cheapestFirst(known, ({ centre }) => distance(end, centreOf(centre)))[0]
  );
  if (!from || !to) return null;
  const stone = centreOf(socketsIn(records).find(keyOfWaystone(from.id)) ?? from.centre);
  const onFoot = distance(here, stone) + distance(centreOf(to.centre), goal);
  return onFoot + LEAST_SAVED < straight ? { stone, to: to.id } : null;
}
