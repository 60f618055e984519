import { type Deed, type PersonId, yearOf } from "../../core/mod.ts";
import {
  NUMBER,
  PHRASE,
  preference,
  property,
  type Relation,
  relation,
  trigger,
  type Vocabulary,
} from "../../lore/mod.ts";
import { parentsOf } from "../kinship/mod.ts";
import { SEXES } from "../look.ts";
import { ADULT_YEARS, ageOf, buildOf, ELDER_YEARS, fullNameOf, type Person } from "../people.ts";
import { censusOf, childrenOf } from "./census.ts";
import { nationsOf } from "./nations.ts";
import {
  BIOME,
  type FolkContext as Folk,
  HOUSEHOLD,
  NATION,
  PERSON,
  PLACE,
  PLAYER,
  SETTLEMENT,
  STYLE,
  TRADE,
} from "./nouns.ts";

const age = ({ folk, now }: Folk, id: PersonId): number => ageOf(folk.people.get(id), now());

/** `PERSON is WORD`. */
function trait(
  word: string,
  doc: string,
  holds: (person: Readonly<Person>, time: number) => boolean,
): Relation<Folk> {
  return relation([PERSON, "is", word], {
    doc,
    example: `require giver is ${word}`,
    holds: ({ folk, now }: Folk, id) => holds(folk.people.get(id), now()),
  });
}

const TRAITS: Relation<Folk>[] = [
  { ...trait("alive", "They are living.", ({ died }) => died === null), isUnusual: true },
  { ...trait("dead", "They have died.", ({ died }) => died !== null), isUnusual: true },
  trait("young", `They are under ${ADULT_YEARS}.`, (who, time) => buildOf(who, time) === "child"),
  trait("adult", `They are ${ADULT_YEARS} or over.`, (who, time) => buildOf(who, time) !== "child"),
  trait("old", `They are ${ELDER_YEARS} or over.`, (who, time) => buildOf(who, time) === "elder"),
  trait("married", "They have a spouse.", ({ spouse }) => spouse !== null),
  ...SEXES.map((sex) => trait(sex, `They are ${sex}.`, ({ features }) => features.sex === sex)),
  ...SEXES.map((sex) =>
    relation([PLAYER, "is", sex], {
      doc: `The player's character is ${sex}.`,
      example: `require player is ${sex}`,
      holds: ({ folk }: Folk, id) => folk.heroes.get(id).features.sex === sex,
    })
  ),
];

const TIES: Relation<Folk>[] = [
  relation([PERSON, "works", "as", TRADE], {
    doc: "That is their trade.",
    example: "require giver works as smith",
    holds: ({ folk }: Folk, id, trade) => folk.people.get(id).trade === trade,
    narrow: ({ folk }, trade) => censusOf(folk).peopleByTrade.having(trade),
    narrowUsual: ({ folk }, trade) => censusOf(folk).livingByTrade.having(trade),
  }),
  relation([PERSON, "lives", "in", SETTLEMENT], {
    doc: "Their home is there.",
    example: "require giver lives in player's settlement",
    holds: ({ folk }: Folk, id, settlement) =>
      folk.households.get(folk.people.get(id).household).settlement === settlement,
    narrow({ folk }, settlement): PersonId[] {
      const { householdsBySettlement, peopleByHousehold } = censusOf(folk);
      return householdsBySettlement.having(settlement).flatMap((id) =>
        peopleByHousehold.having(id)
      );
    },
    narrowUsual({ folk }, settlement): PersonId[] {
      const { householdsBySettlement, livingByHousehold } = censusOf(folk);
      return householdsBySettlement.having(settlement).flatMap((id) =>
        livingByHousehold.having(id)
      );
    },
  }),
  relation([PERSON, "lives", "with", HOUSEHOLD], {
    doc: "They are of that household, or share a roof with that person or player.",
    example: "require giver lives with player",
    holds: ({ folk }: Folk, id, household) => folk.people.get(id).household === household,
    narrow: ({ folk }, household) => censusOf(folk).peopleByHousehold.having(household),
  }),
  relation([PERSON, "heads", HOUSEHOLD], {
    doc: "They are the first living member of that household, and speak for it.",
    example: "require giver heads giver's home",
    holds: ({ folk }: Folk, id, household) =>
      folk.households.get(household).members.find((each) => folk.people.get(each).died === null) ===
        id,
    narrow: ({ folk }, household) => folk.households.get(household).members,
  }),
  relation([PERSON, "is", "married", "to", PERSON], {
    doc: "They are each other's spouse.",
    example: "cast spouse as person who is married to giver",
    holds: ({ folk }: Folk, id, other) => folk.people.get(other).spouse === id,
    narrow: ({ folk }, other) => [folk.people.get(other).spouse].filter((id) => id !== null),
  }),
  relation([PERSON, "is", "child", "of", PERSON], {
    doc: "The second is their mother or father.",
    example: "cast heir as person who is child of giver prefer oldest",
    holds: ({ folk }: Folk, id, parent) => parentsOf(folk.people.get(id)).includes(parent),
    narrow: ({ folk }, parent) => childrenOf(folk, parent).map(({ id }) => id),
  }),
  relation([PERSON, "is", "parent", "of", PERSON], {
    doc: "They are the mother or father of the second.",
    example: "cast mother as person who is parent of giver and is female",
    holds: ({ folk }: Folk, id, child) => parentsOf(folk.people.get(child)).includes(id),
    narrow: ({ folk }, child) => parentsOf(folk.people.get(child)),
  }),
  relation([PLACE, "belongs", "to", SETTLEMENT], {
    doc: "It is where that settlement's people go.",
    example: "require wood belongs to giver's settlement",
    holds: ({ folk }: Folk, id, settlement) => folk.places.get(id).settlement === settlement,
    narrow: ({ folk }, settlement) => censusOf(folk).placesBySettlement.having(settlement),
  }),
  relation([PLACE, "lies", "in", BIOME], {
    doc: "It is that kind of country.",
    example: "require wood lies in forest",
    holds: ({ folk }: Folk, id, biome) => folk.places.get(id).biome === biome,
  }),
];

