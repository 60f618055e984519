import { isError, type Span } from "../faults.ts";
import { type Node, outlineOf } from "../reading/outline.ts";
import { foldWord, KEYWORDS, tokensOf } from "../reading/tokens.ts";
import type { Occurrence } from "../symbols.ts";
import { KEYWORD_DOCS } from "./keywords.ts";
import { isWord } from "./page.ts";
import type { Place, Shelf } from "./shelf.ts";

export interface Edit extends Place {
  text: string;
}

/** Why not, in a writer's words. */
export interface Refused {
  refusal: string;
}

interface Named extends Span {
  name: string;
  definition: Occurrence;
}

const NAME = /^\p{L}[\p{L}\p{M}\p{N}_]*$/u;
const LONGEST_NAME = 100;

function lineOf({ file, line }: { file: string; line: number }): string {
  return `line ${line} of ${file.replace(/^.*[/\\]/, "")}`;
}

function isNeededByGame(shelf: Shelf, name: string, { sort, file, line }: Occurrence): boolean {
  const { kind } = shelf.passageAt(file, line - 1);
  if (sort === "role") return Object.hasOwn(kind?.proposes ?? {}, name);
  return sort === "declaration" &&
    [kind?.names, kind?.required].some((names) => Array.isArray(names) && names.includes(name));
}

/** The name at an offset, if it is one that a writer made up. */
export function nameAt(shelf: Shelf, path: string, offset: number): Named | Refused {
  const word = shelf.wordAt(path, offset);
  if (!word) return { refusal: "There is no name here to rename." };
  const { from, to, text: name, occurrence } = word;
  if (!occurrence && !KEYWORD_DOCS.has(name) && !shelf.lexicon.words.has(name)) {
    return { refusal: `\`${name}\` names nothing that can be renamed from here.` };
  }
  const definition = occurrence && shelf.symbols.definitionOf(occurrence);
  if (!definition) return { refusal: `\`${name}\` is built in, so it cannot be renamed.` };
  if (isNeededByGame(shelf, name, definition)) {
    return { refusal: `The game looks for \`${name}\` by that name, so it cannot be renamed.` };
  }
  return { from, to, name, definition };
}

/** The name in `end fetch`, which the checker's index leaves out. */
function closingName(shelf: Shelf, { name, definition }: Named): Place[] {
  const { file, line, sort } = definition, page = shelf.page(file);
  if (sort === "role") return [];
  const passage = shelf.passageAt(file, line - 1), head = line - 1 - passage.start;
  const { root, depths } = outlineOf(passage, shelf.lexicon);
  const opens = (node: Node): boolean =>
    node.line === head ? !!node.body : !!node.body?.some(opens);
  if (!root || !opens(root)) return [];
  const last = passage.start + depths.findIndex((depth, at) => at > head && depth === depths[head]);
  const [lead, word] = page.tokensOf(last);
  const isNamed = lead?.text === "end" && word?.text === name;
  return isNamed ? [{ path: file, ...page.spanOf(last, word) }] : [];
}

function editsFor(shelf: Shelf, named: Named, name: string): Edit[] {
  const uses = shelf.occurrencesOf(named.definition).map((each) => shelf.placeOf(each));
  const places = new Map(
    [...uses, ...closingName(shelf, named)].map((place) => [`${place.from} ${place.path}`, place]),
  );
  return [...places.values()].sort((a, b) => a.from - b.from).map((place) => {
    const page = shelf.page(place.path), { line, column } = page.locate(place.from);
    const token = page.tokensOf(line).find(({ from }) => from === column);
    // In a slot a capital is part of the meaning, so each use keeps the one that it had.
    const [first = "", ...rest] = name, raised = first.toUpperCase();
    const isCapital = /^\p{Lu}/u.test(page.text.slice(place.from, place.to));
    const lead = isCapital && foldWord(raised) === foldWord(first) ? raised : first.toLowerCase();
    return { ...place, text: token?.inProse ? lead + rest.join("") : name };
  });
}

