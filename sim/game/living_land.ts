import {
  chunkKey,
  chunkPlaceOf,
  type Obstacles,
  type Square,
  squareAt,
  Terrain,
} from "../action/terrain.ts";
import {
  centreOf,
  distance,
  isWithin,
  OVERWORLD,
  type Point,
  type Records,
  type SettlementId,
  type Spot,
  type Table,
  TILE,
} from "../core/mod.ts";
import { cheapestFirst } from "../land/area.ts";
import { bearingsOf, type DangerMap, dangerMapOf } from "../land/danger.ts";
import {
  type BuildingPlan,
  CHUNK,
  type Chunk,
  type ChunkPlace,
  decodeChunk,
  encodeChunk,
  furnish,
  type Inscription,
  type LandPlan,
  makeChunk,
  Prop,
  type SettlementPlan,
} from "../land/mod.ts";
import type { RemainsPlan } from "../land/plan.ts";
import { digestOf } from "./digest.ts";
import { chunksAround } from "./foreground.ts";
import { Gazetteer, isInReach } from "./gazetteer.ts";
import { Plots } from "./homestead/plots.ts";
import type { PropChange } from "./messages.ts";
import { SiteLand } from "./sites/site_land.ts";

export const CHUNK_TABLE = "chunks";

/** A prop that was cleared, and will be back. */
interface Scar extends Square {
  prop: Prop;
  was: Prop;
  healsAt: number;
}

