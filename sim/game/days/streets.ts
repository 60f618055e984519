import { centreOf, facingTowards, OVERWORLD, type Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst } from "../../land/area.ts";
import {
  type BuildingPlan,
  Ground,
  isSolid,
  isWay,
  type LandPlan,
  Prop,
  type SettlementPlan,
} from "../../land/mod.ts";
import { countBelow } from "../townscape.ts";
import { type Place, serving, standing } from "./places.ts";
import { TOIL, Ways } from "./ways.ts";

/** Fields lie a little beyond the last door. */
const OUTSKIRTS_TILES = 12;
/** How many places in the fields the hands of one farm choose among. */
const FIELD_PLACES = 24;
const NEAR_HAUNTS = 3;
const WELLS: readonly Prop[] = [Prop.well, Prop.sweepWell, Prop.fountain];

const keyOf = (x: number, y: number): number => y * 0x10000 + x;

/** The open air of a settlement, as those who live there know it. */
export class Streets {
  readonly ways: Ways;
  readonly haunts: readonly Tile[];
  /** The tile before each stall, and before each well. */
  readonly stalls: readonly Tile[];
  readonly wells: readonly Tile[];
  readonly #soil: readonly Tile[];
  readonly #solid = new Set<number>();
  readonly #doorsteps = new Set<number>();
  readonly #pitches = new Set<number>();
  readonly #nearby = new Map<BuildingPlan, { fields: Tile[]; haunts: Tile[] }>();

  constructor(town: SettlementPlan, { works, size }: LandPlan) {
    const area = around(town.centre, town.radiusTiles + OUTSKIRTS_TILES);
    const toil = new Uint8Array(area.width * area.height);
    const soil: Tile[] = [], stalls: Tile[] = [], wells: Tile[] = [];
    for (let y = Math.max(0, area.y); y < area.y + area.height; y++) {
      const end = y * size + Math.min(size, area.x + area.width);
      let n = countBelow(works.tiles, y * size + Math.max(0, area.x));
      for (; (works.tiles[n] ?? end) < end; n++) {
        const x = (works.tiles[n] ?? 0) % size;
        const ground = works.ground[n] as Ground, prop = works.prop[n] as Prop;
        if (prop === Prop.stall) {
          stalls.push([x + 1, y + 1]);
          this.#pitches.add(keyOf(x + 1, y - 1));
        } else if (WELLS.includes(prop)) wells.push([x, y + 1]);
        if (isSolid(ground, prop) || ground === Ground.doorway) this.#solid.add(keyOf(x, y));
        else {toil[(y - area.y) * area.width + x - area.x] = isWay(ground)
            ? TOIL.street
            : TOIL.rough;}
        // Field hands work apart, each with room to swing a hoe.
        if (ground === Ground.soil && (x + y) % 3 === 0) soil.push([x, y]);
      }
    }
    const ways = this.ways = new Ways(area, { toil, hub: town.centre });
    const open = (tiles: Tile[]): Tile[] => tiles.filter((tile) => ways.has(tile));
    const orSquare = (tiles: Tile[]): Tile[] => tiles.length > 0 ? tiles : [town.centre];
    this.haunts = orSquare(open(town.haunts));
    this.stalls = orSquare(open(stalls));
    this.wells = orSquare(open(wells));
    this.#soil = open(soil);
    for (const { door: [x, y] } of town.buildings) {
      this.#doorsteps.add(keyOf(x, y)).add(keyOf(x, y + 1));
    }
  }

  /** The tilled ground and the haunts that are nearest to a door. */
  near(building: BuildingPlan): { fields: Tile[]; haunts: Tile[] } {
    const nearest = (tiles: readonly Tile[], count: number): Tile[] =>
      cheapestFirst(tiles, (tile) => apart(tile, building.door)).slice(0, count);
    const near = this.#nearby.get(building) ??
      { fields: nearest(this.#soil, FIELD_PLACES), haunts: nearest(this.haunts, NEAR_HAUNTS) };
    this.#nearby.set(building, near);
    return near;
  }

  hasStall({ yard }: BuildingPlan): boolean {
    return this.#pitches.has(keyOf(...yard));
  }

  /** Behind the stall, or turned to the block, anvil or loom. */
  yardOf(building: BuildingPlan): Place {
    const { yard } = building, [x, y] = yard;
    if (this.hasStall(building)) return serving(yard, OVERWORLD);
    // The tool stands on the side that is away from the house.
    const isEast = x > building.door[0],
      isAtTool = this.#solid.has(keyOf(x + (isEast ? 1 : -1), y));
    return standing(yard, OVERWORLD, !isAtTool ? "south" : isEast ? "east" : "west");
  }

  /** Not in anyone's door, nor hidden behind a roof, a wall or a tree. */
  isFitToStandOn([x, y]: Tile): boolean {
    return !this.#doorsteps.has(keyOf(x, y)) && !this.#pitches.has(keyOf(x, y)) &&
      !this.#solid.has(keyOf(x, y + 1)) && !this.#solid.has(keyOf(x, y + 2));
  }

  /** Places around a tile and turned to it, the nearest first but for the first `skipped`. */
  *gathering(tile: Tile, skipped = 0): Generator<Place> {
    const tiles = this.ways.around(tile);
    for (let n = 0; n < tiles.length; n++) {
      const each = tiles[(n + skipped) % tiles.length] ?? tile;
      if (!this.isFitToStandOn(each)) continue;
      yield standing(each, OVERWORLD, facingTowards(centreOf(each), centreOf(tile)));
    }
  }
}

const known = new WeakMap<SettlementPlan, Streets>();

export function streetsOf(town: SettlementPlan, plan: LandPlan): Streets {
  const streets = known.get(town) ?? new Streets(town, plan);
  known.set(town, streets);
  return streets;
}
