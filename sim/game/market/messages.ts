import * as v from "valibot";

/** The most of one good that changes hands in one deal. */
export const MOST_IN_A_DEAL = 20;
const LONGEST_GOOD = 240;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const kind = v.literal("market");

export const MARKET_REQUEST = v.variant("to", [
  /** `body` is a villager's or a cart's. */
  v.strictObject({ kind, to: v.literal("browse"), body: whole }),
  v.strictObject({
    kind,
    to: v.picklist(["buy", "sell"]),
    good: v.pipe(v.string(), v.maxLength(LONGEST_GOOD)),
    count: v.pipe(whole, v.minValue(1), v.maxValue(MOST_IN_A_DEAL)),
    /** The price of the whole lot, as it was shown. No deal is made at a worse one. */
    coin: whole,
  }),
  v.strictObject({ kind, to: v.picklist(["leave", "rob"]) }),
]);

export type MarketRequest = v.InferOutput<typeof MARKET_REQUEST>;

/** One good on one side of the counter. */
export interface Listing {
  good: string;
  /** How many the seller could part with. */
  stock: number;
  /** The price of one, of two and so on, for as many as the buyer will take. Prices follow stock. */
  totals: number[];
  /** Beside what it usually costs or fetches. */
  cue: "cheap" | "fair" | "dear";
  why: string;
}

export interface ShopView {
  /** New each time that a shop is opened. */
  visit: number;
  keeper: { name: string; title: string; look: number };
  /** What the keeper says to this hero. */
  greeting: string;
  purse: number;
  /** What the hero can buy, and what of theirs they can sell. */
  wares: Listing[];
  wants: Listing[];
  /** A neighbour who would buy what this keeper will not, if the hero carries any such thing. */
  dealer: string | null;
  /** For a load on the road. */
  cart: { boundFor: string } | null;
}

export type MarketNews =
  | { kind: "shop"; shop: ShopView | null }
  /** Bodies that this player must not be shown, since they are leading those very people. */
  | { kind: "veiled"; bodies: number[] };
