import type { Square } from "../../action/terrain.ts";
import { fitsAt } from "../../action/movement.ts";
import { openSpotNear } from "../../action/paths.ts";
import { centreOf, type HeroId, type Point, type Spot, TILE, type Tile } from "../../core/mod.ts";
import { floorOfSpace, type Prop, type SitePlan, spaceOfFloor } from "../../land/mod.ts";
import type { Token } from "../../land/sites/graph.ts";
import type { Gate, SiteLayout } from "../../land/sites/layout.ts";
import { type DelveId, siteOfDelve } from "../../land/sites/site_plan.ts";
import type { Briefings } from "../briefings.ts";
import type { Fights } from "../fights.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import type { Loot } from "../loot.ts";
import type { News } from "../messages.ts";
import type { Sights } from "../sights.ts";
import type { Talks } from "../talks.ts";
import { tellTiding } from "../tidings.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Cue } from "./messages.ts";
import { type Delver, delverKey, delversIn, type SiteState, siteStatesIn } from "./state.ts";

/** The systems that a site works through. */
export interface Parties {
  foreground: Foreground;
  sights: Sights;
  heroes: Heroes;
  wilds: Wilds;
  fights: Fights;
  loot: Loot;
  talks: Talks;
  briefings: Briefings;
  /** Empty for one who has none. */
  partyOf(hero: HeroId): readonly HeroId[];
}

/** A gate that opens further off than this is not seen to, so the player is told. */
const SEEN_REACH = 11 * TILE;

const OPENING_CUES: Partial<Record<Gate["kind"], Cue>> = {
  portcullis: "gate",
  cracked: "crumbled",
  thicket: "burnt",
  flooded: "water",
  channel: "water",
};

/** A site while somebody is in it. Every change to it goes through here, and so is seen by all. */
export class Delve {
  readonly plan: SitePlan;
  readonly layout: SiteLayout;
  /** Each hero inside, and the room that they are in or have last come out of. */
  readonly visitors = new Map<HeroBody, number>();
  /** Counts changes, so that whoever shows the site knows when to look again. */
  changes = 0;

  constructor(readonly world: World, readonly id: DelveId, readonly on: Parties) {
    this.plan = world.land.sites.plan(siteOfDelve(id));
    this.layout = world.land.sites.layout(this.plan.id);
  }

  get state(): Readonly<SiteState> {
    return siteStatesIn(this.world.records).get(this.id);
  }

  delver({ hero }: HeroBody): Readonly<Delver> {
    return delversIn(this.world.records).get(delverKey(hero, this.id));
  }

  editDelver({ hero }: HeroBody): Delver {
    this.changes++;
    return delversIn(this.world.records).edit(delverKey(hero, this.id));
  }

  spotOf({ floor, tile }: { floor: number; tile: Tile }): Spot {
    return centreOf(tile, spaceOfFloor(this.id, floor));
  }

  floorOf({ space }: Spot): number {
    return floorOfSpace(space)?.floor ?? 0;
  }

  /** What an event in the site says of where it happened. */
  about(body: HeroBody): { hero: HeroBody["hero"]; site: SitePlan["id"]; room: number } {
    const room = this.visitors.get(body) ?? this.layout.graph.entrance;
    return { hero: body.hero, site: this.plan.id, room };
  }

  amend(change: (state: SiteState) => void): void {
    const { land } = this.world, changed = land.sites.amend(this.id, change);
    this.changes++;
    for (const square of changed) {
      land.terrain.setProp(square, square.prop);
      this.on.sights.announce(square, newsOf(square));
    }
    for (const square of changed) this.#makeRoom(square);
  }

  showChests(body: HeroBody): void {
    for (const chest of this.world.land.sites.chestsOf(this.id, body.hero)) {
      this.on.foreground.tell(body, newsOf(chest));
    }
  }

  cue(cue: Cue, at: Spot, from?: Point): void {
    for (const body of this.visitors.keys()) {
      if (body.space !== at.space) continue;
      this.on.foreground.tell(body, { kind: "site_cue", cue, at, ...from && { from } });
    }
  }

  refuse(body: HeroBody, why: string): void {
    const at = { space: body.space, x: body.x, y: body.y };
    this.on.foreground.tell(body, { kind: "site_cue", cue: "refused", at });
    tellTiding(this.on.foreground, body, why);
  }

  /** Makes a change to the site itself, which opens every door that waited for it. */
  give(token: Token, by: HeroBody | undefined): void {
    if (this.state.given.includes(token)) return;
    this.amend(({ given }) => void given.push(token));
    for (const gate of this.layout.gates) if (gate.needs === token) this.open(gate, by);
  }

  open(gate: Gate, by: HeroBody | undefined): void {
    if (this.state.opened.includes(gate.door)) return;
    this.amend(({ opened }) => void opened.push(gate.door));
    const at = this.spotOf({ floor: gate.floor, tile: gate.changes[0]?.tile ?? gate.sides[0] });
    const cue = OPENING_CUES[gate.kind] ?? "unlocked";
    this.cue(cue, at);
    if (!by) return;
    const isSeen = at.space === by.space && Math.abs(at.x - by.x) < SEEN_REACH &&
      Math.abs(at.y - by.y) < SEEN_REACH / 2;
    if (!isSeen) {
      const text = cue === "water" ? "Somewhere, water is on the move." : "Somewhere, a way opens.";
      tellTiding(this.on.foreground, by, text);
    }
    const lock = gate.needs ?? gate.kind;
    this.world.events.emit({ kind: "lock_opened", ...this.about(by), lock }, at);
  }

  /** Whoever stands where something has become solid is put beside it. */
  #makeRoom({ space, x, y }: Square): void {
    const { terrain } = this.world.land, { foreground, wilds, heroes } = this.on;
    if (!terrain.isSolid(space, x, y)) return;
    const spot = centreOf([x, y], space);
    for (const body of foreground.heroesNear(spot, 2 * TILE)) {
      if (!fitsAt(body, terrain)) heroes.teleport(body, openSpotNear(body, terrain) ?? body);
    }
    for (const body of wilds.creaturesNear(spot, 2 * TILE)) {
      if (fitsAt(body, terrain)) continue;
      foreground.net.teleported(Object.assign(body, openSpotNear(body, terrain)));
    }
  }
}

function newsOf({ space, x, y, prop }: Square & { prop: Prop }): News {
  return { kind: "prop", space, change: [x, y, prop], by: null };
}
