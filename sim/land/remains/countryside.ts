import type { Tile } from "../../core/mod.ts";
import { apart } from "../area.ts";
import type { RemainsPlan, SettlementPlan } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { Ground } from "../tiles.ts";
import { cellUnder, mainlandOf } from "../ways/country.ts";
import type { Network } from "../ways/network.ts";
import { type Trail, treadTrail } from "./trail.ts";

/** Kept clear about a settlement's glade and den. */
const WOOD_TILES = 12;

/** What the next remains or site must make room for, and can be reached from. */
export interface Countryside {
  survey: Survey;
  settlements: readonly SettlementPlan[];
  mainland: Uint8Array;
  taken: Pick<RemainsPlan, "centre" | "radiusTiles">[];
  /** The blocks of level road outside any settlement. */
  roadside: Tile[];
  /** For each cell, one of those or a block of a trail that leads to them. */
  trodden: Map<number, Tile>;
}

export function countrysideOf(
  survey: Survey,
  { settlements, network }: { settlements: readonly SettlementPlan[]; network: Network },
): Countryside {
  const roadside = network.waypoints.map(({ tile }) => tile).filter((tile) => {
    const ground = survey.groundAt(...tile);
    return (ground === Ground.road || ground === Ground.cobbles) &&
      settlements.every(({ centre, radiusTiles }) => apart(centre, tile) > radiusTiles + 2);
  });
  const woods = settlements.flatMap(({ wood, den }) => [wood, den])
    .map((centre) => ({ centre, radiusTiles: WOOD_TILES }));
  const mainland = mainlandOf(survey.wilds.map), taken = [...settlements, ...woods];
  const trodden = new Map(roadside.map((tile) => [cellUnder(survey.wilds.map, tile), tile]));
  return { survey, settlements, mainland, taken, roadside, trodden };
}

export function isClear({ taken }: Countryside, tile: Tile, radius: number): boolean {
  // In squares, and with no destructuring: this is asked of thousands of spots.
  return taken.every(({ centre, radiusTiles }) => {
    const dx = centre[0] - tile[0], dy = centre[1] - tile[1], reach = radiusTiles + radius;
    return dx * dx + dy * dy > reach * reach;
  });
}

/** Treads a trail to the nearest way, and does some work at its head. Later trails may join it. */
export function joinToWays<T>(
  { survey, settlements, trodden }: Countryside,
  start: Pick<Trail, "from" | "salt">,
  work: () => T | null,
): T | null {
  const trail = treadTrail(survey, { ...start, trodden, settlements }), done = trail && work();
  for (const block of done ? trail : []) {
    const cell = cellUnder(survey.wilds.map, block);
    if (!trodden.has(cell) && survey.groundAt(...block) === Ground.path) trodden.set(cell, block);
  }
  return done;
}
