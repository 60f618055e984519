import { isFree } from "../../action/hero.ts";
import { thingOf, wordsFor } from "../../action/things/things.ts";
import { isWithin, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { Stories } from "../../story/mod.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { introduce } from "../introductions.ts";
import type { News } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import type { Saves } from "../saves.ts";
import { deal } from "../shops.ts";
import type { Approachable } from "../wayfarers/figures.ts";
import type { People } from "../wayfarers/people.ts";
import type { World } from "../world.ts";
import { type Counter, counterOf, pricesAt } from "./counters.ts";
import { listingsOn } from "./listings.ts";
import type { MarketRequest, ShopView } from "./messages.ts";
import { patterOf } from "./patter.ts";
import { isShunned } from "./regard.ts";

/** From the keeper. A carter may be on the far side of the cart. */
const SHOP_REACH = 6 * TILE;
const REFRESH_TICKS = 5 * TICKS_PER_SECOND;

interface Visit {
  id: number;
  keeper: Approachable;
  player: HeroBody["player"];
  greeting: string;
  /** The last view that was sent, as text. */
  shown: string;
}

type Order = Extract<MarketRequest, { good: string }>;

/** Who is at whose counter, and the deals that they make. What cannot be done throws a `Refusal`. */
export class Visits {
  readonly #visits = new Map<HeroBody, Visit>();
  #lastVisit = 0;

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; saves: Saves; people: People; stories: Stories },
  ) {}

  keeperOf(body: HeroBody): Approachable | undefined {
    return this.#visits.get(body)?.keeper;
  }

  open(body: HeroBody, keeper: Approachable): void {
    const pair = { hero: body.hero, person: keeper.person }, { stories } = this.on;
    if (!isFree(body) || !this.#isAttending(keeper, body)) return;
    if (!counterOf(this.world, pair)) {
      throw new Refusal(`${keeper.name} has nothing to trade.`);
    }
    if (isShunned(this.world, pair)) {
      throw new Refusal(`${keeper.name}: ${patterOf(stories, "rebuff", pair)}`);
    }
    this.#visits.get(body)?.keeper.company.delete(body);
    const greeting = patterOf(stories, "patter", pair), { player } = body;
    const visit = { id: ++this.#lastVisit, keeper, player, greeting, shown: "" };
    this.#visits.set(body, visit);
    this.#show(body, visit);
  }

  close(body: HeroBody): void {
    const visit = this.#visits.get(body);
    if (!visit) return;
    visit.keeper.company.delete(body);
    this.#visits.delete(body);
    this.#confirm(body, { kind: "shop", shop: null });
  }

  deal(body: HeroBody, order: Order): void {
    const visit = this.#visits.get(body);
    const counter = visit && this.#counterFor(body, visit);
    if (!visit || !counter) throw new Refusal("You are not at anyone's counter.");
    const { to, good, count } = order, amount = { good, count };
    const goods = wordsFor(thingOf(catalogueOf(this.world.lore), good), count);
    try {
      const coin = pricesAt(this.world, counter, order)[count - 1];
      if (coin === undefined) {
        throw new Refusal(`They do not ${to === "buy" ? "have" : "want"} ${goods}.`);
      }
      if (to === "buy" ? coin > order.coin : coin < order.coin) {
        throw new Refusal(`The price has changed: it is now ${coin}.`);
      }
      const outcome = deal(this.world, to, { ...counter.seller, hero: body.hero, amount, coin });
      if ("hindrance" in outcome) throw new Refusal(outcome.hindrance);
      this.#confirm(body, { kind: "tiding", text: `You ${to} ${goods} for ${coin} coin.` });
    } finally {
      for (const [each, other] of this.#visits) {
        if (other.keeper === visit.keeper) this.#show(each, other);
      }
    }
  }

  tick(): void {
    for (const [body, visit] of this.#visits) {
      if (body.player !== visit.player || !this.#isAttending(visit.keeper, body)) this.close(body);
      else {
        // The talk that led here lets go of the keeper as it ends.
        visit.keeper.company.add(body);
        if ((this.world.time + body.id) % REFRESH_TICKS === 0) this.#show(body, visit);
      }
    }
  }

  #isAttending(keeper: Approachable, body: HeroBody): boolean {
    return this.on.people.withId(keeper.id) === keeper && isWithin(body, keeper, SHOP_REACH) &&
      keeper.act !== "stunned" && body.act !== "hurt" && body.act !== "fallen";
  }

  #counterFor(body: HeroBody, { keeper }: Visit): Counter | null {
    const pair = { hero: body.hero, person: keeper.person };
    const isOpen = this.#isAttending(keeper, body) && !isShunned(this.world, pair);
    return isOpen ? counterOf(this.world, pair) : null;
  }

  #show(body: HeroBody, visit: Visit): void {
    const { world } = this, counter = this.#counterFor(body, visit);
    if (!counter) return this.close(body);
    const { name, title, look } = introduce(world, visit.keeper.person, body.hero);
    const boundFor = world.folk.settlements.get(counter.settlement).name;
    const shop: ShopView = {
      visit: visit.id,
      keeper: { name, title, look },
      greeting: visit.greeting,
      cart: "caravan" in counter.seller ? { boundFor } : null,
      ...listingsOn(world, counter, body.hero),
    };
    const shown = JSON.stringify(shop);
    if (shown !== visit.shown) this.#confirm(body, { kind: "shop", shop });
    visit.shown = shown;
  }

  /** A shelf is never shown ahead of the store, nor a deal confirmed. */
  #confirm(body: HeroBody, news: News): void {
    const { player } = body;
    this.on.saves.whenStored(() => {
      if (body.player === player) this.on.foreground.tell(body, news);
    });
  }
}
