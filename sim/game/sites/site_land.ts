import { decode, encode } from "cborg/extended";
import { deflateSync, inflateSync } from "fflate";
import { chunkKey, chunkPlaceOf, type Square, squareAt } from "../../action/terrain.ts";
import {
  centreOf,
  type HeroId,
  OVERWORLD,
  type Point,
  type Records,
  type SiteId,
  type Spot,
  type Table,
  type Tile,
} from "../../core/mod.ts";
import { contains } from "../../land/area.ts";
import {
  CHUNK,
  type Chunk,
  type ChunkPlace,
  floorOfSpace,
  type LandPlan,
  type Prop,
  type SitePlan,
  spaceOfFloor,
} from "../../land/mod.ts";
import type { RoomLayout, SiteLayout } from "../../land/sites/layout.ts";
import { floorChunk, layOut } from "../../land/sites/mod.ts";
import { type DelveId, siteOfDelve } from "../../land/sites/site_plan.ts";
import { chunksAround } from "../foreground.ts";
import { Gazetteer, isInReach } from "../gazetteer.ts";
import type { PropChange } from "../messages.ts";
import { chestsFor, type Dressing, dressingOf } from "./dressing.ts";
import { type Delver, delverKey, delversIn, type SiteState, siteStatesIn } from "./state.ts";

/** A doorway that leads to another space, and the open tile that it leads to. */
export interface Portal {
  at: Spot;
  to: Spot;
}

function changesAmong(squares: (Square & { prop: Prop })[], place: ChunkPlace): PropChange[] {
  return squares.filter((square) => chunkKey(chunkPlaceOf(square)) === chunkKey(place))
    .map(({ x, y, prop }) => [x, y, prop]);
}

/** The floors of the land's sites, and what has been changed on them. */
export class SiteLand {
  readonly #plans: Map<SiteId, SitePlan>;
  readonly #entrances = new Gazetteer<SitePlan>();
  readonly #states: Table<DelveId, SiteState>;
  readonly #delvers: Table<string, Delver>;
  readonly #layouts = new Map<SiteId, SiteLayout>();
  readonly #dressings = new Map<DelveId, Dressing>();

  /** A layout is land as it was made, so it is kept among the chunks: under its site's id, negated. */
  constructor(
    records: Records,
    plan: LandPlan,
    private readonly stored: Table<number, Uint8Array>,
  ) {
    this.#plans = new Map(plan.sites.map((site) => [site.id, site]));
    for (const site of plan.sites) this.#entrances.add(site, site.entrance, 1);
    this.#states = siteStatesIn(records);
    this.#delvers = delversIn(records);
  }

  plan(id: SiteId): SitePlan {
    const plan = this.#plans.get(id);
    if (!plan) throw new RangeError(`There is no site ${id}.`);
    return plan;
  }

  /** The site of which a space is a floor. */
  siteOf(space: number): SitePlan | null {
    const at = floorOfSpace(space);
    return at && this.plan(at.site);
  }

  /** Undefined until somebody has gone in. */
  stateOf(id: DelveId): Readonly<SiteState> | undefined {
    return this.#states.find(id);
  }

  layout(id: SiteId): SiteLayout {
    const layout = this.#layouts.get(id) ?? decode(inflateSync(this.#bytesOf(id))) as SiteLayout;
    this.#layouts.set(id, layout);
    return layout;
  }

  /** Stores one more layout, so that a later generator can never move its walls. */
  storeNextLayout(): boolean {
    const id = this.#plans.keys().find((each) => !this.stored.find(-each));
    if (id !== undefined) this.#bytesOf(id);
    return id !== undefined;
  }

  /** Undefined beyond the floor's edges. */
  chunkAt(place: ChunkPlace): Chunk | undefined {
    const site = this.siteOf(place.space);
    return site && this.#isOnFloor(place)
      ? floorChunk(site, this.layout(site.id), place)
      : undefined;
  }

