import { thingOf } from "../../action/things/things.ts";
import { type Amount, baseOf, COIN, countOf, type HeroId } from "../../core/mod.ts";
import { priceOf, shortageOf, shortagesOf } from "../../folk/economy/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { catalogueOf } from "../catalogue.ts";
import { type Side, waresOf } from "../shops.ts";
import type { World } from "../world.ts";
import { type Counter, markupOf, pricesAt } from "./counters.ts";
import type { Listing, ShopView } from "./messages.ts";

/** The market's price against a good's worth. */
const CHEAP_BELOW = 0.8, DEAR_ABOVE = 1.25;

function cueOf(
  world: World,
  counter: Counter,
  { to, good }: { to: Side; good: string },
): Pick<Listing, "cue" | "why"> {
  const { seller, settlement, hasGrudge, blight } = counter;
  if (blight && markupOf(counter, { to, good }) > 0) {
    return { cue: "dear", why: `Everyone wants it, since ${blight.name} came.` };
  }
  if (hasGrudge) return { cue: to === "buy" ? "dear" : "cheap", why: "They think ill of you." };
  const item = baseOf(good), { worthCoin, piece } = thingOf(catalogueOf(world.lore), item);
  const share = priceOf(world, settlement, item) / worthCoin;
  const { name } = world.folk.settlements.get(settlement);
  const isLacked = "household" in seller && shortageOf(world, seller.household, item) > 0;
  const lack = isLacked ? "This house is running short." : "";
  if (share > DEAR_ABOVE && !(piece && to === "sell")) {
    return { cue: "dear", why: `There is little to be had in ${name}. ${lack}`.trim() };
  }
  if (share < CHEAP_BELOW) return { cue: "cheap", why: `${name} has more than it can use.` };
  return { cue: "fair", why: lack };
}

/** Both sides of a counter. What the house is short of is listed even if the hero has none. */
export function listingsOn(
  world: World,
  counter: Counter,
  hero: HeroId,
): Pick<ShopView, "wares" | "wants" | "purse"> {
  const { seller } = counter, bearer = world.folk.heroes.get(hero);
  const list = (to: Side, amounts: readonly Amount[]): Listing[] =>
    amounts.flatMap(({ good, count: stock }) => {
      const totals = pricesAt(world, counter, { to, good });
      return totals.at(-1) ? [{ good, stock, totals, ...cueOf(world, counter, { to, good }) }] : [];
    });
  const wares = list("buy", waresOf(world, seller));
  if ("caravan" in seller) return { wares, wants: [], purse: 0 };
  const carried = Object.keys(bearer.stock).filter((good) => spareOf(bearer, good) > 0).sort();
  const lacked = shortagesOf(world, seller.household).map(({ good }) => good);
  const wanted = [...new Set([...carried, ...lacked])]
    .map((good) => ({ good, count: spareOf(bearer, good) }));
  const purse = countOf(world.folk.households.get(seller.household).stock, COIN);
  return { wares, wants: list("sell", wanted), purse };
}
