import { centreOf, type HeroId, type SiteId } from "../../core/mod.ts";
import { acquaintanceOf, sitePastsIn } from "../../folk/sites/mod.ts";
import { findOf } from "../../folk/sites/relic_finds.ts";
import { planOfSite } from "../../land/sites/whereabouts.ts";
import { pointTheWay } from "../../story/guidance.ts";
import { Refusal } from "../refusal.ts";
import { heirAwaiting } from "../relics.ts";
import type { World } from "../world.ts";

/** Lends a hero's pointer to a site that is on their map. */
export function seekSite({ records, plan }: World, seeker: { hero: HeroId; site: SiteId }): void {
  const { hero, site } = seeker;
  if (!acquaintanceOf(records, seeker)) throw new Refusal("You know of no such place.");
  const { name } = sitePastsIn(records).get(site);
  pointTheWay(records, hero, { name, spot: centreOf(planOfSite(plan, site).entrance) });
}

/** Lends it to the heir of a relic that they carry. */
export function seekHeir({ records, folk }: World, finder: { hero: HeroId; site: SiteId }): void {
  const find = findOf(records, finder);
  const heir = find && heirAwaiting({ records, folk }, find);
  if (!heir) throw new Refusal("Nobody is waiting for that.");
  pointTheWay(records, finder.hero, { name: folk.people.get(heir).givenName, person: heir });
}
