import type { HeroBody } from "../foreground.ts";

/** Lets each hero do something so many times in a rush, and then once in every so many ticks. */
export class Allowance {
  /** The time by which each will have paid off all that they have done. */
  readonly #paidAt = new WeakMap<HeroBody, number>();

  constructor(private readonly pace: { burst: number; everyTicks: number }) {}

  /** Says whether there was one left to spend. */
  spend(body: HeroBody, now: number): boolean {
    const { burst, everyTicks } = this.pace;
    const paidAt = Math.max(now, this.#paidAt.get(body) ?? 0) + everyTicks;
    if (paidAt - now > burst * everyTicks) return false;
    this.#paidAt.set(body, paidAt);
    return true;
  }
}
