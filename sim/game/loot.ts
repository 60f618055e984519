import { isWayClear } from "../action/movement.ts";
import {
  addGoods,
  type Amount,
  COIN,
  countOf,
  type HeroId,
  isWithin,
  PIXEL,
  type Spot,
  type Table,
  takeGoods,
  TICKS_PER_SECOND,
} from "../core/mod.ts";
import type { Icon } from "../folk/kinds.ts";
import { itemsOf } from "../folk/vocabulary.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { LootView } from "./protocol.ts";
import type { World } from "./world.ts";

const REACH = 15 * PIXEL;
const SCATTER_PIXELS = 9;

/** Long enough to see it land. */
const FALLING_TICKS = 24;

/** On its owner's own clock. */
const LASTS_TICKS = 10 * 60 * TICKS_PER_SECOND;
const MOST_LYING = 64;

interface Lying {
  spot: Spot;
  amount: Amount;
  /** By its owner's `playedTicks`. */
  fellAt: number;
}

/** Goods on the ground. Each lies there for one hero alone, so that nobody can snatch it. */
export class Loot {
  readonly #lying: Table<HeroId, Lying[]>;
  /** For each hero, the bodies that stand for their records, by the record. */
  readonly #shown = new Map<HeroId, Map<object, LootView>>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#lying = world.records.table("loot");
    world.events.listen((event) => {
      if (event.kind === "hero_arrived" || event.kind === "hero_left") this.#show(event.hero);
    });
  }

  drop(hero: HeroId, { amounts, at }: { amounts: Amount[]; at: Spot }): void {
    if (amounts.length === 0) return;
    const fellAt = this.world.folk.heroes.get(hero).playedTicks;
    const fallen = amounts.map((amount) => ({ spot: this.#scatter(at), amount, fellAt }));
    this.#keep(hero, [...this.#lying.find(hero) ?? [], ...fallen].slice(-MOST_LYING));
  }

  /** A purse that was already lost is gone for good. */
  dropPurse({ hero: id, space, x, y }: HeroBody): void {
    const hero = this.world.folk.heroes.edit(id), coin = countOf(hero.stock, COIN);
    takeGoods(hero.stock, { good: COIN, count: coin });
    hero.lostPurse = coin > 0 ? { spot: { space, x, y }, coin } : null;
    this.#show(id);
  }

  gather(body: HeroBody): void {
    if (body.act === "fallen") return;
    const { heroes } = this.world.folk, { lostPurse, playedTicks } = heroes.get(body.hero);
    if (lostPurse && isWithin(body, lostPurse.spot, REACH)) {
      heroes.edit(body.hero).lostPurse = null;
      this.#give(body, { good: COIN, count: lostPurse.coin });
      this.#show(body.hero);
    }
    const lying = this.#lying.find(body.hero);
    if (!lying) return;
    const left = lying.filter(({ spot, amount, fellAt }) => {
      const age = playedTicks - fellAt;
      const isTaken = age >= FALLING_TICKS && isWithin(body, spot, REACH);
      if (isTaken) this.#give(body, amount);
      return !isTaken && age < LASTS_TICKS;
    });
    if (left.length < lying.length) this.#keep(body.hero, left);
  }

  #give(body: HeroBody, amount: Amount): void {
    addGoods(this.world.folk.heroes.edit(body.hero).stock, amount);
    this.world.events.emit({ kind: "hero_gathered", hero: body.hero, amount }, body);
  }

  #scatter({ space, x, y }: Spot): Spot {
    const { luck, land } = this.world;
    const stray = (): number => luck.between(-SCATTER_PIXELS, SCATTER_PIXELS) * PIXEL;
    const spot = { space, x: x + stray(), y: y + stray() };
    return isWayClear({ space, x, y }, spot, land.terrain) ? spot : { space, x, y };
  }

  #keep(hero: HeroId, lying: Lying[]): void {
    if (lying.length > 0) this.#lying.put(hero, lying);
    else this.#lying.delete(hero);
    this.#show(hero);
  }

  /** Makes the bodies that a hero sees agree with their records. */
  #show(hero: HeroId): void {
    const owner = this.foreground.heroes.get(hero);
    const before = this.#shown.get(hero) ?? new Map<object, LootView>();
    const after = new Map<object, LootView>();
    const place = (record: { spot: Spot }, icon: Icon): void => {
      const view = before.get(record) ??
        this.foreground.add({ ...record.spot, type: "loot" as const, icon }, owner);
      after.set(record, view);
    };
    if (owner) {
      const { lostPurse } = this.world.folk.heroes.get(hero), items = itemsOf(this.world.lore);
      if (lostPurse) place(lostPurse, "purse");
      for (const lying of this.#lying.find(hero) ?? []) {
        place(lying, items.get(lying.amount.good)?.icon ?? "bundle");
      }
    }
    for (const [record, view] of before) if (!after.has(record)) this.foreground.remove(view);
    if (after.size > 0) this.#shown.set(hero, after);
    else this.#shown.delete(hero);
  }
}
