import { type Muster, type Tenants, tenantsOf } from "../../action/sites/words.ts";
import { openAnnals } from "../../folk/annals.ts";
import type { HeroId } from "../../core/mod.ts";
import type { SitePlan } from "../../land/mod.ts";
import type { World } from "../world.ts";
import { delverKey, delversIn, siteStatesIn } from "./state.ts";

export function atTier(musters: readonly Muster[], tier: number): string[] {
  return musters.filter(({ tiers }) => tiers.least <= tier && tier <= tiers.most)
    .map(({ creature }) => creature);
}

/** The kinds of the annal that made a site, and of those that followed from it. */
export function originsOf({ records }: World, { annal }: SitePlan): string[] {
  return openAnnals(records).events.values()
    .filter(({ id, causes }) => id === annal || causes.includes(annal))
    .map(({ kind }) => kind as string).toArray();
}

function timesMet({ records }: World, hero: HeroId, { id }: Tenants): number {
  return siteStatesIn(records).entries().filter(([delve, { tenants }]) =>
    tenants === id && delversIn(records).find(delverKey(hero, delve))
  ).toArray().length;
}

/**
 * Those who held a site from the first, or else those who come after the ones named. Nobody has
 * seen the first before its `finder` comes in, so they are whichever that hero has met least.
 */
export function drawTenants(
  world: World,
  plan: SitePlan,
  { after, finder }: { after?: string | null; finder?: HeroId },
): string | null {
  const origins = originsOf(world, plan), isFirst = after === undefined;
  const fits = (tenants: Tenants): boolean =>
    (isFirst ? tenants.haunts : tenants.movesInto).includes(plan.kind) && tenants.id !== after &&
    atTier(tenants.bosses, plan.tier).length > 0 &&
    (tenants.origins?.some((origin) => origins.includes(origin)) ?? true);
  const fitting = [...tenantsOf(world.lore).values()].filter(fits);
  const own = isFirst ? fitting.filter((tenants) => tenants.origins) : [];
  const among = own.length > 0 ? own : fitting;
  const met = among.map((tenants) => finder ? timesMet(world, finder, tenants) : 0);
  const freshest = among.filter((_, at) => met[at] === Math.min(...met));
  return freshest.length > 0 ? world.luck.pick(freshest).id : after ?? null;
}
