import { distance, Random, type Spot, TILE } from "../core/mod.ts";
import type { Story } from "./shelf.ts";
import type { Stage } from "./stage.ts";

const APART = 2.5 * TILE;
/** From the first, so that all are on one screen and none is round a corner. */
const TOGETHER = 5 * TILE;
const MOST_TRIES = 30;

/**
 * Open ground for so many stones or people, far enough from each other and from what the story has
 * set out already that a player can tell which one they address.
 */
export function placesApart(
  stage: Stage,
  { trysts = [], stones }: Readonly<Story>,
  { around, count, luck }: { around: Spot; count: number; luck: number },
): Spot[] {
  const random = new Random(luck), places: Spot[] = [];
  const taken = [...trysts, ...stones?.ring ?? []].map(({ spot }) => spot);
  for (let tries = 0; places.length < count; tries++) {
    const spot = stage.hidingPlaceNear(around, random.below(1000));
    const gap = tries < MOST_TRIES ? APART : tries < 2 * MOST_TRIES ? TILE / 2 : -1;
    if (tries < MOST_TRIES && distance(spot, places[0] ?? spot) > TOGETHER) continue;
    if ([...taken, ...places].every((other) => distance(spot, other) > gap)) places.push(spot);
  }
  return places;
}
