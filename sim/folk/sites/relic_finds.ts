import type { HeroId, PersonId, Records, SiteId, Table } from "../../core/mod.ts";
import { openAnnals } from "../annals.ts";
import { sitePastsIn } from "./pasts.ts";

/** A relic that a hero has carried out of its site. It takes no room in their pack. */
export interface RelicFind {
  site: SiteId;
  /** Someone else had it first. A site remembers what it has lost, and this is the memory. */
  isFetch: boolean;
  /** They have said that it is theirs, and no heir will ask again. */
  isClaimed: boolean;
  givenTo: PersonId | null;
}

export interface Finder {
  hero: HeroId;
  site: SiteId;
}

export function relicFindsIn(records: Records): Table<HeroId, RelicFind[]> {
  return records.table("relic_finds");
}

export function findOf(records: Records, { hero, site }: Finder): Readonly<RelicFind> | undefined {
  return relicFindsIn(records).find(hero)?.find((find) => find.site === site);
}

export function holdsRelic(records: Records, finder: Finder): boolean {
  return findOf(records, finder)?.givenTo === null;
}

/** Changes a hero's find, or makes one. */
export function noteFind(records: Records, finder: Finder, fields: Partial<RelicFind> = {}): void {
  const { hero, site } = finder, table = relicFindsIn(records);
  const before = findOf(records, finder) ??
    { site, isFetch: false, isClaimed: false, givenTo: null };
  const others = (table.find(hero) ?? []).filter((find) => find.site !== site);
  table.put(hero, [...others, { ...before, ...fields }]);
}

/** The first to be handed it is its keeper in the annals, since nobody can tell it from its fetch. */
export function handOverRelic(records: Records, finder: Finder, person: PersonId): void {
  noteFind(records, finder, { givenTo: person });
  const { relic } = sitePastsIn(records).get(finder.site), { relics } = openAnnals(records);
  if (relic === null || relics.get(relic).keeper !== null) return;
  relics.put(relic, { ...relics.get(relic), keeper: person, lost: null });
}