const homeOfPerson = ({ folk }: Folk, id: PersonId) => folk.people.get(id).household;

export const PEOPLE_WORDS: Partial<Vocabulary<Folk>> = {
  relations: [...TRAITS, ...TIES],
  properties: [
    property([PERSON, "age", NUMBER], {
      doc: "Their age in whole years.",
      example: "require giver's age is at least 40",
      read: (context: Folk, id) => Math.floor(age(context, id)),
    }),
    property([PERSON, "full_name", PHRASE], {
      doc: "Their given name, and their surname or patronymic.",
      example: "tell player: The stone says {giver's full_name}.",
      read: ({ folk }: Folk, id) => fullNameOf(folk.people.get(id)),
    }),
    ...["home", null].flatMap((name) => [
      property([PERSON, name, HOUSEHOLD], {
        doc: name ? "Their household." : "A person stands for their household.",
        example: name
          ? "require giver's home has 1 bread"
          : "cast kin as person who lives with giver",
        read: homeOfPerson,
      }),
      property([PLAYER, name, HOUSEHOLD], {
        doc: name
          ? "The household that they were born into."
          : "A player stands for their household.",
        example: name ? "require giver heads player's home" : "require giver lives with player",
        read: ({ folk }: Folk, id) => folk.heroes.get(id).household,
      }),
    ]),
    property([PERSON, "settlement", SETTLEMENT], {
      doc: "Where they live.",
      example: "tell player: All {giver's settlement} knows it.",
      read: (context: Folk, id) =>
        context.folk.households.get(homeOfPerson(context, id)).settlement,
    }),
    property([PLAYER, "settlement", SETTLEMENT], {
      doc: "Where their family lives.",
      example: "tell player: You think of {player's settlement}.",
      read: ({ folk }: Folk, id) => folk.households.get(folk.heroes.get(id).household).settlement,
    }),
    property([PERSON, "nation", NATION], {
      doc: "The nation of their birth.",
      example: "require giver's nation is aldmark",
      read: ({ folk }: Folk, id) => folk.people.get(id).nation,
    }),
    property([PLAYER, "nation", NATION], {
      doc: "The nation of their birth.",
      example: "require player's nation is not giver's nation",
      read: ({ folk }: Folk, id) => folk.heroes.get(id).nation,
    }),
    property([PLAYER, "health", NUMBER], {
      doc: "Their health. A heart is 20.",
      example: "require player's health is less than 8",
      read: ({ folk }: Folk, id) => folk.heroes.get(id).health,
    }),
    property([NATION, "style", STYLE], {
      doc: "How it builds and dresses.",
      example: "require player's nation's style is west",
      read: ({ lore }: Folk, id) => nationsOf(lore).get(id)?.style ?? "west",
    }),
  ],
  preferences: [
    preference(PERSON, ["oldest"], {
      doc: "The oldest.",
      example: "cast elder as person who lives with giver prefer oldest",
      score: age,
    }),
    preference(PERSON, ["youngest"], {
      doc: "The youngest.",
      example: "cast little_one as person who lives with giver prefer youngest",
      score: (context: Folk, id) => -age(context, id),
    }),
  ],
  triggers: [
    trigger([PERSON, "dies"], {
      doc: "A villager dies.",
      example: "when giver dies then fail: Nobody is left to pay you.",
      event: "person_died",
      partsOf: ({ person }) => [person],
      deedOf({ folk, draft, now }: Folk, person): Deed & { kind: "person_died" } {
        draft.amend(folk.people, person, { died: yearOf(now()) });
        return { kind: "person_died", person };
      },
    }),
  ],
};
