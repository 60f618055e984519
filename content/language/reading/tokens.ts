import type { Span } from "../faults.ts";
import grammar from "./grammar.ohm" with { type: "text" };

export interface Token extends Span {
  /** What the grammar sees. `?` is a character that means nothing where it stands. */
  shape: string;
  /** A word in lower case, a number's digits, or prose with its escapes undone. */
  text: string;
  /** It is in prose, or in one of the slots of prose. */
  inProse: boolean;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  grammar.matchAll(/kw<"(\w+)">/g).map(([, word]) => word ?? ""),
);

/** Spaces of every width, and the unseen marks that editors leave. */
const BLANKS = "\\s\\u00AD\\u200B\\u200E\\u200F\\u2060\\x1A";
const DASHES = "\\-\\u2010-\\u2015\\u2212";

const BLANK = new RegExp(`[${BLANKS}]*`, "y");
const TRAILING_BLANK = new RegExp(`[${BLANKS}]`);
const BULLET = new RegExp(`[${DASHES}\\u2022]`, "y");
const ELLIPSIS = /\.\.\.|\u2026/y;
const WORD = /\p{L}[\p{L}\p{M}\p{N}_]*/uy;
const NUMBER = /\d+(?:\.\d+)?(?![\p{L}\d_])/uy;
const POSSESSIVE = /['\u2018\u2019\u02BC\u00B4]s(?![\p{L}\p{N}_])/iuy;
const DASH = new RegExp(`[${DASHES}]`, "y");
const PLAIN = /(?:[^{}[\]|\\\p{Cc}]|\t|\\[^\p{Cc}])+/uy;
const FORM = /[^{}[\]|\\/\p{Cc}]+/uy;
const STRAY = /[\p{L}\p{N}_]+|./suy;

export function foldWord(word: string): string {
  return /^[a-z_\d]*$/.test(word) ? word : word.toLowerCase().normalize("NFC");
}

/** Where the line's first mark is. */
export function indentOf(line: string): number {
  BLANK.lastIndex = 0;
  BLANK.test(line);
  return BLANK.lastIndex;
}

/** The line up to its last mark. A space that a backslash makes plain counts as one. */
export function withoutTrailingBlanks(line: string): string {
  let end = line.length, slashes = 0;
  while (end > 0 && TRAILING_BLANK.test(line.charAt(end - 1))) end--;
  while (line[end - 1 - slashes] === "\\") slashes++;
  return line.slice(0, end + slashes % 2);
}

function plainText(source: string): string {
  if (/^[ -[\]-~]*$/.test(source)) return source;
  return source.replace(/\\(.)/gsu, "$1").replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .replace(/\s/g, " ").normalize("NFC");
}

class Scanner {
  readonly tokens: Token[] = [];
  #at = 0;
  #inProse = false;

  constructor(readonly line: string) {
    this.#skipBlanks();
    if (this.#take(BULLET, "-")) {
      this.#skipBlanks();
      if (line[this.#at] === "(") this.#weight();
      this.#prose();
    } else if (this.#take(ELLIPSIS, "...")) this.#prose();
    else this.#statement();
  }

  #statement(): void {
    while (this.#skipBlanks()) {
      if (this.line[this.#at] === "#") this.#take(/.*/sy, "#");
      else if (this.#code() === ":") this.#prose();
    }
  }

  #weight(): void {
    let depth = 0;
    do {
      const shape = this.#code();
      depth += Number(shape === "(") - Number(shape === ")");
    } while (depth > 0 && this.#skipBlanks());
  }

  #prose(): void {
    this.#inProse = true;
    this.#skipBlanks();
    while (this.#at < this.line.length) {
      if (this.#take(PLAIN, "t", plainText)) continue;
      if (this.#mark("{}[]|") === "{") this.#slot();
    }
  }

  #slot(): void {
    let shape = "";
    while (shape !== "}" && shape !== ":" && this.#skipBlanks()) shape = this.#code();
    while (shape !== "}" && this.#skipBlanks()) {
      shape = this.#take(FORM, "t", (form) => plainText(form).trim()) || this.#mark("/}");
    }
  }

  #code(): string {
    const word = this.#take(WORD, "w", foldWord);
    const last = this.tokens.at(-1);
    if (word && last && KEYWORDS.has(last.text)) last.shape = last.text;
    return word || this.#take(NUMBER, "0") || this.#take(POSSESSIVE, "'s") ||
      this.#take(DASH, "-") || this.#take(/[:\uFF1A]/y, ":") || this.#mark("(),%{}");
  }

  #mark(allowed: string): string {
    const mark = this.line.charAt(this.#at);
    return allowed.includes(mark) ? this.#take(/./y, mark) : this.#take(STRAY, "?");
  }

  /** Gives the shape, or nothing if the pattern does not match here. */
  #take(pattern: RegExp, shape: string, read?: (source: string) => string): string {
    const from = pattern.lastIndex = this.#at;
    if (!pattern.test(this.line)) return "";
    const to = this.#at = pattern.lastIndex, source = this.line.slice(from, to);
    this.tokens.push({
      shape,
      text: read ? read(source) : source,
      from,
      to,
      inProse: this.#inProse,
    });
    return shape;
  }

  /** Says whether anything is left. */
  #skipBlanks(): boolean {
    BLANK.lastIndex = this.#at;
    BLANK.test(this.line);
    this.#at = BLANK.lastIndex;
    return this.#at < this.line.length;
  }
}

/** Splits a line, and irons out what word processors do to quotes, dashes, spaces and capitals. */
export function tokensOf(line: string): Token[] {
  return new Scanner(withoutTrailingBlanks(line)).tokens;
}

/** Tokens outside prose, written in the one way that the formatter writes them. */
export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ shape, text }, index) => {
    const before = tokens[index - 1]?.shape;
    const isTight = before === undefined || before === "(" || before === "-" && index > 1 ||
      ["'s", ")", ",", "%", ":", "-"].includes(shape);
    return (isTight ? "" : " ") + (["w", "0", "?"].includes(shape) ? text : shape);
  }).join("");
}
