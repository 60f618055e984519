import { canRaise } from "../action/things/growth.ts";
import { heldFrom, holdablesIn } from "../action/things/holding.ts";
import { PER_POINT } from "../action/things/reckoning.ts";
import { type Thing, thingOf, wordsFor } from "../action/things/things.ts";
import { type Amount, countOf } from "../core/mod.ts";
import {
  type Attribute,
  type Bearer,
  fits,
  overflowOf,
  type Slot,
  SLOTS,
  spareOf,
} from "../folk/kit.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { type Loot, MOST_KEPT } from "./loot.ts";
import { Refusal } from "./refusal.ts";
import { tellTiding } from "./tidings.ts";
import type { World } from "./world.ts";

/** What a player does with their pack. Whatever cannot be done throws a `Refusal`. */
export class Belongings {
  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; loot: Loot },
  ) {}

  wear(body: HeroBody, good: string): void {
    const { stock, kit } = this.#bearerOf(body), { name, piece } = this.#thingHeld(body, good);
    if (!piece) throw new Refusal(`The ${name} is not something to wear.`);
    this.#change(body, { stock, kit: { ...kit, worn: { ...kit.worn, [piece.slot]: good } } });
  }

  takeOff(body: HeroBody, slot: Slot): void {
    const { stock, kit } = this.#bearerOf(body);
    this.#change(body, { stock, kit: { ...kit, worn: { ...kit.worn, [slot]: null } } });
  }

  hold(body: HeroBody, good: string): void {
    const { stock } = this.#bearerOf(body), { name } = this.#thingHeld(body, good);
    if (!holdablesIn(catalogueOf(this.world.lore), stock).includes(good)) {
      throw new Refusal(`The ${name} is of no use on the item key.`);
    }
    this.world.folk.heroes.edit(body.hero).kit.held = good;
  }

  drop(body: HeroBody, amount: Amount): void {
    const thing = this.#thingHeld(body, amount.good);
    if (body.act === "fallen") throw new Refusal("You cannot do that while you are down.");
    const bearer = this.#bearerOf(body);
    if (spareOf(bearer, amount.good) < amount.count) {
      if (countOf(bearer.kit.lent ?? {}, amount.good) > 0) {
        throw new Refusal(
          `The ${thing.name} is in your keeping for a quest. Give that up to be rid of it.`,
        );
      }
      throw new Refusal(`You do not have ${wordsFor(thing, amount.count)} to spare.`);
    }
    if (this.on.loot.countKept(body.hero) >= MOST_KEPT) {
      throw new Refusal(`You have left ${MOST_KEPT} piles lying about. Pick one up first.`);
    }
    this.on.loot.putDown(body, amount);
  }

  raise(body: HeroBody, attribute: Attribute): void {
    if (!canRaise(this.#bearerOf(body).kit, attribute)) {
      throw new Refusal(`You have no point that can go to ${attribute}.`);
    }
    this.world.folk.heroes.edit(body.hero).kit.raised[attribute]++;
    // A new half heart comes full.
    if (attribute === "vigour" && body.act !== "fallen") body.health += PER_POINT.vigour.health;
  }

  /** Puts right whatever a story, a trade or new lore has done to a pack. */
  tidy(body: HeroBody): void {
    const { heroes } = this.world.folk, { stock, kit } = heroes.get(body.hero);
    const catalogue = catalogueOf(this.world.lore);
    for (const slot of SLOTS) {
      const good = kit.worn[slot];
      if (good === null) continue;
      const isMisplaced = (thingOf(catalogue, good).piece?.slot ?? slot) !== slot;
      if (countOf(stock, good) === 0 || isMisplaced) heroes.edit(body.hero).kit.worn[slot] = null;
    }
    for (const amount of overflowOf({ stock, kit })) {
      this.on.loot.putDown(body, amount);
      const words = wordsFor(thingOf(catalogue, amount.good), amount.count);
      tellTiding(this.on.foreground, body, `Your pack is full, so you put down ${words}.`);
    }
    const held = heldFrom(catalogue, { stock, kit });
    if (held !== kit.held) heroes.edit(body.hero).kit.held = held;
  }

  #change(body: HeroBody, after: Required<Bearer>): void {
    if (!fits(after, { gains: [] })) {
      throw new Refusal("Your pack has no room for what you would take off.");
    }
    this.world.folk.heroes.edit(body.hero).kit = after.kit;
  }

  #bearerOf({ hero }: HeroBody): Required<Bearer> {
    return this.world.folk.heroes.get(hero);
  }

  #thingHeld(body: HeroBody, good: string): Thing {
    if (countOf(this.#bearerOf(body).stock, good) === 0) {
      throw new Refusal("That is not in your pack.");
    }
    return thingOf(catalogueOf(this.world.lore), good);
  }
}
