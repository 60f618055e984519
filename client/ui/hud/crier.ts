import { signal } from "@preact/signals";

export interface Cry {
  text: string;
  /** Said before the text, in the colour of a quest's `state`. */
  label?: { text: string; state: string };
  /** The name of a place, which is written large. */
  isBanner?: boolean;
}

const MOST_SHOWN = 2;
const MOST_WAITING = 6;
const READING_MS = { least: 1200, aLetter: 40 };
/** A cry stays this much longer while none is waiting for its place. */
const LEISURE_MS = 2200;

/** Shows news two lines at a time, so that a rush of it never reaches down to the hero. */
export class Crier {
  readonly shown = signal<readonly (Cry & { id: number; readAtMs: number })[]>([]);
  #waiting: Cry[] = [];
  #lastId = 0;

  /** What is said again is shown once, afresh. */
  cry(cry: Cry, nowMs: number): void {
    const isOther = ({ text, label }: Cry): boolean =>
      text !== cry.text || label?.text !== cry.label?.text;
    this.shown.value = this.shown.peek().filter(isOther);
    this.#waiting = [...this.#waiting.filter(isOther), cry].slice(-MOST_WAITING);
    this.pass(nowMs);
  }

  pass(nowMs: number): void {
    const before = this.shown.peek();
    let wanted = before.length + this.#waiting.length - MOST_SHOWN;
    const staying = before.filter(({ readAtMs }) => {
      if (nowMs < readAtMs + (wanted > 0 ? 0 : LEISURE_MS)) return true;
      wanted--;
      return false;
    });
    const fresh = this.#waiting.splice(0, MOST_SHOWN - staying.length).map((cry) => ({
      ...cry,
      id: ++this.#lastId,
      readAtMs: nowMs + READING_MS.least + READING_MS.aLetter * cry.text.length,
    }));
    if (fresh.length > 0 || staying.length < before.length) {
      this.shown.value = [...staying, ...fresh];
    }
  }
}
