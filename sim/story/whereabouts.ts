import type { PersonId, Spot } from "../core/mod.ts";
import type { Telling } from "./telling.ts";

/** All who follow the player, in any of their quests, as the telling has left it so far. */
export function followersOf({ shelf, hero, story }: Telling): PersonId[] {
  const others = shelf.openOf(hero).filter(({ id }) => id !== story?.id);
  return [...others, story].flatMap((each) => each?.company ?? []);
}

/** Where a person is, as far as this player is concerned: two players may each be leading them. */
export function whereaboutsOf(telling: Telling, person: PersonId): Spot {
  const { folk, stage, hero } = telling;
  const { space, x, y } = followersOf(telling).includes(person)
    ? folk.heroes.get(hero).spot
    : stage.spotOf(person);
  return { space, x, y };
}
