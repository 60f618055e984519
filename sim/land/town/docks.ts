import type { Tile } from "../../core/mod.ts";
import { apart, areaUnder, everyTile, SIDES } from "../area.ts";
import { Ground, Prop } from "../tiles.ts";
import { standIfSpare } from "./fixtures.ts";
import { findLane, layLane } from "./lanes.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";

const LANE_COST = 75;
const PIER_TILES = { least: 3, most: 7 };
/** A pier leaves at least this much water beyond its end, or it would look like half a bridge. */
const FAIRWAY_TILES = 4;
const PIERS = { hamlet: 1, village: 2, town: 3, capital: 5 };
const PIER_SPACING_TILES = 7;
const STAITHE_WITHIN_TILES = 10;
const CARGO = [Prop.netRack, Prop.barrel, Prop.crate];

/** A place on the shore, and the step from it into the water. */
interface Berth {
  foot: Tile;
  out: Tile;
}

/** Builds piers where the water is broad, and else a staithe along the bank. Gives their feet. */
export function buildDocks(site: Site, water: Tile): Tile[] {
  const feet: Tile[] = [];
  const tryAt = (foot: Tile, dock: typeof buildPier): void => {
    if (site.useAt(foot[0], foot[1]) > Use.street) return;
    const out = SIDES.find((side) => isDeep(site, foot[0] + side[0], foot[1] + side[1]));
    if (!out || feet.some((other) => apart(other, foot) < PIER_SPACING_TILES)) return;
    if (!dock(site, { foot, out })) return;
    feet.push(foot);
    for (const prop of CARGO) {
      nearest(foot, 4, (tile) => site.isFree(...tile) && standIfSpare(site, tile, prop) || null);
    }
  };
  const isRiver = site.charter.prospect.water === "river";
  nearest(water, isRiver ? STAITHE_WITHIN_TILES : site.reach, (foot) => {
    tryAt(foot, buildPier);
    return feet.length === PIERS[site.charter.rank] || null;
  });
  nearest(water, STAITHE_WITHIN_TILES, (foot) => {
    if (feet.length > 0) return true;
    tryAt(foot, buildStaithe);
    return null;
  });
  return feet;
}

function isDeep(site: Site, x: number, y: number): boolean {
  return site.useAt(x, y) === Use.water && site.survey.groundAt(x, y) === Ground.water;
}

function tileOf({ foot, out: [dx, dy] }: Berth, out: number, aside: number): Tile {
  return [foot[0] + dx * out + Math.abs(dy) * aside, foot[1] + dy * out + Math.abs(dx) * aside];
}

/** Brings a lane to a berth and planks the shore there, or finds no way. */
function plank(site: Site, berth: Berth, asides: readonly number[]): boolean {
  const shore = asides.map((aside) => tileOf(berth, 0, aside));
  const isDry = (tile: Tile): boolean =>
    site.isFree(...tile) || site.survey.groundAt(...tile) === Ground.road && site.isStreet(...tile);
  const lane = shore.every(isDry) && findLane(site, berth.foot, { mostCost: LANE_COST });
  if (!lane) return false;
  layLane(site, lane);
  for (const tile of shore) {
    site.survey.lay(tile, Ground.boardwalk);
    site.pave(tile);
  }
  return true;
}

function moor(site: Site, tile: Tile): boolean {
  const isAfloat = everyTile(areaUnder(Prop.boat, tile), (x, y) => isDeep(site, x, y));
  if (isAfloat) site.stand(tile, Prop.boat);
  return isAfloat;
}

function buildPier(site: Site, berth: Berth): boolean {
  const isClear = (out: number): boolean =>
    (out === 1 ? [0, 1] : [-1, 0, 1, 2]).every((aside) =>
      isDeep(site, ...tileOf(berth, out, aside))
    );
  let depth = 0;
  while (depth < PIER_TILES.most + FAIRWAY_TILES && isClear(depth + 1)) depth++;
  if (depth < PIER_TILES.least + FAIRWAY_TILES || !plank(site, berth, [0, 1])) return false;
  const length = site.random.between(PIER_TILES.least, depth - FAIRWAY_TILES);
  const isAcross = berth.out[0] !== 0;
  for (let out = 1; out <= length; out++) {
    for (const aside of [0, 1]) site.take(tileOf(berth, out, aside), Ground.boardwalk);
  }
  site.haunts.push(tileOf(berth, length, 0));
  moor(site, tileOf(berth, length - site.random.below(2), isAcross ? -1 : -2));
  if (site.random.chance(0.6)) moor(site, tileOf(berth, length - site.random.below(2), 2));
  return true;
}

function buildStaithe(site: Site, berth: Berth): boolean {
  const isStraight = [-1, 0, 1].every((aside) => isDeep(site, ...tileOf(berth, 1, aside)));
  if (!isStraight || !plank(site, berth, [-1, 0, 1])) return false;
  [1, 2].some((out) => moor(site, tileOf(berth, out, 0)));
  site.haunts.push(berth.foot);
  return true;
}
