import { type PersonId, yearOf } from "../../core/mod.ts";
import { isHero, parentsOf, type Relative } from "../../folk/kinship/mod.ts";
import { PERSON, tradesOf } from "../../folk/vocabulary.ts";
import { censusOf, childrenOf } from "../../folk/vocabulary/census.ts";
import { inWords, NUMBER, PHRASE, property, relation, type Vocabulary } from "../../lore/mod.ts";
import type { Telling } from "../telling.ts";

const MOST_NAMED = 5;

/** Players are somebody's children too. */
function livingChildren({ folk }: Telling, parent: PersonId): Relative[] {
  const { heroesByMother, heroesByFather } = censusOf(folk);
  const heroes = [...heroesByMother.having(parent), ...heroesByFather.having(parent)];
  return [
    ...childrenOf(folk, parent).filter(({ died }) => died === null),
    ...heroes.map((id) => folk.heroes.get(id)),
  ];
}

const KIN: Record<string, { doc: string; of(telling: Telling, id: PersonId): Relative[] }> = {
  child: { doc: "children", of: livingChildren },
  sibling: {
    doc: "brothers and sisters",
    of(telling, id): Relative[] {
      const who = telling.folk.people.get(id);
      return [...new Set(parentsOf(who).flatMap((parent) => livingChildren(telling, parent)))]
        .filter((each) => each !== who);
    },
  },
  grandchild: {
    doc: "grandchildren",
    of: (telling, id) => [
      ...new Set(
        childrenOf(telling.folk, id).flatMap((child) => livingChildren(telling, child.id)),
      ),
    ],
  },
  housemate: {
    doc: "housemates",
    of({ folk }, id): Relative[] {
      const { livingByHousehold, heroesByHousehold } = censusOf(folk);
      const { household } = folk.people.get(id);
      return [
        ...livingByHousehold.having(household).filter((each) => each !== id)
          .map((each) => folk.people.get(each)),
        ...heroesByHousehold.having(household).map((each) => folk.heroes.get(each)),
      ];
    },
  },
};

function namesOf({ hero }: Telling, kin: Relative[]): string {
  const others = kin.filter((who) => !isHero(who) || who.id !== hero);
  const named = others.length > MOST_NAMED + 1 ? others.slice(0, MOST_NAMED) : others;
  const names = [
    ...named.map((who) => isHero(who) ? who.name : who.givenName),
    ...named.length < others.length ? [`${inWords(others.length - named.length)} more`] : [],
    ...others.length < kin.length ? ["you"] : [],
  ];
  return [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");
}

/** What someone needs in order to tell of their own. */
export const OWN_WORDS: Partial<Vocabulary<Telling>> = {
  relations: [
    relation([PERSON, "has", "a", "trade"], {
      doc: "They follow one.",
      example: "require giver has a trade",
      holds: ({ folk }: Telling, id) => folk.people.get(id).trade !== null,
    }),
    relation([PERSON, "was", "wed", "to", PERSON], {
      doc: "They married, whether or not both still live.",
      example: "cast late as person who was wed to giver and is dead",
      holds: ({ folk }: Telling, id, other) =>
        folk.people.get(other).marriages.some(({ spouse }) => spouse === id),
      narrow: ({ folk }, other) => folk.people.get(other).marriages.map(({ spouse }) => spouse),
    }),
  ],
  properties: [
    ...Object.entries(KIN).flatMap(([kin, { doc, of }]) => [
      property([PERSON, `${kin}_count`, NUMBER], {
        doc: `How many living ${doc} they have, players included.`,
        example: `require giver's ${kin}_count is at least 1`,
        read: (telling: Telling, id) => of(telling, id).length,
      }),
      property([PERSON, `${kin}_names`, PHRASE], {
        doc: `Their living ${doc} by name, as in "Edda, Col and you".`,
        example: `say as giver: There's {giver's ${kin}_names}.`,
        read: (telling: Telling, id) => namesOf(telling, of(telling, id)),
      }),
    ]),
    property([PERSON, "years_wed", NUMBER], {
      doc: "How many whole years ago they last married, or else 0.",
      example: "require giver's years_wed is at least 20",
      read({ folk, now }: Telling, id): number {
        const last = folk.people.get(id).marriages.at(-1);
        return last ? Math.floor(yearOf(now()) - last.year) : 0;
      },
    }),
    property([PERSON, "calling", PHRASE], {
      doc: "The name of their trade, or else nothing.",
      example: "say as giver: I'm {a giver's calling}.",
      read: ({ folk, lore }: Telling, id) =>
        tradesOf(lore).get(folk.people.get(id).trade ?? "")?.name ?? "",
    }),
    property([NUMBER, "spelling", PHRASE], {
      doc: "A whole number under a hundred, in words.",
      example: "say as giver: I'm {giver's age's spelling}.",
      read: (_: Telling, count) => inWords(count),
    }),
  ],
};
