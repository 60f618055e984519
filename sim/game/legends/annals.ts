import { type HeroId, type SettlementId, type SiteId, yearOf } from "../../core/mod.ts";
import { residentsOf, startNews } from "../../folk/hearsay/mod.ts";
import { buildOf } from "../../folk/people.ts";
import { type Finder, sitePastsIn } from "../../folk/sites/mod.ts";
import { tidingOf } from "../../folk/sites/wording.ts";
import { recordDeed } from "../../folk/troubles/deeds.ts";
import { nearestSettlementTo, planOfSite } from "../../land/sites/whereabouts.ts";
import type { World } from "../world.ts";

/** So many in the nearest settlement notice that something has stopped. */
const FIRST_TO_NOTICE = 3;

function settlementNear({ plan }: World, site: SiteId): SettlementId {
  return nearestSettlementTo(plan, planOfSite(plan, site)).id;
}

/** "Wren", "Wren and Ash", "Wren, Ash and Ivo". */
function namesOf({ folk }: World, heroes: readonly HeroId[]): string {
  const names = heroes.map((hero) => folk.heroes.get(hero).name);
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}

/** Writes the annal of a site's first clearing, and starts the news of it. */
export function chronicleClearing(world: World, site: SiteId, heroes: readonly HeroId[]): void {
  const pasts = sitePastsIn(world.records), [hero] = heroes;
  if (hero === undefined || pasts.get(site).clearing) return;
  const about = { site, hero: namesOf(world, heroes) }, settlement = settlementNear(world, site);
  const title = tidingOf(world, "clearing", about), text = tidingOf(world, "cleared", about);
  const cause = pasts.get(site).fall, account = { title, text, settlement, actors: [], cause };
  const annal = recordDeed(world, { ...account, kind: "clearing", by: hero });
  pasts.edit(site).clearing = { annal, year: yearOf(world.time), by: about.hero };
  const neighbours = residentsOf(world.folk, settlement)
    .filter((person) => buildOf(person, world.time) === "adult").slice(0, FIRST_TO_NOTICE);
  startNews(world, { kind: "clearing", hero, text }, neighbours.map(({ id }) => id));
}

export function chronicleFinding(world: World, { hero, site }: Finder): void {
  const pasts = sitePastsIn(world.records), { fall: cause, relic } = pasts.get(site);
  const about = { site, hero: namesOf(world, [hero]) }, settlement = settlementNear(world, site);
  const title = tidingOf(world, "finding", about), text = tidingOf(world, "found", about);
  const account = { title, text, settlement, actors: [], cause, relic };
  const annal = recordDeed(world, { ...account, kind: "finding", by: hero });
  pasts.edit(site).finding = { annal, year: yearOf(world.time), by: about.hero };
}
