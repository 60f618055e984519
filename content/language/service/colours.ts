import type { Span } from "../faults.ts";
import type { Token } from "../reading/tokens.ts";
import type { Occurrence } from "../symbols.ts";
import { KEYWORD_DOCS } from "./keywords.ts";
import { isWord } from "./page.ts";
import type { Shelf } from "./shelf.ts";

/** `name` is a declaration's, and `mark` is a bracket, bar or dash that steers prose. */
export const COLOUR_KINDS = [
  "keyword",
  "field",
  "verb",
  "type",
  "name",
  "section",
  "role",
  "member",
  "property",
  "number",
  "prose",
  "mark",
  "comment",
] as const;

export type ColourKind = typeof COLOUR_KINDS[number];

export interface Colour extends Span {
  kind: ColourKind;
}

const BY_SORT: Record<Occurrence["sort"], ColourKind> = {
  kind: "keyword",
  field: "field",
  phrase: "verb",
  noun: "type",
  declaration: "name",
  section: "section",
  role: "role",
  member: "member",
  property: "property",
};

/** For what the checker has given no meaning, as on a line that is half typed. */
function guessKind({ lexicon }: Shelf, token: Token, index: number): ColourKind | undefined {
  const { shape, text, inProse } = token;
  if (isWord(token)) {
    if (KEYWORD_DOCS.has(text)) return "keyword";
    return lexicon.words.has(text) && !inProse ? "verb" : undefined;
  }
  if (shape === "t") return "prose";
  if (shape === "#") return "comment";
  if (shape === "0" || shape === "%" || shape === "-" && index > 0) return "number";
  if (shape === "'s") return "property";
  return shape !== "?" && (inProse || index === 0) ? "mark" : undefined;
}

/** In the order of the text. None overlaps another or passes the end of a line. */
export function coloursIn(shelf: Shelf, path: string): Colour[] {
  const page = shelf.page(path);
  return page.lines.flatMap((_, line) => {
    const occurrences = shelf.occurrencesOn(path, line);
    return page.tokensOf(line).flatMap((token, index) => {
      const sort = occurrences.find(({ column }) => column - 1 === token.from)?.sort;
      const kind = sort ? BY_SORT[sort] : guessKind(shelf, token, index);
      return kind ? [{ ...page.spanOf(line, token), kind }] : [];
    });
  });
}
