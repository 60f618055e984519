import type { Tile } from "../../core/mod.ts";
import { noise } from "../noise.ts";
import type { Survey } from "../survey.ts";
import { isSolid, isWay } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";
import { BLOCK } from "../wild/cliffs.ts";

/** What a block costs to cross, against 1 for the best open ground. */
const COST = {
  laid: 0.4,
  worn: 0.7,
  soft: 0.9,
  ford: 2,
  oldStairs: 4,
  stairs: 12,
  bridge: 13,
  crookedStairs: 150,
  hewn: 300,
};
/** Stones, roots and boggy patches that no map shows, and that make a way wind. */
const ROUGH = { spanTiles: 9, cost: 1.6 };

export interface Going {
  cost: number;
  /** Stairs and bridges are crossed in a line, along one axis or either. */
  line: "x" | "y" | "either" | null;
}

export interface Ways {
  salt: number;
  /** A path wades fords and is only trodden, where a road is built. */
  surface?: typeof Ground.road | typeof Ground.cobbles | typeof Ground.path;
}

export function isWet(ground: Ground): boolean {
  return ground === Ground.water || ground === Ground.ford;
}

/** Dry ground as nature left it, of whatever kind. */
export function isUntouched(survey: Survey, x: number, y: number): boolean {
  return !survey.isWorked(x, y) && isSoil(survey.groundAt(x, y));
}

export function isSoil(ground: Ground): boolean {
  return ground === Ground.grass || ground === Ground.scree || ground === Ground.sand ||
    ground === Ground.mud || ground === Ground.path;
}

/** How a way would cross the block whose north-west tile is given. Null if it cannot. */
export function goingOf(survey: Survey, [x0, y0]: Tile, ways: Ways): Going | null {
  let grounds = 0, laid = 0;
  for (let n = 0; n < BLOCK * BLOCK; n++) {
    const x = x0 + (n & 1), y = y0 + (n >> 1), ground = survey.groundAt(x, y);
    if (survey.isWorked(x, y)) {
      const prop = survey.propAt(x, y), isClear = prop === Prop.none && isSoil(ground);
      if (isSolid(ground, prop) || !(isWay(ground) || isClear || isWet(ground))) return null;
      if (isWay(ground) || ways.surface === Ground.path) laid++;
    } else if (isWet(ground) && survey.isRiverEnd(x, y)) return null;
    grounds |= 1 << ground;
  }
  const has = (ground: Ground): boolean => (grounds & 1 << ground) !== 0;
  const isAwash = has(Ground.water) || has(Ground.ford);
  if (has(Ground.falls) || has(Ground.crag)) {
    return { cost: COST.hewn, line: "either" };
  }
  if (has(Ground.cliff) || has(Ground.stairs)) {
    const line = isAwash ? null : flightOf(survey, x0, y0);
    if (laid === BLOCK * BLOCK) return { cost: COST.laid, line: line ?? "either" };
    if (line === null) return { cost: COST.crookedStairs, line: "either" };
    return { cost: has(Ground.cliff) ? COST.stairs : COST.oldStairs, line };
  }
  if (has(Ground.bridge)) return { cost: COST.laid, line: "x" };
  if (has(Ground.bridgeNorth)) return { cost: COST.laid, line: "y" };
  if (isAwash) {
    const isWaded = ways.surface === Ground.path && !has(Ground.water);
    return { cost: isWaded ? COST.ford : COST.bridge, line: "either" };
  }
  if (laid === BLOCK * BLOCK) return { cost: COST.laid, line: null };
  let cost = has(Ground.path) ? COST.worn : 1;
  if (has(Ground.mud) || has(Ground.sand)) cost += COST.soft;
  const rough = noise(x0 / ROUGH.spanTiles, y0 / ROUGH.spanTiles, ways.salt);
  return { cost: cost + rough * ROUGH.cost, line: null };
}

/** The axis along which stairs would climb a block, if its cliff runs straight on both sides. */
function flightOf(survey: Survey, left: number, top: number): "x" | "y" | null {
  const isRock = (x: number, y: number): boolean => {
    const ground = survey.groundAt(x, y);
    return ground === Ground.cliff || ground === Ground.stairs;
  };
  const climbs = (dx: number, dy: number): boolean => {
    for (let step = 0; step < BLOCK; step++) {
      const x = left + dx * step, y = top + dy * step, is = isRock(x, y);
      if ([-1, 1, 2].some((aside) => isRock(x + dy * aside, y + dx * aside) !== is)) return false;
    }
    return survey.levelAt(left - dx, top - dy) !== survey.levelAt(left + 2 * dx, top + 2 * dy);
  };
  return climbs(0, 1) ? "y" : climbs(1, 0) ? "x" : null;
}
