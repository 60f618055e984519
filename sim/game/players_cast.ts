import type { PersonId, Records } from "../core/mod.ts";
import { wyrdsIn } from "../story/destiny/saga.ts";
import { Shelf } from "../story/shelf.ts";

/** A test of whether someone has a part in a quest or a destiny that a player has under way. */
export function castIn(records: Records): (person: PersonId) => boolean {
  const shelf = new Shelf(records);
  let cast: Set<unknown> | null = null;
  shelf.watch(() => cast = null);
  wyrdsIn(records).watch(() => cast = null);
  return (person) => {
    cast ??= new Set(
      [
        ...shelf.heroes().flatMap((hero) => shelf.openOf(hero)),
        ...wyrdsIn(records).values().flatMap(({ saga }) => saga ? [saga] : []),
      ].flatMap(({ roles }) => roles)
        .flatMap(([, { noun, value }]) => noun === "person" ? [value] : []),
    );
    return cast.has(person);
  };
}
