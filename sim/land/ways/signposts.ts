import type { Facing, SettlementId, Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, SIDES, tilesIn } from "../area.ts";
import type { Inscription, Pointer, RoadPlan, SettlementPlan } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { Ground, Prop } from "../tiles.ts";
import { isUntouched } from "./going.ts";
import type { Bearings, Network, Waypoint } from "./network.ts";

/** The way in which a road leaves a post is judged this far along it. */
const ARM_TILES = 9;
/** A road that runs a tile aside for each two ahead may be said to go either way. */
const LEAST_SLANT = 0.5;
const POSTS_APART_TILES = 12;
const VERGE_REACH_TILES = 5;
/** How far along the road a settlement's post may be moved, to get clear of its fields. */
const EDGE_BLOCKS_TRIED = 12;

/** The road to a settlement as it is seen from a waypoint. */
interface Sighting {
  to: SettlementId;
  isCapital: boolean;
  tiles: number;
  /** Where it has got to after `ARM_TILES`. */
  via: Tile;
}

interface Stand {
  waypoint: Waypoint;
  /** The fewest roads that must leave it for a post to be worth raising. */
  leastArms: number;
  sightings: Sighting[];
}

/** Raises a post at each fork in open country, and where each road leaves a settlement. */
export function raiseSignposts(
  survey: Survey,
  { network, roads, settlements }: {
    network: Network;
    roads: readonly RoadPlan[];
    settlements: readonly SettlementPlan[];
  },
): Inscription[] {
  const stands = standsOf(survey, { network, settlements }), posts: Inscription[] = [];
  for (const { id, rank, centre } of settlements) {
    // Only a capital is signed from beyond its neighbours.
    const own = roads.filter(({ from, to }) => from === id || to === id),
      isCapital = rank === "capital";
    const reach = isCapital ? Infinity : Math.max(0, ...own.map(({ lengthTiles }) => lengthTiles));
    const bearings = network.bearingsTo(centre, reach);
    for (const { waypoint, sightings } of stands) {
      const tiles = Math.round(bearings.tiles[waypoint.id] ?? Infinity);
      if (tiles === Infinity) continue;
      sightings.push({ to: id, isCapital, tiles, via: armOf(waypoint, { network, bearings }) });
    }
  }
  for (const stand of stands) {
    const { tile: at } = stand.waypoint, arms = armsOf(stand.sightings);
    if (arms.length < stand.leastArms) continue;
    if (posts.some(({ tile }) => apart(tile, at) < POSTS_APART_TILES)) continue;
    const tile = standByRoad(survey, at, Prop.signpost);
    if (tile) posts.push({ kind: "signpost", tile, pointers: pointersOf(tile, arms) });
  }
  return posts;
}

function armOf(
  start: Waypoint,
  { network, bearings }: { network: Network; bearings: Bearings },
): Tile {
  let via = start;
  while (apart(via.tile, start.tile) < ARM_TILES) {
    const next = network.waypoints[bearings.next[via.id] ?? -1];
    if (next === undefined) break;
    via = next;
  }
  return via.tile;
}

function standsOf(
  survey: Survey,
  { network, settlements }: { network: Network; settlements: readonly SettlementPlan[] },
): Stand[] {
  const isInTown = network.waypoints.map(({ tile }) =>
    settlements.some(({ centre, radiusTiles }) => apart(tile, centre) < radiusTiles)
  );
  const outside = network.waypoints.filter(({ id }) => !isInTown[id]);
  const edges = outside.filter(({ beside }) => beside.some(({ id }) => isInTown[id]))
    .flatMap((edge) => {
      const road = new Set([edge]);
      for (const waypoint of road) {
        if (vergeNear(survey, waypoint.tile)) return [waypoint];
        if (road.size < EDGE_BLOCKS_TRIED) waypoint.beside.forEach((next) => road.add(next));
      }
      return [];
    });
  return [
    ...outside.filter(({ beside }) => beside.length > 2)
      .map((waypoint): Stand => ({ waypoint, leastArms: 3, sightings: [] })),
    ...edges.map((waypoint): Stand => ({ waypoint, leastArms: 1, sightings: [] })),
  ];
}

/** For each road that leaves a post, the nearest place along it and then the nearest capital. */
function armsOf(sightings: readonly Sighting[]): Sighting[][] {
  const arms: Sighting[][] = [];
  for (const sighting of cheapestFirst(sightings, ({ tiles }) => tiles)) {
    const arm = arms.find(([first]) => first && apart(first.via, sighting.via) < ARM_TILES / 3);
    if (arm === undefined) arms.push([sighting]);
    else if (sighting.isCapital && !arm.some(({ isCapital }) => isCapital)) arm.push(sighting);
  }
  return arms;
}

function pointersOf([x, y]: Tile, arms: readonly Sighting[][]): Pointer[] {
  const facings = arms.map(([first]): { likely: Facing; other: Facing; slant: number } => {
    const dx = (first?.via[0] ?? x) - x, dy = (first?.via[1] ?? y) - y;
    const across = dx > 0 ? "east" : "west", along = dy > 0 ? "south" : "north";
    const slant = Math.min(Math.abs(dx), Math.abs(dy)) / Math.max(Math.abs(dx), Math.abs(dy), 1);
    return Math.abs(dx) > Math.abs(dy)
      ? { likely: across, other: along, slant }
      : { likely: along, other: across, slant };
  });
  // Where two roads leave much the same way, the one that runs more aslant is told by its slant.
  const ways = facings.map(({ likely, other, slant }) =>
    slant >= LEAST_SLANT && facings.some((rival) => rival.likely === likely && rival.slant < slant)
      ? other
      : likely
  );
  return arms.flatMap((arm, n) =>
    arm.map(({ to, tiles }): Pointer => ({ to, way: ways[n] ?? "south", tiles }))
  );
}

/** Stands a prop on the verge near a block of road, in plain sight, and says where. */
export function standByRoad(survey: Survey, block: Tile, prop: Prop): Tile | null {
  const verge = vergeNear(survey, block);
  if (verge === undefined) return null;
  survey.put(verge, prop);
  // A tree's crown would hide it from up to three tiles to the south.
  for (const tile of tilesIn({ x: verge[0] - 1, y: verge[1] - 1, width: 3, height: 5 })) {
    if (isUntouched(survey, ...tile)) survey.put(tile, Prop.none);
  }
  return verge;
}

/** Untouched ground beside the level road, by choice north of it, where a reader faces it. */
function vergeNear(survey: Survey, [left, top]: Tile): Tile | undefined {
  const isRoad = (x: number, y: number): boolean => {
    const ground = survey.groundAt(x, y);
    return survey.isStreet(x, y) && (ground === Ground.road || ground === Ground.cobbles);
  };
  const verges = tilesIn(around([left, top], VERGE_REACH_TILES)).filter(([x, y]) =>
    isUntouched(survey, x, y) && survey.groundAt(x, y) !== Ground.path &&
    SIDES.some(([dx, dy]) => isRoad(x + dx, y + dy))
  );
  const middle: Tile = [left + 0.5, top + 0.5];
  return cheapestFirst(verges, ([x, y]) => apart([x, y], middle) + (isRoad(x, y + 1) ? 0 : 2))[0];
}
