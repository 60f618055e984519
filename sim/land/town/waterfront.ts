import type { Tile } from "../../core/mod.ts";
import { apart, everyTile, SIDES, tilesIn } from "../area.ts";
import type { BuildingPlan } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { build, type Design, fits } from "./buildings.ts";
import { standIfSpare } from "./fixtures.ts";
import { findLane, layLane } from "./lanes.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";

/** How far beyond the last roof people will go for water or rock. */
const ERRAND_TILES = 12;
const LANE_COST = 75;
const PIER_TILES = { least: 2, most: 6 };
/** A pier leaves at least this much water beyond its end. */
const FAIRWAY_TILES = 3;
const PIERS = { hamlet: 1, village: 2, town: 3, capital: 5 };
const PIER_SPACING_TILES = 8;
/** Water that does not run on for this far is a pond. */
const OPEN_WATER_TILES = 70;

/** The nearest tile of a river, a lake or the sea. */
export function findWater(site: Site): Tile | null {
  if (site.charter.prospect.water === null) return null;
  const ponds = new Set<number>();
  return nearest(site.centre, site.reach + ERRAND_TILES, (tile) => {
    if (site.useAt(...tile) !== Use.water || ponds.has(site.keyOf(...tile))) return null;
    const water = [tile];
    for (const [x, y] of water) {
      if (water.length > OPEN_WATER_TILES) return tile;
      for (const [dx, dy] of SIDES) {
        const key = site.keyOf(x + dx, y + dy);
        if (site.useAt(x + dx, y + dy) !== Use.water || ponds.has(key)) continue;
        ponds.add(key);
        water.push([x + dx, y + dy]);
      }
    }
    return null;
  });
}

/** Builds with water along one wall, as a mill's wheel needs; or finds no such place. */
export function raiseOnBank(site: Site, design: Design, water: Tile): BuildingPlan | null {
  return nearest(water, site.reach, (door) => {
    const left = door[0] - design.doorAt;
    for (const [waterside, x] of [["west", left - 1], ["east", left + design.width]] as const) {
      if (!site.isAll({ x, y: door[1] - 2, width: 1, height: 2 }, Use.water)) continue;
      const placing = { door, side: waterside === "west" ? 1 : -1, waterside, mostCost: LANE_COST };
      if (fits(site, design, placing)) return build(site, design, placing);
    }
    return null;
  });
}

/** Builds with its back to a cliff, as a mine's mouth needs; or finds no such place. */
export function raiseUnderCliff(site: Site, design: Design): BuildingPlan | null {
  return nearest(site.centre, site.reach + ERRAND_TILES, (door) => {
    const { width, height, doorAt } = design, { survey } = site;
    const back = { x: door[0] - doorAt, y: door[1] - height - 1, width, height: 1 };
    const isUnder = site.isAll(back, Use.cliff) &&
      everyTile(back, (x, y) => survey.groundAt(x, y) === Ground.cliff) &&
      survey.levelAt(door[0], back.y - 2) > survey.levelAt(...door);
    const placing = (isUnder ? [1, -1] : []).map((side) => ({ door, side, mostCost: LANE_COST }))
      .find((placing) => fits(site, design, placing));
    return placing ? build(site, design, placing) : null;
  });
}

/** Runs piers out from the shore, each with a lane to it, boats alongside and nets ashore. */
export function buildDocks(site: Site, water: Tile): Tile[] {
  const feet: Tile[] = [];
  nearest(water, site.reach, (foot) => {
    if (site.useAt(...foot) > Use.street) return null;
    const side = SIDES.find(([dx, dy]) => site.useAt(foot[0] + dx, foot[1] + dy) === Use.water);
    if (!side || feet.some((other) => apart(other, foot) < PIER_SPACING_TILES)) return null;
    if (buildPier(site, foot, side)) feet.push(foot);
    return feet.length === PIERS[site.charter.rank] ? true : null;
  });
  return feet;
}

function buildPier(site: Site, foot: Tile, [dx, dy]: Tile): boolean {
  const at = (out: number, aside: number): Tile => [
    foot[0] + dx * out + Math.abs(dy) * aside,
    foot[1] + dy * out + Math.abs(dx) * aside,
  ];
  const isDeep = (tile: Tile): boolean =>
    site.useAt(...tile) === Use.water && site.survey.groundAt(...tile) === Ground.water;
  let depth = 0;
  while (depth < PIER_TILES.most + FAIRWAY_TILES) {
    if (
      ![-1, 0, 1, 2].slice(+(depth === 0), depth === 0 ? 3 : 4).every((aside) =>
        isDeep(at(depth + 1, aside))
      )
    ) break;
    depth++;
  }
  const length = Math.max(PIER_TILES.least, depth - FAIRWAY_TILES - site.random.below(2));
  if (depth <= length || site.useAt(...at(0, 1)) > Use.street) return false;
  const lane = findLane(site, foot, { mostCost: LANE_COST });
  if (lane === null) return false;
  layLane(site, lane);
  site.pave(at(0, 1));
  for (let out = 1; out <= length; out++) {
    for (const aside of [0, 1]) site.take(at(out, aside), dx ? Ground.bridge : Ground.bridgeNorth);
  }
  site.haunts.push(at(length, 0));
  for (const aside of [dx ? -1 : -2, 2]) {
    const [x, y] = at(length - site.random.below(2), aside);
    const isAfloat = tilesIn({ x, y, width: 2, height: 1 }).every(isDeep);
    if (isAfloat && (aside < 0 || site.random.chance(0.6))) site.stand([x, y], Prop.boat);
  }
  for (const prop of [Prop.netRack, Prop.barrel, Prop.crate]) {
    nearest(at(-1, 0), 4, (tile) => site.isFree(...tile) && standIfSpare(site, tile, prop) || null);
  }
  return true;
}
