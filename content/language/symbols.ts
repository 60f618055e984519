import type { Mention } from "./checking/sheet.ts";

/** A definition or a use of something. Lines and columns count as those of a `Fault` do. */
export interface Occurrence extends Pick<Mention, "key" | "sort" | "type" | "defines"> {
  file: string;
  line: number;
  column: number;
  endColumn: number;
}

interface Stretch {
  file: string;
  start: number;
  mentions: readonly Mention[];
}

function occurrenceOf({ file, start }: Stretch, { line, from, to, ...rest }: Mention): Occurrence {
  return { ...rest, file, line: start + line + 1, column: from + 1, endColumn: to + 1 };
}

/** Where everything is defined and used. It costs nothing until it is asked. */
export class SymbolIndex {
  readonly #stretches: readonly Stretch[];

  constructor(stretches: readonly Stretch[]) {
    this.#stretches = stretches;
  }

  /** What is at a place, or ends just before it. */
  at(file: string, { line, column }: { line: number; column: number }): Occurrence | undefined {
    const stretch = this.#stretches.findLast((each) => each.file === file && each.start < line);
    const mention = stretch?.mentions.find((each) =>
      stretch.start + each.line + 1 === line && each.from < column && column <= each.to + 1
    );
    return stretch && mention && occurrenceOf(stretch, mention);
  }

  /** The definition and every use of one thing. */
  occurrencesOf({ key, sort }: Pick<Occurrence, "key" | "sort">): Occurrence[] {
    return this.#select(this.#stretches, (mention) => mention.key === key && mention.sort === sort);
  }

  /** Undefined for what the game itself provides. */
  definitionOf(symbol: Pick<Occurrence, "key" | "sort">): Occurrence | undefined {
    return this.occurrencesOf(symbol).find(({ defines }) => defines);
  }

  /** In the order of the text. */
  inFile(file: string): Occurrence[] {
    return this.#select(this.#stretches.filter((each) => each.file === file), () => true)
      .sort((a, b) => a.line - b.line || a.column - b.column);
  }

  /** The head of every declaration that has a name, even while the lore has errors. */
  declarations(): Occurrence[] {
    return this.#select(this.#stretches, ({ sort, defines }) => defines && sort === "declaration");
  }

  #select(stretches: readonly Stretch[], keep: (mention: Mention) => boolean): Occurrence[] {
    return stretches.flatMap((stretch) =>
      stretch.mentions.filter(keep).map((mention) => occurrenceOf(stretch, mention))
    );
  }
}
