import type { Documented } from "../../../../sim/lore/mod.ts";
import type { Span } from "../../faults.ts";
import type { Lexicon } from "../../lexicon.ts";
import { KEYWORD_USAGES } from "../../reading/mismatch.ts";
import type { Token } from "../../reading/tokens.ts";
import type { Occurrence } from "../../symbols.ts";
import { describe, KEYWORD_DOCS } from "../keywords.ts";
import type { Setting } from "../setting.ts";

export type CompletionKind =
  | "keyword"
  | "skeleton"
  | "field"
  | "verb"
  | "type"
  | "role"
  | "section"
  | "name"
  | "member"
  | "property";

export interface Completion {
  label: string;
  /** Plain text, to replace everything from `from` up to the caret. */
  insert: string;
  kind: CompletionKind;
  /** How it is written, or what it is. */
  detail: string;
  doc: string;
  /** The part of `insert` that the writer will want to type over. */
  select?: Span;
}

export interface Completions {
  from: number;
  /** All that can stand there, the likeliest first. The editor narrows them by what is typed. */
  items: Completion[];
}

export interface Offer extends Pick<Completion, "label" | "kind" | "detail"> {
  about: Documented;
  /** More must follow it on the line, so a space is typed with it. */
  goesOn?: boolean;
}

/**
 * The tokens of a line up to the caret, being read in every way that they could be meant. A reading
 * takes an index into them and gives each index at which it could stop. Any that runs out of tokens
 * offers what it wanted next.
 */
export class Trail {
  readonly #offers = new Map<string, Completion>();

  constructor(
    readonly tokens: readonly Token[],
    readonly known: {
      lexicon: Lexicon;
      setting: Setting;
      declarations: ReadonlyMap<string, Occurrence>;
      givensOf(name: string): string[];
    },
  ) {}

  get items(): Completion[] {
    return [...this.#offers.values()];
  }

  isCaret(at: number): boolean {
    return at === this.tokens.length;
  }

  /** The first offer of a label stands. */
  offer(at: number, { label, kind, detail, about, goesOn }: Offer): void {
    if (!this.isCaret(at) || this.#offers.has(label)) return;
    const insert = goesOn ? `${label} ` : label;
    this.#offers.set(label, { label, insert, kind, detail, doc: describe(about) });
  }

  /** Reads a mark or a number, which is never offered. */
  shape(starts: readonly number[], shape: string): number[] {
    return starts.filter((at) => this.tokens[at]?.shape === shape).map((at) => at + 1);
  }

  word(starts: readonly number[], word: string): number[] {
    return starts.filter((at) => this.tokens[at]?.text === word).map((at) => at + 1);
  }

  /** Reads or offers words of the grammar, such as `then` or `for each`. */
  keyword(starts: readonly number[], phrase: string, { goesOn = true } = {}): number[] {
    const words = phrase.split(/ |(?=:)/), [first = ""] = words, about = KEYWORD_DOCS.get(first);
    const detail = KEYWORD_USAGES.get(first) ?? "";
    return words.reduce((here, word, index) => {
      const label = words.slice(index).join(" ").replace(" :", ":");
      if (about && word !== ":") {
        for (const at of here) this.offer(at, { label, kind: "keyword", detail, about, goesOn });
      }
      return this.word(here, word);
    }, [...starts]);
  }
}

/** Every stop of a reading that is repeated for as long as `again` finds a link to go on from. */
export function repeat(
  starts: readonly number[],
  read: (at: number) => number[],
  again: (stops: number[]) => number[],
): number[] {
  const pending = new Set(starts), stops = new Set<number>();
  for (const at of pending) {
    const found = read(at);
    for (const stop of found) stops.add(stop);
    for (const next of again(found)) pending.add(next);
  }
  return [...stops];
}
