import { caravansIn, coinageIn, coinAmong, purseOf } from "../folk/economy/mod.ts";
import type { Ledgers } from "../folk/round.ts";
import type { Stock } from "../core/mod.ts";
import { treasuriesIn } from "../society/factions/treasury.ts";
import { Shelf } from "../story/shelf.ts";
import type { Pile } from "./loot.ts";

function total<T>(rows: IteratorObject<T>, coinOf: (row: T) => number): number {
  return rows.reduce((sum, row) => sum + coinOf(row), 0);
}

type Books = Pick<Ledgers, "folk" | "records">;

/** All the coin in the world, by where it lies. */
export function countCoin({ folk, records }: Books): Record<string, number> {
  const loot = records.table<number, Pile[]>("loot");
  return {
    households: total(folk.households.values(), purseOf),
    heroes: total(folk.heroes.values(), purseOf),
    lostPurses: total(folk.heroes.values(), ({ lostPurse }) => lostPurse?.coin ?? 0),
    pledges: coinAmong(new Shelf(records).pledged()),
    caravans: total(caravansIn(records).values(), ({ load }) => purseOf({ stock: load })),
    loot: total(loot.values(), (piles) => coinAmong(piles.map(({ amount }) => amount))),
    treasuries: total(treasuriesIn(records).values(), purseOf),
    chests: total(records.table<number, { stock: Stock }>("chests").values(), purseOf),
  };
}

/** Counts the coin that appears or vanishes, from now on, outside any named source or sink. */
export class Audit {
  #balance: number;
  #unexplained = 0;

  constructor(private readonly ledgers: Books) {
    this.#balance = this.#strike(ledgers);
  }

  /** All that it has found so far. A gain between two calls cannot hide a loss between others. */
  check(ledgers: Books = this.ledgers): number {
    const balance = this.#strike(ledgers);
    this.#unexplained += Math.abs(balance - this.#balance);
    this.#balance = balance;
    return this.#unexplained;
  }

  #strike(ledgers: Books): number {
    const named = total(coinageIn(ledgers.records).values(), Number);
    return total(Object.values(countCoin(ledgers)).values(), Number) - named;
  }
}
