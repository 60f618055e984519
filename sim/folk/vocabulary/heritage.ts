import { NUMBER, PHRASE, property, relation, type Vocabulary } from "../../lore/mod.ts";
import { HAIR_SHADES } from "../look.ts";
import { fullNameOf, TRAITS } from "../people.ts";
import { nationsOf } from "./nations.ts";
import {
  type FolkContext as Folk,
  LAW,
  NATION,
  PERSON,
  RANK,
  SETTLEMENT,
  SHADE,
  TEMPERAMENT,
} from "./nouns.ts";

/** What the centuries have made of people and their settlements. */
export const HERITAGE_WORDS: Partial<Vocabulary<Folk>> = {
  relations: [
    relation([PERSON, "is", "titled"], {
      doc: "They hold an office, or once did.",
      example: "require giver is titled",
      holds: ({ folk }: Folk, id) => folk.people.get(id).title !== null,
    }),
    relation([PERSON, "governs", SETTLEMENT], {
      doc: "They are its ruler, its lord or its headman.",
      example: "cast reeve as person who governs giver's settlement",
      holds: ({ folk }: Folk, id, settlement) => folk.settlements.get(settlement).lord === id,
      narrow: ({ folk }, settlement) =>
        [folk.settlements.get(settlement).lord].filter((id) => id !== null),
    }),
    relation([SETTLEMENT, "is", "urban"], {
      doc: "It is a town or a capital.",
      example: "require giver's settlement is urban",
      holds: ({ folk }: Folk, id) => ["town", "capital"].includes(folk.settlements.get(id).rank),
    }),
    relation([SETTLEMENT, "is", "ruined"], {
      doc: "Its last people have left.",
      example: "cast ruin as settlement that is ruined",
      holds: ({ folk }: Folk, id) => folk.settlements.get(id).abandoned !== null,
      isUnusual: true,
    }),
  ],
  properties: [
    ...TRAITS.map((trait) =>
      property([PERSON, trait, NUMBER], {
        doc: `Their ${trait}, from 0 to 100. Most have from 30 to 70.`,
        example: `require giver's ${trait} is at least 70`,
        read: ({ folk }: Folk, id) => folk.people.get(id).traits[trait],
      })
    ),
    property([PERSON, "temperament", TEMPERAMENT], {
      doc: "The cast of mind that their traits incline them to.",
      example: "tell player: {giver} was always {giver's temperament}.",
      read: ({ folk }: Folk, id) => folk.people.get(id).temperament,
    }),
    property([PERSON, "hair", SHADE], {
      doc: "The colour that their hair has, or had before it greyed.",
      example: "tell player: Look for {giver's hair} hair.",
      read: ({ folk }: Folk, id) => HAIR_SHADES[folk.people.get(id).features.hairColour] ?? "brown",
    }),
    property([PERSON, "title", PHRASE], {
      doc: "That of the highest office that they have held, or else nothing.",
      example: "tell player: Make way for {giver's title} {giver}!",
      read: ({ folk }: Folk, id) => folk.people.get(id).title ?? "",
    }),
    property([PERSON, "titled_name", PHRASE], {
      doc: "Their full name, after their title if they have one.",
      example: "tell player: It bears the seal of {giver's titled_name}.",
      read({ folk }: Folk, id): string {
        const person = folk.people.get(id);
        return `${person.title ?? ""} ${fullNameOf(person)}`.trim();
      },
    }),
    property([PERSON, "birthplace", SETTLEMENT], {
      doc: "Where they were born.",
      example: "require giver's birthplace is not giver's settlement",
      read: ({ folk }: Folk, id) => folk.people.get(id).birthplace,
    }),
    property([SETTLEMENT, "rank", RANK], {
      doc: "How great it is.",
      example: "require giver's settlement's rank is not hamlet",
      read: ({ folk }: Folk, id) => folk.settlements.get(id).rank,
    }),
    property([SETTLEMENT, "founded", NUMBER], {
      doc: "The year of its founding.",
      example: "tell player: The lintel says {giver's settlement's founded}.",
      read: ({ folk }: Folk, id) => Math.floor(folk.settlements.get(id).founded),
    }),
    property([NATION, "law", LAW], {
      doc: "How its crown and its houses pass on.",
      example: "require player's nation's law is primogeniture",
      read: ({ lore }: Folk, id) => nationsOf(lore).get(id)?.law ?? "primogeniture",
    }),
  ],
};
