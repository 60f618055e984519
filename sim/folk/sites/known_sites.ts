import type { HeroId, Records, SiteId, Table } from "../../core/mod.ts";

/** How well a hero knows a site, from the least. */
export const ACQUAINTANCES = ["heard", "seen", "cleared"] as const;
export type Acquaintance = typeof ACQUAINTANCES[number];

export interface KnownSite {
  site: SiteId;
  how: Acquaintance;
}

/** Each hero's, in the order in which they learnt of them. */
export function knownSitesIn(records: Records): Table<HeroId, KnownSite[]> {
  return records.table("known_sites");
}

export function acquaintanceOf(
  records: Records,
  { hero, site }: { hero: HeroId; site: SiteId },
): Acquaintance | null {
  return knownSitesIn(records).find(hero)?.find((known) => known.site === site)?.how ?? null;
}

/** Puts a site on a hero's map. What they knew of it already is never lessened. */
export function learnOf(records: Records, { hero, site, how }: KnownSite & { hero: HeroId }): void {
  const before = acquaintanceOf(records, { hero, site });
  if (before && ACQUAINTANCES.indexOf(before) >= ACQUAINTANCES.indexOf(how)) return;
  const table = knownSitesIn(records), known = table.find(hero) ?? [];
  table.put(
    hero,
    before
      ? known.map((each) => each.site === site ? { site, how } : each)
      : [...known, { site, how }],
  );
}
