import type { HeroId, PersonId } from "../../core/mod.ts";
import {
  favoursOwed,
  type Hearing,
  kinFeelings,
  LIKING,
  memoriesOf,
  type Memory,
  MOST_FAVOURS,
  MOST_REGARD,
  type Pair,
  regardFor,
  type Repute,
  reputesIn,
  residentsOf,
  startNews,
  talesOf,
  weightNow,
  withFavours,
  withMemory,
} from "../../folk/hearsay/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import {
  effect,
  NUMBER,
  PHRASE,
  property,
  PROSE,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";

/** What a writer's `fondly` and `bitterly` add to someone's regard, or take from it. */
const FEELING = 30;
const GOOD_WORD = 15, MOST_PERSUADED = 10;

export function hearingOf({ stage, folk, now }: Telling): Hearing {
  return { records: stage.records, folk, time: now() };
}

function amendRepute(telling: Telling, hero: HeroId, repute: Repute): void {
  const reputes = reputesIn(telling.stage);
  // A draft can amend only what is there, and an empty repute means the same as none.
  if (!reputes.find(hero)) reputes.put(hero, { acquaintances: [] });
  telling.draft.amend(reputes, hero, repute);
}

function draftMemory(telling: Telling, pair: Pair, memory: Omit<Memory, "at">): void {
  amendRepute(telling, pair.hero, withMemory(hearingOf(telling), pair, memory));
}

function owe(telling: Telling, person: PersonId, hero: HeroId): void {
  amendRepute(telling, hero, withFavours(hearingOf(telling), { person, hero }, 1));
}

const feel = (sign: number) => (telling: Telling, person: PersonId, hero: HeroId, text = "") =>
  draftMemory(telling, { person, hero }, {
    kind: sign > 0 ? "help" : "wrong",
    weight: sign * FEELING,
    text,
  });

function vouch(telling: Telling, friend: PersonId, hero: HeroId, text: string): void {
  const { folk } = telling, world = hearingOf(telling);
  const neighbours = residentsOf(folk, settlementOf(folk, folk.people.get(friend)).id)
    .filter(({ id }) => id !== friend).map(({ id: person, household }) => {
      const pair = { person, hero }, isHead = folk.households.get(household).members[0] === person;
      const own = memoriesOf(world, pair).reduce(
        (sum, each) => sum + weightNow(each, world.time),
        0,
      );
      return { pair, own, isHead };
    });
  const persuaded = neighbours.filter(({ own, isHead }) => own < 0 || isHead)
    .sort((a, b) => a.own - b.own).slice(0, MOST_PERSUADED);
  for (const { pair } of persuaded) {
    draftMemory(telling, pair, { kind: "vouched", weight: GOOD_WORD, text });
  }
}

const regard = (telling: Telling, person: PersonId, hero = telling.hero): number =>
  regardFor(hearingOf(telling), { person, hero });

const deepestMemory = (telling: Telling, person: PersonId, hero = telling.hero) =>
  memoriesOf(hearingOf(telling), { person, hero })[0];

const strongestKinFeeling = (telling: Telling, person: PersonId, hero = telling.hero) =>
  kinFeelings(hearingOf(telling), { person, hero })[0];

const FEELINGS = [
  { manner: "fondly", sign: 1, verb: "likes", kin: "thanks", why: "you sat up with me all night" },
  { manner: "bitterly", sign: -1, verb: "dislikes", kin: "blames", why: "you took the other side" },
] as const;

