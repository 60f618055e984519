import { chunkPlaceOf, squareAt } from "../../action/terrain.ts";
import { usesOf } from "../../action/tools/use_words.ts";
import {
  addGoods,
  centreOf,
  type HeroId,
  isWithin,
  type SiteId,
  TICKS_PER_SECOND,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { knownSitesIn, learnOf, relicFindsIn, sitePastsIn } from "../../folk/sites/mod.ts";
import { tidingOf } from "../../folk/sites/wording.ts";
import type { SitePlan } from "../../land/mod.ts";
import { isInPrivate, SITE_ROOMS } from "../../land/sites/site_plan.ts";
import { planOfSite } from "../../land/sites/whereabouts.ts";
import { capitalised } from "../../lore/mod.ts";
import type { Briefings } from "../briefings.ts";
import { SEEN_TILES } from "../explored.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Gazetteer } from "../gazetteer.ts";
import { relicsOf } from "../relics.ts";
import type { World } from "../world.ts";
import { chronicleClearing } from "./annals.ts";
import { leadOnMap } from "./leads.ts";
import type { SiteMark } from "./messages.ts";

const LOOK_TICKS = TICKS_PER_SECOND;

/** What each player knows of the land's sites, and what the world comes to know of their deeds there. */
export class Legends {
  readonly #sites = new Gazetteer<SitePlan>();
  /** Those whose maps or relics have changed since they were last told. */
  readonly #stale = new Set<HeroId>();
  /** A clearing comes as an event for each hero who was inside, and has one annal for them all. */
  readonly #clearers = new Map<SiteId, HeroId[]>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; briefings: Briefings },
  ) {
    for (const site of world.plan.sites) this.#sites.add(site, site.entrance, SEEN_TILES);
    for (const table of [knownSitesIn(world.records), relicFindsIn(world.records)]) {
      table.watch((hero) => this.#stale.add(hero));
    }
    world.events.listen((event) => this.#hear(event));
  }

  joined(body: HeroBody): void {
    this.#look(body);
    this.#stale.add(body.hero);
  }

  tick(): void {
    for (const body of this.on.foreground.routine(this.world.time, LOOK_TICKS)) this.#look(body);
  }

  /** Call once the tick's events have been delivered. */
  settle(): void {
    const { world, on: { foreground, briefings } } = this;
    for (const [site, heroes] of this.#clearers) chronicleClearing(world, site, heroes);
    this.#clearers.clear();
    for (const hero of this.#stale) {
      const body = foreground.heroes.get(hero);
      if (!body) continue;
      const lore = { marks: this.#marksOf(hero), relics: relicsOf(world, hero) };
      briefings.confirm(body, { kind: "site_lore", lore });
    }
    this.#stale.clear();
  }

  #look(body: HeroBody): void {
    const { records, land } = this.world, here = land.outdoorsOf(body);
    for (const { id: site, entrance } of this.#sites.in(chunkPlaceOf(squareAt(here)))) {
      if (!isWithin(here, centreOf(entrance), SEEN_TILES * TILE)) continue;
      learnOf(records, { hero: body.hero, site, how: "seen" });
    }
  }

  #hear(event: WorldEvent): void {
    const { records, lore } = this.world;
    switch (event.kind) {
      case "site_cleared": {
        const { hero, site } = event;
        learnOf(records, { hero, site, how: "cleared" });
        if (isInPrivate(event.where)) return;
        sitePastsIn(records).edit(site).isQuiet = true;
        this.#clearers.set(site, [...this.#clearers.get(site) ?? [], hero]);
        return;
      }
      case "site_retaken":
        sitePastsIn(records).edit(event.site).isQuiet = false;
        return;
      case "hero_spent":
        if (usesOf(lore).get(event.item)?.isMap) this.#readMap(event);
    }
  }

  /** A map with nothing new on it is kept, to be sold or given away. */
  #readMap({ hero, item }: { hero: HeroId; item: string }): void {
    const { world, on: { foreground, briefings } } = this, body = foreground.heroes.get(hero);
    const shown = body && leadOnMap(world, body), [any] = world.plan.sites;
    if (!shown) addGoods(world.folk.heroes.edit(hero).stock, { good: item, count: 1 });
    const text = shown ?? (any && tidingOf(world, "blank", { site: any.id }));
    if (body && text) briefings.confirm(body, { kind: "tiding", text });
  }

  #marksOf(hero: HeroId): SiteMark[] {
    const { records, plan } = this.world;
    return (knownSitesIn(records).find(hero) ?? []).map(({ site, how }) => {
      const { kind, tier, rooms, entrance } = planOfSite(plan, site);
      const name = capitalised(sitePastsIn(records).get(site).name);
      const isSmall = rooms === SITE_ROOMS.fewest;
      return { site, name, kind, tier, isSmall, how, spot: centreOf(entrance) };
    });
  }
}
