import { WALK_SPEED } from "../../sim/action/hero.ts";
import {
  amountsIn,
  type Change,
  COIN,
  countOf,
  distance,
  Records,
  TICKS_PER_SECOND,
  TILE,
} from "../../sim/core/mod.ts";
import { openFolk } from "../../sim/folk/people.ts";
import { Audit } from "../../sim/game/audit.ts";
import { Shelf } from "../../sim/story/shelf.ts";
import { Claims, type Pair } from "./claims.ts";

/** In tiles a second. */
const WALKING_PACE = WALK_SPEED * TICKS_PER_SECOND / TILE;

/** Holds what was stored at each kill against what had been confirmed. */
export class Reckoning {
  /** In words, each fault once. */
  readonly lost = new Set<string>();
  readonly duplicated = new Set<string>();
  worstSecondsWalked = 0;
  #audit: Audit | null = null;
  #unexplained = 0;

  constructor(private readonly claims: Claims) {}

  check(stored: Change[], accounts: Set<string>): void {
    const { claims, lost } = this,
      records = new Records(stored),
      folk = openFolk(records),
      shelf = new Shelf(records);
    const heroes = new Map(folk.heroes.values().map((hero) => [hero.name, hero]));
    const heldBy = (name: string, good: string): number =>
      countOf(heroes.get(name)?.stock ?? {}, good);
    for (const name of claims.accounts.difference(accounts)) lost.add(`the account ${name}`);
    for (const name of claims.characters.difference(heroes)) lost.add(`the character ${name}`);
    for (const pair of claims.pairs) {
      this.#checkPair(
        pair,
        pair.names.map((name) => heldBy(name, COIN)),
      );
    }
    for (const [name, pack] of claims.packs) {
      for (const [good, count] of pack) {
        if (heldBy(name, good) < count) lost.add(`${name}'s ${count} ${good}`);
      }
    }
    for (const [name, quests] of claims.questsDone) {
      const id = heroes.get(name)?.id,
        done = id ? amountsIn(shelf.pastOf(id).done).reduce((sum, { count }) => sum + count, 0) : 0;
      if (done < quests.size) lost.add(`${name}'s reward number ${quests.size}`);
      for (const { id: quest } of id ? shelf.openOf(id) : []) {
        if (quests.has(quest)) {
          this.duplicated.add(`quest ${quest}, which was paid and is open again`);
        }
      }
    }
    for (const [name, spot] of claims.spots) {
      const kept = heroes.get(name)?.spot;
      if (kept?.space === spot.space) {
        this.worstSecondsWalked = Math.max(
          this.worstSecondsWalked,
          distance(kept, spot) / TILE / WALKING_PACE,
        );
      }
    }
    const unexplained = (this.#audit ??= new Audit({ records, folk })).check({ records, folk });
    if (unexplained > this.#unexplained) {
      this.duplicated.add(`${unexplained} coin in all that no source or sink explains`);
    }
    this.#unexplained = unexplained;
  }

  #checkPair(pair: Pair, [first = 0, second = 0]: number[]): void {
    const { names, coin, balances, pending } = pair,
      trade = `trade ${balances.length} of ${names.join(" and ")}`;
    if (first + second > coin) this.duplicated.add(`coin in ${trade}`);
    else if (first + second < coin || first !== balances.at(-1) && first !== pending) {
      this.lost.add(trade);
    }
    if (first !== balances.at(-1)) balances.push(first);
    Object.assign(pair, { pending: null, coin: first + second });
  }
}
