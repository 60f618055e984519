import { thingOf } from "../../action/things/things.ts";
import {
  type Amount,
  baseOf,
  COIN,
  countOf,
  type HeroId,
  type HouseholdId,
} from "../../core/mod.ts";
import { priceOf, shortageOf, shortagesOf } from "../../folk/economy/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import { tradesOf } from "../../folk/vocabulary/declarations.ts";
import { catalogueOf } from "../catalogue.ts";
import { demandOf, type Side, waresOf } from "../shops.ts";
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
  if (piece && to === "sell") return { cue: "fair", why: "Gear fetches less at second hand." };
  const share = priceOf(world, settlement, item) / worthCoin;
  const { name } = world.folk.settlements.get(settlement);
  const isLacked = "household" in seller && shortageOf(world, seller.household, item) > 0;
  const lack = isLacked ? "This house is running short." : "";
  if (share > DEAR_ABOVE) {
    return { cue: "dear", why: `There is little to be had in ${name}. ${lack}`.trim() };
  }
  if (share < CHEAP_BELOW) return { cue: "cheap", why: `${name} has more than it can use.` };
  return { cue: "fair", why: lack };
}

function dealerBeside({ folk, lore }: World, household: HouseholdId): string | null {
  const census = censusOf(folk), { settlement } = folk.households.get(household);
  for (const house of census.householdsBySettlement.having(settlement)) {
    if (house === household) continue;
    for (const id of census.livingByHousehold.having(house)) {
      const { givenName, trade } = folk.people.get(id), kind = tradesOf(lore).get(trade ?? "");
      if (kind?.buysAnything) return `${givenName} the ${kind.name}`;
    }
  }
  return null;
}

/** Both sides of a counter. What the house is short of is listed even if the hero has none. */
export function listingsOn(
  world: World,
  counter: Counter,
  hero: HeroId,
): Pick<ShopView, "wares" | "wants" | "purse" | "dealer"> {
  const { seller } = counter, bearer = world.folk.heroes.get(hero);
  const list = (to: Side, amounts: readonly Amount[]): Listing[] =>
    amounts.flatMap(({ good, count: stock }) => {
      const totals = pricesAt(world, counter, { to, good });
      return totals.at(-1) ? [{ good, stock, totals, ...cueOf(world, counter, { to, good }) }] : [];
    });
  const wares = list("buy", waresOf(world, seller));
  if ("caravan" in seller) return { wares, wants: [], purse: 0, dealer: null };
  const carried = Object.keys(bearer.stock).filter((good) => spareOf(bearer, good) > 0).sort();
  const lacked = shortagesOf(world, seller.household).map(({ good }) => good);
  const wanted = [...new Set([...carried, ...lacked])]
    .map((good) => ({ good, count: spareOf(bearer, good) }));
  const purse = countOf(world.folk.households.get(seller.household).stock, COIN);
  const isSpurned = (good: string): boolean =>
    good !== COIN && thingOf(catalogueOf(world.lore), good).worthCoin > 0 &&
    demandOf(world, seller.household, good) === 0;
  const dealer = carried.some(isSpurned) ? dealerBeside(world, seller.household) : null;
  return { wares, wants: list("sell", wanted), purse, dealer };
}
