import type { WorldObject } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import { bitsToTell } from "../wire/bits.ts";
import type { Places } from "./grid.ts";

const SIDE_BITS = 8;
const MASK = (1 << SIDE_BITS) - 1;

/** Of a half view. Nothing may cover this much ground in `farRounds`. */
const MARGIN = 0.3;

/** Marks the coarse cells that are in or near anyone's view. Spaces share them, which only ever marks too many. */
export class Horizon {
  readonly #isNear = new Uint8Array(1 << 2 * SIDE_BITS);
  readonly #reach: { x: number; y: number };
  readonly #shift: number;
  readonly #farRounds: number;
  #round = 0;

  constructor({ viewHalfWidth, viewHalfHeight, farRounds }: Settings) {
    this.#reach = {
      x: Math.ceil(viewHalfWidth * (1 + MARGIN)),
      y: Math.ceil(viewHalfHeight * (1 + MARGIN)),
    };
    this.#shift = bitsToTell(Math.ceil(Math.max(viewHalfWidth, viewHalfHeight) / 3));
    this.#farRounds = farRounds;
  }

  /** Begins a round. */
  around(viewers: WorldObject[]): this {
    const isNear = this.#isNear.fill(0), shift = this.#shift, reach = this.#reach;
    this.#round++;
    for (const { space, x, y } of viewers) {
      for (let row = y - reach.y >> shift; row <= y + reach.y >> shift; row++) {
        for (let column = x - reach.x >> shift; column <= x + reach.x >> shift; column++) {
          isNear[cellOf(space, column, row)] = 1;
        }
      }
    }
    return this;
  }

  /** Whether an object that was last seen there can go unread in this round. */
  passesOver({ spaces, xs, ys }: Places, slot: number): boolean {
    return (slot + this.#round) % this.#farRounds !== 0 &&
      this.#isNear[cellOf(spaces[slot]!, xs[slot]! >> this.#shift, ys[slot]! >> this.#shift)] === 0;
  }
}

function cellOf(space: number, column: number, row: number): number {
  const scatter = Math.imul(space, 0x9e3779b1);
  return (row + (scatter >>> 16) & MASK) << SIDE_BITS | column + (scatter >>> 24) & MASK;
}
