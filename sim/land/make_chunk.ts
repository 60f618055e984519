import { OVERWORLD, type Tile } from "../core/mod.ts";
import { apart, type Area, cheapestFirst, grown } from "./area.ts";
import { APRON, CHUNK, type Chunk, type ChunkPlace } from "./chunk.ts";
import { Patch } from "./patch.ts";
import type { Building, BuildingPlan, LandPlan } from "./plan.ts";
import { furnish } from "./rooms/mod.ts";
import { Prop } from "./tiles.ts";
import { Claim, type Country } from "./wild/country.ts";
import { Footpaths } from "./wild/footpaths.ts";
import { raiseLandmarks, withSetPieces } from "./wild/landmarks.ts";
import { growPlants, PLANT_REACH_TILES } from "./wild/plants.ts";
import { shapeGround } from "./wild/terrain.ts";
import { clearTrails } from "./wild/trails.ts";
import { eachWithin } from "./wild/waters.ts";

/** Pure: chunks may be made in any order. Beyond the edge there is sea, or void indoors. */
export function makeChunk(plan: LandPlan, { space, x, y }: ChunkPlace): Chunk {
  if (![space, x, y].every(Number.isInteger)) {
    throw new RangeError(`A chunk's place is three whole numbers, not ${space}, ${x}, ${y}.`);
  }
  const own = areaOf({ space, x, y }), area = grown(own, APRON);
  const { patch, room } = space === OVERWORLD
    ? { patch: outdoors(plan, area), room: null }
    : indoors(directoryOf(plan).byId.get(space), area);
  const buildings = space === OVERWORLD ? buildingsAt(plan, [own.x, own.y]).map(outsideOf) : [];
  const { ground, prop, level, biome } = patch;
  const chunk = { space, x, y, ground, prop, level, biome, buildings, room };
  const middle: Tile = [own.x + CHUNK / 2, own.y + CHUNK / 2];
  const [seller] = prop.includes(Prop.stall)
    ? cheapestFirst(plan.settlements, ({ centre }) => apart(centre, middle))
    : [];
  return seller ? { ...chunk, market: seller.market } : chunk;
}

/** Where a doorway leads: always an open tile that is no doorway. Null for any other tile. */
export function portalAt(
  plan: LandPlan,
  { space, tile: [x, y] }: { space: number; tile: Tile },
): { space: number; tile: Tile } | null {
  const building = space === OVERWORLD
    ? buildingsAt(plan, [x, y + 1]).find(({ door }) => door[0] === x && door[1] === y + 1)
    : directoryOf(plan).byId.get(space);
  if (building === undefined) return null;
  const [doorX, doorY] = furnish(building).doorway;
  if (space === OVERWORLD) return { space: building.id, tile: [doorX, doorY - 1] };
  return x === doorX && y === doorY ? { space: OVERWORLD, tile: building.door } : null;
}

export function areaOf({ x, y }: ChunkPlace): Area {
  return { x: x * CHUNK, y: y * CHUNK, width: CHUNK, height: CHUNK };
}

interface Directory {
  byId: Map<number, BuildingPlan>;
  /** By the chunk that its door is in. */
  byChunk: Map<string, BuildingPlan[]>;
}

const directories = new WeakMap<LandPlan, Directory>();

function directoryOf(plan: LandPlan): Directory {
  let directory = directories.get(plan);
  if (directory === undefined) {
    const buildings = plan.settlements.flatMap(({ buildings }) => buildings);
    directory = {
      byId: new Map(buildings.map((building) => [building.id, building])),
      byChunk: Map.groupBy(buildings, ({ door }) => chunkKeyOf(door)),
    };
    directories.set(plan, directory);
  }
  return directory;
}

function chunkKeyOf([x, y]: Tile): string {
  return `${Math.floor(x / CHUNK)} ${Math.floor(y / CHUNK)}`;
}

/** Those whose doors are in the same chunk as a tile. */
function buildingsAt(plan: LandPlan, tile: Tile): BuildingPlan[] {
  return directoryOf(plan).byChunk.get(chunkKeyOf(tile)) ?? [];
}

function outsideOf(building: Building): Building {
  const { id, kind, style, x, y, width, height, door, variant, waterside, fashion, isAlehouse } =
    building;
  return { id, kind, style, x, y, width, height, door, variant, waterside, fashion, isAlehouse };
}

/** The open air of any area: terrain, then what people have made, then trails and plants. */
export function outdoors(plan: LandPlan, area: Area): Patch {
  const { patch, levels } = shapeGround(plan, withSetPieces(area, PLANT_REACH_TILES));
  const claims = new Uint8Array(patch.ground.length);
  const country = { wilds: plan, patch, levels, claims, footpaths: new Footpaths(plan) };
  const sites = plan.sites.map(({ entrance, radiusTiles }) => ({ centre: entrance, radiusTiles }));
  for (const { centre: [x, y], radiusTiles } of [...plan.settlements, ...plan.remains, ...sites]) {
    eachWithin(patch, { x, y, radius: radiusTiles }, (index) => claims[index] = Claim.tame);
  }
  layWorks(country, plan);
  clearTrails(country);
  growPlants(country);
  raiseLandmarks(country);
  return patch.cropped(area);
}

function layWorks({ patch, claims }: Country, { works, size }: LandPlan): void {
  const { x, y, width, height } = patch.area;
  for (let row = y; row < y + height; row++) {
    const end = row * size + Math.min(size, x + width);
    let n = firstFrom(works.tiles, row * size + Math.max(0, x));
    for (let key = works.tiles[n]; key !== undefined && key < end; key = works.tiles[++n]) {
      const index = patch.indexOf(key - row * size, row);
      patch.ground[index] = works.ground[n] ?? 0;
      patch.prop[index] = works.prop[n] ?? 0;
      claims[index] = Claim.taken;
    }
  }
}

/** The index of the first sorted value that is at least `least`. */
function firstFrom(sorted: Uint32Array, least: number): number {
  let low = 0, high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

function indoors(
  building: BuildingPlan | undefined,
  area: Area,
): Pick<Chunk, "room"> & { patch: Patch } {
  const patch = new Patch(area);
  if (building === undefined) return { patch, room: null };
  const inside = furnish(building).patch, { width, height } = inside.area;
  inside.each(0, (x, y) => {
    if (!patch.has(x, y)) return;
    patch.ground[patch.indexOf(x, y)] = inside.groundAt(x, y);
    patch.prop[patch.indexOf(x, y)] = inside.propAt(x, y);
  });
  return { patch, room: { width, height, kind: building.kind, style: building.style } };
}
