import type { HeroId, PersonId } from "../../core/mod.ts";
import {
  PHRASE,
  preference,
  property,
  type Relation,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import {
  type Blood,
  bloodBetween,
  parentsOf,
  pedigreeOf,
  type Relative,
  stepsIn,
  termFor,
  type Tie,
  tieBetween,
} from "../kinship/mod.ts";
import { childrenOf } from "./census.ts";
import { type FolkContext, PERSON, PLAYER } from "./nouns.ts";

/** A tie is told from where the story's player stands. */
interface Context extends FolkContext {
  hero: HeroId;
}

/** As far as a second cousin, or a cousin's wife. */
const CLOSE_STEPS = 6;
const COUSIN_BIRTHS = 4;

const person = ({ folk }: Context, id: PersonId): Relative => folk.people.get(id);
const player = ({ folk }: Context, id: HeroId): Relative => folk.heroes.get(id);

interface Kinship {
  words: string[];
  doc: string;
  holds(context: Context, subject: Relative, other: Relative): boolean;
  /** At least everyone of whom it holds. */
  narrow?(context: Context, other: Relative): PersonId[];
}

function isShaped(blood: Blood | null, length: number): boolean {
  return blood?.ours.length === length && blood.theirs.length === length;
}

function elders(context: Context, generation: readonly Relative[]): Relative[] {
  return [...new Set(generation.flatMap(parentsOf))].map((id) => person(context, id));
}

function offspring({ folk }: Context, generation: readonly { id: number }[]): Relative[] {
  return [...new Set(generation.flatMap(({ id }) => childrenOf(folk, id as PersonId)))];
}

function ancestorsOf(context: Context, who: Relative): PersonId[] {
  const found = new Set(parentsOf(who));
  for (const id of found) for (const parent of parentsOf(person(context, id))) found.add(parent);
  return [...found];
}

const idsOf = (people: Relative[]): PersonId[] => people.map(({ id }) => id as PersonId);

const KINSHIPS: Kinship[] = [{
  words: ["kin"],
  doc: "They have a tie by blood or marriage, as nearly any two compatriots do.",
  holds: ({ folk }, subject, other) => tieBetween(folk, other, subject) !== null,
}, {
  words: ["close", "kin"],
  doc: "They are no further off than a second cousin, or a cousin's wife.",
  holds({ folk }, subject, other): boolean {
    const tie = tieBetween(folk, other, subject);
    return tie !== null && stepsIn(tie) <= CLOSE_STEPS;
  },
}, {
  words: ["blood", "kin"],
  doc: "They are a parent, an aunt or uncle, a first cousin or the like, and not by marriage.",
  holds: ({ folk }, subject, other) => bloodBetween(folk, [subject, other], COUSIN_BIRTHS) !== null,
}, {
  words: ["sibling"],
  doc: "They share a mother or a father.",
  holds: ({ folk }, subject, other) => isShaped(bloodBetween(folk, [subject, other], 2), 2),
  narrow: (context, other) => idsOf(offspring(context, elders(context, [other]))),
}, {
  words: ["cousin"],
  doc: "They are first cousins.",
  holds: ({ folk }, subject, other) =>
    isShaped(bloodBetween(folk, [subject, other], COUSIN_BIRTHS), 3),
  narrow: (context, other) =>
    idsOf(offspring(context, offspring(context, elders(context, elders(context, [other]))))),
}, {
  words: ["grandparent"],
  doc: "They are a parent of the other's mother or father.",
  holds: (context, subject, other) => elders(context, elders(context, [other])).includes(subject),
  narrow: (context, other) => idsOf(elders(context, elders(context, [other]))),
}, {
  words: ["ancestor"],
  doc: "The other descends from them, in one generation or in many.",
  holds: ({ folk }, subject, other) => pedigreeOf(folk).isAbove(subject.id, other),
  narrow: ancestorsOf,
}];

function relationsFor({ words, doc, holds, narrow }: Kinship): Relation<Context>[] {
  const phrase = `is ${words.join(" ")} of`;
  // The words between the two slots do not bear on the types of the slots.
  const middle = phrase.split(" ") as ["is"];
  return [
    relation([PERSON, ...middle, PERSON], {
      doc,
      example: `cast other as person who lives with giver and ${phrase} giver`,
      holds: (context: Context, id, other) =>
        holds(context, person(context, id), person(context, other)),
      narrow: narrow && ((context, other) => narrow(context, person(context, other))),
    }),
    relation([PERSON, ...middle, PLAYER], {
      doc,
      example: `require giver ${phrase} player`,
      holds: (context: Context, id, other) =>
        holds(context, person(context, id), player(context, other)),
      narrow: narrow && ((context, other) => narrow(context, player(context, other))),
    }),
  ];
}

const termOf = (tie: Tie | null): string => tie ? termFor(tie) : "stranger";

export const KIN_WORDS: Partial<Vocabulary<Context>> = {
  preferences: [
    preference(PERSON, ["of", "the", "line", "of", PLAYER], {
      doc: "The remotest of their ancestors or, failing any, their nearest kin.",
      example:
        "cast late as person who is buried in player's settlement prefer of the line of player",
      score(context: Context, id, hero): number {
        const tie = tieBetween(context.folk, player(context, hero), person(context, id));
        const isAncestor = pedigreeOf(context.folk).isAbove(id, player(context, hero));
        return tie ? (isAncestor ? 1 : -1) * stepsIn(tie) : -Number.MAX_SAFE_INTEGER;
      },
    }),
  ],
  relations: [
    ...KINSHIPS.flatMap(relationsFor),
    relation([PERSON, "is", "parent", "of", PLAYER], {
      doc: "They are the player's mother or father.",
      example: "require giver is parent of player",
      holds: (context: Context, id, hero) => parentsOf(player(context, hero)).includes(id),
      narrow: (context, hero) => parentsOf(player(context, hero)),
    }),
    relation([PLAYER, "was", "invited"], {
      doc: "They came by another player's invitation.",
      example: "require player was invited",
      holds: ({ folk }: Context, id) => folk.heroes.get(id).inviter !== null,
    }),
  ],
  properties: [
    ...(["mother", "father"] as const).map((parent) =>
      property([PLAYER, parent, PERSON], {
        doc: `The ${parent} that they were born to.`,
        example: `require giver is player's ${parent}`,
        read: ({ folk }: Context, id) => folk.heroes.get(id)[parent],
      })
    ),
    property([PLAYER, "inviter", PLAYER], {
      doc: "The player who invited them, or else they themselves.",
      example: "tell player: {player's inviter} has told everyone about you.",
      read: ({ folk }: Context, id) => folk.heroes.get(id).inviter ?? id,
    }),
    property([PERSON, "tie", PHRASE], {
      doc: 'What they are to the player: "aunt", "mother\'s second cousin", or else "stranger".',
      example: "tell player: {giver} is your {giver's tie}.",
      read: (context: Context, id) =>
        termOf(tieBetween(context.folk, player(context, context.hero), person(context, id))),
    }),
    property([PLAYER, "tie", PHRASE], {
      doc: "What another player is to the one whose story it is.",
      example: "tell player: {player's inviter} is your {player's inviter's tie}.",
      read: (context: Context, id) =>
        termOf(tieBetween(context.folk, player(context, context.hero), player(context, id))),
    }),
    property([PERSON, "tie_back", PHRASE], {
      doc: 'What the player is to them: "nephew", to an aunt.',
      example: "tell player: You are {giver}'s {giver's tie_back}.",
      read: (context: Context, id) =>
        termOf(tieBetween(context.folk, person(context, id), player(context, context.hero))),
    }),
  ],
};
