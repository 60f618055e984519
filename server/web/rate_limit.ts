import { HttpError } from "./http_error.ts";

/** `burst` may be spent at once, and it comes back at a steady rate. */
export interface Rate {
  burst: number;
  perSecond: number;
}

export class Allowance {
  #left: number;

  constructor(readonly rate: Rate, private updatedMs: number) {
    this.#left = rate.burst;
  }

  /** Spends `cost` and returns 0, or spends nothing and returns the seconds to wait. */
  spend(cost: number, nowMs: number): number {
    const { burst, perSecond } = this.rate;
    this.#left = Math.min(burst, this.#left + (nowMs - this.updatedMs) / 1000 * perSecond);
    this.updatedMs = nowMs;
    if (this.#left < cost) return Math.ceil((cost - this.#left) / perSecond);
    this.#left -= cost;
    return 0;
  }
}

const MAX_KEYS = 50_000;

/** An allowance for each key. Past `MAX_KEYS`, the one that was used longest ago is forgotten. */
export class RateLimit {
  readonly #allowances = new Map<string, Allowance>();

  constructor(readonly rate: Rate, readonly complaint: string) {}

  /** Spends one, or throws a 429. */
  spend(key: string, nowMs = performance.now()): void {
    const allowance = this.#allowances.get(key) ?? new Allowance(this.rate, nowMs);
    this.#allowances.delete(key);
    this.#allowances.set(key, allowance);
    if (this.#allowances.size > MAX_KEYS) {
      this.#allowances.delete(this.#allowances.keys().next().value ?? key);
    }
    const seconds = allowance.spend(1, nowMs);
    if (seconds === 0) return;
    const wait = seconds === 1 ? "a second" : `${seconds} seconds`;
    throw new HttpError(429, `${this.complaint} Try again in ${wait}.`, {
      retryAfterSeconds: seconds,
    });
  }

  refund(key: string, nowMs = performance.now()): void {
    this.#allowances.get(key)?.spend(-1, nowMs);
  }
}

/** Who an address counts as. One IPv6 customer has a whole /64 to choose from. */
export function callerAt(address: string): string {
  if (address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [start = [], end = []] = address.split("::").map((side) => side.split(":").filter(Boolean));
  const gap = Array<string>(Math.max(0, 8 - start.length - end.length)).fill("0");
  return [...start, ...gap, ...end].slice(0, 4).join(":");
}

/** Counts what each caller holds open. */
export class Crowding<Thing> {
  readonly #holders = new Map<Thing, string>();
  readonly #counts = new Map<string, number>();

  constructor(readonly most: number) {}

  /** False, and it is not counted, if the caller holds the most already. */
  enter(thing: Thing, caller: string): boolean {
    const count = this.#counts.get(caller) ?? 0;
    if (count >= this.most) return false;
    this.#counts.set(caller, count + 1);
    this.#holders.set(thing, caller);
    return true;
  }

  leave(thing: Thing): void {
    const caller = this.#holders.get(thing);
    if (caller === undefined) return;
    const left = (this.#counts.get(caller) ?? 0) - 1;
    if (left > 0) this.#counts.set(caller, left);
    else this.#counts.delete(caller);
    this.#holders.delete(thing);
  }
}

/** Runs a few jobs at a time, and turns work away once too much is waiting. */
export class WorkQueue {
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(readonly limits: { running: number; waiting: number }) {}

  async run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#running < this.limits.running) this.#running++;
    else if (this.#waiting.length < this.limits.waiting) {
      await new Promise<void>((start) => this.#waiting.push(start));
    } else {throw new HttpError(503, "The server is busy. Try again soon.", {
        retryAfterSeconds: 2,
      });}
    try {
      return await job();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }
}
