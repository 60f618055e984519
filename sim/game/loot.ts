import { isWayClear } from "../action/movement.ts";
import { openSpotNear } from "../action/paths.ts";
import { asFound, thingOf } from "../action/things/things.ts";
import {
  addGoods,
  type Amount,
  baseOf,
  COIN,
  countOf,
  type HeroId,
  isWithin,
  OVERWORLD,
  PIXEL,
  type Spot,
  type Table,
  takeGoods,
  TICKS_PER_SECOND,
  tileOf,
} from "../core/mod.ts";
import { coinAmong, noteCoin } from "../folk/economy/mod.ts";
import type { Icon } from "../folk/kinds.ts";
import { roomFor } from "../folk/kit.ts";
import { type Area, contains } from "../land/area.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { LootView } from "./protocol.ts";
import { tellTiding } from "./tidings.ts";
import type { World } from "./world.ts";

const REACH = 15 * PIXEL;
const SCATTER_PIXELS = 9;

/** Long enough to see it land. */
const FALLING_TICKS = 24;

/** For loot that its owner has not touched, and on their own clock. */
const LASTS_TICKS = 10 * 60 * TICKS_PER_SECOND;
const MOST_LOOSE = 64;
const NO_PILES: readonly Pile[] = [];

/** Beyond this many kept piles a player may put down no more, and piles of one good are joined. */
export const MOST_KEPT = 100;

export interface Pile {
  spot: Spot;
  amount: Amount;
  /** By its owner's `playedTicks`. */
  fellAt: number;
  /** It was put down, or found no room in the pack, and so lies there for good. */
  isKept: boolean;
  /** It has been in the pack, so picking it up gathers nothing new. */
  wasCarried: boolean;
  /** Just put down: its owner must step away before they can pick it up. */
  isUnderfoot: boolean;
}

