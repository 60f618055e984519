import type { Complaint, Span } from "../faults.ts";
import { formatLore } from "../format.ts";
import type { AnyVocabulary } from "../lexicon.ts";
import { type Colour, coloursIn } from "./colours.ts";
import { completionsAt } from "./completion/mod.ts";
import type { Completions } from "./completion/offers.ts";
import { type Heading, headingsIn } from "./headings.ts";
import { type Hover, hoverAt } from "./hover.ts";
import { type Edit, nameAt, type Refused, rename } from "./rename.ts";
import { type Place, Shelf } from "./shelf.ts";

export interface Problem extends Span {
  severity: "error" | "warning";
  message: string;
}

/**
 * Lore files, checked together, as an editor asks about them. Offsets are UTF-16 indexes into a text
 * exactly as it was set. A path that was never set reads as an empty file.
 */
export class LanguageService {
  readonly #shelf: Shelf;
  /** The texts that are too large to be read, which formatting must still hand back whole. */
  readonly #unread = new Map<string, string>();

  constructor(vocabulary?: AnyVocabulary) {
    this.#shelf = new Shelf(vocabulary);
  }

  /** In the order in which they were first set. Of two declarations of a name, the later is at fault. */
  get paths(): string[] {
    return this.#shelf.workspace.paths;
  }

  set(path: string, text: string): void {
    this.#shelf.set(path, text);
    if (this.#shelf.has(path)) this.#unread.delete(path);
    else this.#unread.set(path, text);
  }

  /** Records that a file is there but cannot be read, as its one problem. */
  refuse(path: string, complaint: Complaint): void {
    this.#shelf.refuse(path, complaint);
    this.#unread.delete(path);
  }

  remove(path: string): void {
    this.#shelf.remove(path);
    this.#unread.delete(path);
  }

  textOf(path: string): string {
    return this.#unread.get(path) ?? this.#shelf.page(path).text;
  }

  problemsIn(path: string): Problem[] {
    const page = this.#shelf.page(path);
    return this.#shelf.workspace.check().faults.filter(({ file }) => file === path).map((
      fault,
    ) => ({
      ...page.spanOf(fault.line - 1, { from: fault.column - 1, to: fault.endColumn - 1 }),
      severity: fault.severity,
      message: fault.suggestion ? `${fault.text} ${fault.suggestion}` : fault.text,
    }));
  }

  completionsAt(path: string, offset: number): Completions {
    return completionsAt(this.#shelf, path, offset);
  }

  hoverAt(path: string, offset: number): Hover | null {
    return hoverAt(this.#shelf, path, offset);
  }

  /** Null for what is built in. */
  definitionAt(path: string, offset: number): Place | null {
    const shelf = this.#shelf, occurrence = shelf.wordAt(path, offset)?.occurrence;
    const definition = occurrence && shelf.symbols.definitionOf(occurrence);
    return definition ? shelf.placeOf(definition) : null;
  }

  /** The definition and every use, in all files. */
  referencesAt(path: string, offset: number): (Place & { defines: boolean })[] {
    const shelf = this.#shelf, occurrence = shelf.wordAt(path, offset)?.occurrence;
    return (occurrence ? shelf.occurrencesOf(occurrence) : [])
      .map((each) => ({ ...shelf.placeOf(each), defines: each.defines }));
  }

  renamableAt(path: string, offset: number): (Span & { name: string }) | Refused {
    const named = nameAt(this.#shelf, path, offset);
    return "refusal" in named ? named : { from: named.from, to: named.to, name: named.name };
  }

  /** Changes nothing itself. Within each file, the edits are in the order of the text. */
  renameAt(path: string, offset: number, name: string): { edits: Edit[] } | Refused {
    return rename(this.#shelf, { path, offset }, name);
  }

  headingsIn(path: string): Heading[] {
    return headingsIn(this.#shelf, path);
  }

  coloursIn(path: string): Colour[] {
    return coloursIn(this.#shelf, path);
  }

  /** As `lore fmt` would write it. A text whose lines or blocks cannot be read comes back as it is. */
  formatted(path: string): string {
    const text = this.textOf(path), result = formatLore(path, text, this.#shelf.lexicon);
    return "text" in result ? result.text : text;
  }
}
