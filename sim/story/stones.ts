import { distance, type HeroId, Random, type Spot, TILE } from "../core/mod.ts";
import type { Story } from "./shelf.ts";
import type { Stage } from "./stage.ts";
import type { Theatre } from "./telling.ts";

const APART = 2.5 * TILE;
const MOST_TRIES = 30;

/** Open ground for so many stones, far enough apart that a player can tell which one they touch. */
export function placesForStones(
  stage: Stage,
  { around, count, luck }: { around: Spot; count: number; luck: number },
): Spot[] {
  const random = new Random(luck), places: Spot[] = [];
  for (let tries = 0; places.length < count; tries++) {
    const spot = stage.hidingPlaceNear(around, random.below(1000));
    const gap = tries < MOST_TRIES ? APART : tries < 2 * MOST_TRIES ? TILE / 2 : -1;
    if (places.every((other) => distance(spot, other) > gap)) places.push(spot);
  }
  return places;
}

export function areLit({ stones }: Readonly<Story>): boolean {
  return !!stones && stones.lit === stones.ring.length;
}

/** The right stone lights, and any other puts them all out. Null if it was lit already. */
export function touchStone(
  { shelf, stage }: Theatre,
  { hero, story }: { hero: HeroId; story: Readonly<Story> },
  sign: string,
): boolean | null {
  const { stones } = story, at = stones?.ring.findIndex((stone) => stone.sign === sign) ?? -1;
  if (!stones || at < stones.lit) return null;
  const isRight = at === stones.lit;
  shelf.put(hero, { ...story, stones: { ...stones, lit: isRight ? at + 1 : 0 } });
  stage.events.emit({ kind: "stone_touched", hero, isRight });
  return isRight;
}
