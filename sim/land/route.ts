import type { Tile } from "../core/mod.ts";
import { tilesIn } from "./area.ts";
import type { Survey } from "./survey.ts";
import { isWay } from "./tile_rules.ts";
import { Ground, Prop } from "./tiles.ts";
import { isWet } from "./ways/going.ts";
import { findWay, type Journey } from "./ways/search.ts";
import { BLOCK } from "./wild/cliffs.ts";

/**
 * Lays a way two tiles wide, with its stairs and bridges, and gives the north-west tile of each
 * of its blocks; or null. A path is cleared as wide, and trodden bare along one side.
 */
export function layRoad(survey: Survey, journey: Journey): Tile[] | null {
  const course = findWay(survey, journey), { surface = Ground.road } = journey;
  const waded = course && surface === Ground.path ? fordsOn(survey, course) : [];
  course?.forEach(([x, y], n) => {
    const isWaded = waded.includes(n);
    const [lastX, lastY] = course[n - 1] ?? course[1] ?? [x, y], runsEast = y === lastY;
    const between: Tile = [(x + lastX) / 2, (y + lastY) / 2];
    if (x !== lastX && y !== lastY) pave(survey, between, { surface, runsEast, isWaded });
    pave(survey, [x, y], { surface, runsEast, isWaded });
    if (surface !== Ground.path) return;
    tread(survey, [lastX, lastY], between);
    tread(survey, between, [x, y]);
  });
  return course;
}

/** The indexes of the blocks where a course crosses water that is shallow from bank to bank. */
function fordsOn(survey: Survey, course: readonly Tile[]): number[] {
  const fords: number[] = [];
  let crossing: number[] = [], isDeep = false;
  course.forEach(([x, y], n) => {
    const grounds = tilesIn({ x, y, width: BLOCK, height: BLOCK }).map((tile) =>
      survey.groundAt(...tile)
    );
    if (grounds.some(isWet)) {
      crossing.push(n);
      isDeep ||= grounds.includes(Ground.water);
    } else {
      if (!isDeep) fords.push(...crossing);
      crossing = [];
      isDeep = false;
    }
  });
  return fords;
}

function pave(
  survey: Survey,
  [left, top]: Tile,
  { surface, runsEast, isWaded }: { surface: Ground; runsEast: boolean; isWaded: boolean },
): void {
  const tiles = tilesIn({ x: left, y: top, width: BLOCK, height: BLOCK });
  const groundOf = ([x, y]: Tile): Ground => {
    const ground = survey.groundAt(x, y);
    if (isWay(ground) || isWaded && ground === Ground.ford) return ground;
    if (ground === Ground.cliff || ground === Ground.falls) return Ground.stairs;
    // A bridge is as wide as its road, even where the bank runs aslant under it.
    const abreast = runsEast ? survey.groundAt(x, y ^ 1) : survey.groundAt(x ^ 1, y);
    if (!isWaded && left % BLOCK === 0 && (isWet(ground) || isWet(abreast))) {
      return runsEast ? Ground.bridge : Ground.bridgeNorth;
    }
    return surface === Ground.path && ground !== Ground.crag ? ground : surface;
  };
  tiles.map(groundOf).forEach((ground, n) => survey.lay(tiles[n] ?? [left, top], ground));
}

/** Wears two tiles that touch, and the one that joins them if they touch only by a corner. */
function tread(survey: Survey, a: Tile, b: Tile): void {
  const [west, east] = a[0] < b[0] ? [a, b] : [b, a];
  for (const tile of [a, b, [east[0], west[1]] as const]) {
    const isCleared = survey.isWorked(...tile) && survey.propAt(...tile) === Prop.none;
    const ground = survey.groundAt(...tile);
    if (isCleared && (ground === Ground.grass || ground === Ground.mud)) {
      survey.lay(tile, Ground.path);
    }
  }
}
