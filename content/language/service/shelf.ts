import type { Complaint, Span } from "../faults.ts";
import type { AnyVocabulary, Lexicon } from "../lexicon.ts";
import { decode } from "../reading/decoding.ts";
import { type Passage, passagesOf } from "../reading/passages.ts";
import type { Occurrence, SymbolIndex } from "../symbols.ts";
import { Workspace } from "../workspace.ts";
import { isWord, Page } from "./page.ts";

/** A stretch of a file, as offsets into its whole text. */
export interface Place extends Span {
  path: string;
}

/** Every file's text, beside what the checker has made of it. */
export class Shelf {
  readonly workspace: Workspace;
  readonly #pages = new Map<string, Page>();
  /** By file and line. Good until any file changes. */
  readonly #occurrences = new Map<string, Map<number, Occurrence[]>>();

  constructor(vocabulary?: AnyVocabulary) {
    this.workspace = new Workspace(vocabulary);
  }

  get lexicon(): Lexicon {
    return this.workspace.lexicon;
  }

  get symbols(): SymbolIndex {
    return this.workspace.check().symbols;
  }

  set(path: string, text: string): void {
    if (this.#pages.get(path)?.text === text) return;
    const decoded = decode(text);
    if ("refusal" in decoded) return this.refuse(path, decoded.refusal);
    this.#pages.set(path, new Page(path, text));
    this.workspace.setFile(path, text);
    this.#occurrences.clear();
  }

  refuse(path: string, complaint: Complaint): void {
    this.#pages.delete(path);
    this.workspace.refuseFile(path, complaint);
    this.#occurrences.clear();
  }

  remove(path: string): void {
    this.#pages.delete(path);
    this.workspace.removeFile(path);
    this.#occurrences.clear();
  }

  /** A file that is unknown or unreadable is an empty page. */
  page(path: string): Page {
    return this.#pages.get(path) ?? new Page(path, "");
  }

  has(path: string): boolean {
    return this.#pages.has(path);
  }

  passageAt(path: string, line: number): Passage {
    return passagesOf(this.page(path).lines, this.lexicon)
      .findLast(({ start }) => start <= line) as Passage;
  }

  /** In the order of the text. `line` counts from 0. */
  occurrencesOn(path: string, line: number): readonly Occurrence[] {
    return this.#byLine(path).get(line) ?? [];
  }

  occurrencesIn(path: string): Occurrence[] {
    return [...this.#byLine(path).values()].flat();
  }

  #byLine(path: string): Map<number, Occurrence[]> {
    let byLine = this.#occurrences.get(path);
    if (!byLine) {
      // A head that lacks its name defines the empty one.
      const named = this.symbols.inFile(path).filter(({ key }) => key !== "");
      byLine = Map.groupBy(named, (each) => each.line - 1);
      this.#occurrences.set(path, byLine);
    }
    return byLine;
  }

  /** The definition and every use of one thing, in the order of the files and their text. */
  occurrencesOf(symbol: Occurrence): Occurrence[] {
    const files = new Set(this.symbols.occurrencesOf(symbol).map(({ file }) => file));
    return [...files].flatMap((file) => this.occurrencesIn(file))
      .filter(({ key, sort }) => key === symbol.key && sort === symbol.sort);
  }

  /** The word that an offset touches, and what the checker took it for, if anything. */
  wordAt(path: string, offset: number): WordAt | null {
    const page = this.page(path), { line, column } = page.locate(offset);
    const token = page.tokensOf(line)
      .find((token) => isWord(token) && token.from <= column && column <= token.to);
    if (!token) return null;
    const occurrence = this.occurrencesOn(path, line)
      .find((each) => each.column - 1 === token.from);
    return { ...page.spanOf(line, token), text: token.text, line, occurrence };
  }

  /** The whole word as it was typed, which a decomposed accent makes longer than the name. */
  placeOf({ file, line, column, endColumn }: Occurrence): Place {
    const page = this.page(file);
    const token = page.tokensOf(line - 1).find(({ from }) => from === column - 1);
    return {
      path: file,
      ...page.spanOf(line - 1, token ?? { from: column - 1, to: endColumn - 1 }),
    };
  }
}

export interface WordAt extends Span {
  /** In lower case. */
  text: string;
  line: number;
  occurrence: Occurrence | undefined;
}
