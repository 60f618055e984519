import { countOf } from "../../core/mod.ts";
import { AMOUNT, effect, relation, type Vocabulary } from "../../lore/mod.ts";
import { conjure } from "../conjuring.ts";
import { foesOf, summonsesIn } from "../foes.ts";
import { type Story, STORY_KINDS } from "../shelf.ts";
import { storyOf, type Telling } from "../telling.ts";
import { LOCATION } from "./places.ts";

const MOST_HIDDEN = 8;

/** In a test, which is outside any story, it is each of the player's. */
export function storiesOf({ story, shelf, hero }: Telling): readonly Readonly<Story>[] {
  return story ? [story] : shelf.openOf(hero);
}

/** Things to find and foes to beat. */
export const SEARCH_WORDS: Partial<Vocabulary<Telling>> = {
  effects: [
    effect(["hide", AMOUNT, "near", LOCATION], {
      doc: "Lays a prop on open ground that can be walked to, a few tiles from there. Only the " +
        "player sees it, this step's pointer leads to it, and walking up to it puts it in the pack as " +
        `\`lend\` would. At most ${MOST_HIDDEN} lie hidden at once.`,
      example: "hide 1 letter near wood",
      within: STORY_KINDS,
      apply(telling: Telling, amount, around): void {
        const { stage, shelf, draft, hero } = telling, story = storyOf(telling), { step } = story;
        conjure(telling, "goods", amount.count);
        // Finding open ground takes a search, which a dialogue that is only tried out is spared.
        draft.later(() => {
          const kept = shelf.find(hero, story.id);
          if (!kept || kept.hidden.length >= MOST_HIDDEN) return;
          const spot = stage.hidingPlaceNear(around, story.salt + kept.hidden.length);
          shelf.put(hero, { ...kept, hidden: [...kept.hidden, { amount, spot, step }] });
        });
      },
    }),
  ],
  relations: [
    relation(["foes", "are", "beaten"], {
      doc: "This quest has spawned creatures and none is left, whoever or whatever killed them.",
      example: "when foes are beaten then succeed",
      within: [...STORY_KINDS, "test"],
      holds: (telling: Telling) =>
        storiesOf(telling).some(({ id, conjured }) =>
          countOf(conjured, "creatures") > 0 && foesOf(telling.stage.records, id).length === 0
        ),
      arrange(telling): void {
        const { records } = telling.stage,
          foes = storiesOf(telling)
            .flatMap(({ id }) => foesOf(records, id));
        telling.draft.later(() => foes.forEach((foe) => summonsesIn(records).delete(foe)));
      },
    }),
  ],
};
