import type { Tile } from "../core/mod.ts";
import { apart, around, cheapestFirst, tilesIn } from "./area.ts";
import type { RoadPlan, SettlementPlan } from "./plan.ts";
import { layRoad } from "./route.ts";
import type { Survey } from "./survey.ts";
import { Prop } from "./tiles.ts";
import { BLOCK } from "./wild/cliffs.ts";

/** Joins each settlement in turn to the nearest that is joined already. */
export function buildRoads(
  survey: Survey,
  { settlements, salt }: { settlements: readonly SettlementPlan[]; salt: number },
): RoadPlan[] {
  const joined = settlements.slice(0, 1), roads: RoadPlan[] = [];
  while (joined.length < settlements.length) {
    const pairs = settlements.filter((from) => !joined.includes(from))
      .flatMap((from) => joined.map((to) => ({ from, to })));
    const [pair] = cheapestFirst(pairs, ({ from, to }) => apart(from.centre, to.centre));
    const course = pair && layRoad(survey, { from: pair.from.centre, to: pair.to.centre, salt });
    if (!course) throw new Error(`No road can reach settlement ${pair?.from.id}.`);
    joined.push(pair.from);
    roads.push({
      from: pair.from.id,
      to: pair.to.id,
      isHighway: false,
      lengthTiles: course.length * BLOCK,
      course: Uint16Array.from(course.flat()),
    });
    for (const { centre, radiusTiles } of [pair.from, pair.to]) {
      const outside = course.filter((tile) => apart(tile, centre) > radiusTiles);
      const [bound] = cheapestFirst(outside, (tile) => apart(tile, centre));
      if (bound) raiseSignpost(survey, bound);
    }
  }
  return roads;
}

function raiseSignpost(survey: Survey, near: Tile): void {
  const verge = tilesIn(around(near, 2))
    .find(([x, y]) => survey.isFree(x, y) && survey.isStreet(x, y + 1));
  if (verge) survey.put(verge, Prop.signpost);
}