  /** The chunks of a floor that lie around a spot on it. */
  placesAround(spot: Spot, reach: Point): ChunkPlace[] {
    if (!floorOfSpace(spot.space)) return [];
    return chunksAround(spot, reach).filter((place) => this.#isOnFloor(place));
  }

  /** Null in a passage, and outside any site. */
  roomAt(spot: Spot): RoomLayout | null {
    const at = floorOfSpace(spot.space), { x, y } = squareAt(spot);
    const rooms = at ? this.layout(at.site).rooms : [];
    return rooms.find(({ floor, area }) => floor === at?.floor && contains(area, x, y)) ?? null;
  }

  /** Where one who comes in by the door stands. */
  thresholdOf(id: DelveId): Spot {
    return centreOf(this.layout(siteOfDelve(id)).wayOut.inside, spaceOfFloor(id, 0));
  }

  /** Where the doorway under a spot leads, if it is a site's. */
  portalUnder(spot: Spot): Spot | undefined {
    const { x, y } = squareAt(spot);
    return this.portalsNear(centreOf([x, y], spot.space), { x: 1, y: 1 })[0]?.to;
  }

  /** The doorway that leads towards daylight from a floor. */
  wayOutOf({ delve, floor }: { delve: DelveId; floor: number }): Spot {
    const { wayOut, stairs } = this.layout(siteOfDelve(delve));
    const stair = stairs.find((each) => each.floor === floor && each.to.floor < floor);
    return centreOf(stair?.tile ?? wayOut.doorway, spaceOfFloor(delve, floor));
  }

  /** The sites' doors, stairs and holes that are within reach of a spot in any space. */
  portalsNear(spot: Spot, reach: Point): Portal[] {
    const isNear = (at: Spot): boolean => at.space === spot.space && isInReach(at, spot, reach);
    if (spot.space === OVERWORLD) {
      return this.#entrances.around(spot, reach).flatMap(({ id, entrance: [x, y] }) => {
        const at = centreOf([x, y - 1]);
        return isNear(at) ? [{ at, to: this.thresholdOf(id) }] : [];
      });
    }
    const inside = floorOfSpace(spot.space);
    if (!inside) return [];
    const site = this.plan(inside.site), { wayOut, stairs } = this.layout(site.id);
    const on = ({ floor, tile }: { floor: number; tile: Tile }): Spot =>
      centreOf(tile, spaceOfFloor(inside.delve, floor));
    return [
      { at: on({ floor: 0, tile: wayOut.doorway }), to: centreOf(site.entrance) },
      ...stairs.map((stair) => ({ at: on(stair), to: on(stair.to) })),
    ].filter(({ at }) => isNear(at));
  }

  changesIn(place: ChunkPlace): PropChange[] {
    const delve = floorOfSpace(place.space)?.delve;
    return delve ? changesAmong([...this.#dressingOf(delve).values()], place) : [];
  }

  /** The chests in a chunk, as one hero sees them. */
  chestsIn(place: ChunkPlace, hero: HeroId): PropChange[] {
    const delve = floorOfSpace(place.space)?.delve;
    return delve ? changesAmong(this.chestsOf(delve, hero), place) : [];
  }

  chestsOf(id: DelveId, hero: HeroId): (Square & { prop: Prop })[] {
    const delver = this.#delvers.find(delverKey(hero, id));
    return chestsFor(id, this.layout(siteOfDelve(id)), { state: this.stateOf(id), delver });
  }

  /** Changes a site's state, and says which props that changes. */
  amend(id: DelveId, change: (state: SiteState) => void): (Square & { prop: Prop })[] {
    const before = this.#dressingOf(id), { floors } = this.layout(siteOfDelve(id));
    change(this.#states.edit(id));
    this.#dressings.delete(id);
    const after = this.#dressingOf(id);
    const laidOn = ({ space, x, y }: Square): Prop => {
      const tiles = floors[floorOfSpace(space)?.floor ?? 0];
      return tiles?.prop[y * tiles.width + x] as Prop;
    };
    return [...new Map([...before, ...after])].flatMap(([key, square]) => {
      const prop = after.get(key)?.prop ?? laidOn(square);
      return prop === (before.get(key)?.prop ?? laidOn(square)) ? [] : [{ ...square, prop }];
    });
  }

  /** Undoes all that was ever done there. Nobody may hold its chunks. */
  forget(id: DelveId): void {
    this.#states.delete(id);
    this.#dressings.delete(id);
  }

  #dressingOf(id: DelveId): Dressing {
    const state = this.#states.find(id);
    const dressing = this.#dressings.get(id) ??
      (state ? dressingOf(id, this.layout(siteOfDelve(id)), state) : new Map());
    this.#dressings.set(id, dressing);
    return dressing;
  }

  #isOnFloor({ space, x, y }: ChunkPlace): boolean {
    const at = floorOfSpace(space), tiles = at && this.layout(at.site).floors[at.floor];
    return !!tiles && x >= 0 && y >= 0 && x * CHUNK < tiles.width && y * CHUNK < tiles.height;
  }

  #bytesOf(id: SiteId): Uint8Array {
    const stored = this.stored.find(-id);
    if (stored) return stored;
    const bytes = deflateSync(encode(layOut(this.plan(id))), { level: 4, mem: 2 });
    this.stored.put(-id, bytes);
    return bytes;
  }
}
