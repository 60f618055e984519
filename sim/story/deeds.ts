import { countOf } from "../core/mod.ts";
import { settlementOf } from "../folk/people.ts";
import { recordDeed } from "../folk/troubles/deeds.ts";
import { inSeries } from "../lore/mod.ts";
import { giverOf, withCount } from "./shelf.ts";
import { ledgersOf, sharersOf, storyOf, type Telling } from "./telling.ts";

/** The key in `Story.fired` that says that a story has had its annal. */
const CHRONICLED = "quest chronicled";

/** Writes a story's one annal, if the draft is kept. */
export function chronicle(telling: Telling, text: string): void {
  const { folk, hero, draft } = telling, story = storyOf(telling);
  if (countOf(story.fired, CHRONICLED) > 0) return;
  story.fired = withCount(story.fired, CHRONICLED, 1);
  const giver = giverOf(story), settlement = settlementOf(folk, folk.people.get(giver)).id;
  const account = { kind: "deed", title: story.title, text, settlement, actors: [giver], by: hero };
  draft.later(() => recordDeed(ledgersOf(telling), account));
}

function namesOf(telling: Telling): string {
  const names = sharersOf(telling).map((hero) => telling.folk.heroes.get(hero).name);
  return inSeries(names);
}

/** An ending, which is addressed to the player, as the chronicle would tell it. */
export function retold(ending: string, { doer, title }: { doer: string; title: string }): string {
  const opening = /^You (?!are\b|have\b|were\b)/, rest = ending.replace(opening, "");
  if (/\byou(rs?|rself)?\b/i.test(rest)) return `${doer} saw to the matter called "${title}".`;
  return rest === ending ? `${ending} This was the doing of ${doer}.` : `${doer} ${rest}`;
}

/**
 * A success with no `deed:` is told from its ending, the first time that a player has it. A story
 * with a need is left out: the meeting of the need has an annal of its own.
 */
export function chronicleEnding(telling: Telling, ending: string): void {
  const { shelf, hero } = telling, { template, title, hasNeed } = storyOf(telling);
  if (hasNeed || countOf(shelf.pastOf(hero).done, template) > 0) return;
  chronicle(telling, retold(ending, { doer: namesOf(telling), title }));
}
