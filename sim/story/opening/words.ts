import type { PracticeDeed } from "../../core/deeds/newcomers.ts";
import { PLAYER } from "../../folk/vocabulary/nouns.ts";
import { effect, ITEM, type Trigger, trigger, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";
import { inPrologue, OPENING_DECLARATIONS, PROLOGUE } from "./declarations.ts";
import { handDown } from "./newcomers.ts";

function practice(
  words: string,
  event: Exclude<PracticeDeed["kind"], "grave_read">,
  doc: string,
): Trigger<Telling> {
  // The words after the slot do not bear on its type.
  return trigger([PLAYER, ...words.split(" ") as ["is"]], {
    doc,
    example: `when player ${words} then tell player: Like that.`,
    event,
    partsOf: ({ hero }) => [hero],
    deedOf: (_: Telling, hero) => ({ kind: event, hero }),
  });
}

/** The opening, and the words for teaching by doing. */
export const OPENING_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: OPENING_DECLARATIONS,
  nouns: [PROLOGUE],
  triggers: [
    practice("rolls", "hero_rolled", "They begin a roll."),
    practice("blocks", "hero_raised_guard", "They raise their guard."),
    practice("opens the family tree", "hero_traced_kin", "They look at any page of it."),
  ],
  effects: [
    effect(["hand", "down", ITEM], {
      doc: "Gives the player what the opening `withholds` of it, and they put it on.",
      example: inPrologue("hand down sword"),
      within: ["prologue"],
      apply: (telling: Telling, item) => handDown(telling, item),
    }),
    effect(["foretell", "the", "destiny", "of", PLAYER], {
      doc: "If they have none yet, it is cast now, and they hear its prophecy. Its first chapter " +
        "comes when the director would have it.",
      example: "foretell the destiny of player",
      apply({ stage, draft }: Telling, hero): void {
        draft.later(() => stage.events.emit({ kind: "destiny_stirred", hero }));
      },
    }),
  ],
};
