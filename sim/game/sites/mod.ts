import { isFree } from "../../action/hero.ts";
import { delvingOf } from "../../action/sites/words.ts";
import type { Leaving } from "../../core/deeds/sites.ts";
import {
  centreOf,
  isWithin,
  TICKS_PER_HOUR,
  TILE,
  type Tile,
  type WorldEvent,
} from "../../core/mod.ts";
import { floorOfSpace } from "../../land/mod.ts";
import { type DelveId, isPrivate, siteOfDelve } from "../../land/sites/site_plan.ts";
import type { HeroBody } from "../foreground.ts";
import { isHunted } from "../hunted.ts";
import type { Rules } from "../messages.ts";
import { wordsOnTablet } from "../tablets.ts";
import type { World } from "../world.ts";
import { replaceTools, returnKeys, workChest } from "./chests.ts";
import { holdingsIn, keyOfHolding } from "../../society/factions/holdings.ts";
import { Delve, type Parties } from "./delve.ts";
import { Garrison } from "./garrison.ts";
import { isAtHand } from "./handles.ts";
import { blast, workLock } from "./locks.ts";
import type { SiteRequest } from "./messages.ts";
import { delveFor, forgetDelve, signIn } from "./private_delves.ts";
import { lapse, workTrial } from "./puzzles.ts";
import { delverKey, delversIn, type SiteState, siteStatesIn, untouched } from "./state.ts";
import { drawTenants } from "./tenancy.ts";
import { isSameTile } from "./trials.ts";
import { isShutIn } from "./views.ts";
import { Visit } from "./visit.ts";

const MUSTER_TICKS = 5;

/** For the steps that a player has taken, and the server has yet to hear of. */
const GRACE = TILE / 2;

/** Dungeons, fortresses and temples in play. A site that nobody is in costs nothing. */
export class Sites {
  readonly #open = new Map<DelveId, { delve: Delve; garrison: Garrison }>();
  readonly #visits = new Map<HeroBody, Visit>();
  readonly #fallen = new WeakSet<HeroBody>();
  #hour = -1;

  constructor(private readonly world: World, private readonly on: Parties) {
    world.events.listen((event) => this.#hear(event));
    on.heroes.hasBlundered = (body) => !isFree(body) && isHunted(on, body);
    on.heroes.thresholdFor = ({ hero }, site) =>
      world.land.sites.thresholdOf(delveFor(world, { hero, site, party: on.partyOf(hero) }));
  }

  joined(body: HeroBody): void {
    const visit = this.#visits.get(body);
    if (visit) visit.greet();
    else this.follow(body);
  }

  /** Call whenever a hero may have passed into another space. */
  follow(body: HeroBody): void {
    const visit = this.#visits.get(body), id = floorOfSpace(body.space)?.delve;
    if (visit?.delve.id === id) return;
    if (visit) {
      const isAtDoor = isWithin(body, centreOf(visit.delve.plan.entrance), TILE);
      this.#leave(visit, this.#fallen.has(body) ? "fell" : isAtDoor ? "walked" : "gone");
    }
    if (id) this.#enter(body, id);
  }

  /** Call after each of a hero's ticks. */
  stepped(body: HeroBody, rules: Rules): void {
    if (this.#visits.size === 0 && !floorOfSpace(body.space)) return;
    this.follow(body);
    this.#visits.get(body)?.stepped(rules);
    if (body.act === "fallen") this.#fallen.add(body);
    else this.#fallen.delete(body);
  }

  tick(): void {
    const { time } = this.world, hour = Math.floor(time / TICKS_PER_HOUR);
    if (hour !== this.#hour) this.#changeHands();
    this.#hour = hour;
    for (const { delve, garrison } of this.#open.values()) {
      garrison.countTheDead();
      lapse(delve);
      if ((time + delve.plan.id) % MUSTER_TICKS === 0) garrison.muster();
    }
    for (const visit of this.#visits.values()) visit.brief();
  }

  answer(body: HeroBody, request: SiteRequest): void {
    const delve = this.#visits.get(body)?.delve;
    if (!delve || body.act === "fallen") return;
    if (request.to === "escape") {
      if (isShutIn(delve, body)) this.#putAtDoor(body, delve.id);
      return;
    }
    const tile: Tile = [request.x, request.y];
    if (!isAtHand(body, tile, GRACE)) return;
    [workTrial, workChest, readTablet, workLock].some((work) => work(delve, body, tile));
  }

  #hear(event: WorldEvent): void {
    const visit = "hero" in event &&
      this.#visits.values().find(({ body }) => body.hero === event.hero);
    if (!visit) return;
    const { body, delve } = visit;
    // What is in their pack decides whether they are shut in.
    if (event.kind === "hero_gathered" || event.kind === "hero_repacked") delve.changes++;
    if (event.kind === "hero_left") this.#leave(visit, "gone");
    if (event.kind !== "hero_blasted" || event.where?.space !== body.space) return;
    const delver = delve.editDelver(body);
    delver.bombs = Math.max(0, delver.bombs - 1);
    blast(delve, body, event.where);
  }

  #enter(body: HeroBody, id: DelveId): void {
    const { world } = this,
      site = siteOfDelve(id),
      plan = world.land.sites.plan(site),
      { hero } = body;
    if (isPrivate(id)) signIn(world, id, hero);
    const states = siteStatesIn(world.records), delvers = delversIn(world.records);
    if (!states.find(id)) {
      const tenants = drawTenants(world, plan, { finder: hero });
      states.put(id, untouched({ tenancy: 0, tenants, visitedAt: world.time }));
    }
    const { tenancy } = Object.assign(states.edit(id), { visitedAt: world.time });
    const before = delvers.find(delverKey(hero, id));
    if (before?.tenancy !== tenancy) {
      const seen = before?.seen ?? [];
      delvers.put(delverKey(hero, id), {
        seen,
        tenancy,
        looted: [],
        keys: [],
        bombs: 0,
        leftAt: 0,
      });
      // Its doors have been locked again since they logged out behind them.
      if (before || isPrivate(id)) this.#putAtDoor(body, id);
    }
    const { delve, garrison } = this.#open.getOrInsertComputed(id, () => {
      const delve = new Delve(world, id, this.on);
      return { delve, garrison: new Garrison(delve) };
    });
    replaceTools(delve, body);
    const visit = new Visit(body, delve, garrison);
    this.#visits.set(body, visit);
    world.events.emit({ kind: "site_entered", hero, site }, body);
    visit.greet();
    visit.announceTenants();
    // Their party has won it for them while they were away.
    if (isPrivate(id) && delve.state.clearedAt !== null && !before?.looted.length) {
      world.events.emit({ kind: "site_cleared", hero, site }, body);
    }
  }

