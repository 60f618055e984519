import { centreOf } from "../../core/mod.ts";
import { hasBeenTo } from "../../folk/discoveries.ts";
import { PLAYER, SETTLEMENT } from "../../folk/vocabulary/nouns.ts";
import {
  declaredNoun,
  effect,
  field,
  listedNoun,
  listOf,
  NUMBER,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { conjure } from "../conjuring.ts";
import { pointTheWay } from "../guidance.ts";
import { SCENERY, type Scenery } from "../scenery.ts";
import type { Telling } from "../telling.ts";
import { WEIGHT } from "../vocabulary/declarations.ts";
import { LOCATION } from "../vocabulary/places.ts";
import { endingOf, unaskedSections } from "../vocabulary/unasked_steps.ts";

export const GOINGS = ["road", "wild"] as const;
export type Going = typeof GOINGS[number];

const GOING = listedNoun("going", GOINGS, {
  doc: "What a traveller is on: a road, or the open country away from any.",
  example: "encounter on_the_way\n  met on road, wild\n  step start\n" +
    "    when player is near spot then succeed\n  end\nend",
});

const SCENERY_NOUN = listedNoun("scenery", Object.keys(SCENERY) as Scenery[], {
  doc: "Something that a story can set out on the ground. A `campfire` can be cooked at, and a " +
    "`cache` or a `pot` broken open.",
  example: "set out campfire near player",
});

export const ENCOUNTER = declaredNoun("encounter", {
  doc: "Something met on the way, by the name of its `encounter` declaration.",
  example: "meet a_pedlar",
});

export const MET_ON = field(["met", "on", listOf(GOING)], {
  doc: "Where it can be met.",
  example: "met on road",
  required: true,
});

export const IN_A_LULL = field(["comes", "by", "in", "a", "lull"], {
  doc: "It is also sent, anywhere but in a site, to a new player who has met nothing for a " +
    "while. Its `spot` may then be in sight, so it should be a person, and a peaceable one.",
  example: "comes by in a lull",
});

/** What the game hands to an encounter. */
export const WAYSIDE = { spot: LOCATION, town: SETTLEMENT, danger: NUMBER } as const;

const MOST_SET_OUT = 6;

export const ENCOUNTER_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [GOING, SCENERY_NOUN, ENCOUNTER],
  declarations: [{
    kind: "encounter",
    doc: "Something that a traveller comes upon. One that fits is drawn, and laid at a `spot` " +
      "just out of sight ahead, where the `danger` is from 1 to 4 and `town` is the nearest " +
      "settlement. It is in no journal, and is over once they have gone by.",
    example: "encounter sample_encounter\n  met on road\n  step start\n" +
      "    spawn 2 wolf near spot\n    when foes are beaten then go to later\n  end\n" +
      "  step later\n    after 1 hour then succeed\n  end\nend",
    provides: { player: PLAYER, ...WAYSIDE },
    fields: [MET_ON, IN_A_LULL, WEIGHT],
    holds: ["roles", "handlers"],
    sections: unaskedSections(
      [],
      (step) => `step ${step}\n  when player is near spot then ${endingOf(step)}\nend`,
    ),
  }],
  relations: [
    relation([SETTLEMENT, "is", "new", "to", PLAYER], {
      doc: "They have never been there.",
      example: "cast home as settlement that is new to player",
      holds: ({ stage }: Telling, settlement, hero) => !hasBeenTo(stage.records, hero, settlement),
    }),
  ],
  effects: [
    effect(["show", PLAYER, "the", "way", "to", SETTLEMENT], {
      doc: "Borrows their pointer until they come to its square, as directions do.",
      example: "show player the way to giver's settlement",
      apply({ stage, folk, draft }: Telling, hero, settlement): void {
        const { name, centre } = folk.settlements.get(settlement);
        draft.later(() => pointTheWay(stage.records, hero, { name, spot: centreOf(centre) }));
      },
    }),
    effect(["set", "out", listOf(SCENERY_NOUN), "near", LOCATION], {
      doc: `Stands up to ${MOST_SET_OUT} things close together on open ground, off any road, for ` +
        "every player to see. They go after two hours, once nobody is by.",
      example: "set out campfire, sacks near player",
      apply(telling: Telling, things, around): void {
        if (things.length > MOST_SET_OUT) {
          throw new RangeError(`At most ${MOST_SET_OUT} things can be set out at once.`);
        }
        conjure(telling, "things", things.length);
        telling.draft.later(() => telling.stage.setOut(things, around));
      },
    }),
  ],
};
