import type { HeroId, PersonId } from "../../core/mod.ts";
import { LIKING, regardFor } from "../../folk/hearsay/mod.ts";
import type { Side } from "../shops.ts";
import type { World } from "../world.ts";

export interface Pair {
  hero: HeroId;
  person: PersonId;
}

const SHUNNING = -45;
const GRUDGE_SHARE = 0.2;

export function isShunned(world: World, pair: Pair): boolean {
  return regardFor(world, pair) <= SHUNNING;
}

export function bearsGrudge(world: World, pair: Pair): boolean {
  return regardFor(world, pair) <= -LIKING;
}

/** Prices are shaded only against a hero. A friend's discount could be sold on next door. */
export function begrudged(coin: number, to: Side): number {
  const shade = coin * GRUDGE_SHARE;
  return to === "buy" ? coin + Math.ceil(shade) : coin - Math.floor(shade);
}
