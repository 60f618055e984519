export const MAX_PLAYERS = { least: 1, most: 5000, usual: 500 };

/** A seat is kept this long for one whose link has dropped, or whose turn has just come. */
export const SEAT_KEPT_MS = 10_000;

/** Who has a seat in the realm, and who waits for one. It knows accounts, and no sockets. */
export class Lobby {
  /** When each seat is given up. One that is in use never is. */
  readonly #seats = new Map<string, number>();
  readonly #line = new Set<string>();

  constructor(readonly seats: number) {}

  /** The first in line comes first. */
  get line(): string[] {
    return [...this.#line];
  }

  /** Says whether they have a seat now. If not they are in line, and keep any place that they had. */
  arrive(account: string, { isStaff }: { isStaff: boolean }): boolean {
    const isSeated = isStaff || this.#seats.has(account) ||
      this.#line.size === 0 && this.#seats.size < this.seats;
    if (isSeated) {
      this.#seats.set(account, Infinity);
      this.#line.delete(account);
    } else this.#line.add(account);
    return isSeated;
  }

  leave(account: string, nowMs: number): void {
    if (this.#seats.has(account)) this.#seats.set(account, nowMs + SEAT_KEPT_MS);
    this.#line.delete(account);
  }

  /** Gives whatever seats have come free to the first in line, and says who they are. */
  call(nowMs: number): string[] {
    for (const [account, untilMs] of this.#seats) if (untilMs <= nowMs) this.#seats.delete(account);
    const called = this.line.slice(0, Math.max(0, this.seats - this.#seats.size));
    for (const account of called) {
      this.#line.delete(account);
      this.#seats.set(account, nowMs + SEAT_KEPT_MS);
    }
    return called;
  }
}
