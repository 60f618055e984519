import type { Tile } from "../../core/mod.ts";
import { type Area, contains, everyTile, grown, tilesIn } from "../area.ts";
import type { BuildingPlan } from "../plan.ts";
import { BANNERS, Ground, Prop } from "../tiles.ts";
import { type Design, erect } from "./buildings.ts";
import { standIfSpare } from "./fixtures.ts";
import { findLane, layLane, widen } from "./lanes.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";
import { raiseWall, WALL_TILES } from "./walls.ts";

/** The ground round a keep, inside the wall of its court. */
const COURT_TILES = { aside: 4, behind: 2, before: 7 };
/** Its towers hide so much ground to the north, which must not be the market. */
const HIDDEN_ROWS = 4;
const MAIN_STREET_TILES = 12;
const COURT_WITHIN_TILES = { north: 28, anywhere: 48 };
const MAIN_STREET_COST = 110;
const BANNER_EVERY_TILES = 4;

interface Court {
  area: Area;
  keep: BuildingPlan;
}

/** Raises a keep in a walled court, at the head of a street from the square; or finds no room. */
export function raiseCourt(
  site: Site,
  { design, square }: { design: Design; square: Area },
): Court | null {
  const { aside, behind, before } = COURT_TILES;
  const width = design.width + 2 * (aside + WALL_TILES);
  const height = design.height + behind + before + 2 * WALL_TILES;
  const endsAt = (x: number, y: number): boolean => contains(square, x, y);
  const near: Tile = [site.centre[0], square.y - MAIN_STREET_TILES];
  const raiseAt = ([x, y]: Tile): Court | null => {
    const area = { x: x - (width >> 1), y: y - height, width, height };
    const approach = { x: x - 1, y, width: 3, height: 1 };
    if (!site.isAll(approach, Use.free) || !site.isAll(area, Use.free)) return null;
    const hidden = { ...area, y: area.y - HIDDEN_ROWS, height: HIDDEN_ROWS };
    if (!everyTile(hidden, (u, v) => !endsAt(u, v))) return null;
    const lane = findLane(site, [x, y], { mostCost: MAIN_STREET_COST, avoid: [area], endsAt });
    if (lane === null) return null;
    const street = layLane(site, lane);
    const keep = enclose(site, { design, area });
    adorn(site, street);
    return { area, keep };
  };
  // Where there is a choice, the gate looks down on the square.
  return nearest(
    near,
    COURT_WITHIN_TILES.north,
    (gate) => gate[1] > square.y ? null : raiseAt(gate),
  ) ??
    nearest(site.centre, COURT_WITHIN_TILES.anywhere, raiseAt);
}

function enclose(site: Site, { design, area }: { design: Design; area: Area }): BuildingPlan {
  const { survey, style } = site, { behind, before } = COURT_TILES;
  const inside = grown(area, -WALL_TILES), x = area.x + (area.width >> 1);
  const y = inside.y + behind + design.height, left = x - (design.width >> 1);
  const paving = style === "west" ? Ground.flagstones : Ground.boardwalk;
  const way = { x: x - 1, y, width: 3, height: before + WALL_TILES + 1 };
  for (const tile of tilesIn(way)) site.pave(tile, paving);
  const right = area.x + area.width - WALL_TILES, bottom = area.y + area.height - WALL_TILES;
  raiseWall(site, [[area.x, area.y], [right, area.y], [right, bottom], [area.x, bottom]]);
  const forecourt = { x: left - 1, y, width: design.width + 2, height: 4 };
  for (const tile of tilesIn(forecourt)) site.pave(tile, paving);
  const keep = erect(site, { ...design, doorAt: x - left, yard: null }, { door: [x, y], side: 1 });
  for (const u of [left - 1, left + design.width]) {
    for (const v of [y, y + 3]) site.stand([u, v], BANNERS[style]);
  }
  const fittings: [Tile, Prop][] = [
    [[inside.x, y], style === "west" ? Prop.well : Prop.sweepWell],
    [[left + design.width + 1, y - 2], Prop.target],
    [[left + design.width + 3, y - 2], Prop.target],
    [[left + design.width + 2, y + 1], Prop.weaponRack],
    [[inside.x, y + 3], Prop.cart],
    [[left - 1, y - 1], Prop.barrel],
  ];
  for (const [tile, prop] of fittings) standIfSpare(site, tile, prop);
  for (const tile of tilesIn(inside)) {
    if (site.isFree(...tile) || site.useAt(...tile) === Use.hidden) {
      site.take(tile, survey.groundAt(...tile), site.random.chance(0.2) ? Prop.flowers : Prop.none);
    }
  }
  site.haunts.push([x - 3, y + 2], [x + 3, y + 2]);
  return keep;
}

/** Makes a lane the main street: broad, paved, and hung with banners. */
function adorn(site: Site, street: readonly Tile[]): void {
  const { survey, style } = site, paving = style === "west" ? Ground.flagstones : Ground.boardwalk;
  widen(site, street, Use.free);
  widen(site, street, Use.hidden);
  street.forEach(([x, y], n) => {
    for (const tile of tilesIn({ x: x - 1, y: y - 1, width: 3, height: 3 })) {
      if (survey.groundAt(...tile) === Ground.road && site.isStreet(...tile)) {
        survey.lay(tile, paving);
      }
    }
    if (n % BANNER_EVERY_TILES !== BANNER_EVERY_TILES - 1) return;
    for (const aside of [-2, 2]) standIfSpare(site, [x + aside, y], BANNERS[style]);
  });
}
