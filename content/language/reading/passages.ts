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
  lines: readonly string[];
}

const FIRST_WORD = /\p{L}[\p{L}\p{M}\p{N}_]*/uy;
const AT_MOST_A_NAME = /^\s*[\p{L}\p{M}\p{N}_]*\s*(?:#.*)?$/u;

function isShort(line: string, from: number): boolean {
  return AT_MOST_A_NAME.test(line.slice(from, from + 200));
}

/** Every line of a file passes here at each edit, and most start with a plain word or a dash. */
function wordAt(line: string, from: number): string {
  let to = from;
  while (to < line.length && line.charCodeAt(to) >= 0x61 && line.charCodeAt(to) <= 0x7a) to++;
  if (to === line.length || " :-".includes(line.charAt(to))) return line.slice(from, to);
  FIRST_WORD.lastIndex = from;
  return foldWord(FIRST_WORD.exec(line)?.[0] ?? "");
}

/**
 * Splits a file at the heads of its declarations, by their first words alone. So a missing `end`
 * spoils one declaration and no more, and an edit leaves every other passage as it was.
 */
export function passagesOf(lines: readonly string[], lexicon: Lexicon): Passage[] {
  const heads: Omit<Passage, "lines">[] = [{ kind: null, start: 0 }];
  let followsEnd = true;
  for (let start = 0; start < lines.length; start++) {
    const line = lines[start] as string, indent = indentOf(line), word = wordAt(line, indent);
    let kind = lexicon.declarations.get(word);
    if (kind && lexicon.leads.has(word) && !isShort(line, indent + word.length)) kind = undefined;
    const isUnknown = followsEnd && word && !kind && !KEYWORDS.has(word) &&
      !lexicon.leads.has(word);
    if (isUnknown && line.search(/\S/) === 0 && isShort(line, indent + word.length)) {
      kind = lexicon.declarations.get(nearest(word, lexicon.declarations.keys()) ?? "");
    }
    if (kind) heads.push({ kind, start });
    if (indent < line.length && line[indent] !== "#") followsEnd = word === "end";
  }
  return heads.map(({ kind, start }, index) => (
    { kind, start, lines: lines.slice(start, heads[index + 1]?.start) }
  ));
}
