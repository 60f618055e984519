import type { Amount, Random } from "../core/mod.ts";
import type { Drop } from "./kinds.ts";

export function rollDrops(drops: readonly Drop[], random: Random): Amount[] {
  return drops
    .filter(({ chance }) => random.chance(chance))
    .map(({ good, count }) => ({ good, count: random.within(count) }))
    .filter(({ count }) => count > 0);
}
