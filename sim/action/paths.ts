import FlatQueue from "flatqueue";
import { centreOf, distance, type Point, type Spot, TILE, type Tile, tileOf } from "../core/mod.ts";
import { SIDES } from "../land/area.ts";
import type { Obstacles } from "./terrain.ts";

const STRAIGHT_COST = 10;
const DIAGONAL_COST = 14;
const STEPS: readonly Tile[] = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx): Tile => [dx, dy]))
  .filter(([dx, dy]) => dx !== 0 || dy !== 0);

interface Visit {
  tile: Tile;
  cost: number;
  before: Visit | null;
}

export interface Search {
  obstacles: Obstacles;
  /** The search gives up after this many tiles, so that no creature can make a tick late. */
  mostTiles: number;
}

export interface Routing extends Search {
  /** How many tiles of walking it is worth to keep off this one. It is never crossed on the slant. */
  tollOf?(x: number, y: number): number;
  /** Whether a tile is as good as the goal's own, which may be solid. */
  isNearEnough?(tile: Tile): boolean;
}

/** The tile centres that lead from one spot to another's tile, or null if no way is found. */
export function findPath(
  from: Spot,
  to: Point,
  { obstacles, mostTiles, tollOf, isNearEnough }: Routing,
): Spot[] | null {
  const goalX = tileOf(to.x), goalY = tileOf(to.y);
  const isOpen = (x: number, y: number): boolean => !obstacles.isSolid(from.space, x, y);
  const settled = new Set<number>();
  const frontier = new FlatQueue<Visit>();
  frontier.push({ tile: [tileOf(from.x), tileOf(from.y)], cost: 0, before: null }, 0);

  for (let visit = frontier.pop(); visit && settled.size < mostTiles; visit = frontier.pop()) {
    const [x, y] = visit.tile;
    if (x === goalX && y === goalY || isNearEnough?.(visit.tile)) return retrace(visit, from.space);
    if (settled.has(keyOf(visit.tile))) continue;
    settled.add(keyOf(visit.tile));
    for (const [dx, dy] of STEPS) {
      const tile: Tile = [x + dx, y + dy], isDiagonal = dx !== 0 && dy !== 0;
      if (settled.has(keyOf(tile)) || !isOpen(...tile)) continue;
      if (isDiagonal && !(isOpen(x + dx, y) && isOpen(x, y + dy))) continue;
      const toll = tollOf?.(...tile) ?? 0;
      if (isDiagonal && tollOf && (toll || tollOf(x + dx, y) || tollOf(x, y + dy))) continue;
      const cost = visit.cost + (isDiagonal ? DIAGONAL_COST : STRAIGHT_COST * (1 + toll));
      frontier.push({ tile, cost, before: visit }, cost + leastCost(tile, [goalX, goalY]));
    }
  }
  return null;
}

/** The tile centres that lead to the tile furthest from a threat, of those nearest to hand. */
export function findEscape(from: Spot, threat: Point, { obstacles, mostTiles }: Search): Spot[] {
  const start: Visit = { tile: [tileOf(from.x), tileOf(from.y)], cost: 0, before: null };
  const visits = [start], reached = new Set([keyOf(start.tile)]);
  let best = start, bestApart = distance(from, threat);
  // Or one on a ledge would run to and fro past whoever it fears.
  const nearest = bestApart - TILE;
  for (const visit of visits) {
    const apart = distance(centreOf(visit.tile), threat);
    if (apart < nearest && visit !== start) continue;
    if (apart > bestApart) [best, bestApart] = [visit, apart];
    for (const [dx, dy] of reached.size < mostTiles ? SIDES : []) {
      const tile: Tile = [visit.tile[0] + dx, visit.tile[1] + dy];
      if (reached.has(keyOf(tile)) || obstacles.isSolid(from.space, ...tile)) continue;
      reached.add(keyOf(tile));
      visits.push({ tile, cost: 0, before: visit });
    }
  }
  return retrace(best, from.space);
}

function keyOf([x, y]: Tile): number {
  return y * 0x10000 + x;
}

function leastCost(from: Tile, to: Tile): number {
  const across = Math.abs(from[0] - to[0]), down = Math.abs(from[1] - to[1]);
  return STRAIGHT_COST * Math.max(across, down) +
    (DIAGONAL_COST - STRAIGHT_COST) * Math.min(across, down);
}

function retrace(last: Visit, space: number): Spot[] {
  const path: Spot[] = [];
  for (let visit = last; visit.before; visit = visit.before) path.push(centreOf(visit.tile, space));
  return path.reverse();
}

const FURTHEST_OPENING_TILES = 24;

/** The middle of the nearest open tile, which may be the one that the spot is on. */
export function openSpotNear(spot: Spot, obstacles: Obstacles): Spot | null {
  const x = tileOf(spot.x), y = tileOf(spot.y);
  for (let ring = 0; ring <= FURTHEST_OPENING_TILES; ring++) {
    for (let dy = ring; dy >= -ring; dy--) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        if (!obstacles.isSolid(spot.space, x + dx, y + dy)) {
          return centreOf([x + dx, y + dy], spot.space);
        }
      }
    }
  }
  return null;
}
