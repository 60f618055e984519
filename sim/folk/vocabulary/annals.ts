import {
  BASIC_VOCABULARY,
  type Declaration,
  type DeclarationKind,
  field,
  findDeclaration,
  inWords,
  joinVocabularies,
  type Lore,
  needsNoWorld,
  type Noun,
  NUMBER,
  type Objection,
  PHRASE,
  PROSE,
  usesOfField,
  type Vocabulary,
} from "../../lore/mod.ts";
import {
  ANNAL_ROLES,
  type AnnalKind,
  type AnnalRole,
  FATES,
  MOTIFS,
  SITE_MAKERS,
} from "../annal_kinds.ts";
import { HERITAGE_WORDS } from "./heritage.ts";
import { FOLK_NOUNS, type FolkContext, NATION, PERSON, SETTLEMENT } from "./nouns.ts";
import { PEOPLE_WORDS } from "./people.ts";

/** A chronicler writes numbers out. Being listed later, this stands in for the usual noun. */
const SPELT_NUMBER: Noun<number> = {
  ...NUMBER,
  word: (context, value) => ({ ...NUMBER.word?.(context, value), text: inWords(value) }),
};

/** All that an annal can ask or show. It is written before there is a land or a player. */
export const ANNAL_VOCABULARY = joinVocabularies<FolkContext>(
  BASIC_VOCABULARY,
  { nouns: [...FOLK_NOUNS, SPELT_NUMBER] },
  PEOPLE_WORDS,
  HERITAGE_WORDS,
);

export const ANNAL_NOUNS: Readonly<Record<AnnalRole, Noun>> = {
  who: PERSON,
  other: PERSON,
  here: SETTLEMENT,
  there: SETTLEMENT,
  realm: NATION,
  foe: NATION,
  victor: NATION,
  house: PHRASE,
  rival: PHRASE,
  relic: PHRASE,
  site: PHRASE,
  cause: PHRASE,
  thing: PHRASE,
  tie: PHRASE,
  count: NUMBER,
  years: NUMBER,
};

export const HEADING = field(["title", PROSE], {
  doc: "Its heading, which later annals show as their `cause`: so it must name a thing.",
  example: "title: The Hunger at {here}",
  required: true,
});

export const VICTIMS = field(["victims", "die", PROSE], {
  doc: "How those whom it kills are said to have died. Without this, `in` and its title.",
  example: "victims die: of hunger",
});

export const RECALLED = field(["recalled", "as", PROSE], {
  doc: "What a later annal shows as its `cause`, if it is of the same place or year. Without " +
    "this, its title.",
  example: "recalled as: the famine",
});

export const SITE_NAME = field(["names", "its", "site", PROSE], {
  doc: "What the dungeon, fortress or temple that it makes is called within a sentence.",
  example: "names its site: the Hunger Pit of {here}",
});

/** The ids of the words that a vocabulary can run. */
export function phrasesOf<C>(words: Vocabulary<C>): Set<string> {
  const { properties, relations, preferences, effects } = words;
  return new Set([...properties, ...relations, ...preferences, ...effects].map(({ id }) => id));
}

const KNOWN_PHRASES = phrasesOf(ANNAL_VOCABULARY);

type Node = Readonly<Record<string, unknown>>;

/** Every check of the lore walks these trees again, though few have changed. */
const knownNodes = new WeakMap<object, readonly Node[]>();

export function nodesIn(tree: unknown): readonly Node[] {
  if (typeof tree !== "object" || tree === null) return [];
  let nodes = knownNodes.get(tree);
  if (!nodes) {
    nodes = [..."op" in tree ? [tree as Node] : [], ...Object.values(tree).flatMap(nodesIn)];
    knownNodes.set(tree, nodes);
  }
  return nodes;
}

/** A phrase that is not known, in a line or in any table or snippet that it draws on. */
export function foreignPhraseIn(
  line: unknown,
  lore: Lore,
  known: ReadonlySet<string>,
): string | undefined {
  const trees = new Set([line]);
  for (const tree of trees) {
    for (const { op, id, name } of nodesIn(tree)) {
      if (op === "table" || op === "snippet") trees.add(findDeclaration(lore, String(name)));
      else if (typeof id === "string" && !known.has(id)) return id;
    }
  }
}

function checkAnnal(annal: Declaration, lore: Lore): Objection[] {
  const roles: string[] = ["here", "realm", ...ANNAL_ROLES[annal.name as AnnalKind]];
  const makesSite = SITE_MAKERS.some((kind) => kind === annal.name);
  if (makesSite && usesOfField(annal, SITE_NAME).length === 0) {
    const text =
      `\`${annal.name}\` makes a site, so it needs a line such as \`${SITE_NAME.example}\`.`;
    return [{ line: annal.line, text }];
  }
  return [...annal.fields, ...annal.entries].flatMap((part) => {
    const absent = nodesIn(part).find(({ op, name }) =>
      op === "role" && !roles.includes(String(name))
    );
    const foreign = foreignPhraseIn(part, lore, KNOWN_PHRASES), { line } = part;
    if (absent) {
      const list = roles.map((role) => `\`${role}\``).join(", ");
      return [{ line, text: `\`${annal.name}\` has no \`${absent.name}\`. It has ${list}.` }];
    }
    if (!foreign) return [];
    return [{
      line,
      text: `History is written before play begins, so it cannot ask \`${foreign}\`.`,
    }];
  });
}

function checkPlain({ name, line }: Declaration, lore: Lore): Objection[] {
  const text =
    `\`${name}\` is drawn before there is a world, so it can hold only plain words and tables of them.`;
  return needsNoWorld(lore, name) ? [] : [{ line, text }];
}

const ANNAL_KINDS = Object.keys(ANNAL_ROLES);

export const ANNAL_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "annal",
  doc: "How the chronicle tells one kind of event. An entry with no weight is told once, " +
    "and those with a weight carry the rest. Each kind has only some of the roles.",
  example: "annal famine\n  title: The Hunger at {here}\n  victims die: of hunger\n" +
    "  - After {cause}, {here} buried {count}. {who's full_name} was the first.\nend",
  names: ANNAL_KINDS,
  required: ANNAL_KINDS,
  provides: ANNAL_NOUNS,
  fields: [HEADING, RECALLED, VICTIMS, SITE_NAME],
  holds: ["entries"],
  check: checkAnnal,
}, {
  kind: "fate",
  doc: "The common ways to die at one time of life, as words that follow `died`.",
  example: "fate of_age\n  - (3) in bed\n  - halfway through a story\nend",
  names: FATES,
  required: FATES,
  holds: ["entries"],
  check: checkPlain,
}, {
  kind: "motif",
  doc: "What history draws an annal's `thing` from: the names of plagues, what heretics hold, " +
    "and what cults bowed to.",
  example: "motif plagues\n  - the [Grey|Spotted] Fever\nend",
  names: MOTIFS,
  required: MOTIFS,
  holds: ["entries"],
  check: checkPlain,
}];
