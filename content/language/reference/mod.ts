/** The writers' reference, as Markdown, made from the same tables as the checker. */
import {
  type BlockKind,
  type Content,
  type DeclarationKind,
  type Documented,
  durationText,
  type Field,
  type Form,
  type Noun,
  type Phrase,
  usageOf,
} from "../../../sim/lore/mod.ts";
import { alternatives } from "../faults.ts";
import type { AnyVocabulary } from "../lexicon.ts";
import { KEYWORD_USAGES } from "../reading/mismatch.ts";
import { KEYWORD_DOCS } from "../service/keywords.ts";
import { code, linkTo, loreBlock, table } from "./markdown.ts";

const OPENING = `# Lore reference

Every word that a \`.lore\` file can use. Start with the [tutorial](tutorial.md).
[The lore language](lore-language.md) explains how the words fit together, and how prose is written.
\`deno task lore reference\` prints this page from the game's vocabulary, so do not edit it.

In a form, small letters are typed as they stand, and capitals say what goes there: one of the
[kinds of value](#kinds-of-value), or else one of these.`;

const PLACEHOLDERS = [
  ["`PROSE`", "Words for the player, to the end of the line, with `{slots}` and `[this|that]`"],
  ["`TEXT`", "The same, with no slots or choices"],
  ["`RANGE`", "A whole number, or two to roll between: `2-5`"],
  ["`PERCENT`", "A share: `30%`"],
  ["`VALUE`", "A value of any kind"],
];

const CONTENTS: Record<Content, string> = {
  givens: "`given` lines",
  roles: "`cast`, `let` and `require` lines",
  entries: "entries that start with a dash",
  actions: "[actions](#actions)",
  choices: "`choice` blocks",
  handlers: "`when`, `after` and `every`",
  claims: "`given`, `suppose` and `expect` lines",
};

interface Row extends Documented {
  form: string;
  notes?: (string | false | undefined)[];
}

/** A table cannot hold an example of several lines, so those follow it. */
function entries(rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const isLong = ({ example }: Row): boolean => example.includes("\n");
  const cells = rows.map((row) => [
    code(row.form),
    [row.doc, ...row.notes ?? []].filter(Boolean).join(" "),
    isLong(row) ? "Below" : code(row.example),
  ]);
  return [
    table(["Form", "Meaning", "Example"], cells),
    ...rows.filter(isLong).map(({ example }) => loreBlock(example)),
  ];
}

function boundsOf(form: Form): string[] {
  return form.flatMap((part) => {
    if (typeof part === "string" || !("range" in part)) return [];
    const figure = "figure" in part ? part.figure : "whole";
    const show = figure === "ticks" ? durationText : String;
    return figure === "percent"
      ? []
      : `The ${figure === "ticks" ? "time" : "number"} is from ${show(part.range.least)} to ${
        show(part.range.most)
      }.`;
  });
}

type Entry = Field & { within?: readonly string[]; arrange?: unknown };

function rowOf({ form, doc, example, required, repeats, oncePer, within, arrange }: Entry): Row {
  const notes = [
    ...boundsOf(form),
    required && "Required.",
    repeats && (oncePer ? `Can be repeated, once for each ${oncePer.name}.` : "Can be repeated."),
    within && !within.includes("test") && `Only in ${alternatives(within)}.`,
    !!arrange && "A test can `suppose` it.",
  ];
  return { form: usageOf(form), doc, example, notes };
}

function headOf({ kind, names }: BlockKind): string {
  return names === "none" ? kind : `${kind} ${names?.length === 1 ? names[0] : "NAME"}`;
}

function blockEntry(kind: DeclarationKind, level: string): string[] {
  const { names, holds = [], provides = {}, proposes = {} } = kind;
  const filled = Object.keys(provides).map(code);
  const notes = [
    Array.isArray(names) && names.length > 1 && `Its name is ${alternatives(names)}.`,
    holds.length > 0 && `It can hold ${holds.map((content) => CONTENTS[content]).join("; ")}.`,
    filled.length > 0 && `The game fills ${filled.join(" and ")}.`,
    ...Object.keys(proposes).map((role) => `It must cast ${code(role)}.`),
  ];
  return [
    `${level} ${code(headOf(kind))}`,
    [kind.doc, ...notes].filter(Boolean).join("\n"),
    loreBlock(kind.example),
    ...entries((kind.fields ?? []).map(rowOf)),
    ...(kind.sections ?? []).flatMap((section) => blockEntry(section, `${level}#`)),
  ];
}

