/** Made-up names and sentences, shared by the lore and the ink so that neither has easier prose. */
import { Random } from "../../sim/core/mod.ts";

const SYLLABLES = "al bar cor dun el fen gar hol is jor kel lum mar nor ost pel ran sed tor wyn"
  .split(" ");
const WORDS = ("the a of and to in was it my your that not with for but old cold wet road mill " +
  "bread wolf barn winter cousin ledger bell fence goat ferry lantern debt roof well harvest " +
  "smoke axe boots ale carried lost promised mended buried counted heard sold never always twice " +
  "yesterday nobody somebody won't isn't rather quite behind under across since café naïve")
  .split(" ");

export class Pen extends Random {
  #named = 0;

  /** Writes one of several things, without writing the others. */
  oneOf<T>(...options: (() => T)[]): T {
    return this.pick(options)();
  }

  times<T>(least: number, most: number, write: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => write(index));
  }

  /** Never the same twice. */
  name(): string {
    return `${this.times(2, 3, () => this.pick(SYLLABLES)).join("")}_${this.#named++}`;
  }

  words(least: number, most: number): string {
    return this.times(least, most, () => this.pick(WORDS)).join(" ");
  }

  /** A sentence with up to four slots or choices, each written by `insert`. */
  sentence(insert?: () => string): string {
    const rest = insert ? this.times(0, 4, () => ` ${insert()} ${this.words(0, 4)}`.trimEnd()) : [];
    const text = this.words(2, 9) + rest.join(this.pick(["", "", ","]));
    return text[0].toUpperCase() + text.slice(1) + this.pick([".", ".", "?", "!"]);
  }
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
