import { squareKey } from "../../action/terrain.ts";
import {
  addGoods,
  type Amount,
  amountsIn,
  centreOf,
  COIN,
  countOf,
  type HeroId,
  isWithin,
  OVERWORLD,
  type Point,
  type Stock,
  type Table,
  takeGoods,
  TILE,
} from "../../core/mod.ts";
import { MOST_IN_A_PLACE, placesUsedBy, roomFor, spareOf } from "../../folk/kit.ts";
import type { Briefings } from "../briefings.ts";
import { keyOfName, tidyName } from "../credentials.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import { HAND_REACH } from "./chores.ts";
import { CHEST_PLACES, type ChestView, MOST_KEYHOLDERS } from "./messages.ts";
import { standingOn } from "./plot.ts";
import { chunkOf } from "./plots.ts";

/** A hero may have slid on a little since their screen showed them in reach. */
const REACH = HAND_REACH + TILE / 2;

export interface Chest {
  stock: Stock;
  keyholders: HeroId[];
}

interface Opening extends Point {
  tick: number;
  owner: HeroId;
}

/**
 * Players' chests. What is in one is kept apart from the plot that everyone sees, and moves between
 * it and a pack in one step. Whatever cannot be done throws a `Refusal`.
 */
export class Chests {
  /** By the key of its square. One that has never been used has no record. */
  readonly #chests: Table<number, Chest>;
  readonly #open = new Map<HeroBody, Opening>();

  constructor(private readonly world: World, private readonly briefings: Briefings) {
    this.#chests = world.records.table("chests");
  }

  open(body: HeroBody, { x, y }: Point): void {
    const claim = this.world.land.plots.in(chunkOf([x, y]))
      .find((plot) => standingOn(plot, [x, y])?.shape === "chest");
    if (!claim || !isWithin(body, centreOf([x, y]), REACH)) {
      throw new Refusal("You must stand at a chest for that.");
    }
    const opening = { x, y, owner: claim.owner, tick: this.world.time };
    if (!this.#mayUse(body, opening)) {
      throw new Refusal(`It is locked. Only ${claim.name} can give you a key.`);
    }
    this.#open.set(body, opening);
    this.#show(body, opening);
  }

  shut(body: HeroBody): void {
    if (this.#open.delete(body)) {
      this.briefings.confirm(body, { kind: "home", part: { chest: null } });
    }
  }

  /** Moves as many as there are and as there is room for, up to the count. */
  put(body: HeroBody, { good, count }: Amount): void {
    const opening = this.#openingOf(body), chest = this.#chestAt(opening);
    const hero = this.world.folk.heroes.edit(body.hero), spare = spareOf(hero, good);
    if (spare === 0) throw new Refusal("You have none of that to spare.");
    const amount = { good, count: Math.min(count, spare, roomIn(chest.stock, good)) };
    if (amount.count === 0) throw new Refusal(`The chest is full: it has ${CHEST_PLACES} places.`);
    takeGoods(hero.stock, amount);
    addGoods(chest.stock, amount);
    this.#keep(opening, chest);
  }

  take(body: HeroBody, { good, count }: Amount): void {
    const opening = this.#openingOf(body), chest = this.#chestAt(opening);
    const hero = this.world.folk.heroes.edit(body.hero), there = countOf(chest.stock, good);
    if (there === 0) throw new Refusal("There is none of that in the chest.");
    const amount = { good, count: Math.min(count, there, roomFor(hero, good)) };
    if (amount.count === 0) throw new Refusal("Your pack has no room for it.");
    takeGoods(chest.stock, amount);
    addGoods(hero.stock, amount);
    this.#keep(opening, chest);
  }

  /** Gives a player a key to the chest that its owner has open, or takes it back. */
  name(body: HeroBody, { name, isTrusted }: { name: string; isTrusted: boolean }): void {
    const opening = this.#openingOf(body), chest = this.#chestAt(opening);
    if (opening.owner !== body.hero) throw new Refusal("Only its owner says who may open it.");
    const key = keyOfName(tidyName(name));
    const named = this.world.folk.heroes.values().find((hero) => keyOfName(hero.name) === key);
    if (!named) throw new Refusal("No player has that name.");
    if (named.id === body.hero) throw new Refusal("You can always open your own chest.");
    const others = chest.keyholders.filter((hero) => hero !== named.id);
    if (isTrusted && others.length >= MOST_KEYHOLDERS) {
      throw new Refusal(`A chest has ${MOST_KEYHOLDERS} keys to give. Take one back first.`);
    }
    this.#keep(opening, { ...chest, keyholders: isTrusted ? [...others, named.id] : others });
  }

  remove(tile: Point): void {
    if (amountsIn(this.#chestAt(tile).stock).length > 0) {
      throw new Refusal("Empty the chest first.");
    }
    this.empty(tile);
  }

  /** Does away with a chest, and gives what it held. */
  empty(tile: Point): Amount[] {
    const { stock } = this.#chestAt(tile);
    this.#chests.delete(keyAt(tile));
    for (const [body, opening] of this.#open) if (keyAt(opening) === keyAt(tile)) this.shut(body);
    return amountsIn(stock);
  }

  tick(): void {
    for (const [body, opening] of this.#open) if (!this.#mayUse(body, opening)) this.shut(body);
  }

  #mayUse(body: HeroBody, opening: Opening): boolean {
    const { x, y, owner } = opening;
    return body.act !== "fallen" && isWithin(body, centreOf([x, y]), REACH) &&
      (owner === body.hero || this.#chestAt(opening).keyholders.includes(body.hero));
  }

  #openingOf(body: HeroBody): Opening {
    const opening = this.#open.get(body);
    if (!opening || !this.#mayUse(body, opening)) throw new Refusal("You have no chest open.");
    return opening;
  }

  #chestAt(tile: Point): Chest {
    return this.#chests.find(keyAt(tile)) ?? { stock: {}, keyholders: [] };
  }

  #keep(tile: Point, chest: Chest): void {
    this.#chests.put(keyAt(tile), chest);
    for (const [body, opening] of this.#open) {
      if (keyAt(opening) === keyAt(tile) && this.#mayUse(body, opening)) this.#show(body, opening);
    }
  }

  #show(body: HeroBody, opening: Opening): void {
    const { stock, keyholders } = this.#chestAt(opening);
    const nameOf = (hero: HeroId): string => this.world.folk.heroes.get(hero).name;
    const chest: ChestView = {
      opening: opening.tick,
      owner: nameOf(opening.owner),
      isOwn: opening.owner === body.hero,
      goods: amountsIn(stock),
      keyholders: keyholders.map(nameOf),
    };
    this.briefings.confirm(body, { kind: "home", part: { chest } });
  }
}

function keyAt({ x, y }: Point): number {
  return squareKey({ space: OVERWORLD, x, y });
}

/** As in a pack, coin takes no place. */
function roomIn(stock: Readonly<Stock>, good: string): number {
  if (good === COIN) return Infinity;
  const there = countOf(stock, good);
  const places = CHEST_PLACES - placesUsedBy({ stock }) + Math.ceil(there / MOST_IN_A_PLACE);
  return Math.max(0, places * MOST_IN_A_PLACE - there);
}
