import type { Documented } from "../../../sim/lore/mod.ts";

const entry = (doc: string, example: string): Documented => ({ doc, example });

const CONDITIONS = entry(
  "Starts the conditions that a role must meet. The role is the subject of each.",
  "cast giver as person who works as smith and is old",
);
const ARTICLE = entry(
  "Puts `a` or `an` before it, by its sound.",
  "tell player: {An omen} passes.",
);
const SUM = entry("Makes a sum. `times` is worked out first.", "let pay be order's worth plus 2");

/** The words of the grammar itself. All others are described by the vocabulary. */
export const KEYWORD_DOCS: ReadonlyMap<string, Documented> = new Map(Object.entries({
  cast: entry(
    "Fills a role from the world. If nothing fits, the story is not told.",
    "cast giver as person who works as smith",
  ),
  given: entry(
    "In a table or a snippet, something that it must be handed. In a test, a role that is made to fit.",
    "given friend as person",
  ),
  let: entry("Names a value, which is rolled once and then kept.", "let pay be 4-6 coin"),
  be: entry("Comes between a name and its value.", "let pay be 4-6 coin"),
  as: entry("Says what kind of thing fills a role.", "cast wood as place"),
  who: CONDITIONS,
  that: CONDITIONS,
  prefer: entry("Picks among those that fit.", "cast giver as person prefer oldest"),
  require: entry("Goes on only if this is so.", "require it is night"),
  if: entry("Does something now, if this is so.", "if giver is old then tell player: A slow nod."),
  unless: entry("Does something now, if this is not so.", "unless player has order then fail"),
  otherwise: entry(
    "Starts what is done when the condition above is not met.",
    "if it is night\n  tell player: An owl.\notherwise\n  tell player: A lark.\nend",
  ),
  chance: entry("Is so only some of the time.", "chance 30% then tell player: Thunder."),
  for: entry(
    "Does something once for each that fits.",
    "for each kin as person who lives with giver then say as kin: Thank you.",
  ),
  each: entry("Names each that fits, in turn.", "for each kin as person who lives with giver"),
  choice: entry(
    "Something that the player can answer. The lines up to its `end` are done if they do.",
    "choice: I will.\n  go to fetch\nend",
  ),
  when: entry(
    "Waits for an event, or for a condition to become true.",
    "when player has order then go to deliver",
  ),
  after: entry("Waits once, from the start of the step or the quest.", "after 2 days then fail"),
  every: entry("Waits again and again.", "every 1 hour then tell player: A bell rings."),
  then: entry("One action follows on this line, and no `end`.", "when giver dies then fail"),
  do: entry("Does the actions of a snippet.", "do thank with giver"),
  with: entry("Hands a table or a snippet what it is `given`, in order.", "do thank with giver"),
  suppose: entry("In a test, makes this so, or makes it happen.", "suppose player has 3 coin"),
  expect: entry("The test fails unless this is so.", "expect player has no timber"),
  end: entry("Closes the block that was opened last.", "choice: No.\n  decline\nend"),
  and: entry("Both must be so.", "require giver is old and it is night"),
  or: entry(
    "Either will do. Beside `and`, it needs brackets.",
    "require it is night or it is winter",
  ),
  not: entry("Turns a condition round.", "require giver is not old"),
  does: entry("With `not`, turns a condition round.", "require giver does not need timber"),
  any: entry("The event may be about any of this kind.", "when player kills any creature"),
  called: entry("Names what the event was about.", "when player kills any creature called beast"),
  plus: SUM,
  minus: SUM,
  times: SUM,
  a: ARTICLE,
  an: ARTICLE,
  the: entry("Puts `the` before it, unless it is a name.", "tell player: You drop {the order}."),
  many: entry("Makes it plural.", "tell player: You hear {many wolf}."),
}));

export const PRONOUN_DOC = entry(
  "The pronoun that suits whoever or whatever this is.",
  "tell player: {giver} shakes {giver:their} head.",
);

export const AGREEMENT_DOC = entry(
  "The first word for one, and the second for many.",
  "say as giver: {Order} {order:is/are} all I ask.",
);

export const ENTRY_DOC = entry(
  "An entry of the table. A weight or a condition goes in brackets before its prose.",
  "- (3 if it is night) an owl on the gate",
);

export const UNIT_DOC = entry(
  "Time on the game's calendar, on which an hour passes in a minute of play.",
  "after 2 days then fail",
);

/** Plain text, with backticks around what a writer would type. */
export function describe({ doc, example }: Documented): string {
  return `${doc}\n\nFor example:\n${example.replace(/^/gm, "    ")}`;
}
