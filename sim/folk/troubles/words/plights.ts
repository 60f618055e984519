import type { PersonId, Records } from "../../../core/mod.ts";
import {
  AMOUNT,
  type Noun,
  NUMBER,
  PHRASE,
  type Property,
  property,
  type Relation,
  relation,
  type Vocabulary,
} from "../../../lore/mod.ts";
import { type FolkContext, PERSON, SETTLEMENT } from "../../vocabulary/nouns.ts";
import { TROUBLE } from "../declarations.ts";
import { grudgeBetween } from "../grudges.ts";
import {
  absenceOf,
  isLaidUp,
  openTroublesIn,
  principalsOf,
  type Trouble,
  type TroubleId,
  troublesIn,
  troublesOf,
} from "../trouble.ts";

export interface PlightContext extends FolkContext {
  stage: { records: Records };
}

export function plightOf({ stage }: PlightContext, id: TroubleId): Readonly<Trouble> {
  return troublesIn(stage.records).get(id);
}

/** A death ends a trouble at its settlement's next review. Until then nobody should offer it. */
export function isLive({ folk }: FolkContext, trouble: Readonly<Trouble>): boolean {
  return !trouble.ending && principalsOf(trouble).every((id) => folk.people.get(id).died === null);
}

const idsOf = (troubles: readonly Readonly<Trouble>[]): TroubleId[] => troubles.map(({ id }) => id);

export const PLIGHT: Noun<TroubleId, PlightContext> = {
  slot: "noun",
  name: "plight",
  doc:
    "One case of a `trouble`. Only those that are not yet settled are cast. Prose shows its title.",
  example: "cast matter as plight that troubles giver and is a debt",
  all: ({ stage }) =>
    troublesIn(stage.records).values().filter(({ ending }) => !ending).map(({ id }) => id),
  isNumerous: true,
  isUsual: (context, id) => isLive(context, plightOf(context, id)),
  exists: ({ stage }, id) => !!troublesIn(stage.records).find(id),
  word: (context, id) => ({ text: plightOf(context, id).title, isName: true }),
  reasons(context, id): string[] {
    const { why, past } = plightOf(context, id);
    return [why, ...past.toReversed()];
  },
  lapse: (context, id) => plightOf(context, id).ending?.text ?? null,
  ticksLeft(context, id): number | null {
    const { due, holds, ending } = plightOf(context, id);
    return holds.length > 0 || ending ? null : Math.max(0, due - context.now());
  },
};

/** A line that a writer could put in a quest, to show one word of a plight. */
export const withMatter = (line: string): string =>
  `cast matter as plight that troubles giver\n${line}`;

function part<V>(
  [name, noun]: [string, Noun<V>],
  doc: string,
  read: (trouble: Readonly<Trouble>) => V,
): Property<PlightContext> {
  return property([PLIGHT, name, noun], {
    doc,
    example: withMatter(`let ${name}_here be matter's ${name}`),
    read: (context: PlightContext, id) => read(plightOf(context, id)),
  });
}

function deceasedOf({ deceased, kind }: Readonly<Trouble>): PersonId {
  if (deceased === null) throw new RangeError(`Nobody has died in a case of ${kind}.`);
  return deceased;
}

const PARTS = [
  part(["sufferer", PERSON], "Whom it has struck.", ({ sufferer }) => sufferer),
  part(
    ["seeker", PERSON],
    "Who asks for help: the sufferer or, for the sick, the lost and the held, one of their house.",
    ({ seeker }) => seeker,
  ),
  part(
    ["other", PERSON],
    "The lender, the thief, the beloved, the enemy or the holder, or else just a neighbour.",
    ({ other }) => other,
  ),
  part(
    ["rival", PERSON],
    "The rival suitor, the next claimant or the innocent suspect, or else just a neighbour.",
    ({ rival }) => rival,
  ),
  part(["witness", PERSON], "A neighbour who saw something.", ({ witnesses }) => witnesses[0]),
  part(["second_witness", PERSON], "Another who did.", ({ witnesses }) => witnesses[1]),
  part(
    ["deceased", PERSON],
    "Whose estate or heirloom it is. No other plight has one.",
    deceasedOf,
  ),
  part(["amount", AMOUNT], "What is lacking, owed, stolen or asked.", ({ amount }) => amount),
  part(["thing", PHRASE], "What it is about, in a few words.", ({ thing }) => thing),
  part(["why", PHRASE], "How it arose, in a sentence or two.", ({ why }) => why),
  part(
    ["depth", NUMBER],
    "How long its chain is: 1 if no trouble led to it.",
    ({ depth }) => depth,
  ),
];

