import { isWithin, TILE } from "../core/mod.ts";
import { AMOUNT } from "../lore/mod.ts";
import { lendProp } from "./dealings.ts";
import type { Thread } from "./handlers.ts";
import { beginTelling, storyOf, type Theatre } from "./telling.ts";
import { narration } from "./vocabulary/declarations.ts";

/** More than a player walks between two looks at their stories. */
const REACH = 1.25 * TILE;

/** Whatever a story has hidden where its player now stands becomes a prop in their pack. */
export function pickUpHidden(theatre: Theatre, { hero, story }: Thread): void {
  const { spot } = theatre.stage.folk.heroes.get(hero);
  const found = story.hidden.filter((thing) => isWithin(spot, thing.spot, REACH));
  if (found.length === 0) return;
  const telling = beginTelling(theatre, hero, story);
  for (const { amount } of found) {
    lendProp(telling, hero, amount);
    const { text, single } = AMOUNT.word?.(telling, amount) ?? { text: amount.good };
    const thing = single ? `the ${single}` : text;
    theatre.stage.tell(hero, `${narration(theatre.lore, "found")} ${thing}.`);
  }
  telling.draft.commit();
  const hidden = story.hidden.filter((thing) => !found.includes(thing));
  theatre.shelf.put(hero, { ...storyOf(telling), hidden });
}