/** The server's land: each chunk stored when first needed, and the scars that players leave on it. */
export class LivingLand {
  readonly terrain = new Terrain((place) => this.#load(place));
  /** The same for those who roam, but ending where no player has been sent the land. */
  readonly openGround: Obstacles = {
    isSolid: (space, x, y) =>
      !this.isOpen(chunkPlaceOf({ space, x, y })) || this.terrain.isSolid(space, x, y),
  };
  readonly danger: DangerMap;
  readonly plots: Plots;
  readonly sites: SiteLand;
  readonly inscriptions = new Gazetteer<Inscription>();
  readonly settlements = new Gazetteer<SettlementPlan>();
  readonly #houses = new Gazetteer<BuildingPlan>();
  readonly remains = new Gazetteer<RemainsPlan>();
  readonly #plans = new Map<SettlementId, SettlementPlan>();
  readonly #chunks: Table<number, Uint8Array>;
  readonly #scars: Table<number, Scar[]>;
  readonly #addresses = new Map<number, string>();
  readonly #served = new Map<string, Uint8Array>();
  readonly #buildings = new Map<number, BuildingPlan>();
  readonly #unstored: Iterator<ChunkPlace>;

  constructor(records: Records, readonly plan: LandPlan) {
    this.danger = dangerMapOf(bearingsOf(plan));
    this.#chunks = records.table(CHUNK_TABLE);
    this.#scars = records.table("scars");
    this.plots = new Plots(records);
    this.sites = new SiteLand(records, plan, this.#chunks);
    for (const settlement of plan.settlements) {
      this.#plans.set(settlement.id, settlement);
      this.settlements.add(settlement, settlement.centre, settlement.radiusTiles);
    }
    for (const building of plan.settlements.flatMap(({ buildings }) => buildings)) {
      this.#buildings.set(building.id, building);
      for (const tile of [building.door, building.yard]) this.#houses.add(building, tile);
    }
    for (const each of plan.remains) this.remains.add(each, each.centre);
    for (const each of plan.inscriptions) this.inscriptions.add(each, each.tile);
    this.#unstored = this.#everyPlace().filter((place) => !this.#chunks.find(chunkKey(place)));
  }

  building(id: number): BuildingPlan {
    const building = this.#buildings.get(id);
    if (!building) throw new RangeError(`There is no building ${id}.`);
    return building;
  }

  settlement(id: SettlementId): SettlementPlan {
    const settlement = this.#plans.get(id);
    if (!settlement) throw new RangeError(`Settlement ${id} has no plan.`);
    return settlement;
  }

  /** At least the buildings whose door or yard is within reach. */
  housesAround(spot: Spot, reach: Point): readonly BuildingPlan[] {
    return this.#houses.around(spot, reach);
  }

  doorsNear(spot: Spot, reach: Point): BuildingPlan[] {
    return this.housesAround(spot, reach)
      .filter(({ door }) => isInReach(centreOf(door), spot, reach));
  }

  /** Beside the last spare bed. */
  bedsideOf(home: BuildingPlan): Spot {
    const { bedsides, doorway } = furnish(home);
    return centreOf(bedsides.at(-1) ?? doorway, home.id);
  }

  /** Shows the bed that they wake in to a player whose home this is. */
  ownBedIn(home: BuildingPlan): PropChange {
    return [...furnish(home).spareBed, Prop.ownBed];
  }

  /** Where those who are at home stand, the hearthside first. */
  standsIn(home: BuildingPlan): Spot[] {
    return furnish(home).stands.map((tile) => centreOf(tile, home.id));
  }

  /** Where a hero comes into a room, by its door or by waking in it. */
  waysIn(home: BuildingPlan): Spot[] {
    const [x, y] = furnish(home).doorway;
    return [this.bedsideOf(home), ...[0, 1, 2].map((steps) => centreOf([x, y - steps], home.id))];
  }

  /** The spot itself outdoors, and the doorstep for one indoors. */
  outdoorsOf(spot: Spot): Spot {
    if (spot.space === OVERWORLD) return spot;
    return centreOf(this.sites.siteOf(spot.space)?.entrance ?? this.building(spot.space).door);
  }

  /** The doorstep of one who is in a house. Anyone else, even in a site, is where they are. */
  doorstepOf(spot: Spot): Spot {
    return this.sites.siteOf(spot.space) ? spot : this.outdoorsOf(spot);
  }

  /** Where two have grown into each other, it is the one with the nearest door. */
  settlementAround(spot: Spot): SettlementPlan | undefined {
    const outdoors = this.outdoorsOf(spot);
    const around = this.settlements.in(chunkPlaceOf(squareAt(outdoors)))
      .filter(({ centre, radiusTiles }) =>
        isWithin(outdoors, centreOf(centre), radiusTiles * TILE)
      );
    if (around.length < 2) return around[0];
    const toNearestDoor = ({ buildings }: SettlementPlan): number =>
      buildings.reduce(
        (least, { door }) => Math.min(least, distance(outdoors, centreOf(door))),
        Infinity,
      );
    return cheapestFirst(around, toNearestDoor)[0];
  }

  /**
   * Whether a chunk has been opened in this run. A replay agrees on this, as it would not on
   * whether the chunk has been stored, which happens in spare time.
   */
  isOpen(place: ChunkPlace): boolean {
    return this.#addresses.has(chunkKey(place));
  }

  /** Names a chunk's bytes by their content, and makes them ready for `bytesAt`. */
  open(place: ChunkPlace): string {
    const known = this.#addresses.get(chunkKey(place));
    if (known) return known;
    const bytes = this.#bytesOf(place), address = digestOf(bytes);
    this.#addresses.set(chunkKey(place), address);
    this.#served.set(address, bytes);
    return address;
  }

  /** Makes every chunk as one that no player has been sent. Their bytes are still served. */
  close(): void {
    this.#addresses.clear();
  }

  bytesAt(address: string): Uint8Array | null {
    return this.#served.get(address) ?? null;
  }

  changesIn(place: ChunkPlace): PropChange[] {
    const scars = this.#scars.find(chunkKey(place)) ?? [];
    return [
      ...scars.map(({ x, y, prop }): PropChange => [x, y, prop]),
      ...this.plots.propsIn(place),
      ...this.sites.changesIn(place),
    ];
  }

  scar(square: Square, { prop, healsAt }: Pick<Scar, "prop" | "healsAt">): void {
    const key = chunkKey(chunkPlaceOf(square)), scars = this.#scars.find(key) ?? [];
    // A stump that is built over is still to be a tree again.
    const old = scars.find(({ x, y }) => x === square.x && y === square.y);
    const scar = old
      ? { ...old, prop }
      : { ...square, prop, was: this.terrain.propAt(square), healsAt };
    this.#scars.put(key, [...scars.filter((other) => other !== old), scar]);
    this.terrain.setProp(square, prop);
  }

  /** Puts back at once what a tile had before it was scarred. */
  unscar(square: Square): void {
    const key = chunkKey(chunkPlaceOf(square)), scars = this.#scars.find(key) ?? [];
    const scar = scars.find(({ x, y }) => x === square.x && y === square.y);
    if (!scar) return;
    this.#scars.put(key, scars.filter((other) => other !== scar));
    this.terrain.setProp(square, scar.was);
  }

  /** Grows back what is due in a chunk, off plots and where `isUnseen` allows. Says what changed. */
  heal(
    place: ChunkPlace,
    { time, isUnseen }: { time: number; isUnseen(spot: Spot): boolean },
  ): PropChange[] {
    const key = chunkKey(place), scars = this.#scars.find(key) ?? [];
    const healed = scars.filter((scar) =>
      scar.healsAt <= time && !this.plots.tends(scar) &&
      isUnseen(centreOf([scar.x, scar.y], scar.space))
    );
    if (healed.length === scars.length) this.#scars.delete(key);
    else if (healed.length > 0) this.#scars.put(key, scars.filter((s) => !healed.includes(s)));
    for (const scar of healed) this.terrain.setProp(scar, scar.was);
    return healed.map(({ x, y, was }) => [x, y, was]);
  }

  /** Stores one more chunk, so that a later generator can never move the ground. */
  storeNextChunk(): boolean {
    const { done, value: place } = this.#unstored.next();
    if (!done) this.#bytesOf(place);
    return !done || this.sites.storeNextLayout();
  }

  #bytesOf(place: ChunkPlace): Uint8Array {
    const stored = this.#chunks.find(chunkKey(place));
    if (stored) return stored;
    // A floor follows from its site's layout, which is what is stored.
    const floor = this.sites.chunkAt(place);
    if (floor) return encodeChunk(floor);
    const bytes = encodeChunk(makeChunk(this.plan, place));
    this.#chunks.put(chunkKey(place), bytes);
    return bytes;
  }

  #load(place: ChunkPlace): Chunk | undefined {
    const isBeyondRoom = place.space !== OVERWORLD && (place.x !== 0 || place.y !== 0);
    const chunk = this.sites.siteOf(place.space)
      ? this.sites.chunkAt(place)
      : !isBeyondRoom && decodeChunk(this.#bytesOf(place));
    if (!chunk) return undefined;
    this.terrain.add(chunk);
    for (const [x, y, prop] of this.changesIn(place)) {
      this.terrain.setProp({ space: place.space, x, y }, prop);
    }
    return chunk;
  }

  /** Settlements come first, since that is where anyone will arrive. */
  *#everyPlace(): Generator<ChunkPlace> {
    for (const { centre, radiusTiles } of this.plan.settlements) {
      yield* chunksAround(centreOf(centre), { x: radiusTiles * TILE, y: radiusTiles * TILE });
    }
    for (const space of this.#buildings.keys()) yield { space, x: 0, y: 0 };
    const side = Math.ceil(this.plan.size / CHUNK);
    for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) yield { space: OVERWORLD, x, y };
  }
}