/** Stories come first, since that is what most writers look for. */
function declarations({ declarations }: AnyVocabulary): string[] {
  const sorted = declarations.toSorted((a, b) => Number(!a.holds) - Number(!b.holds));
  return [
    sorted.map((kind) => linkTo(code(headOf(kind)))).join(",\n"),
    ...sorted.flatMap((kind) => blockEntry(kind, "###")),
  ];
}

function keywords(): string[] {
  return entries([...KEYWORD_USAGES].map(([word, form]) => {
    const documented = KEYWORD_DOCS.get(word);
    if (!documented) throw new RangeError(`The keyword "${word}" has no documentation.`);
    return { form, ...documented };
  }));
}

function nounRow({ name, doc, example, members = [] }: Noun): Row {
  // Of a whole declaration, only the line that shows it.
  const line = example.split("\n").find((line) => members.includes(line.split(" ").at(-1) ?? ""));
  const notes = [members.length > 1 && `It is ${alternatives(members)}.`];
  return { form: name.toUpperCase(), doc, example: line?.trim() ?? example, notes };
}

function byForm(phrases: readonly Phrase[]): string[] {
  const key = ({ form }: Row): string => form.toLowerCase();
  return entries(phrases.map(rowOf).sort((a, b) => key(a) < key(b) ? -1 : 1));
}

function chaptersOf(vocabulary: AnyVocabulary): Record<string, string[]> {
  const { effects, relations, triggers, preferences, properties, nouns } = vocabulary;
  const isForTests = ({ within }: Entry): boolean => !!within?.includes("test");
  const isForPlay = (entry: Entry): boolean => !isForTests(entry);
  const propertyRows = properties.map(({ of, name, type, doc, example }): Row => ({
    form: `${of.name.toUpperCase()}${name ? `'s ${name}` : ""}`,
    doc,
    example,
    notes: [`${name ? "Gives" : "Can stand for"} ${code(type.name.toUpperCase())}.`],
  }));
  return {
    "Declarations": declarations(vocabulary),
    "Roles, branches and waiting": [
      "A line with `then` has one action and no `end`. Without `then`, it opens a block of actions.\n" +
      "`who`, `prefer`, and the `if` of `otherwise` can be left out.",
      ...keywords(),
    ],
    "Actions": [
      "What a step, a choice, a `when` or a snippet does. `do SNIPPET with VALUE, VALUE` does a snippet.",
      ...byForm(effects.filter(isForPlay)),
    ],
    "Conditions": [
      "These follow `if`, `unless`, `when`, `require` and `expect`, and `who` without their first word.\n" +
      "Any can be negated (`is not old`, `does not need timber`), or joined with `and` or `or`.",
      ...byForm(relations.filter(isForPlay)),
    ],
    "Events": [
      "These follow `when`. `any creature` matches each one, and `any creature called beast` names it.",
      ...byForm(triggers),
    ],
    "Preferences": [
      "These follow `prefer`, and choose among all that fit a `cast`.",
      ...entries(preferences.map((each) => (
        { ...rowOf(each), notes: [`For ${code(each.of.name.toUpperCase())}.`] }
      ))),
    ],
    "Kinds of value": entries(nouns.map(nounRow).sort((a, b) => a.form < b.form ? -1 : 1)),
    "Parts of a value": entries(propertyRows.sort((a, b) => a.form < b.form ? -1 : 1)),
    "Words for tests": [
      "What the player of a `test` can do:",
      ...byForm(effects.filter(isForTests)),
      "What it can `expect`, besides any condition:",
      ...byForm(relations.filter(isForTests)),
    ],
  };
}

export function referenceOf(vocabulary: AnyVocabulary): string {
  const chapters = Object.entries(chaptersOf(vocabulary));
  return [
    OPENING,
    table(["Capitals", "Stand for"], PLACEHOLDERS),
    chapters.map(([heading]) => `- ${linkTo(heading)}`).join("\n"),
    ...chapters.flatMap(([heading, parts]) => [`## ${heading}`, ...parts]),
  ].join("\n\n");
}
