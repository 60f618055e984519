import type { Tile } from "../../core/mod.ts";
import { apart } from "../area.ts";
import type { SettlementPlan } from "../plan.ts";
import { layRoad } from "../route.ts";
import type { Survey } from "../survey.ts";
import { Ground } from "../tiles.ts";
import { guideThrough } from "../ways/corridor.ts";
import { cellUnder, middleOf } from "../ways/country.ts";
import type { Guide } from "../ways/search.ts";
import { trek } from "../ways/trek.ts";

/** A trail goes round a settlement, whose walls and fields may bar it. For a cell or a block. */
const SETTLED_COST = 6;

export interface Trail {
  from: Tile;
  /** A block of road or trail in each cell that has one. */
  trodden: ReadonlyMap<number, Tile>;
  salt: number;
  settlements: readonly SettlementPlan[];
}

/** Treads a path to the way that is easiest to reach, and gives its blocks; or null if it is barred. */
export function treadTrail(
  survey: Survey,
  { from, trodden, salt, settlements }: Trail,
): Tile[] | null {
  const { map } = survey.wilds, nearest = nearestOf(trodden.values(), from);
  const length = apart(from, nearest);
  const near = settlements.filter(({ centre, radiusTiles }) =>
    apart(centre, from) < 2 * length + radiusTiles
  );
  const isSettled = (tile: Tile): boolean =>
    near.some(({ centre, radiusTiles }) => apart(centre, tile) < radiusTiles);
  const cells = trek(map, {
    from: cellUnder(map, from),
    to: cellUnder(map, nearest),
    mayEndAt: (cell) => trodden.has(cell),
    weigh: (toil, step) => toil + (isSettled(middleOf(map, step.to)) ? SETTLED_COST : 0),
  });
  const to = trodden.get(cells.at(-1) ?? 0) ?? nearest;
  const through = guideThrough(map, { from, to, cells, salt });
  const guide: Guide = (x, y) => {
    const advice = through(x, y);
    if (advice && isSettled([x, y])) advice.toll += SETTLED_COST;
    return advice;
  };
  return layRoad(survey, { from, to, salt, surface: Ground.path, guide });
}

function nearestOf(tiles: Iterable<Tile>, to: Tile): Tile {
  let nearest = to, least = Infinity;
  for (const tile of tiles) {
    const away = apart(tile, to);
    if (away < least) [nearest, least] = [tile, away];
  }
  return nearest;
}
