/** A token bucket that is filled by ticks. */
export class Allowance {
  readonly #perTick: number;
  readonly #burst: number;
  /** The tick by which all that has been spent will have been earned back. */
  #repaidAt = 0;

  constructor({ perTick, burst }: { perTick: number; burst: number }) {
    this.#perTick = perTick;
    this.#burst = burst;
  }

  /** Returns false if that was more than there was to spend. */
  spend(amount: number, pulse: number): boolean {
    this.#repaidAt = Math.max(this.#repaidAt, pulse) + amount / this.#perTick;
    return (this.#repaidAt - pulse) * this.#perTick <= this.#burst;
  }
}
