import type { Span } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { linesOf } from "../reading/decoding.ts";
import { type Token, tokensOf } from "../reading/tokens.ts";

/** A file's text, in the lines that the checker sees. Lines and columns count from 0. */
export class Page {
  readonly lines: readonly string[];
  readonly #starts: number[] = [];

  constructor(readonly path: string, readonly text: string) {
    this.lines = linesOf(text);
    let start = 0;
    for (const line of this.lines) {
      this.#starts.push(start);
      start += line.length;
      start += text.startsWith("\r\n", start) ? 2 : 1;
    }
  }

  /** An offset outside the text, or inside a line end, counts as the nearest place in a line. */
  locate(offset: number): { line: number; column: number } {
    const line = Math.max(0, this.#starts.findLastIndex((start) => start <= offset));
    return {
      line,
      column: this.offsetOf(line, offset - this.offsetOf(line)) - this.offsetOf(line),
    };
  }

  offsetOf(line: number, column = 0): number {
    const within = Math.max(0, Math.min(Math.trunc(column) || 0, this.lines[line]?.length ?? 0));
    return (this.#starts[line] ?? this.text.length) + within;
  }

  /** A stretch of a line, as offsets into the whole text. */
  spanOf(line: number, { from, to }: Span): Span {
    return { from: this.offsetOf(line, from), to: this.offsetOf(line, to) };
  }

  tokensOf(line: number): Token[] {
    return tokensOf(this.lines[line]?.slice(0, LIMITS.lineLength) ?? "");
  }
}

export function isWord({ shape, text }: Token): boolean {
  return shape === "w" || shape === text && /^[a-z]{2}/.test(shape);
}
