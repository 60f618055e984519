import type { Lore } from "../../sim/lore/mod.ts";
import { VOCABULARY } from "../../sim/story/vocabulary.ts";
import { Objections } from "./checking/objections.ts";
import { placeUnits } from "./checking/placing.ts";
import { type Placed, Units } from "./checking/units.ts";
import { checkWhole } from "./checking/whole.ts";
import { type Complaint, type Fault, faultOf, faultOfFile, type Flaw, isError } from "./faults.ts";
import { type AnyVocabulary, Lexicon } from "./lexicon.ts";
import { decode, linesOf } from "./reading/decoding.ts";
import { SymbolIndex } from "./symbols.ts";

export interface Analysis {
  /** Null if any fault is an error. */
  lore: Lore | null;
  /** In the order of the files, and of the lines in each. */
  faults: Fault[];
  symbols: SymbolIndex;
}

interface File {
  placed: Placed[];
  /** Why it could not be read at all. */
  refusal: Fault | null;
}

/**
 * Lore files in memory, checked together. A check compiles again only the declarations whose text
 * has changed, those that name something whose kind or givens have, and those with errors.
 */
export class Workspace {
  readonly lexicon: Lexicon;
  readonly #files = new Map<string, File>();
  readonly #objections = new Objections();
  #analysis: Analysis | null = null;

  constructor(vocabulary: AnyVocabulary = VOCABULARY) {
    this.lexicon = new Lexicon(vocabulary);
  }

  /** In the order in which they were first set, which is the order of their declarations. */
  get paths(): string[] {
    return [...this.#files.keys()];
  }

  setFile(file: string, content: string | Uint8Array): void {
    const decoded = decode(content);
    if ("refusal" in decoded) return this.refuseFile(file, decoded.refusal, decoded.line);
    const before = this.#files.get(file)?.placed ?? [];
    const placed = placeUnits(linesOf(decoded.text), { file, before, lexicon: this.lexicon });
    this.#files.set(file, { placed, refusal: null });
    this.#analysis = null;
  }

  /** Records that a file cannot be read, as an error of the next check. */
  refuseFile(file: string, complaint: Complaint, line = 0): void {
    this.#files.set(file, { placed: [], refusal: faultOfFile(file, complaint, line) });
    this.#analysis = null;
  }

  removeFile(file: string): void {
    if (this.#files.delete(file)) this.#analysis = null;
  }

  check(): Analysis {
    return this.#analysis ??= this.#analyse();
  }

  #analyse(): Analysis {
    const files = [...this.#files.values()], { lexicon, paths } = this;
    const units = new Units(files.flatMap(({ placed }) => placed), lexicon);
    const faults = files.flatMap(({ refusal }) => refusal ?? []), isPartial = faults.length > 0;
    const report = (placed: Placed | null, flaw: Flaw): void => {
      // What seems to be missing or unused may well be so only because a file could not be read.
      if (isPartial && (!placed || !isError(flaw))) return;
      const { unit = null, file = paths[0] ?? "lore", start = 0 } = placed ?? {};
      faults.push(
        faultOf(flaw, { file, firstLine: start + 1, source: unit?.lines[flaw.line] ?? "" }),
      );
    };
    for (const placed of units.placed) {
      for (const flaw of units.compiled(placed.unit).flaws) report(placed, flaw);
      const { name } = placed.unit, first = name && units.named.get(name.text);
      if (!name || !first || first === placed) continue;
      const isTable = first.unit.kind?.holds?.includes("entries");
      const text = `\`${name.text}\` is declared already, at ${first.file}:${first.start + 1}.`;
      report(placed, {
        severity: "error",
        line: 0,
        from: name.from,
        to: name.to,
        text,
        suggestion: isTable && first.unit.kind === placed.unit.kind
          ? "To add to it, put your lines there. No two declarations share a name."
          : "No two declarations share a name.",
      });
    }
    const lore = checkWhole(units, { lexicon, report, objections: this.#objections });
    const order = new Map(paths.map((path, index) => [path, index]));
    faults.sort((a, b) =>
      (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line || a.column - b.column
    );
    const mentions = units.placed.map(({ unit, file, start }) => ({
      file,
      start,
      mentions: units.compiled(unit).mentions,
    }));
    return { lore: faults.some(isError) ? null : lore, faults, symbols: new SymbolIndex(mentions) };
  }
}
