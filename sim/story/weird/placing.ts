import type { Records, Seed, SiteId, Table } from "../../core/mod.ts";
import type { SitePlan } from "../../land/sites/site_plan.ts";
import type { Lore } from "../../lore/mod.ts";
import { type WeirdKind, weirdsOf } from "./kinds.ts";

/** Of a new world's sites. The rest are plain, which keeps the weird a surprise. */
const HAUNTED_SHARE = 0.6;

/** A site of no more rooms than this is a new player's, and gets only what is gentle. */
const GENTLE_ROOMS = 7;

export interface Estate {
  records: Records;
  lore: Lore;
  seed: Seed;
  plan: { sites: readonly SitePlan[] };
}

/** The weird that lives in each site, by its name in the lore. */
export function hauntsIn(records: Records): Table<SiteId, string> {
  return records.table("haunts");
}

/** The weirds that this world has known, whether or not it had a site for them. */
function knownIn(records: Records): Table<string, true> {
  return records.table("weirds_known");
}

export function suits({ suits, isGentle }: WeirdKind, { kind, rooms }: SitePlan): boolean {
  return suits.includes(kind) && (isGentle || rooms > GENTLE_ROOMS);
}

function shuffled({ seed, plan }: Estate, name: string): SitePlan[] {
  return plan.sites.map((site) => ({ site, luck: seed.salt(`weird ${name} ${site.id}`) }))
    .sort((a, b) => a.luck - b.luck || a.site.id - b.site.id).map(({ site }) => site);
}

/**
 * Gives a site to each weird that has none, an empty one or else one whose weird has others and
 * that is not `spared`, and empties those whose weird has left the lore. Call it whenever the lore may have changed.
 */
export function houseWeirds(estate: Estate, { spared }: { spared?: SiteId } = {}): void {
  const haunts = hauntsIn(estate.records), weirds = weirdsOf(estate.lore);
  const known = knownIn(estate.records);
  for (const [site, id] of haunts.entries()) if (!weirds.has(id)) haunts.delete(site);
  const homesOf = (id?: string): number =>
    haunts.values().filter((each) => each === id).toArray().length;
  for (const weird of weirds.values()) {
    const isNew = !known.find(weird.id);
    if (isNew) known.put(weird.id, true);
    if (homesOf(weird.id) > 0) continue;
    const fit = shuffled(estate, weird.id).filter((site) => suits(weird, site));
    const home = fit.find(({ id }) => !haunts.find(id)) ??
      fit.find(({ id }) => id !== spared && homesOf(haunts.find(id)) > 1) ??
      // In a world with more weirds than sites, one that has just been written must still turn up.
      fit.find(({ id }) => isNew && id !== spared);
    if (home) haunts.put(home.id, weird.id);
  }
}

/** For a new world. Every small site gets one, so that the weird is met in the first hour. */
export function sowWeirds(estate: Estate): void {
  for (const id of weirdsOf(estate.lore).keys()) knownIn(estate.records).put(id, true);
  houseWeirds(estate);
  const haunts = hauntsIn(estate.records), weirds = [...weirdsOf(estate.lore).values()];
  const sites = shuffled(estate, ""),
    isSmall = ({ rooms }: SitePlan): boolean => rooms <= GENTLE_ROOMS;
  for (const site of [...sites.filter(isSmall), ...sites]) {
    const isWanted = isSmall(site) || haunts.size < HAUNTED_SHARE * sites.length;
    if (!isWanted || haunts.find(site.id)) continue;
    const homes = Map.groupBy(haunts.values(), (id) => id);
    const [rarest] = weirds.filter((weird) => suits(weird, site))
      .sort((a, b) => (homes.get(a.id)?.length ?? 0) - (homes.get(b.id)?.length ?? 0));
    if (rarest) haunts.put(site.id, rarest.id);
  }
}
