import { low16, unwrap16 } from "../wire/bits.ts";

/** Taken inputs are cleared away when the queue empties, or else once there are this many. */
const MAX_TAKEN = 16;

/** One player's inputs, in the order of their ticks. It allocates nothing once it has grown. */
export class InputQueue {
  /** The low 16 bits of the tick of the last input taken. */
  doneTick: number;
  /** The world time on the player's screen when they made that input, in subticks. */
  doneSeen = 0;
  length = 0;
  #first = 0;
  #newestTick: number;
  /** For each input: its tick, the time seen, and the input itself. */
  readonly #cells: (number | object)[] = [];

  constructor(time: number) {
    this.doneTick = this.#newestTick = low16(time);
  }

  /** Ignores a tick that it has had before. */
  push(tick: number, seen: number, input: object): void {
    if (unwrap16(tick, this.#newestTick) <= this.#newestTick) return;
    const cells = this.#cells, at = 3 * (this.#first + this.length++);
    cells[at] = this.#newestTick = tick;
    cells[at + 1] = seen;
    if (at + 2 === cells.length || cells[at + 2] !== input) cells[at + 2] = input;
  }

  seenAt(place: number): number {
    return this.#cells[3 * (this.#first + place) + 1] as number;
  }

  take(): object | null {
    if (this.length === 0) return null;
    const cells = this.#cells, at = 3 * this.#first++, input = cells[at + 2] as object;
    this.doneTick = cells[at] as number;
    this.doneSeen = Math.max(this.doneSeen, cells[at + 1] as number);
    if (--this.length === 0 || this.#first === MAX_TAKEN) {
      for (let i = 0; i < 3 * this.length; i++) cells[i] = cells[at + 3 + i]!;
      this.#first = 0;
    }
    return input;
  }
}