export const REGARD_WORDS: Partial<Vocabulary<Telling>> = {
  relations: [
    relation([PERSON, "owes", PLAYER, "a", "favour"], {
      doc: "The player has a favour to call in from them.",
      example: "require giver owes player a favour",
      holds: (telling: Telling, person, hero) =>
        favoursOwed(hearingOf(telling), { person, hero }) > 0,
      arrange: owe,
    }),
    relation([PERSON, "remembers", PLAYER], {
      doc: "They have a memory of their own of the player.",
      example: "require giver remembers player",
      holds: (telling: Telling, person, hero) => !!deepestMemory(telling, person, hero),
    }),
    relation([PERSON, "has", "heard", "of", PLAYER], {
      doc: "News of something that the player did has reached them, with a name to it.",
      example: "require giver has heard of player",
      holds: (telling: Telling, person, hero) =>
        talesOf(hearingOf(telling), { person, hero }).length > 0,
    }),
    ...FEELINGS.flatMap(({ manner, sign, verb, kin }) => [
      relation([PERSON, verb, PLAYER], {
        doc: `Their \`regard\` is ${sign * LIKING} or ${sign > 0 ? "more" : "less"}.`,
        example: `require giver ${verb} player`,
        holds: (telling: Telling, person, hero) => sign * regard(telling, person, hero) >= LIKING,
        arrange: feel(sign),
      }),
      relation([PERSON, "remembers", PLAYER, manner], {
        doc: `Their deepest \`memory\` of the player is a ${sign > 0 ? "good" : "bad"} one.`,
        example: `require giver remembers player ${manner}`,
        holds: (telling: Telling, person, hero) =>
          sign * (deepestMemory(telling, person, hero)?.weight ?? 0) > 0,
      }),
      relation([PERSON, kin, PLAYER, "for", PERSON], {
        doc: `Of all their near kin, the player has mattered most to that one, for ${
          sign > 0 ? "good" : "ill"
        }.`,
        example: `cast kin as person who lives with giver\nrequire giver ${kin} player for kin`,
        holds(telling: Telling, person, hero, other): boolean {
          const feeling = strongestKinFeeling(telling, person, hero);
          return feeling?.kin === other && sign * feeling.weight > 0;
        },
      }),
    ]),
  ],
  properties: [
    property([PERSON, "regard", NUMBER], {
      doc: `What they think of the player, from -${MOST_REGARD} to ${MOST_REGARD}: by what they ` +
        "remember, what their kin do, and what they have heard.",
      example: "require giver's regard is at least 30",
      read: (telling: Telling, person) => regard(telling, person),
    }),
    property([PERSON, "memory", PHRASE], {
      doc: 'Their deepest memory of the player, such as "you gave me a loaf", or else nothing.',
      example: "tell player: {giver} has not forgotten. {Giver's memory}.",
      read: (telling: Telling, person) => deepestMemory(telling, person)?.text ?? "",
    }),
    property([PERSON, "touched_kin", PERSON], {
      doc:
        "The one of their near kin to whom the player has mattered most, or else they themselves.",
      example: "require giver thanks player for giver's touched_kin",
      read: (telling: Telling, person) => strongestKinFeeling(telling, person)?.kin ?? person,
    }),
  ],
  effects: [
    effect(["have", PERSON, "owe", PLAYER, "a", "favour"], {
      doc: `The player can call it in when they talk. Nobody owes more than ${MOST_FAVOURS}.`,
      example: "have giver owe player a favour",
      apply: owe,
    }),
    effect(["call", "in", "a", "favour", "from", PERSON], {
      doc: "Uses one up. If none is owed, the whole dialogue or `when` is undone.",
      example: "call in a favour from giver",
      apply(telling: Telling, person): "refused" | undefined {
        const world = hearingOf(telling), pair = { person, hero: telling.hero };
        if (favoursOwed(world, pair) === 0) return "refused";
        amendRepute(telling, pair.hero, withFavours(world, pair, -1));
      },
    }),
    ...FEELINGS.map(({ manner, sign, why }) =>
      effect(["have", PERSON, "remember", PLAYER, manner, PROSE], {
        doc:
          `Moves their regard by ${sign * FEELING}, and their kin's by half that. The prose is ` +
          'theirs, and follows "I haven\'t forgotten that".',
        example: `have giver remember player ${manner}: ${why}`,
        apply: feel(sign),
      })
    ),
    effect(["have", PERSON, "vouch", "for", PLAYER, PROSE], {
      doc:
        `Raises the regard of ${MOST_PERSUADED} of their neighbours by ${GOOD_WORD}: first those ` +
        "who think worst of the player, and then heads of houses. The prose is what those remember.",
      example: "have giver vouch for player: {giver} spoke up for you",
      apply: vouch,
    }),
    effect(["spread", "word", "from", PERSON, PROSE], {
      doc: "Starts news to the player's credit, which travels. The prose has no full stop.",
      example: "spread word from giver: {player} pulled {giver} out of the millrace",
      apply(telling: Telling, person, text): void {
        const { hero, draft } = telling;
        draft.later(() =>
          startNews(hearingOf(telling), { kind: "deed", hero, person, text }, [person])
        );
      },
    }),
  ],
};
