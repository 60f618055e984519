import { FALLEN_TICKS, restingHero } from "../action/hero.ts";
import { reckon } from "../action/things/reckoning.ts";
import { AFOOT } from "../action/tools/tool_state.ts";
import { footingOf } from "../action/tools/transit.ts";
import { squareAt } from "../action/terrain.ts";
import { fitsAt } from "../action/movement.ts";
import { openSpotNear } from "../action/paths.ts";
import {
  centreOf,
  type HeroId,
  isWithin,
  OVERWORLD,
  type SiteId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../core/mod.ts";
import { type Look, packLook } from "../folk/look.ts";
import type { Hero } from "../folk/people.ts";
import { Ground, portalAt } from "../land/mod.ts";
import { floorOfSpace } from "../land/sites/site_plan.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { Foresight } from "./foresight.ts";
import type { World } from "./world.ts";

/** A body outlasts its link, so that pulling the plug is no way out of a fight. */
const LINGER_TICKS = 10 * TICKS_PER_SECOND;

export function heroLookOf(world: World, { id, features }: Readonly<Hero>): Look {
  return { ...features, build: "adult", outfit: "adventurer", style: world.homeOf(id).style };
}

/** How heroes come into the world, pass through doors, wake at home and leave. */
export class Heroes {
  /** Whether a door is shut to a hero. Whatever shuts it tells them why. */
  isBarred: (body: HeroBody, building: number) => boolean = () => false;

  /** Whether a hero is at a site's door by the chance of a fight, and did not mean to go in. */
  hasBlundered: (body: HeroBody) => boolean = () => false;

  /** Where a hero stands who has come in at a site's door. */
  thresholdFor = (_: HeroBody, site: SiteId): Spot => this.world.land.sites.thresholdOf(site);

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  /** The hero's body: the one that still lingers, or a new one where they last stood. */
  bodyOf(hero: Readonly<Hero>): HeroBody {
    const lingering = this.foreground.heroes.get(hero.id);
    // Its time starts again, or it could leave between the new link's handshake and its hello.
    if (lingering) return Object.assign(lingering, { lingerTicks: 0 });
    const { events } = this.world, { health, stamina } = this.#measuresOf(hero.id);
    const isUp = hero.health > 0;
    const body: HeroBody = this.foreground.add({
      ...restingHero(isUp ? this.#clearOf(hero.spot) : this.#bedsideOf(hero.id), {
        health: isUp ? Math.min(hero.health, health) : health,
        stamina,
      }),
      type: "hero" as const,
      name: hero.name,
      look: packLook(heroLookOf(this.world, hero)),
      gear: 0,
      hero: hero.id,
      player: null,
      lingerTicks: 0,
      foresight: new Foresight(),
      threats: [],
    });
    this.foreground.seat(body);
    events.emit({ kind: "hero_arrived", hero: hero.id }, body);
    return body;
  }

  /** What follows from where a tick has left a hero. */
  afterStep(body: HeroBody): void {
    const { land, events } = this.world;
    if (body.act === "fallen") {
      if (body.actTick < FALLEN_TICKS) return;
      Object.assign(body, restingHero(this.#bedsideOf(body.hero), this.#measuresOf(body.hero)));
      this.teleport(body, body);
    } else if (
      body.transit === "none" && land.terrain.groundAt(squareAt(body)) === Ground.doorway
    ) {
      const tile = [tileOf(body.x), tileOf(body.y)] as const;
      const portal = portalAt(land.plan, { space: body.space, tile });
      const beyond = portal ? centreOf(portal.tile, portal.space) : land.sites.portalUnder(body);
      if (!beyond) return;
      if (portal && portal.space !== OVERWORLD && this.isBarred(body, portal.space)) {
        return this.teleport(body, land.outdoorsOf(beyond));
      }
      const site = body.space === OVERWORLD && floorOfSpace(beyond.space)?.site;
      if (site && this.hasBlundered(body)) return this.teleport(body, land.outdoorsOf(beyond));
      this.teleport(body, site ? this.thresholdFor(body, site) : beyond);
      events.emit({ kind: "hero_entered", hero: body.hero }, body);
    }
  }

  teleport(body: HeroBody, { space, x, y }: Spot): void {
    Object.assign(body, { space, x, y, threats: [], ...AFOOT });
    this.foreground.net.teleported(body);
  }

  heal(body: HeroBody, health: number): void {
    if (body.act === "fallen") return;
    body.health = Math.min(
      this.#measuresOf(body.hero).health,
      body.health + Math.max(0, Math.round(health)),
    );
  }

  /** Writes each body into its record, and lets those go that have lingered long enough. */
  tick(): void {
    const { heroes } = this.world.folk;
    for (const body of this.foreground.heroes.values()) {
      const hero = heroes.drift(body.hero);
      const isWalk = hero.health === body.health && isWithin(hero.spot, body, TILE);
      if (!isWalk) heroes.edit(body.hero);
      hero.spot = footingOf(body);
      hero.health = body.health;
      if (body.player) hero.playedTicks++;
      body.lingerTicks = body.player ? 0 : body.lingerTicks + 1;
      if (body.lingerTicks >= LINGER_TICKS) this.release(body);
    }
  }

  release(body: HeroBody): void {
    this.foreground.unseat(body);
    this.world.events.emit({ kind: "hero_left", hero: body.hero }, body);
  }

  #measuresOf(hero: HeroId): { health: number; stamina: number } {
    const { lore, folk } = this.world;
    const { maxHealth, maxStamina } = reckon(catalogueOf(lore), folk.heroes.get(hero).kit);
    return { health: maxHealth, stamina: maxStamina };
  }

  #bedsideOf(hero: HeroId): Spot {
    const { land } = this.world;
    return land.plots.bedsideOf(hero, land.terrain) ?? land.bedsideOf(this.world.homeOf(hero));
  }

  /** A tree or a wall may have come to stand on the spot while its hero was away. */
  #clearOf(spot: Spot): Spot {
    const { terrain } = this.world.land;
    return fitsAt(spot, terrain) ? spot : openSpotNear(spot, terrain) ?? spot;
  }
}
