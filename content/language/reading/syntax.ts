import { hashText } from "../../../sim/core/mod.ts";
import type { Operator } from "../../../sim/lore/mod.ts";
import type { Complaint, Span } from "../faults.ts";

export interface Word extends Span {
  text: string;
}

/** A phrase is a row of these. Only the vocabulary knows which are fixed words and which values. */
export type Term =
  & Span
  & (
    /** A word, and whatever follows it with `'s`. */
    | { kind: "word"; text: string; path: readonly Word[] }
    | { kind: "number" | "percent"; value: number }
    | { kind: "range"; least: number; most: number }
    | { kind: "sum"; op: Operator; left: Term; right: Term }
    | { kind: "comma" }
  );

export type Test =
  & Span
  & { text: string }
  & (
    | { kind: "and" | "or"; parts: Test[] }
    | { kind: "not"; of: Test }
    | { kind: "clause"; terms: Term[] }
  );

export interface QuerySyntax {
  name: Word;
  noun: Word;
  test: Test | null;
  prefer: Term[] | null;
}

export interface SlotSyntax extends Span {
  kind: "slot";
  terms: Term[];
  /** After its colon: a pronoun, or a word's forms for one and for many. */
  forms: Word[];
  capital: boolean;
}

export type PieceSyntax = string | SlotSyntax | Span & { kind: "vary"; options: PieceSyntax[][] };

export interface ProseSyntax extends Span {
  pieces: PieceSyntax[];
  /** The same for the same words, however they are spaced. */
  hash: number;
  source: string;
}

export interface PhraseSyntax extends Span {
  kind: "phrase";
  terms: Term[];
  prose: ProseSyntax | null;
}

export type Guard =
  | { kind: "when" | "if" | "unless"; test: Test }
  | { kind: "after" | "every"; terms: Term[] }
  | { kind: "each"; query: QuerySyntax };

export type Syntax =
  & Span
  & (
    | PhraseSyntax
    | {
      kind: "entry";
      weight: (Span & { value: number }) | null;
      test: Test | null;
      prose: ProseSyntax;
    }
    /** More of the prose of the line above. */
    | { kind: "more"; prose: ProseSyntax }
    | { kind: "choice"; prose: ProseSyntax }
    | { kind: "end"; word: Word | null }
    | { kind: "otherwise"; test: Test | null }
    /** With no `then`, it opens a block. */
    | { kind: "guarded"; guard: Guard; text: string; then: PhraseSyntax | null }
    | { kind: "cast" | "given"; query: QuerySyntax }
    | { kind: "let"; name: Word; terms: Term[]; prose: ProseSyntax | null }
    | { kind: "require" | "expect" | "suppose"; test: Test; prose: ProseSyntax | null }
    /** Nothing, or only a comment. */
    | { kind: "blank" }
    /** `words` are those outside its prose, from which its place among the blocks is guessed. */
    | {
      kind: "broken";
      complaint: Complaint;
      words: Word[];
      /** Where the fault is in its prose, the slots that can be read all the same. */
      slots?: PieceSyntax[];
    }
  );

export function hashOfProse(source: string): number {
  return hashText(source.replace(/\s\s+|[^\S ]/g, " ").normalize("NFC"));
}

/** The text of a term that is one word alone. */
export function wordOf(term: Term | undefined): string | undefined {
  return term?.kind === "word" && term.path.length === 0 ? term.text : undefined;
}

export function spanOf(parts: readonly Span[]): Span {
  return { from: parts[0]?.from ?? 0, to: parts.at(-1)?.to ?? 0 };
}
