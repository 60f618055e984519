import {
  addGoods,
  COIN,
  countOf,
  type HeroId,
  type Table,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import { noteCoin } from "../../folk/economy/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { tellTiding } from "../tidings.ts";
import type { World } from "../world.ts";

/** Longer than one stage takes to hand over to the next. */
const NEGLECT_TICKS = 3 * TICKS_PER_SECOND;

interface Brood {
  /** Bred and not yet gone. What was spent stays counted, so spending it breeds no more. */
  coin: number;
  /** It has not yet been called away. */
  isRestless: boolean;
}

/** The coin that a weird has lent each hero. It is stored, so a restart makes none of it real. */
export class Broods {
  readonly #broods: Table<HeroId, Brood>;
  readonly #tendedAt = new WeakMap<HeroBody, number>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#broods = world.records.table("broods");
  }

  sizeOf(hero: HeroId): number {
    return this.#broods.find(hero)?.coin ?? 0;
  }

  /** Keeps a brood from slipping away. Call on every tick. */
  tend(body: HeroBody): void {
    this.#tendedAt.set(body, this.world.time);
  }

  breed(hero: HeroId, coin: number): void {
    this.#broods.put(hero, { coin: this.sizeOf(hero) + coin, isRestless: true });
    this.mint(hero, coin);
  }

  /** Takes up to so much of a brood out of the purse, and says how much that was. */
  dismiss(hero: HeroId, most: number): number {
    const size = this.sizeOf(hero), purse = countOf(this.world.folk.heroes.get(hero).stock, COIN);
    const coin = Math.min(most, size, purse);
    if (coin === size) this.#broods.delete(hero);
    else this.#broods.put(hero, { coin: size - coin, isRestless: coin < purse });
    this.mint(hero, -coin);
    return coin;
  }

  /** Puts coin in a purse from nowhere, or takes it out. */
  mint(hero: HeroId, count: number): void {
    if (count === 0) return;
    addGoods(this.world.folk.heroes.edit(hero).stock, { good: COIN, count });
    noteCoin(this.world.records, "weird", count);
  }

  /** A brood that nothing tends any longer leaves, all at once. */
  look(body: HeroBody): void {
    if (!this.#broods.find(body.hero)?.isRestless) return;
    const { time } = this.world, tendedAt = this.#tendedAt.get(body);
    if (tendedAt === undefined) return this.tend(body);
    const coin = time - tendedAt > NEGLECT_TICKS ? this.dismiss(body.hero, Infinity) : 0;
    if (coin > 0) tellTiding(this.foreground, body, `${coin} coin, never yours, slipped away.`);
  }
}
