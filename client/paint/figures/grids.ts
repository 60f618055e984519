import { type Grid, mirrored, moved, over, upended } from "./layers.ts";

interface Line {
  number: number;
  text: string;
}

const HEADING = /^([\w.]+):((?: +\w+)*) +@ +(?:bottom|(-?\d+),(-?\d+))$/;
const RECIPE = /^([\w.]+) += +(.+)$/;
const PART = /^(\+?)([\w.]+)([<^]*)(?:@(-?\d+),(-?\d+))?$/;
const CLEAR = ".";

/** The named grids of one text file. docs/art.md gives the format. */
export class GridFile {
  readonly #grids = new Map<string, Grid>();
  /** The names that an earlier text drew, which a later one leaves alone. */
  #settled: ReadonlySet<string> = new Set();
  #file: string;
  readonly #letters: string;

  /** `letters` are those that have a colour: any other in a grid is an error. */
  constructor(text: string, { file, letters }: { file: string; letters: string }) {
    this.#file = file;
    this.#letters = letters;
    this.#read(text);
  }

  /** Adds those grids of another text that are not yet drawn. Its recipes may use any of ours. */
  fillFrom(text: string, file: string): void {
    this.#settled = new Set(this.#grids.keys());
    this.#file += ` with ${file}`;
    this.#read(text);
  }

  #read(text: string): void {
    const lines = text.split("\n").map((text, index) => ({ number: index + 1, text: text.trim() }))
      .filter(({ text }) => !text.startsWith("#"));
    for (let line = lines.shift(); line; line = lines.shift()) {
      if (line.text === "") continue;
      if (line.text.includes("=")) this.#readRecipe(line);
      else {
        const end = lines.findIndex(({ text }) => text === "");
        this.#readBlock(line, lines.splice(0, end < 0 ? lines.length : end));
      }
    }
  }

  find(name: string): Grid | undefined {
    return this.#grids.get(name);
  }

  entries(): Iterable<[name: string, grid: Grid]> {
    return this.#grids.entries();
  }

  get(name: string): Grid {
    const grid = this.find(name);
    if (!grid) throw new Error(`${this.#file} has no grid named "${name}"`);
    return grid;
  }

  #readBlock(heading: Line, rows: readonly Line[]): void {
    const [, stem, variants = "", left, top] = HEADING.exec(heading.text) ?? [];
    if (!stem) throw this.#fault(heading, 'expected a heading such as "hat: front side @ -8,-22"');
    if (!rows[0]) throw this.#fault(heading, `"${stem}" has no rows`);
    const names = variants ? wordsOf(variants).map((variant) => `${stem}.${variant}`) : [stem];
    const widths = wordsOf(rows[0].text).map((row) => row.length);
    for (const row of rows) this.#checkRow(row, { names, widths });
    names.forEach((name, column) => {
      const x = Number(left ?? -((widths[column] ?? 0) >> 1)), y = Number(top ?? -rows.length);
      const cells = rows.flatMap((row, v) =>
        [...wordsOf(row.text)[column] ?? ""].map((letter, u) => ({ x: x + u, y: y + v, letter }))
      );
      this.#define(heading, name, cells.filter(({ letter }) => letter !== CLEAR));
    });
  }

  #checkRow(row: Line, { names, widths }: { names: string[]; widths: number[] }): void {
    const columns = wordsOf(row.text);
    if (columns.length !== names.length) {
      throw this.#fault(row, `${columns.length} grids side by side, but ${names.length} named`);
    }
    columns.forEach((letters, column) => {
      const name = names[column], width = widths[column];
      if (letters.length !== width) {
        throw this.#fault(row, `"${name}" is ${width} wide, but this row is ${letters.length}`);
      }
      const stray = [...letters].find((each) => each !== CLEAR && !this.#letters.includes(each));
      if (stray) throw this.#fault(row, `"${stray}" in "${name}" names no role`);
    });
  }

  #readRecipe(line: Line): void {
    const [, name, parts] = RECIPE.exec(line.text) ?? [];
    if (!name || !parts) throw this.#fault(line, 'expected a recipe such as "pup = body head@0,1"');
    if (this.#settled.has(name)) return;
    const cells = wordsOf(parts).reduce((lower: Grid, word) => {
      const [, lined, part = word, flips = "", x = 0, y = 0] = PART.exec(word) ?? [];
      const grid = this.find(part);
      if (!grid) throw this.#fault(line, `no grid named "${part}" comes before this line`);
      const across = flips.includes("<") ? mirrored(grid) : grid;
      const upper = moved(flips.includes("^") ? upended(across) : across, [Number(x), Number(y)]);
      return lined ? over(lower, upper) : lower.concat(upper);
    }, []);
    this.#define(line, name, cells);
  }

  #define(line: Line, name: string, grid: Grid): void {
    if (this.#settled.has(name)) return;
    if (this.#grids.has(name)) throw this.#fault(line, `"${name}" is drawn twice`);
    this.#grids.set(name, grid);
  }

  #fault(line: Line, words: string): Error {
    return new Error(`${this.#file}:${line.number}: ${words}`);
  }
}

function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}
