import type { Trial } from "../../content/language/desk/mod.ts";
import type { Game, GameInput } from "../../sim/game/mod.ts";
import { findQuest, Shelf } from "../../sim/story/mod.ts";

export type Trying = Omit<Extract<GameInput, { kind: "try_quest" }>, "kind">;

/** Starts a quest for a writer's character, and says whether it took. Only `apply` changes the game. */
export function tryQuest(
  { world }: Game,
  trying: Trying,
  apply: (input: GameInput) => void,
): Trial["outcome"] {
  const hero = world.folk.heroes.values().find(({ account }) => account === trying.account);
  if (!hero) return "no_character";
  if (!findQuest(world.lore, trying.quest)) return "not_in_play";
  const shelf = new Shelf(world.records);
  // A quest may end in the moment that it starts, so ended ones count too.
  const latest = (): number =>
    Math.max(
      0,
      ...[...shelf.openOf(hero.id), ...shelf.pastOf(hero.id).journal].map(({ id }) => id),
    );
  const before = latest();
  apply({ kind: "try_quest", ...trying });
  return latest() > before ? "started" : "uncast";
}
