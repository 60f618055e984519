import { distance } from "fastest-levenshtein";

/** A stretch of one line, in UTF-16 code units from 0, with `to` just past its end. */
export interface Span {
  from: number;
  to: number;
}

/** What is wrong, in a writer's words. */
export interface Complaint {
  text: string;
  /** What to do about it. */
  suggestion?: string;
  /** Text that would mend it, put in place of the faulty stretch. */
  replacement?: string;
}

/** A fault within some lines, the first of which is line 0. */
export interface Flaw extends Span, Complaint {
  severity: "error" | "warning";
  line: number;
}

/** Lines and columns count from 1, and columns count UTF-16 code units, as editors do. */
export interface Fault extends Complaint {
  severity: "error" | "warning";
  file: string;
  line: number;
  column: number;
  /** Just past the faulty stretch. */
  endColumn: number;
  /** The line itself. */
  source: string;
}

export function faultOf(
  { from, to, line, ...rest }: Flaw,
  { file, firstLine, source }: { file: string; firstLine: number; source: string },
): Fault {
  return { ...rest, file, line: firstLine + line, column: from + 1, endColumn: to + 1, source };
}

/** An error that keeps a whole file from being read. `line` counts from 0. */
export function faultOfFile(file: string, complaint: Complaint, line = 0): Fault {
  return faultOf({ ...complaint, severity: "error", line, from: 0, to: 0 }, {
    file,
    firstLine: 1,
    source: "",
  });
}

export function isError({ severity }: { severity: string }): boolean {
  return severity === "error";
}

/** A file's own characters must not steer the terminal or the log that shows them. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ");
}

export function headlineOf({ file, line, column, severity, text, suggestion }: Fault): string {
  const words = suggestion ? `${text} ${suggestion}` : text;
  return printable(`${file}:${line}:${column}: ${severity}: ${words}`);
}

const EXCERPT_LENGTH = 100;

/** The headline, then the line itself with the faulty stretch marked under it. */
export function describeFault(fault: Fault): string {
  if (!fault.source.trim()) return headlineOf(fault);
  const start = Math.max(0, fault.column - EXCERPT_LENGTH * 0.8);
  const excerpt = printable(fault.source.slice(start, start + EXCERPT_LENGTH));
  const width = (from: number, to: number): number =>
    [...excerpt.slice(from, to).replace(/[\p{M}\p{Cf}]/gu, "")].length;
  const from = fault.column - 1 - start;
  const marks = "^".repeat(Math.max(1, width(from, fault.endColumn - 1 - start)));
  return `${headlineOf(fault)}\n    ${excerpt}\n    ${" ".repeat(width(0, from))}${marks}`;
}

/** The known word that a mistyped one most likely meant. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined, least = typed.length <= 3 ? 2 : typed.length <= 8 ? 3 : 4;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) >= least || word === typed) continue;
    const apart = distance(typed, word);
    if (apart < least) [best, least] = [word, apart];
  }
  return best;
}

export function didYouMean(word: string | undefined): Omit<Complaint, "text"> {
  return word === undefined ? {} : { suggestion: `Did you mean \`${word}\`?`, replacement: word };
}

/** "`a`, `b` or `c`". */
export function alternatives(words: Iterable<string>): string {
  const quoted = [...new Set(words)].map((word) => `\`${word}\``);
  return quoted.length > 1
    ? `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`
    : quoted.join("");
}