/** `PLIGHT verb PERSON` and `PERSON is ... TROUBLE`, for one of the people of a trouble. */
function ties(
  role: "sufferer" | "seeker" | "other",
  { verb, words }: { verb: string; words: readonly [string, string] },
): Relation<PlightContext>[] {
  return [
    relation([PLIGHT, verb, PERSON], {
      doc: `They are its \`${role}\`.`,
      example: `cast matter as plight that ${verb} giver`,
      holds: (context: PlightContext, id, person) => plightOf(context, id)[role] === person,
      narrow: ({ stage }, person) => idsOf(troublesOf(stage.records, person)),
    }),
    relation([PERSON, "is", ...words, TROUBLE], {
      doc: `They are the \`${role}\` of a plight of that kind.`,
      example: `require giver is ${words.join(" ")} debt`,
      holds: (context: PlightContext, person, kind) =>
        troublesOf(context.stage.records, person)
          .some((each) => each.kind === kind && each[role] === person && isLive(context, each)),
    }),
  ];
}

/** What can be asked about troubles. */
export const PLIGHT_WORDS: Partial<Vocabulary<PlightContext>> = {
  nouns: [PLIGHT, TROUBLE],
  properties: PARTS,
  relations: [
    ...ties("sufferer", { verb: "strikes", words: ["struck", "by"] }),
    ...ties("seeker", { verb: "troubles", words: ["troubled", "by"] }),
    ...ties("other", { verb: "involves", words: ["party", "to"] }),
    relation([PLIGHT, "afflicts", SETTLEMENT], {
      doc: "Its sufferer lives there.",
      example: "cast matter as plight that afflicts giver's settlement",
      holds: (context: PlightContext, id, at) => plightOf(context, id).settlement === at,
      narrow: ({ stage }, at) => idsOf(openTroublesIn(stage.records, at)),
    }),
    ...(["a", "an"] as const).map((article) =>
      relation([PLIGHT, "is", article, TROUBLE], {
        doc: "It is of that kind.",
        example: withMatter(`require matter is ${article === "a" ? "a debt" : "an estate"}`),
        holds: (context: PlightContext, id, kind) => plightOf(context, id).kind === kind,
      })
    ),
    relation([PLIGHT, "is", "settled"], {
      doc: "It has ended, well or ill.",
      example: withMatter("require matter is not settled"),
      holds: (context: PlightContext, id) => plightOf(context, id).ending !== null,
    }),
    relation([PERSON, "is", "abed"], {
      doc: "They are sick, and keep to their bed.",
      example: "require giver is not abed",
      holds: ({ stage }: PlightContext, id) => isLaidUp(stage.records, id),
    }),
    relation([PERSON, "is", "away"], {
      doc: "They are lost or held in the wild.",
      example: "require giver is not away",
      holds: ({ stage }: PlightContext, id) => absenceOf(stage.records, id) !== null,
    }),
    relation([PERSON, "resents", PERSON], {
      doc: "The family of the first bears a grudge against that of the second.",
      example: "cast foe as person who lives in giver's settlement and resents giver",
      holds: ({ stage, folk: { people } }: PlightContext, first, second) =>
        !!grudgeBetween(stage.records, {
          holder: people.get(first).family,
          against: people.get(second).family,
        }),
    }),
  ],
};