/** Goods on the ground. Each lies there for one hero alone, so that nobody can snatch it. */
export class Loot {
  readonly #piles: Table<HeroId, Pile[]>;
  /** For each hero, the bodies that stand for their records, by the record. */
  readonly #shown = new Map<HeroId, Map<object, LootView>>();
  /** Piles whose owner stands on them, and has been told that there is no room. */
  readonly #refused = new WeakSet<Pile>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#piles = world.records.table("loot");
    world.events.listen((event) => {
      if (event.kind === "hero_arrived" || event.kind === "hero_left") this.#show(event.hero);
    });
  }

  /** New goods. Each piece of gear among them is given its quality and virtue here, and is returned so. */
  drop(hero: HeroId, { amounts, at }: { amounts: Amount[]; at: Spot }): Amount[] {
    if (amounts.length === 0) return [];
    const { lore, luck } = this.world;
    const found = amounts.flatMap((amount) => asFound(catalogueOf(lore), amount, luck));
    const fallen = found.map((amount) => this.#pileOf(hero, { amount, at, wasCarried: false }));
    const piles = [...this.#piles.find(hero) ?? [], ...fallen];
    const oldest = piles.filter(({ isKept }) => !isKept).slice(0, -MOST_LOOSE);
    this.#book("loot", fallen);
    this.#book("loot_left_lying", oldest);
    this.#keep(hero, piles.filter((pile) => !oldest.includes(pile)));
    return found;
  }

  /** Moves goods from a hero's pack to the ground at their feet, where they stay. */
  putDown(body: HeroBody, amount: Amount): void {
    const { hero } = body;
    if (!takeGoods(this.world.folk.heroes.edit(hero).stock, amount)) return;
    const pile = this.#pileOf(hero, { amount, at: body, wasCarried: true });
    this.#piles.put(hero, [...this.#piles.find(hero) ?? [], pile]);
    this.#keepForGood(hero, pile);
  }

  countKept(hero: HeroId): number {
    return this.#piles.find(hero)?.filter(({ isKept }) => isKept).length ?? 0;
  }

  /** Brings a hero what lies for them near a spot, as a hook does. */
  fetch({ hero, space, x, y }: HeroBody, { at, reach }: { at: Spot; reach: number }): void {
    const piles = this.#piles.find(hero), spot = { space, x, y };
    const isNear = (pile: Pile): boolean =>
      isWithin(pile.spot, at, reach) && !isWithin(pile.spot, spot, REACH);
    if (!piles?.some(isNear)) return;
    this.#keep(hero, piles.map((pile) => isNear(pile) ? { ...pile, spot } : pile));
  }

  /** Moves aside whatever lies where something has been built, whoever it lies there for. */
  sweep(area: Area): void {
    const { folk: { heroes }, land } = this.world;
    const isUnder = ({ spot: { space, x, y } }: { spot: Spot }): boolean =>
      space === OVERWORLD && contains(area, tileOf(x), tileOf(y));
    const aside = <T extends { spot: Spot }>(lying: T): T =>
      isUnder(lying)
        ? { ...lying, spot: openSpotNear(lying.spot, land.terrain) ?? lying.spot }
        : lying;
    for (const [hero, piles] of this.#piles.entries()) {
      if (piles.some(isUnder)) this.#keep(hero, piles.map(aside));
    }
    for (const { id, lostPurse } of heroes.values()) {
      if (!lostPurse || !isUnder(lostPurse)) continue;
      heroes.edit(id).lostPurse = aside(lostPurse);
      this.#show(id);
    }
  }

  /** A purse that was already lost is gone for good. */
  dropPurse({ hero: id, space, x, y }: HeroBody): void {
    const hero = this.world.folk.heroes.edit(id), coin = countOf(hero.stock, COIN);
    takeGoods(hero.stock, { good: COIN, count: coin });
    noteCoin(this.world.records, "purses_lost", -(hero.lostPurse?.coin ?? 0));
    hero.lostPurse = coin > 0 ? { spot: { space, x, y }, coin } : null;
    this.#show(id);
  }

  /** Takes up a lost purse from wherever it lies, and gives its coin for the caller to put somewhere. */
  takeBackPurse(hero: HeroId): number {
    const record = this.world.folk.heroes.edit(hero), coin = record.lostPurse?.coin ?? 0;
    record.lostPurse = null;
    this.#show(hero);
    return coin;
  }

  gather(body: HeroBody): void {
    if (body.act === "fallen") return;
    const { hero } = body, { heroes } = this.world.folk;
    const { lostPurse, playedTicks } = heroes.get(hero);
    if (lostPurse && isWithin(body, lostPurse.spot, REACH)) {
      heroes.edit(hero).lostPurse = null;
      this.#give(body, { amount: { good: COIN, count: lostPurse.coin }, wasCarried: false });
      this.#show(hero);
    }
    for (const pile of this.#piles.find(hero) ?? NO_PILES) {
      const age = playedTicks - pile.fellAt;
      if (isWithin(body, pile.spot, REACH)) {
        if (age >= FALLING_TICKS && !pile.isUnderfoot) this.#pickUp(body, pile);
      } else if (pile.isUnderfoot) {
        this.#piles.edit(hero);
        pile.isUnderfoot = false;
      } else if (pile.isKept) this.#refused.delete(pile);
      else if (age >= LASTS_TICKS) {
        this.#book("loot_left_lying", [pile]);
        this.#remove(hero, pile);
      }
    }
  }

  #book(source: "loot" | "loot_left_lying", piles: readonly Pile[]): void {
    const coin = coinAmong(piles.map(({ amount }) => amount));
    noteCoin(this.world.records, source, source === "loot" ? coin : -coin);
  }

  #pickUp(body: HeroBody, pile: Pile): void {
    const { hero } = body, { good, count } = pile.amount;
    const taken = Math.min(count, roomFor(this.world.folk.heroes.get(hero), good));
    if (taken > 0) {
      this.#give(body, { ...pile, amount: { good, count: taken } });
      this.#piles.edit(hero);
      pile.amount = { good, count: count - taken };
    }
    if (taken === count) return this.#remove(hero, pile);
    if (this.#refused.has(pile)) return;
    this.#refused.add(pile);
    this.#keepForGood(hero, pile);
    // The same words for every good, so that a heap of them makes one notice.
    tellTiding(this.foreground, body, "Your pack is full, so what does not fit will wait here.");
  }

  #give(body: HeroBody, { amount, wasCarried }: Pick<Pile, "amount" | "wasCarried">): void {
    const { hero } = body, { folk, events } = this.world;
    addGoods(folk.heroes.edit(hero).stock, amount);
    const found = { good: baseOf(amount.good), count: amount.count };
    events.emit(
      wasCarried ? { kind: "hero_repacked", hero } : { kind: "hero_gathered", hero, amount: found },
      body,
    );
  }

  #pileOf(
    hero: HeroId,
    { amount, at, wasCarried }: { amount: Amount; at: Spot; wasCarried: boolean },
  ): Pile {
    const fellAt = this.world.folk.heroes.get(hero).playedTicks, spot = this.#scatter(at);
    return { spot, amount, fellAt, isKept: false, wasCarried, isUnderfoot: wasCarried };
  }

  #keepForGood(hero: HeroId, pile: Pile): void {
    const { good } = pile.amount, isCrowded = this.countKept(hero) >= MOST_KEPT;
    const piles = this.#piles.get(hero);
    const twin = piles.find((other) =>
      other !== pile && other.isKept && other.amount.good === good &&
      (isCrowded || isWithin(other.spot, pile.spot, 2 * REACH))
    );
    pile.isKept = true;
    pile.amount = { good, count: pile.amount.count + (twin?.amount.count ?? 0) };
    // Whoever is in the midst of going through the piles must find the twin empty.
    if (twin) twin.amount = { good, count: 0 };
    this.#keep(hero, piles.filter((other) => other !== twin));
  }

  #remove(hero: HeroId, pile: Pile): void {
    this.#keep(hero, this.#piles.find(hero)?.filter((other) => other !== pile) ?? []);
  }

  #scatter({ space, x, y }: Spot): Spot {
    const { luck, land } = this.world;
    const stray = (): number => luck.between(-SCATTER_PIXELS, SCATTER_PIXELS) * PIXEL;
    const spot = { space, x: x + stray(), y: y + stray() };
    return isWayClear({ space, x, y }, spot, land.terrain) ? spot : { space, x, y };
  }

  #keep(hero: HeroId, piles: Pile[]): void {
    if (piles.length > 0) this.#piles.put(hero, piles);
    else this.#piles.delete(hero);
    this.#show(hero);
  }

  /** Makes the bodies that a hero sees agree with their records. */
  #show(hero: HeroId): void {
    const owner = this.foreground.heroes.get(hero);
    const before = this.#shown.get(hero) ?? new Map<object, LootView>();
    const after = new Map<object, LootView>();
    const place = (record: { spot: Spot }, iconOf: () => Icon): void => {
      const view = before.get(record) ??
        this.foreground.add({ ...record.spot, type: "loot" as const, icon: iconOf() }, owner);
      after.set(record, view);
    };
    if (owner) {
      const { lostPurse } = this.world.folk.heroes.get(hero);
      if (lostPurse) place(lostPurse, () => "purse");
      for (const pile of this.#piles.find(hero) ?? []) {
        place(pile, () => thingOf(catalogueOf(this.world.lore), pile.amount.good).icon);
      }
    }
    for (const [record, view] of before) if (!after.has(record)) this.foreground.remove(view);
    if (after.size > 0) this.#shown.set(hero, after);
    else this.#shown.delete(hero);
  }
}