  #leave({ body, delve, garrison }: Visit, how: Leaving): void {
    const { world } = this, site = delve.plan.id;
    returnKeys(delve, body);
    this.#visits.delete(body);
    delve.visitors.delete(body);
    delve.amend((state) => state.visitedAt = world.time);
    this.on.foreground.tell(body, { kind: "site", site: null });
    world.events.emit({ kind: "site_left", hero: body.hero, site, how }, body);
    if (this.#visits.values().some((visit) => visit.delve === delve)) return;
    lapse(delve);
    garrison.disband();
    this.#open.delete(delve.id);
  }

  #putAtDoor(body: HeroBody, id: DelveId): void {
    this.on.heroes.teleport(body, this.world.land.sites.thresholdOf(id));
    this.on.sights.look(body);
  }

  /** A cleared site that has stood empty gets new tenants, any other makes good its losses, and a private copy goes. */
  #changeHands(): void {
    const { world } = this, { vacancyTicks } = delvingOf(world.lore);
    for (const [id, state] of siteStatesIn(world.records).entries()) {
      if (world.time - state.visitedAt < vacancyTicks || this.#open.has(id)) continue;
      if (isPrivate(id)) forgetDelve(world, id);
      const isHeld = holdingsIn(world.records).find(keyOfHolding({ site: siteOfDelve(id) }));
      if (isPrivate(id) || isHeld || state.slain.length === 0) continue;
      const delve = new Delve(world, id, this.on);
      if (state.clearedAt === null) delve.amend((state) => state.slain = []);
      else this.#retake(delve, state);
    }
  }

  #retake(delve: Delve, { tenancy, tenants: after }: Readonly<SiteState>): void {
    const { world } = this, { id: site, entrance } = delve.plan;
    const tenants = drawTenants(world, delve.plan, { after });
    const next = untouched({ tenancy: tenancy + 1, tenants, visitedAt: world.time });
    delve.amend((state) => Object.assign(state, next));
    if (tenants) world.events.emit({ kind: "site_retaken", site, tenants }, centreOf(entrance));
  }
}

function readTablet(delve: Delve, body: HeroBody, tile: Tile): boolean {
  const { world, plan, layout: { tablets, graph } } = delve, floor = delve.floorOf(body);
  const index = tablets.findIndex((each) => each.floor === floor && isSameTile(each.tile, tile));
  if (index < 0) return false;
  const isByGoal = [graph.goal, graph.lair].includes(tablets[index]?.room ?? -1);
  const lines = wordsOnTablet(world, { site: plan.id, index, isByGoal })
    .map((text) => ({ speaker: null, text }));
  delve.on.talks.show(body, { spot: delve.spotOf({ floor, tile }), lines, carving: "memorial" });
  return true;
}
