import { centreOf, type Random, type SettlementId, type Spot } from "../../core/mod.ts";
import type { LandPlan, RoadPlan, SettlementPlan } from "../../land/plan.ts";

/** A longer road than this is no errand, but an expedition. */
const LONGEST_ERRAND_TILES = 450;

/** How far beyond a settlement's edge people come to grief on its roads. */
const WAYSIDE_TILES = { least: 12, most: 40 };

export interface Surroundings {
  wood: Spot;
  den: Spot;
  /** Points of its roads that are out of sight of every settlement. */
  waysides: Spot[];
  /** The settlements to which a short road leads. */
  nextDoor: SettlementId[];
}

function waysidesOf(plan: LandPlan, town: SettlementPlan, { course }: RoadPlan): Spot[] {
  const spots: Spot[] = [];
  for (let at = 0; at < course.length; at += 2) {
    const x = course[at] ?? 0, y = course[at + 1] ?? 0;
    const beyond = ({ centre, radiusTiles }: SettlementPlan): number =>
      Math.max(Math.abs(x - centre[0]), Math.abs(y - centre[1])) - radiusTiles;
    if (beyond(town) > WAYSIDE_TILES.most) continue;
    if (plan.settlements.every((each) => beyond(each) >= WAYSIDE_TILES.least)) {
      spots.push(centreOf([x, y]));
    }
  }
  return spots;
}

const known = new WeakMap<LandPlan, Map<SettlementId, Surroundings>>();

export function surroundingsOf(plan: LandPlan, id: SettlementId): Surroundings {
  const all = known.get(plan) ?? new Map<SettlementId, Surroundings>();
  const before = all.get(id);
  if (before) return before;
  const town = plan.settlements.find((each) => each.id === id);
  if (!town) throw new RangeError(`Settlement ${id} has no plan.`);
  const roads = plan.roads.filter(({ from, to }) => from === id || to === id);
  const found = {
    wood: centreOf(town.wood),
    den: centreOf(town.den),
    waysides: roads.flatMap((road) => waysidesOf(plan, town, road)),
    nextDoor: roads.filter(({ lengthTiles }) => lengthTiles <= LONGEST_ERRAND_TILES)
      .map(({ from, to }) => from === id ? to : from),
  };
  known.set(plan, all.set(id, found));
  return found;
}

/** A point of a road near a settlement, or its wood if it has none. */
export function waysideOf({ waysides, wood }: Surroundings, luck: Random): Spot {
  return waysides.length > 0 ? luck.pick(waysides) : wood;
}
