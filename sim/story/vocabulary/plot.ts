import { clamp, countOf } from "../../core/mod.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import {
  BUDGET,
  effect,
  type Halt,
  NUMBER,
  property,
  PROSE,
  relation,
  trigger,
  type Vocabulary,
} from "../../lore/mod.ts";
import { chronicle } from "../deeds.ts";
import { STORY_KINDS, withCount } from "../shelf.ts";
import { attributed, narrate, storyOf, type Telling, type Turn } from "../telling.ts";
import { COUNTER, FLAG, OFFER, QUEST, SHAPE, STEP } from "./declarations.ts";

function turning(telling: Telling, turn: Turn): Halt {
  telling.turn = turn;
  return "stop";
}

function tally(telling: Telling, name: string): number {
  return countOf(storyOf(telling).tallies, name);
}

function setTally(telling: Telling, name: string, count: number): void {
  const story = storyOf(telling);
  story.tallies = withCount(story.tallies, name, clamp(Math.floor(count), 0, BUDGET.number));
}

const SPEECH = [
  effect(["say", "as", PERSON, PROSE], {
    doc: "A line of dialogue. Outside a dialogue, the player is told it with the speaker's name.",
    example: "say as giver: Mind the roots.",
    apply(telling: Telling, speaker, text): void {
      if (telling.lines) telling.lines.push({ speaker, text });
      else narrate(telling, attributed(telling.folk, { speaker, text }));
    },
  }),
  effect(["tell", PLAYER, PROSE], {
    doc: "A line of narration.",
    example: "tell player: {giver:They} {giver:counts/count} the logs twice.",
    apply(telling: Telling, hero, text): void {
      if (hero === telling.hero) narrate(telling, text);
      else telling.draft.later(() => telling.stage.tell(hero, text));
    },
  }),
  effect(["ask", "again"], {
    doc: "Goes back to the last choices, without the one just made.",
    example: "ask again",
    leads: "back",
    apply: (telling: Telling) => turning(telling, { to: "choices" }),
  }),
];

const endings = (verb: string, succeeded: boolean, doc: string, words: string) => {
  const common = { leads: succeeded ? "success" : "failure", within: STORY_KINDS } as const;
  return [
    effect([verb], {
      ...common,
      doc,
      example: verb,
      apply: (telling: Telling) => turning(telling, { to: "ending", succeeded, text: null }),
    }),
    effect([verb, PROSE], {
      ...common,
      doc: `${doc} The prose stays in the journal.`,
      example: `${verb}: ${words}`,
      apply: (telling: Telling, text) => turning(telling, { to: "ending", succeeded, text }),
    }),
  ];
};

const FLOW = [
  effect(["go", "to", STEP], {
    doc: "Moves the quest on to a step. From the offer, this takes the quest.",
    example: "go to fetch",
    leads: "on",
    within: STORY_KINDS,
    apply: (telling: Telling, step) => turning(telling, { to: "step", step }),
  }),
  effect(["decline"], {
    doc: "Ends the offer with nothing changed. It will be made again.",
    example: "decline",
    leads: "failure",
    within: [`step ${OFFER}`],
    apply: (telling: Telling) => turning(telling, { to: "refusal" }),
  }),
  ...endings("succeed", true, "Ends the quest and pays its reward.", "{giver} is back at work."),
  ...endings("fail", false, "Ends the quest and returns its reward.", "{giver} gave up waiting."),
  effect(["withdraw", PROSE], {
    doc: "Ends the quest for this reason, through no fault of the player's. They get back what " +
      "they handed over, and no cooldown starts.",
    example: "withdraw: A cart has brought {giver} all the timber that {giver:they} can use.",
    leads: "failure",
    within: STORY_KINDS,
    apply: (telling: Telling, reason) => turning(telling, { to: "calling_off", reason }),
  }),
  effect(["deed", PROSE], {
    doc: "Writes this in the chronicle, once a quest. Without it, a player's first success in a " +
      "quest is told from the prose of its `succeed`.",
    example: "deed: {player} carried timber to {giver} through the worst of the winter.",
    within: STORY_KINDS,
    apply: chronicle,
  }),
];

const TALLIES = [
  effect(["raise", COUNTER, "by", NUMBER], {
    doc: "Adds to a counter.",
    example: "raise kills by 1",
    apply: (telling: Telling, name, by) => setTally(telling, name, tally(telling, name) + by),
  }),
  effect(["lower", COUNTER, "by", NUMBER], {
    doc: "Takes from a counter, which stops at 0.",
    example: "lower kills by 1",
    apply: (telling: Telling, name, by) => setTally(telling, name, tally(telling, name) - by),
  }),
  effect(["set", COUNTER, "to", NUMBER], {
    doc: "Sets a counter.",
    example: "set kills to 0",
    apply: setTally,
  }),
  effect(["set", FLAG], {
    doc: "Sets a flag.",
    example: "set warned",
    apply: (telling: Telling, name) => setTally(telling, name, 1),
  }),
  effect(["clear", FLAG], {
    doc: "Clears a flag.",
    example: "clear warned",
    apply: (telling: Telling, name) => setTally(telling, name, 0),
  }),
];

export const TALKS_TO = trigger([PLAYER, "talks", "to", PERSON], {
  doc:
    "A player speaks to a villager. What follows is a dialogue, and may offer choices. Only the " +
    "first such `when` that fits is used.",
  example: "when player talks to giver then say as giver: Back so soon?",
  event: "hero_talked",
  isConversation: true,
  partsOf: ({ hero, person }) => [hero, person],
  deedOf: (_: Telling, hero, person) => ({ kind: "hero_talked", hero, person }),
});

export const PLOT_WORDS: Partial<Vocabulary<Telling>> = {
  nouns: [QUEST, SHAPE, STEP, COUNTER, FLAG],
  effects: [...SPEECH, ...FLOW, ...TALLIES],
  triggers: [TALKS_TO],
  properties: [
    property([COUNTER, null, NUMBER], {
      doc: "A counter stands for its count.",
      example: "when kills is at least 3 then succeed",
      read: tally,
    }),
  ],
  relations: [
    relation([FLAG, "is", "set"], {
      doc: "The flag has been set.",
      example: "if warned is set then tell player: You were warned.",
      holds: (telling: Telling, name) => tally(telling, name) > 0,
      arrange: (telling, name) => setTally(telling, name, 1),
    }),
    relation([PLAYER, "is", "on", QUEST], {
      doc: "They have that quest under way.",
      example: "require player is not on short_of_timber",
      holds: ({ shelf }: Telling, hero, quest) =>
        shelf.openOf(hero).some(({ template }) => template === quest),
    }),
    relation([PLAYER, "has", "finished", QUEST], {
      doc: "They have succeeded in that quest at some time.",
      example: "require player has finished short_of_timber",
      holds: ({ shelf }: Telling, hero, quest) => countOf(shelf.pastOf(hero).done, quest) > 0,
    }),
    relation([PLAYER, "has", "failed", QUEST], {
      doc: "That quest has ended for them without success at some time.",
      example: "require player has not failed short_of_timber",
      holds: ({ shelf }: Telling, hero, quest) => countOf(shelf.pastOf(hero).failed, quest) > 0,
    }),
  ],
};
