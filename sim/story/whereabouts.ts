import { type HeroId, type PersonId, type Spot, TILE } from "../core/mod.ts";
import { type Caravan, caravanOf, spotOfCaravan } from "../folk/economy/mod.ts";
import type { Ledgers } from "../folk/round.ts";
import { absenceOf } from "../folk/troubles/trouble.ts";
import type { Shelf } from "./shelf.ts";
import { ledgersOf, type Telling } from "./telling.ts";
import { trystOf } from "./trysts.ts";

/** A carter walks at the horse's head, this far before the middle of the team. */
export const BRIDLE = 2.75 * TILE;

/** The road, so many units before a caravan. */
export function spotAhead(
  { plan, time }: Ledgers,
  caravan: Readonly<Caravan>,
  units: number,
): Spot {
  const { route, departs, arrives } = caravan;
  const tiles = route.reduce((sum, road) => sum + (plan.roads[road]?.lengthTiles ?? 0), 0);
  const ticksAUnit = (arrives - departs) / (tiles * TILE);
  // The cart stops short of the road's end, to leave its carter somewhere to stand.
  const when = Math.min(time, arrives - BRIDLE * ticksAUnit);
  return spotOfCaravan(plan, caravan, when + units * ticksAUnit);
}

/** Where the ledgers have someone who is lost, held or on the road; or null for anyone else. */
export function spotAway(ledgers: Ledgers, person: PersonId): Spot | null {
  const caravan = caravanOf(ledgers.records, person);
  if (caravan) return spotAhead(ledgers, caravan, BRIDLE);
  return absenceOf(ledgers.records, person)?.spot ?? null;
}

/** All who follow the player, in any of their quests, as the telling has left it so far. */
export function followersOf({ shelf, hero, story }: Telling): PersonId[] {
  const others = shelf.openOf(hero).filter(({ id }) => id !== story?.id);
  return [...others, story].flatMap((each) => each?.company ?? []);
}

/** An escort is a walk, and must be walked. A destiny's companion goes by whatever way its hero does. */
export function isLeading(shelf: Shelf, hero: HeroId): boolean {
  return shelf.openOf(hero).some(({ company, chapter }) => !chapter && company?.length);
}

/** Where a person is, as far as this player is concerned: two players may each be leading them. */
export function whereaboutsOf(telling: Telling, person: PersonId): Spot {
  const { folk, stage, hero } = telling;
  const { space, x, y } = followersOf(telling).includes(person)
    ? folk.heroes.get(hero).spot
    : trystOf(telling.story, person)?.spot ?? spotAway(ledgersOf(telling), person) ??
      stage.spotOf(person);
  return { space, x, y };
}
