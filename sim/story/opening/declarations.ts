import { TICKS_PER_SECOND } from "../../core/mod.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary/nouns.ts";
import {
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  field,
  findDeclaration,
  findField,
  getField,
  ITEM,
  listOf,
  perLore,
  whole,
} from "../../lore/mod.ts";
import { GIVER } from "../shelf.ts";
import { QUEST_FIELDS, STEP_FIELDS } from "../vocabulary/declarations.ts";
import { endingOf, unaskedSections } from "../vocabulary/unasked_steps.ts";

export const PROLOGUE = declaredNoun("prologue", {
  doc: "A part of the opening, by the name of its `prologue` declaration.",
  example: "begin old_enough",
});

const FIELDS = {
  withholds: field(["withholds", listOf(ITEM)], {
    doc: "A newcomer lacks these of their birthright until a prologue hands them down, or the " +
      "opening ends.",
    example: "withholds sword",
  }),
  plays: field(["plays", listOf(PROLOGUE)], {
    doc: "The next part: the first of these that can be cast. If none can, it is left out.",
    example: "plays old_enough",
    required: true,
    repeats: true,
  }),
  lulls: field([
    "fills",
    "a",
    "lull",
    "of",
    whole(10, 3_600),
    "seconds",
    "for",
    whole(0, 36_000),
    "seconds",
  ], {
    doc:
      "For so much of their play, one who has come by the opening and then meets nothing new for " +
      "that long is sent an encounter that `comes by in a lull`.",
    example: "fills a lull of 70 seconds for 7200 seconds",
  }),
  holds: field(["holds", "the", "stage", "for", whole(0, 7_200), "seconds"], {
    doc: "Of a player's own play. Until then, or its end, no chapter or encounter breaks into it.",
    example: "holds the stage for 1200 seconds",
    required: true,
  }),
};

export interface Opening {
  withheld: string[];
  /** Each is a list of prologues, the most wanted first. */
  parts: Declaration[][];
  holdsTicks: number;
  lulls: { ticks: number; untilTicks: number };
}

/** Null if the lore has none. */
export const openingOf = perLore((lore): Opening | null => {
  const opening = findDeclaration(lore, "opening");
  if (!opening) return null;
  const [[lull, watch] = [0, 0]] = everyField(opening, FIELDS.lulls);
  return {
    lulls: { ticks: lull * TICKS_PER_SECOND, untilTicks: watch * TICKS_PER_SECOND },
    withheld: findField(opening, FIELDS.withholds) ?? [],
    parts: everyField(opening, FIELDS.plays)
      .map(([names]) => names.flatMap((name) => findDeclaration(lore, name) ?? [])),
    holdsTicks: getField(opening, FIELDS.holds) * TICKS_PER_SECOND,
  };
});

/** In a prologue, for the reference. */
export function inPrologue(line: string): string {
  return "prologue a_word\n  cast giver as person who is parent of player\n" +
    "  title: A word\n  about: {giver} wants you.\n  step start\n    aim: Speak to {giver}.\n" +
    `    ${line}\n    when player talks to giver then succeed\n  end\nend`;
}

const { title, about, reward } = QUEST_FIELDS;

export const OPENING_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "opening",
  doc: "What a newcomer is led through, one `prologue` after another. Giving one up ends it.",
  example: "opening\n  plays old_enough\n  holds the stage for 1200 seconds\nend",
  names: "none",
  fields: Object.values(FIELDS),
}, {
  kind: "prologue",
  doc: "A part of the `opening`, played like a quest that nobody has to offer.",
  example: "prologue an_errand\n  cast giver as person who is parent of player\n" +
    "  cast wood as place that belongs to giver's settlement\n  let order be 2 timber\n" +
    "  counter kills\n  title: An errand\n  about: {giver} wants {order} from {wood}.\n" +
    "  when player kills wolf then raise kills by 1\n  step start\n    aim: Speak to {giver}.\n" +
    "    when player talks to giver then go to later\n  end\n  step later\n" +
    "    aim: Bring {order}.\n    when player has order then succeed\n  end\nend",
  provides: { player: PLAYER },
  proposes: { [GIVER]: PERSON },
  fields: [title, about, reward],
  holds: ["roles", "handlers"],
  sections: unaskedSections(
    Object.values(STEP_FIELDS),
    (step) =>
      `step ${step}\n  aim: Speak to {giver}.\n  when player talks to giver then ${
        endingOf(step)
      }\nend`,
  ),
}];
