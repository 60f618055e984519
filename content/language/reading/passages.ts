import type { DeclarationKind } from "../../../sim/lore/mod.ts";
import { nearest } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import { foldWord, indentOf, KEYWORDS } from "./tokens.ts";

/** The lines from the head of one declaration up to the head of the next. */
export interface Passage {
  /** Null for what comes before a file's first declaration. */
  kind: DeclarationKind | null;
  /** Counted from 0. */
  start: number;
  lines: string[];
}

const FIRST_WORD = /\p{L}[\p{L}\p{M}\p{N}_]*/uy;
const AT_MOST_A_NAME = /^\s*[\p{L}\p{M}\p{N}_]*\s*(?:#.*)?$/u;

/**
 * Splits a file at the heads of its declarations, by their first words alone. So a missing `end`
 * spoils one declaration and no more, and an edit leaves every other passage as it was.
 */
export function passagesOf(lines: readonly string[], lexicon: Lexicon): Passage[] {
  let passage: Passage = { kind: null, start: 0, lines: [] };
  const passages = [passage];
  let followsEnd = true;
  for (const [index, line] of lines.entries()) {
    const indent = FIRST_WORD.lastIndex = indentOf(line);
    const word = foldWord(FIRST_WORD.exec(line)?.[0] ?? "");
    const isShort = (): boolean =>
      AT_MOST_A_NAME.test(line.slice(indent + word.length, indent + 200));
    let kind = lexicon.declarations.get(word);
    if (kind && lexicon.leads.has(word) && !isShort()) kind = undefined;
    const isUnknown = word && !kind && !KEYWORDS.has(word) && !lexicon.leads.has(word);
    if (isUnknown && followsEnd && line.search(/\S/) === 0 && isShort()) {
      kind = lexicon.declarations.get(nearest(word, lexicon.declarations.keys()) ?? "");
    }
    if (kind) passages.push(passage = { kind, start: index, lines: [] });
    passage.lines.push(line);
    if (indent < line.length && line[indent] !== "#") followsEnd = word === "end";
  }
  return passages;
}
