// A player's way up in a faction of villagers.
import { type HeroId, TICKS_PER_DAY } from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import type { Faction } from "./faction.ts";
import { type FactionRank, kindOf } from "./kinds.ts";
import { factionOf, serviceOf, standingOf } from "./service.ts";

/** Pay that is left undrawn for longer is forfeit. */
const MOST_ARREARS_DAYS = 7;

export function ranksOf({ lore }: Ledgers, faction: Readonly<Faction>): readonly FactionRank[] {
  return faction.charter ? [] : kindOf(lore, faction)?.ranks ?? [];
}

export function rankNameOf(ledgers: Ledgers, hero: HeroId): string {
  const faction = factionOf(ledgers.records, hero), { rank } = serviceOf(ledgers.records, hero);
  if (faction?.charter?.captain === hero) return "Captain";
  const ranks = faction ? faction.charter?.ranks ?? ranksOf(ledgers, faction) : [];
  return (ranks[rank] ?? ranks.at(-1))?.name ?? "";
}

/** The highest that their standing has earned, or -1 if it has earned none. */
export function rankEarned(ledgers: Ledgers, hero: HeroId, faction: Readonly<Faction>): number {
  const standing = standingOf(ledgers.records, { hero, faction: faction.id });
  return ranksOf(ledgers, faction).findLastIndex((rank) => standing >= rank.standing);
}

/** For the whole days that they have played since they last drew it. */
export function arrearsOf(ledgers: Ledgers, hero: HeroId): { coin: number; paidUntil: number } {
  const { records, folk } = ledgers, { rank, paidUntil } = serviceOf(records, hero);
  const faction = factionOf(records, hero), ranks = faction ? ranksOf(ledgers, faction) : [];
  const days = Math.floor((folk.heroes.get(hero).playedTicks - paidUntil) / TICKS_PER_DAY);
  return {
    coin: Math.min(days, MOST_ARREARS_DAYS) * ((ranks[rank] ?? ranks.at(-1))?.coin ?? 0),
    paidUntil: paidUntil + days * TICKS_PER_DAY,
  };
}
