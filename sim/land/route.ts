import { hashPoint, type Tile } from "../core/mod.ts";
import { tilesIn } from "./area.ts";
import type { Survey } from "./survey.ts";
import { Ground, isWay } from "./tiles.ts";
import { BLOCK, isWet, type Ways } from "./ways/going.ts";
import { findWay, type Journey } from "./ways/search.ts";

/** Of the tiles at a path's edge. */
const GRASSED_OVER_SHARE = 0.55;

/**
 * Lays a way two tiles wide, with its stairs and bridges, and gives the north-west tile of each
 * of its blocks; or null.
 */
export function layRoad(survey: Survey, journey: Journey): Tile[] | null {
  const course = findWay(survey, journey);
  course?.forEach(([x, y], n) => {
    const [lastX, lastY] = course[n - 1] ?? course[1] ?? [x, y], runsEast = y === lastY;
    if (x !== lastX && y !== lastY) {
      pave(survey, [(x + lastX) / 2, (y + lastY) / 2], { ...journey, runsEast });
    }
    pave(survey, [x, y], { ...journey, runsEast });
  });
  return course;
}

function pave(survey: Survey, [left, top]: Tile, ways: Ways & { runsEast: boolean }): void {
  const { surface = Ground.road, runsEast, salt } = ways;
  const tiles = tilesIn({ x: left, y: top, width: BLOCK, height: BLOCK });
  const isWaded = surface === Ground.path &&
    tiles.every((tile) => survey.groundAt(...tile) !== Ground.water);
  const groundOf = ([x, y]: Tile): Ground => {
    const ground = survey.groundAt(x, y);
    if (isWay(ground) || isWaded && ground === Ground.ford) return ground;
    if (ground === Ground.cliff || ground === Ground.falls) return Ground.stairs;
    // A bridge is as wide as its road, even where the bank runs aslant under it.
    const abreast = runsEast ? survey.groundAt(x, y ^ 1) : survey.groundAt(x ^ 1, y);
    if (!isWaded && left % BLOCK === 0 && (isWet(ground) || isWet(abreast))) {
      return runsEast ? Ground.bridge : Ground.bridgeNorth;
    }
    const isEdge = surface === Ground.path && ground !== Ground.crag && x > left && y > top;
    return isEdge && hashPoint(x, y, salt) < GRASSED_OVER_SHARE ? ground : surface;
  };
  tiles.map(groundOf).forEach((ground, n) => survey.lay(tiles[n] ?? [left, top], ground));
}
