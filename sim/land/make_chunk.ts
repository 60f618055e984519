import { OVERWORLD, type Tile } from "../core/mod.ts";
import { type Area, contains, grown } from "./area.ts";
import { APRON, CHUNK, type Chunk, type ChunkPlace } from "./chunk.ts";
import { furnish } from "./interior.ts";
import { Patch } from "./patch.ts";
import type { Building, BuildingPlan, LandPlan } from "./plan.ts";
import { growPlants, PLANT_REACH_TILES } from "./wild/plants.ts";
import { bareTerrain } from "./wild/terrain.ts";

/** Pure: chunks may be made in any order. Beyond the edge there is sea, or void indoors. */
export function makeChunk(plan: LandPlan, { space, x, y }: ChunkPlace): Chunk {
  if (![space, x, y].every(Number.isInteger)) {
    throw new RangeError(`A chunk's place is three whole numbers, not ${space}, ${x}, ${y}.`);
  }
  const own = areaOf({ space, x, y }), area = grown(own, APRON);
  const { patch, room } = space === OVERWORLD
    ? { patch: outdoors(plan, area), room: null }
    : indoors(buildingsOf(plan).find(({ id }) => id === space), area);
  const buildings = buildingsOf(plan)
    .filter(({ door }) => space === OVERWORLD && contains(own, ...door))
    .map(outsideOf);
  const { ground, prop, level, biome } = patch;
  return { space, x, y, ground, prop, level, biome, buildings, room };
}

/** Where a doorway leads: always an open tile that is no doorway. Null for any other tile. */
export function portalAt(
  plan: LandPlan,
  { space, tile: [x, y] }: { space: number; tile: Tile },
): { space: number; tile: Tile } | null {
  const building = buildingsOf(plan).find(({ id, door }) =>
    space === OVERWORLD ? door[0] === x && door[1] === y + 1 : id === space
  );
  if (building === undefined) return null;
  const [doorX, doorY] = furnish(building).doorway;
  if (space === OVERWORLD) return { space: building.id, tile: [doorX, doorY - 1] };
  return x === doorX && y === doorY ? { space: OVERWORLD, tile: building.door } : null;
}

export function areaOf({ x, y }: ChunkPlace): Area {
  return { x: x * CHUNK, y: y * CHUNK, width: CHUNK, height: CHUNK };
}

function buildingsOf(plan: LandPlan): BuildingPlan[] {
  return plan.settlements.flatMap(({ buildings }) => buildings);
}

function outsideOf({ id, kind, style, x, y, width, height, door, variant }: Building): Building {
  return { id, kind, style, x, y, width, height, door, variant };
}

/** The open air of any area: terrain, then what people have made, then what seeds itself. */
export function outdoors(plan: LandPlan, area: Area): Patch {
  const patch = bareTerrain(plan, grown(area, PLANT_REACH_TILES));
  growPlants({ patch, worked: layWorks(patch, plan), salt: plan.salts.plants });
  return patch.cropped(area);
}

/** Gives 1 for each tile of the patch that it changed. */
function layWorks(patch: Patch, { works, size }: LandPlan): Uint8Array {
  const worked = new Uint8Array(patch.ground.length), { x, y, width, height } = patch.area;
  for (let row = y; row < y + height; row++) {
    const end = row * size + Math.min(size, x + width);
    let n = firstFrom(works.tiles, row * size + Math.max(0, x));
    for (let key = works.tiles[n]; key !== undefined && key < end; key = works.tiles[++n]) {
      const index = patch.indexOf(key - row * size, row);
      patch.ground[index] = works.ground[n] ?? 0;
      patch.prop[index] = works.prop[n] ?? 0;
      worked[index] = 1;
    }
  }
  return worked;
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
  building: Building | undefined,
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
