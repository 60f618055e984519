import { type AnnalId, type Records, yearOf } from "../../core/mod.ts";
import {
  type Noun,
  NUMBER,
  PHRASE,
  preference,
  property,
  relation,
  type Vocabulary,
} from "../../lore/mod.ts";
import { type Annal, openAnnals } from "../annals.ts";
import { indexOf } from "./census.ts";
import { type FolkContext, PERSON, SETTLEMENT } from "./nouns.ts";

interface Context extends FolkContext {
  stage: { records: Records };
}

const LIVING_MEMORY_YEARS = 50;

const annalsOf = ({ stage }: Context) => openAnnals(stage.records).events;
const annalOf = (context: Context, id: AnnalId): Readonly<Annal> => annalsOf(context).get(id);
const sceneOf = ({ settlements: [scene] }: Readonly<Annal>): unknown => scene;
const yearsSince = ({ now }: Context, year: number): number => Math.floor(yearOf(now()) - year);

export const MEMORY: Noun<AnnalId, Context> = {
  slot: "noun",
  name: "memory",
  doc: "An event of the chronicle. Prose shows its title.",
  example: "cast tale as memory that befell giver's settlement",
  all: (context) => annalsOf(context).values().map(({ id }) => id),
  isNumerous: true,
  exists: (context, id) => !!annalsOf(context).find(id),
  word: (context, id) => ({
    text: annalOf(context, id).title.replace(/^(The|An?) /, (article) => article.toLowerCase()),
    isName: true,
  }),
};

/** What people remember of their dead and of their village. */
export const MEMORY_WORDS: Partial<Vocabulary<Context>> = {
  nouns: [MEMORY],
  relations: [
    relation([PERSON, "is", "long", "dead"], {
      doc: `They died ${LIVING_MEMORY_YEARS} years ago or more.`,
      example: "cast forebear as person who is ancestor of player and is long dead",
      holds(context: Context, id): boolean {
        const { died } = context.folk.people.get(id);
        return died !== null && yearsSince(context, died) >= LIVING_MEMORY_YEARS;
      },
      isUnusual: true,
    }),
    relation([MEMORY, "befell", SETTLEMENT], {
      doc: "It happened there.",
      example: "cast tale as memory that befell player's settlement",
      holds: (context: Context, id, settlement) => sceneOf(annalOf(context, id)) === settlement,
      narrow: (context, settlement) => indexOf(annalsOf(context), sceneOf).having(settlement),
    }),
  ],
  properties: [
    property([MEMORY, "account", PHRASE], {
      doc: "What the chronicle says of it, in a sentence or three.",
      example: "cast tale as memory that befell giver's settlement\nlet story be tale's account",
      read: (context: Context, id) => annalOf(context, id).text,
    }),
    property([MEMORY, "age", NUMBER], {
      doc: "How many whole years ago it happened.",
      example:
        "cast tale as memory that befell giver's settlement\nrequire tale's age is at least 2",
      read: (context: Context, id) => yearsSince(context, annalOf(context, id).year),
    }),
    property([SETTLEMENT, "age", NUMBER], {
      doc: "How many whole years ago it was founded.",
      example: "require giver's settlement's age is at least 100",
      read: (context: Context, id) => yearsSince(context, context.folk.settlements.get(id).founded),
    }),
    property([PERSON, "fate", PHRASE], {
      doc: 'How they died, as words that follow "died". Of the living it is empty.',
      example: "tell player: {giver} died {giver's fate}.",
      read: ({ folk }: Context, id) => folk.people.get(id).fate?.text ?? "",
    }),
    property([PERSON, "years_dead", NUMBER], {
      doc: "How many whole years ago they died. Of the living it is 0.",
      example: "require giver's years_dead is less than 5",
      read(context: Context, id): number {
        const { died } = context.folk.people.get(id);
        return died === null ? 0 : yearsSince(context, died);
      },
    }),
  ],
  preferences: [
    preference(MEMORY, ["greatest"], {
      doc: "One of those that mattered most.",
      example: "cast tale as memory that befell giver's settlement prefer greatest",
      score: (context: Context, id) => annalOf(context, id).weight,
    }),
  ],
};