/** What is at fault or is named, by line: the two things that a rename must leave as they were. */
function survey(shelf: Shelf): { errors: Map<string, string>; bindings: string[] } {
  const { faults } = shelf.workspace.check(), firsts = new Map<string, number>();
  const errors = new Map(
    faults.filter(isError).map((
      fault,
    ) => [`${fault.line} ${fault.file}`, `${lineOf(fault)}: ${fault.text}`]),
  );
  const bindings = shelf.workspace.paths.flatMap((path) => shelf.occurrencesIn(path)).map(
    (each) => {
      const id = `${each.sort} ${each.key}`;
      if (!firsts.has(id)) firsts.set(id, firsts.size);
      return `${lineOf(each)}\n${firsts.get(id)}`;
    },
  );
  return { errors, bindings };
}

/** Makes the edits, lets the checker judge them, and takes them back. */
function harmOf(shelf: Shelf, edits: readonly Edit[]): string | undefined {
  const before = survey(shelf), originals = new Map<string, string>();
  try {
    for (const [path, within] of Map.groupBy(edits, (edit) => edit.path)) {
      const { text } = shelf.page(path);
      originals.set(path, text);
      const pieces = within.map((edit, at) =>
        text.slice(within[at - 1]?.to, edit.from) + edit.text
      );
      shelf.set(path, pieces.join("") + text.slice(within.at(-1)?.to));
    }
    const after = survey(shelf);
    const [, error] = after.errors.entries().find(([line]) => !before.errors.has(line)) ?? [];
    if (error) return `That would break ${error}`;
    const changed = before.bindings.find((binding, at) => binding !== after.bindings[at]);
    return changed && `That would change the meaning of ${changed.split("\n")[0]}.`;
  } finally {
    for (const [path, text] of originals) shelf.set(path, text);
  }
}

function objectionTo(
  shelf: Shelf,
  typed: string,
  { name: old, definition }: Named,
): string | undefined {
  const name = foldWord(typed);
  if (!NAME.test(typed) || typed.length > LONGEST_NAME) {
    return `A name is one word, of at most ${LONGEST_NAME} letters, digits and \`_\`, that starts with a letter.`;
  }
  if (KEYWORDS.has(name) || KEYWORD_DOCS.has(name)) {
    return `\`${name}\` is a word of the language, so it cannot be a name.`;
  }
  const rival = shelf.symbols.definitionOf({ key: name, sort: "declaration" });
  if (rival && name !== old && definition.sort === "declaration") {
    return `\`${name}\` is declared already, on ${lineOf(rival)}.`;
  }
  // The checker cannot tell what a faulty line names, so a use there would be left behind.
  const faulty = shelf.workspace.check().faults.find((fault) =>
    isError(fault) && (definition.sort === "declaration" || fault.file === definition.file) &&
    tokensOf(fault.source).some((token) =>
      isWord(token) && token.text === old &&
      !shelf.occurrencesOn(fault.file, fault.line - 1).some(({ column }) =>
        column - 1 === token.from
      )
    )
  );
  return faulty && `Mend ${lineOf(faulty)} first: it has a fault, and may use \`${old}\`.`;
}

/** Every edit that renames what is at a place. It is refused unless the lore would mean the same. */
export function rename(
  shelf: Shelf,
  { path, offset }: { path: string; offset: number },
  name: string,
): { edits: Edit[] } | Refused {
  const named = nameAt(shelf, path, offset);
  if ("refusal" in named) return named;
  const objection = objectionTo(shelf, name, named);
  if (objection) return { refusal: objection };
  const edits = editsFor(shelf, named, name);
  // A `given` may be filled by a caller's role of the same name. Under the new name it could be
  // filled by another without a fault, which a name that nobody has brings to light.
  const unheard = named.definition.sort === "role" ? editsFor(shelf, named, `${name}_renamed`) : [];
  const refusal = harmOf(shelf, edits) ??
    (harmOf(shelf, unheard) &&
      `Another line hands over \`${named.name}\` by its name. Use \`with\` there first.`);
  return refusal ? { refusal } : { edits };
}
