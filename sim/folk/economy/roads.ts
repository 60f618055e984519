/** The ways between settlements, and which of them are closed. */
import {
  centreOf,
  type Records,
  type SettlementId,
  type Spot,
  type Table,
} from "../../core/mod.ts";
import type { LandPlan, RoadPlan } from "../../land/plan.ts";

/** No caravan goes further than this, unless by a single road. */
const MOST_TILES = 1000;

export interface Route {
  to: SettlementId;
  /** Indexes into the plan's roads, in the order in which they are travelled. */
  roads: number[];
  tiles: number;
}

/** Until when each closed road stays closed, by its index in the plan. */
function blocksIn(records: Records): Table<number, number> {
  return records.table("blocked_roads");
}

/** No caravan sets out along it before that time. Those under way get through. */
export function blockRoad(records: Records, road: number, until: number): void {
  blocksIn(records).put(road, until);
}

export function isBlocked(
  { records, time }: { records: Records; time: number },
  road: number,
): boolean {
  return (blocksIn(records).find(road) ?? 0) > time;
}

export function roadsOf({ roads }: LandPlan, settlement: SettlementId): number[] {
  return roads.flatMap(({ from, to }, at) => from === settlement || to === settlement ? [at] : []);
}

export function findRoutes(
  plan: LandPlan,
  start: SettlementId,
  { isOpen = (): boolean => true, mostTiles = MOST_TILES }: {
    isOpen?(road: number): boolean;
    mostTiles?: number;
  } = {},
): Route[] {
  const found = new Map<SettlementId, Route>(),
    frontier: Route[] = [{ to: start, roads: [], tiles: 0 }];
  for (
    let route = frontier.pop();
    route;
    route = frontier.sort((a, b) => b.tiles - a.tiles).pop()
  ) {
    if (found.has(route.to)) continue;
    found.set(route.to, route);
    for (const road of roadsOf(plan, route.to).filter(isOpen)) {
      const { from, to, lengthTiles } = plan.roads[road] as RoadPlan,
        tiles = route.tiles + lengthTiles;
      if (tiles > mostTiles && route.roads.length > 0) continue;
      frontier.push({ to: from === route.to ? to : from, roads: [...route.roads, road], tiles });
    }
  }
  return [...found.values()].slice(1);
}

const usualRoutes = new WeakMap<LandPlan, Map<SettlementId, Route[]>>();

/** The shortest open way to each settlement within a carter's reach, the nearest first. */
export function routesFrom(
  ledgers: { records: Records; plan: LandPlan; time: number },
  start: SettlementId,
): Route[] {
  const { plan } = ledgers, known = usualRoutes.get(plan) ?? new Map<SettlementId, Route[]>();
  const usual = known.get(start) ?? findRoutes(plan, start);
  usualRoutes.set(plan, known.set(start, usual));
  const isOpen = (road: number): boolean => !isBlocked(ledgers, road);
  const isClear = blocksIn(ledgers.records).size === 0 ||
    usual.every(({ roads }) => roads.every(isOpen));
  return isClear ? usual : findRoutes(plan, start, { isOpen });
}

const milestones = new WeakMap<RoadPlan, number[]>();

/** How far along its road each point of a course lies, in tiles. */
function milestonesOf(road: RoadPlan): number[] {
  const { course } = road, marks = milestones.get(road) ?? [0];
  for (let at = 2 * marks.length; at < course.length; at += 2) {
    const dx = (course[at] ?? 0) - (course[at - 2] ?? 0),
      dy = (course[at + 1] ?? 0) - (course[at - 1] ?? 0);
    marks.push((marks.at(-1) ?? 0) + Math.sqrt(dx * dx + dy * dy));
  }
  milestones.set(road, marks);
  return marks;
}

function spotOnRoad(road: RoadPlan, share: number): Spot {
  const marks = milestonesOf(road), tiles = share * (marks.at(-1) ?? 0), { course } = road;
  const next = Math.max(0, marks.findIndex((mark) => mark >= tiles)), last = Math.max(0, next - 1);
  const [a, b] = [last, next].map((at) =>
    centreOf([course[2 * at] ?? 0, course[2 * at + 1] ?? 0])
  ) as [Spot, Spot];
  const part = (tiles - (marks[last] ?? 0)) / ((marks[next] ?? 0) - (marks[last] ?? 0) || 1);
  return {
    space: a.space,
    x: Math.round(a.x + (b.x - a.x) * part),
    y: Math.round(a.y + (b.y - a.y) * part),
  };
}

/** Where someone is who has gone a share of the way, from 0 to 1. */
export function spotOnRoute(
  plan: LandPlan,
  { from, route }: { from: SettlementId; route: readonly number[] },
  share: number,
): Spot {
  const roads = route.map((road) => plan.roads[road] as RoadPlan);
  let left = share * roads.reduce((sum, { lengthTiles }) => sum + lengthTiles, 0);
  for (const road of roads) {
    const isForward = road.from === from, part = Math.min(1, left / road.lengthTiles);
    if (part < 1 || road === roads.at(-1)) return spotOnRoad(road, isForward ? part : 1 - part);
    left -= road.lengthTiles;
    from = isForward ? road.to : road.from;
  }
  throw new RangeError("A route needs at least one road.");
}
