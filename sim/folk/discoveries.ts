import { type HeroId, Records, type SettlementId, Table } from "../core/mod.ts";

/** The keys of the sights that each hero has come to. */
export function discoveriesIn(records: Records): Table<HeroId, string[]> {
  return records.table("discoveries");
}

export function keyOfTown(settlement: SettlementId): string {
  return `settlement ${settlement}`;
}

export function hasBeenTo(records: Records, hero: HeroId, settlement: SettlementId): boolean {
  return discoveriesIn(records).find(hero)?.includes(keyOfTown(settlement)) ?? false;
}
