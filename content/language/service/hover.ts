import {
  type Documented,
  type Phrase,
  PRONOUNS,
  TIME_UNITS,
  usageOf,
  withArticle,
} from "../../../sim/lore/mod.ts";
import { aNoun } from "../checking/values.ts";
import type { Span } from "../faults.ts";
import { sectionKindOf, verbOf } from "../lexicon.ts";
import { KEYWORD_USAGES } from "../reading/mismatch.ts";
import type { Occurrence } from "../symbols.ts";
import { AGREEMENT_DOC, describe, KEYWORD_DOCS, PRONOUN_DOC, UNIT_DOC } from "./keywords.ts";
import { settingAt } from "./setting.ts";
import type { Shelf, WordAt } from "./shelf.ts";

export interface Hover extends Span {
  /** Plain text in paragraphs. Lore is in backticks, or on lines that are indented by four. */
  text: string;
}

function headed(heading: string, about: Documented | undefined): string | undefined {
  return about && `\`${heading}\`\n\n${describe(about)}`;
}

function describePhrase(entry: Phrase | undefined): string | undefined {
  return entry && headed(usageOf(entry.form), entry);
}

function describeName(shelf: Shelf, { text }: WordAt, occurrence: Occurrence): string {
  const definition = shelf.symbols.definitionOf(occurrence), { type } = definition ?? occurrence;
  const what = `\`${text}\` is ${type ? aNoun({ name: type }) : withArticle(occurrence.sort)}`;
  if (!definition) {
    const { doc = "" } = shelf.lexicon.nouns.get(type) ?? {};
    return `${what} that the game provides.\n\n${doc}`.trim();
  }
  const { file, line } = definition, source = shelf.page(file).lines[line - 1]?.trim();
  return `${what}, declared on line ${line} of ${file.replace(/^.*[/\\]/, "")}:\n    ${source}`;
}

function describeOccurrence(
  shelf: Shelf,
  word: WordAt,
  occurrence: Occurrence,
): string | undefined {
  const { lexicon } = shelf, { sort, key, type, file } = occurrence;
  const { effects, relations, triggers, preferences } = lexicon.vocabulary;
  const block = (): ReturnType<typeof sectionKindOf> =>
    settingAt(shelf, file, word.line)?.blocks.at(-1);
  switch (sort) {
    case "kind": {
      const parent = block(), name = shelf.page(file).tokensOf(word.line)[1]?.text;
      return headed(
        key,
        parent && sectionKindOf(parent, key, name) || lexicon.declarations.get(key),
      );
    }
    case "field":
      return describePhrase(block()?.fields?.find(({ id }) => id === key));
    case "phrase":
      return describePhrase(
        [...effects, ...relations, ...triggers, ...preferences].find(({ id }) => id === key),
      );
    case "noun":
      return headed(key, lexicon.nouns.get(key));
    case "member":
      return headed(`${key}: ${type}`, lexicon.nouns.get(type));
    case "property":
      return headed(`${key}: ${type}`, lexicon.properties.get(key));
    default:
      return describeName(shelf, word, occurrence);
  }
}

/** A word to which the checker gave no meaning: one of the grammar, or a verb on a faulty line. */
function describeWord(shelf: Shelf, path: string, { text, line }: WordAt): string | undefined {
  const keyword = KEYWORD_DOCS.get(text), { effects, clauses } = shelf.lexicon;
  if (keyword) return headed(KEYWORD_USAGES.get(text) ?? text, keyword);
  if (TIME_UNITS.has(text.replace(/s$/, ""))) return headed(text, UNIT_DOC);
  const fields = settingAt(shelf, path, line)?.blocks.at(-1)?.fields ?? [];
  return describePhrase(
    fields.find((field) => verbOf(field) === text) ?? (effects.get(text) ?? clauses.get(text))?.[0],
  );
}

/** What follows the colon in a slot. */
function hoverOnForm(shelf: Shelf, path: string, offset: number): Hover | null {
  const page = shelf.page(path),
    { line, column } = page.locate(offset),
    tokens = page.tokensOf(line);
  const at = tokens.findIndex(({ shape, from, to }) =>
    shape === "t" && from <= column && column <= to
  );
  const token = tokens[at], before = tokens[at - 1];
  if (!token || !before?.inProse || ![":", "/"].includes(before.shape)) return null;
  const isPronoun = PRONOUNS.some((pronoun) => pronoun === token.text.toLowerCase());
  return { ...page.spanOf(line, token), text: describe(isPronoun ? PRONOUN_DOC : AGREEMENT_DOC) };
}

export function hoverAt(shelf: Shelf, path: string, offset: number): Hover | null {
  const word = shelf.wordAt(path, offset);
  if (!word) return hoverOnForm(shelf, path, offset);
  const text = word.occurrence
    ? describeOccurrence(shelf, word, word.occurrence)
    : describeWord(shelf, path, word);
  return text ? { from: word.from, to: word.to, text } : null;
}
