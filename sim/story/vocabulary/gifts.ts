import { clamp } from "../../core/mod.ts";
import { changeStock, HOLDER, PLAYER } from "../../folk/vocabulary.ts";
import { AMOUNT, bounded, effect, type Vocabulary } from "../../lore/mod.ts";
import { conjure } from "../conjuring.ts";
import { account, handOver, lendProp, returnPledge } from "../dealings.ts";
import { STORY_KINDS } from "../shelf.ts";
import type { Telling } from "../telling.ts";

const MOST_HEALED = 400;

export const GIFT_WORDS: Partial<Vocabulary<Telling>> = {
  effects: [
    effect(["give", AMOUNT, "from", HOLDER, "to", HOLDER], {
      doc:
        "Moves goods: the plainest first, and what is worn last. If there are too few, the whole " +
        "dialogue or `when` is undone.",
      example: "give order from player to giver",
      apply: (telling: Telling, amount, from, to) =>
        handOver(telling, amount, { from, to }) ? undefined : "refused",
    }),
    effect(["take", AMOUNT, "from", HOLDER], {
      doc: "Uses goods up. If there are too few, the whole dialogue or `when` is undone.",
      example: "take 1 herb from player",
      apply: (telling: Telling, amount, from) =>
        handOver(telling, amount, { from, to: null }) ? undefined : "refused",
    }),
    effect(["create", AMOUNT, "for", HOLDER], {
      doc:
        "Makes goods from nothing, for something found. A payment should be a `reward` or a `give`.",
      example: "create 1 fang for player",
      apply(telling: Telling, amount, holder): void {
        conjure(telling, "goods", amount.count);
        changeStock(telling, holder, amount);
        account(telling, amount);
      },
    }),
    effect(["lend", AMOUNT, "to", "player"], {
      doc: "Puts a prop of the story in the player's pack. It cannot be dropped, sold, traded or " +
        "stored, and what is left of it goes when the quest ends.",
      example: "lend 1 letter to player",
      within: STORY_KINDS,
      apply(telling: Telling, amount): void {
        conjure(telling, "goods", amount.count);
        lendProp(telling, telling.hero, amount);
      },
    }),
    effect(["waive", "reward"], {
      doc: "Returns the reward to its payer, so that `succeed` pays nothing.",
      example: "waive reward",
      within: STORY_KINDS,
      apply: (telling: Telling) => void returnPledge(telling),
    }),
    effect(["heal", PLAYER, "by", bounded(1, MOST_HEALED)], {
      doc: "Gives back health. A heart is 20.",
      example: "heal player by 40",
      apply: ({ stage, draft }: Telling, hero, health) =>
        draft.later(() => stage.heal(hero, clamp(Math.floor(health), 0, MOST_HEALED))),
    }),
  ],
};
