import { type Muster, type Tenants, tenantsOf } from "../../action/sites/words.ts";
import { openAnnals } from "../../folk/annals.ts";
import type { SitePlan } from "../../land/mod.ts";
import type { World } from "../world.ts";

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

/** Those who held a site from the first, or else those who come after the ones named. */
export function drawTenants(
  world: World,
  plan: SitePlan,
  { after }: { after?: string | null },
): string | null {
  const origins = originsOf(world, plan), isFirst = after === undefined;
  const fits = (tenants: Tenants): boolean =>
    (isFirst ? tenants.haunts : tenants.movesInto).includes(plan.kind) && tenants.id !== after &&
    atTier(tenants.bosses, plan.tier).length > 0 &&
    (tenants.origins?.some((origin) => origins.includes(origin)) ?? true);
  const fitting = [...tenantsOf(world.lore).values()].filter(fits);
  const own = isFirst ? fitting.filter((tenants) => tenants.origins) : [];
  const among = own.length > 0 ? own : fitting;
  return among.length > 0 ? world.luck.pick(among).id : after ?? null;
}
