import { squareAt } from "../../action/terrain.ts";
import {
  centreOf,
  type HeroId,
  isNight,
  type PersonId,
  type SettlementId,
  type SiteId,
  type Table,
  TICKS_PER_SECOND,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { anticOf, bitingBlightOn, isNewcomer } from "../../folk/blights.ts";
import { apart, around, cheapestFirst, tilesIn } from "../../land/area.ts";
import { Ground, Prop, type SettlementPlan } from "../../land/mod.ts";
import { isInPrivate } from "../../land/sites/site_plan.ts";
import { type LeakKind, leaksOf, type Ride, type Spread } from "../../story/leaks/declaration.ts";
import { afflict, befall, carriersIn, liveOutbreakOf, loose } from "../../story/leaks/outbreaks.ts";
import { hauntsIn } from "../../story/weird/placing.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Villagers } from "../villagers.ts";
import type { World } from "../world.ts";

const TOUCH_REACH = 1.5 * TILE;
const WATER_TILES = 3;
const WELLS: readonly Prop[] = [Prop.well, Prop.sweepWell, Prop.fountain, Prop.trough];
const WATERS: readonly Ground[] = [Ground.water, Ground.ford];

/** A broken seal lets a leak go to one of so many nearest settlements. */
const FLIGHTS = 3;

/** Of a hero's play after one leak has ridden out on them, in which no other does. */
const RESPITE_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** How a leak gets out of a site, and passes between heroes and settlements. */
export class Catching {
  /** Those who will take a leak with them when they leave the site that they are in. */
  readonly #marked: Table<HeroId, { site: SiteId; leak: string }>;
  /** How long each had played when a leak last rode out on them. */
  readonly #riddenAt: Table<HeroId, number>;

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; villagers: Villagers },
  ) {
    this.#marked = world.records.table("leak_marks");
    this.#riddenAt = world.records.table("leak_rides");
    world.events.listen((event) => this.#hear(event));
  }

  /** Call now and then for each hero. */
  look(body: HeroBody): void {
    const { world, on: { foreground, villagers } } = this, { hero } = body;
    const { site, isPrivate } = carriersIn(world.records).find(hero) ?? {};
    if (isPrivate) return;
    if (site && this.#spreadsBy(site, "touch")) {
      for (const other of foreground.heroesNear(body, TOUCH_REACH)) {
        afflict(world, { site, hero: other.hero, isOwn: false });
      }
    }
    const settlement = world.land.sites.siteOf(body.space)
      ? null
      : world.land.settlementAround(body)?.id;
    if (!settlement || !site && !bitingBlightOn(world, settlement)) return;
    const isCatching = (person: PersonId): boolean =>
      !!site || !!anticOf(world, { person: world.folk.people.get(person), settlement });
    if (villagers.near(body, TOUCH_REACH).some(({ person }) => isCatching(person))) {
      this.#pass(hero, settlement, "touch");
    }
    if (isNight(world.time)) this.#pass(hero, settlement, "dream");
    if (this.#isByWater(body)) this.#pass(hero, settlement, "water");
  }

  /** Has a hero carry a leak from a site, as if they had just come out with it. */
  ride(hero: HeroId, { kind, site }: { kind: LeakKind; site: SiteId }): boolean {
    return loose(this.world, { kind, site, hero }) &&
      afflict(this.world, { site, hero, isOwn: true });
  }

  #hear(event: WorldEvent): void {
    const { world } = this;
    switch (event.kind) {
      case "weird_stirred":
        if (event.stage === "shock" && event.site) this.#mark(event.hero, event.site, "player");
        return;
      case "last_chest_opened":
        return this.#mark(event.hero, event.site, "relic");
      case "site_cleared":
        return isInPrivate(event.where) ? undefined : this.#breakSeal(event);
      case "site_left": {
        const { site, leak = "" } = this.#marked.find(event.hero) ?? {},
          kind = leaksOf(world.lore).get(leak);
        if (site) this.#marked.delete(event.hero);
        // One who falls wakes in their own village, and could do nothing to spare it.
        if (kind && site === event.site && event.how !== "fell") {
          this.#rideOut(event.hero, { kind, site });
        }
        return;
      }
      case "hero_bought":
      case "hero_sold":
        return this.#pass(
          event.hero,
          world.folk.households.get(event.household).settlement,
          "trade",
        );
    }
  }

  #rideOut(hero: HeroId, leak: { kind: LeakKind; site: SiteId }): void {
    const { playedTicks } = this.world.folk.heroes.get(hero);
    const isRested = playedTicks >= (this.#riddenAt.find(hero) ?? -Infinity) + RESPITE_TICKS;
    if (isRested && this.ride(hero, leak)) this.#riddenAt.put(hero, playedTicks);
  }

  #leakOf(site: SiteId, ride: Ride): LeakKind | undefined {
    const { records, lore } = this.world, weird = hauntsIn(records).find(site);
    return leaksOf(lore).values().find((kind) => kind.weird === weird && kind.ride === ride);
  }

  #mark(hero: HeroId, site: SiteId, ride: Ride): void {
    const { foreground } = this.on, space = foreground.heroes.get(hero)?.space ?? 0;
    const leak = this.world.land.sites.siteOf(space)?.id === site && this.#leakOf(site, ride)?.id;
    if (leak && !isInPrivate({ space })) this.#marked.put(hero, { site, leak });
  }

  #breakSeal({ hero, site }: { hero: HeroId; site: SiteId }): void {
    const { world } = this,
      kind = this.#leakOf(site, "seal"),
      { entrance } = world.land.sites.plan(site);
    if (!kind || !loose(world, { kind, site, hero })) return;
    if (liveOutbreakOf(world, site)?.outbreak.reached.length) return;
    cheapestFirst(world.plan.settlements, ({ centre }) => apart(centre, entrance)).slice(0, FLIGHTS)
      .some((settlement) =>
        !this.#isSpared(settlement, hero) && befall(world, site, settlement.id)
      );
  }

  #spreadsBy(site: SiteId, way: Spread): boolean {
    return liveOutbreakOf(this.world, site)?.kind.spreads.includes(way) ?? false;
  }

  /** Whichever of the two has a leak that spreads this way gives it to the other. */
  #pass(hero: HeroId, settlement: SettlementId, way: Spread): void {
    const { world } = this,
      { site: carried, isPrivate } = carriersIn(world.records).find(hero) ?? {};
    if (isPrivate) return;
    const site = carried ?? bitingBlightOn(world, settlement)?.site;
    if (!site || !this.#spreadsBy(site, way)) return;
    if (!carried) afflict(world, { site, hero, isOwn: false });
    else if (!this.#isSpared(world.land.settlement(settlement), hero)) {
      befall(world, site, settlement);
    }
  }

  /** While a newcomer is there, only a newcomer's own leak comes to a settlement. */
  #isSpared({ centre, radiusTiles }: SettlementPlan, bringer: HeroId): boolean {
    const isNew = (hero: HeroId): boolean => isNewcomer(this.world.folk.heroes.get(hero));
    return !isNew(bringer) &&
      this.on.foreground.heroesNear(centreOf(centre), radiusTiles * TILE).some(({ hero }) =>
        isNew(hero)
      );
  }

  #isByWater(body: HeroBody): boolean {
    const { terrain } = this.world.land, { space, x, y } = squareAt(body);
    return tilesIn(around([x, y], WATER_TILES)).some(([x, y]) =>
      WELLS.includes(terrain.propAt({ space, x, y })) ||
      WATERS.includes(terrain.groundAt({ space, x, y }))
    );
  }
}
