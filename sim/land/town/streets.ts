import type { Range, Tile } from "../../core/mod.ts";
import { apart, type Area, around, everyTile, SIDES } from "../area.ts";
import { Ground } from "../tiles.ts";
import { findLane, layLane, widen } from "./lanes.ts";
import { type Site, Use } from "./site.ts";

/** The line of a street that may come to be laid. Each tile touches the one before. */
export type Line = Tile[];

/** From one row's doors to the next's: a street, a house, and what its roof hides. */
const PITCH_TILES = { urban: { least: 7, most: 8 }, rural: { least: 8, most: 10 } };
const STRAIGHT_TILES: Range = { least: 9, most: 19 };
const BLOCK_TILES: Range = { least: 15, most: 26 };
/** No street is planned where a road runs the same way within this many tiles. */
const CROWDING_TILES = 4;
const LONGEST_LINK_TILES = { urban: 26, rural: 9 };
const LONGEST_BREAK_TILES = 16;
/** Nobody builds a second bridge this near to one. */
const DETOUR_TILES = 17;
const CROSSING_COST = 44;
/** Streets are planned out to this many times a settlement's reach. */
const PLANNED_REACHES = 1.6;

/**
 * Doors face south, so streets run from west to east, and bend together as the ground's old strips
 * did. Short lanes join each to the next, and seldom meet in a crossing.
 */
export function planStreets(
  site: Site,
  { square, isBroad }: { square: Area; isBroad: (tile: Tile) => boolean },
): Line[] {
  const { random, form: { isUrban }, centre: [x] } = site;
  const out = Math.round(site.reach * PLANNED_REACHES), bends = bendsOf(site, { square, out });
  const pitch = PITCH_TILES[isUrban ? "urban" : "rural"], rows = [square.y];
  for (let y = square.y; y > square.y - out;) rows.unshift(y -= random.within(pitch));
  for (let y = square.y; y < square.y + out;) rows.push(y += random.within(pitch));
  const rowAt = (row: number, u: number): number => row + (bends[u - x + out] ?? 0);
  // The square would else be shut in on the south, by the backs of the next row.
  const south = square.y + square.height - 1;
  const outlet = Array.from({ length: 2 * pitch.most }, (_, v): Tile => [x, south + v]);
  const lines = [outlet];
  reserve(site, outlet, { aside: [1, 0], isBroad });
  rows.forEach((row, n) => {
    const line: Line = [], next = rows[n + 1];
    for (let u = x - out; u <= x + out; u++) {
      if (u > x - out && rowAt(row, u - 1) !== rowAt(row, u)) line.push([u, rowAt(row, u - 1)]);
      line.push([u, rowAt(row, u)]);
    }
    lines.push(line);
    reserve(site, line, { aside: [0, 1], isBroad });
    if (next === undefined) return;
    for (let u = x - out + random.below(BLOCK_TILES.least); u < x + out;) {
      const lane = Array.from({ length: next - row + 1 }, (_, v): Tile => [u, rowAt(row, u) + v]);
      lines.push(lane);
      reserve(site, lane, { aside: [1, 0], isBroad });
      u += random.within(BLOCK_TILES);
    }
  });
  return lines;
}

/** How far south the rows have strayed in each column, from the west. */
function bendsOf({ random }: Site, { square, out }: { square: Area; out: number }): number[] {
  const half = (): number[] => {
    const bends: number[] = [], drift = random.pick([-1, 1]);
    let bend = 0, left = (square.width >> 1) + random.between(2, 6);
    while (bends.length < out) {
      bends.push(bend);
      if (--left > 0) continue;
      left = random.within(STRAIGHT_TILES);
      bend += random.chance(0.8) ? drift : -drift;
    }
    return bends;
  };
  return [...half().reverse(), 0, ...half()];
}

function reserve(
  site: Site,
  line: Line,
  { aside: [dx, dy], isBroad }: { aside: Tile; isBroad: (tile: Tile) => boolean },
): void {
  const out = site.reach * PLANNED_REACHES;
  // A road that only crosses the line is near it for a few tiles, and one that follows it for many.
  const isCrowded = (x: number, y: number): boolean => {
    for (let n = -CROWDING_TILES; n <= CROWDING_TILES + 1; n++) {
      if (dx === 0 ? site.isStreet(x, y + n) : site.isStreet(x + n, y)) return true;
    }
    return false;
  };
  const span = dx === 0 ? 6 : 2;
  for (const tile of line) {
    const [x, y] = tile;
    if (apart(tile, site.centre) > out) continue;
    const isDoubled = isCrowded(x, y) && isCrowded(x - span * dy, y - span * dx) &&
      isCrowded(x + span * dy, y + span * dx);
    if (isDoubled) continue;
    if (site.isFree(x, y)) site.promise(tile, Use.planned);
    if (isBroad(tile) && site.isFree(x + dx, y + dy)) site.promise([x + dx, y + dy], Use.planned);
  }
}

/** Lays the planned stretches that would join two streets, and gives up the rest of the plan. */
export function linkStreets(site: Site, lines: readonly Line[]): void {
  const { isUrban } = site.form, longest = LONGEST_LINK_TILES[isUrban ? "urban" : "rural"];
  for (const line of [...lines, ...lines]) {
    let gap: Tile[] | null = null;
    for (const tile of line) {
      const use = site.useAt(tile[0], tile[1]);
      if (use === Use.planned) gap?.push(tile);
      else if (use !== Use.street) gap = null;
      else {
        if (gap && gap.length > 0 && gap.length <= longest) {
          for (const link of gap) site.pave(link);
          if (isUrban) widen(site, gap, Use.planned);
        }
        gap = [];
      }
    }
  }
  for (const line of lines) bridgeGaps(site, line);
  site.dropPlans();
}

/** Carries a street over the river or up the cliff that breaks it, unless another does nearby. */
function bridgeGaps(site: Site, line: Line): void {
  let last = -Infinity, isBroken = false;
  line.forEach((tile, n) => {
    const use = site.useAt(tile[0], tile[1]), from = line[last];
    isBroken ||= use === Use.water || use === Use.cliff;
    if (use !== Use.street) return;
    if (
      from && isBroken && n - last <= LONGEST_BREAK_TILES && apart(tile, site.centre) < site.reach
    ) {
      const within = around(from, DETOUR_TILES);
      const endsAt = (x: number, y: number): boolean => x === tile[0] && y === tile[1];
      const lane = findLane(site, from, { mostCost: CROSSING_COST, within, endsAt });
      if (lane) layLane(site, lane);
    }
    [last, isBroken] = [n, false];
  });
}

/** Cobbles or planks the broad streets of a town's old core. Alleys stay earthen. */
export function surfaceStreets(site: Site, isOld: (tile: Tile) => boolean): void {
  const { survey, style } = site, ground = style === "west" ? Ground.cobbles : Ground.boardwalk;
  const isStreet = (x: number, y: number): boolean => site.isStreet(x, y);
  const isBroad = ([x, y]: Tile): boolean =>
    SIDES.some((_, n) =>
      everyTile({ x: x - (n & 1), y: y - (n >> 1), width: 2, height: 2 }, isStreet)
    );
  for (const tile of site.streets) {
    const was = survey.groundAt(tile[0], tile[1]);
    const isRoad = (was === Ground.road || was === Ground.cobbles) && site.isStreet(...tile);
    if (isRoad && isOld(tile) && isBroad(tile)) survey.lay(tile, ground);
  }
}
