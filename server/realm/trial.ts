import type { Haunting, Trial } from "../../content/language/desk/mod.ts";
import { sitePastsIn } from "../../sim/folk/sites/mod.ts";
import type { Game, GameInput } from "../../sim/game/mod.ts";
import { siteNearest } from "../../sim/game/weird/rooms.ts";
import { arcsOf, chaptersOf } from "../../sim/story/destiny/arcs.ts";
import { sagaOf } from "../../sim/story/destiny/saga.ts";
import { findQuest, Shelf } from "../../sim/story/mod.ts";
import { weirdsOf } from "../../sim/story/weird/kinds.ts";

export type Trying = Omit<Extract<GameInput, { kind: "try_quest" }>, "kind">;
export type Summoning = Omit<Extract<GameInput, { kind: "try_weird" }>, "kind">;

/**
 * Starts a quest, a destiny or a chapter for a writer's character, and says whether it took. Only
 * `apply` changes the game.
 */
export function tryStory(
  { world }: Game,
  trying: Trying,
  apply: (input: GameInput) => void,
): Trial["outcome"] {
  const hero = world.folk.heroes.values().find(({ account }) => account === trying.account);
  if (!hero) return "no_character";
  const { lore, records } = world, { quest: name } = trying, isDestiny = arcsOf(lore).has(name);
  if (!isDestiny && !chaptersOf(lore).has(name) && !findQuest(lore, name)) return "not_in_play";
  const shelf = new Shelf(records);
  // A story may end in the moment that it starts, so ended ones count too.
  const latest = (): number =>
    Math.max(
      0,
      ...[...shelf.openOf(hero.id), ...shelf.pastOf(hero.id).journal].map(({ id }) => id),
    );
  const before = { story: latest(), saga: sagaOf(records, hero.id) };
  apply({ kind: "try_quest", ...trying });
  if (latest() > before.story) return "started";
  // A destiny that cannot be cast leaves the very saga that was there.
  return isDestiny && sagaOf(records, hero.id) !== before.saga ? "stalled" : "uncast";
}

/** Lays a weird on a writer's character, or on the site nearest to them. */
export function tryWeird(
  { world }: Game,
  summoning: Summoning,
  apply: (input: GameInput) => void,
): Omit<Haunting, "isPlaying"> {
  const hero = world.folk.heroes.values().find(({ account }) => account === summoning.account);
  if (!hero) return { outcome: "no_character", site: null };
  if (!weirdsOf(world.lore).has(summoning.weird)) return { outcome: "not_in_play", site: null };
  const id = summoning.places ? siteNearest(world, hero.id) : null;
  if (summoning.places && id === null) return { outcome: "uncast", site: null };
  apply({ kind: "try_weird", ...summoning });
  return { outcome: "started", site: id && sitePastsIn(world.records).get(id).name };
}
