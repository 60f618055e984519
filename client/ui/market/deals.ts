import { wordsFor } from "../../../sim/action/things/things.ts";
import { countOf } from "../../../sim/core/mod.ts";
import { roomFor } from "../../../sim/folk/kit.ts";
import type { Listing, MarketRequest, ShopView } from "../../../sim/game/market/messages.ts";
import { bearerIn, coinOf, kindOf } from "../goods.ts";
import type { PlayState } from "../play_state.ts";

export type Side = "buy" | "sell";

export interface Choice {
  to: Side;
  good: string;
}

export interface Picked {
  to: Side;
  listing: Listing;
}

/** What pressing the button would do. */
export interface Deal {
  to: Side;
  count: number;
  /** The most that could change hands. */
  most: number;
  coin: number;
  hint: string;
  /** One of these two is null. */
  hindrance: string | null;
  request: MarketRequest | null;
}

export function listingsOf(shop: ShopView, to: Side): Listing[] {
  return to === "buy" ? shop.wares : shop.wants;
}

/** Nothing, once the chosen good has gone: the next press must not fall on another. */
export function pickedIn(shop: ShopView, choice: Choice | null): Picked | null {
  const to = choice?.to ?? (shop.wares.length > 0 ? "buy" : "sell");
  const listing = listingsOf(shop, to).find(({ good }) => good === (choice?.good ?? good));
  return listing ? { to, listing } : null;
}

/** The most of a good that can change hands, and what stands in the way of the first. */
export function limitOf(
  state: PlayState,
  { shop, picked: { to, listing: { good, stock, totals } } }: { shop: ShopView; picked: Picked },
): { most: number; hindrance: string | null } {
  const purse = to === "buy" ? coinOf(state) : shop.purse;
  const affordable = totals.filter((coin) => coin <= purse).length;
  const limits: [number, string][] = to === "buy"
    ? [
      [affordable, `You are ${(totals[0] ?? 0) - purse} short.`],
      [roomFor(bearerIn(state), good), "Your pack has no room for it."],
    ]
    : [[stock, "You have none to spare."], [affordable, "They have not the coin for it."]];
  return {
    most: Math.min(...limits.map(([most]) => most)),
    hindrance: limits.find(([most]) => most === 0)?.[1] ?? null,
  };
}

export function dealOf(
  state: PlayState,
  { shop, picked, wanted }: { shop: ShopView; picked: Picked; wanted: number },
): Deal {
  const { to, listing: { good, totals } } = picked;
  const { most, hindrance: limit } = limitOf(state, { shop, picked });
  // Some things are worth nothing but by the handful.
  const least = 1 + totals.findIndex((coin) => coin > 0);
  const count = Math.max(least, Math.min(wanted, most)), coin = totals[count - 1] ?? 0;
  const hindrance = limit ?? (most < least ? `They give nothing for fewer than ${least}.` : null);
  const held = countOf(bearerIn(state).stock, good);
  const hint = `You have ${held > 0 ? wordsFor(kindOf(state, good), held) : "none"}.`;
  const request = hindrance ? null : { kind: "market", to, good, count, coin } as const;
  return { to, count, most, coin, hint, hindrance, request };
}
