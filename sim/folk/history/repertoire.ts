import type { Random } from "../../core/mod.ts";
import { type Entry as Line, pickWeighted } from "../../lore/mod.ts";

type Pieces = Line["prose"]["pieces"];

/** However many anecdotes are in hand, some annals are left plain. */
const MOST_ANECDOTES_SHARE = 0.8;
const TITLE_TRIES = 60;

function isPlain({ weight }: Line): boolean {
  return weight > 1;
}

/** What a world's chronicler has said already, so as not to say it again. */
export class Repertoire {
  readonly #uses = new Map<Line | Pieces, number>();
  readonly #said = new Set<string>();

  constructor(readonly random: Random) {}

  #leastUsed<T extends Line | Pieces>(options: readonly T[], weigh: (option: T) => number): T[] {
    const wear = (option: T): number => Math.floor((this.#uses.get(option) ?? 0) / weigh(option));
    const least = Math.min(...options.map(wear));
    return options.filter((option) => wear(option) === least);
  }

  #use(option: Line | Pieces): void {
    this.#uses.set(option, (this.#uses.get(option) ?? 0) + 1);
  }

  /**
   * A line with no weight is an anecdote, told once while there is a plain line to fall back on.
   * They are eked out over the annals of their kind that are `left`, so that late years have some.
   */
  line(fitting: readonly Line[], left: number): Line | undefined {
    const plain = fitting.filter(isPlain);
    const untold = fitting.filter((line) => !isPlain(line) && !this.#uses.has(line));
    const isAnecdote = plain.length === 0 ||
      this.random.chance(Math.min(MOST_ANECDOTES_SHARE, untold.length / left));
    const open = isAnecdote ? fitting.filter((line) => !isPlain(line)) : plain;
    const line = pickWeighted(this.random.next(), this.#leastUsed(open, ({ weight }) => weight));
    if (line) this.#use(line);
    return line;
  }

  /** Settles each choice in brackets, taking its options in turn. */
  settled(pieces: Pieces): Pieces {
    return pieces.flatMap((piece) => {
      if (typeof piece === "string" || piece.op !== "vary") return [piece];
      const option = this.random.pick(this.#leastUsed(piece.options, () => 1));
      this.#use(option);
      return this.settled(option);
    });
  }

  /** A plain line loses its closing remark if that has been made before, word for word. */
  trimmed(text: string, line: Line): string {
    const end = text.lastIndexOf(". ") + 1, remark = text.slice(end);
    if (!isPlain(line) || end === 0) return text;
    if (this.#said.has(remark)) return text.slice(0, end);
    this.#said.add(remark);
    return text;
  }

  /** A title that no annal has yet, if one can be drawn. */
  title(draw: () => string): string {
    let title = draw();
    for (let tries = 0; tries < TITLE_TRIES && this.#said.has(title); tries++) title = draw();
    this.#said.add(title);
    return title;
  }
}
