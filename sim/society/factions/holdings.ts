import type { HeroId, Records, SettlementId, SiteId, Table, Tile } from "../../core/mod.ts";
import { yearOf } from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { sitePastsIn } from "../../folk/sites/pasts.ts";
import { indexOf } from "../../folk/vocabulary/census.ts";
import { type FactionId, factionsIn, sovereignOf } from "./faction.ts";

/** What each house of a holding pays in a day, if it can spare it. */
export const TAXES = { none: 0, light: 1, heavy: 2 } as const;
export type Tax = keyof typeof TAXES;

/** A settlement or a fortress, and who has it. Every settlement is one. */
export interface Holding {
  key: string;
  /** Itself or, for a fortress, the nearest. */
  settlement: SettlementId;
  site: SiteId | null;
  holder: FactionId;
  since: number;
  tax: Tax;
  /** Names of `works` in the lore, in the order in which they were built. */
  works: string[];
  /** A player who has been granted it, and the tax that they have yet to collect. */
  steward: HeroId | null;
  owed: number;
  /** When its country was last cleared of beasts. */
  patrolledAt: number;
}

export function holdingsIn(records: Records): Table<string, Holding> {
  return records.table("holdings");
}

export function keyOfHolding(place: { settlement: SettlementId } | { site: SiteId }): string {
  return "site" in place ? `site ${place.site}` : `settlement ${place.settlement}`;
}

export function holdingAt(
  records: Records,
  settlement: SettlementId,
): Readonly<Holding> | undefined {
  return holdingsIn(records).find(keyOfHolding({ settlement }));
}

const holderOf = ({ holder }: Readonly<Holding>): FactionId => holder;

export function holdingsOf(records: Records, faction: FactionId): Readonly<Holding>[] {
  const holdings = holdingsIn(records);
  return indexOf(holdings, holderOf).having(faction).map((key) => holdings.get(key));
}

/** Its own, and those of all who are sworn to it. */
export function domainOf(records: Records, faction: FactionId): Readonly<Holding>[] {
  return factionsIn(records).values().filter(({ id, liege }) => id === faction || liege === faction)
    .flatMap(({ id }) => holdingsOf(records, id)).toArray();
}

type Site = Pick<Holding, "settlement" | "site">;

export function nameOfHolding(
  { records, folk }: Pick<Ledgers, "records" | "folk">,
  { settlement, site }: Site,
): string {
  return (site === null ? folk.settlements.get(settlement) : sitePastsIn(records).get(site)).name;
}

/** Its square, or its gate. */
export function heartOf({ plan, folk }: Ledgers, { settlement, site }: Site): Tile {
  return plan.sites.find(({ id }) => id === site)?.entrance ??
    plan.settlements.find(({ id }) => id === settlement)?.centre ??
    folk.settlements.get(settlement).centre;
}

/** A player has a stake in it, so it cannot fall unannounced. */
export function isPlayers(records: Records, { steward, holder }: Readonly<Holding>): boolean {
  return steward !== null || factionsIn(records).get(holder).charter !== null;
}

/** What stands in a settlement's `holders` for a company that is sworn to neither nation. */
export function realmOfCompany(company: FactionId): string {
  return `faction ${company}`;
}

/** The company that `realmOfCompany` stands for, or null for a nation. */
export function companyOfRealm(realm: string): FactionId | null {
  const [, id] = /^faction (\d+)$/.exec(realm) ?? [];
  return id ? Number(id) as FactionId : null;
}

/** Moves the border to agree with who holds a place. Under a company it keeps the law that it had. */
export function redrawBorder({ records, folk, time }: Ledgers, holding: Readonly<Holding>): void {
  if (holding.site !== null) return;
  const sovereign = sovereignOf(records, holding.holder);
  const realm = sovereign.charter ? realmOfCompany(sovereign.id) : sovereign.nation;
  if (folk.settlements.get(holding.settlement).holders.at(-1)?.nation === realm) return;
  const settlement = folk.settlements.edit(holding.settlement);
  settlement.holders.push({ from: yearOf(time), nation: realm });
  if (!sovereign.charter) settlement.nation = realm;
}

/** Gives a place to a faction. What was built there stays. */
export function handOver(ledgers: Ledgers, place: Site, holder: FactionId): void {
  const { records, time } = ledgers, holdings = holdingsIn(records), { settlement, site } = place;
  const key = keyOfHolding(site === null ? { settlement } : { site });
  const { works = [], patrolledAt = 0 } = holdings.find(key) ?? {};
  const fresh = { since: time, tax: "light", steward: null, owed: 0 } as const;
  holdings.put(key, { key, settlement, site, holder, works, patrolledAt, ...fresh });
  redrawBorder(ledgers, holdings.get(key));
}
