import { hashPoint } from "../../core/mod.ts";
import { everyTile, lengthOf } from "../area.ts";
import { noise } from "../noise.ts";
import type { Patch } from "../patch.ts";
import { BIOMES } from "../plan.ts";
import { Ground, isWay, partsOf, Prop } from "../tiles.ts";
import { FLORA, type Flora, isTreeTile } from "./flora.ts";

/** What grows on a tile depends on tiles this far away. */
export const PLANT_REACH_TILES = 3;
/** At most one boulder or fallen log lies in each square of this many tiles. */
const LANDMARK_TILES = 8;
const LANDMARK_SHARE = 0.3;
const WOODS_TREE_SHARE = 0.88;
const LONE_TREE_SHARE = 0.11;
const STREWN_SHARE = 0.11;
const UNDERGROWTH_SHARE = 0.2;
const COVER_ABOVE = 0.66;
const CLUMP_ABOVE = 0.8;
/** Deer trails follow the middle contour of a noise, and keep woods from being walls. */
const TRAIL_SPAN_TILES = 19;
const TRAIL_HALF_WIDTH_TILES = 1.2;

interface Growing {
  patch: Patch;
  /** 1 for each tile that people have changed, where nothing seeds itself. */
  worked: Uint8Array;
  salt: number;
}

/** Plants every tile of the patch but those within `PLANT_REACH_TILES` of its edge. */
export function growPlants(growing: Growing): void {
  const { patch, worked } = growing;
  patch.each(PLANT_REACH_TILES, (x, y, index) => {
    if (worked[index]) return;
    const ground = patch.ground[index];
    if (ground === Ground.grass) patch.prop[index] = plantOnGrass(growing, x, y);
    else if (ground === Ground.water) patch.prop[index] = plantOnWater(growing, x, y);
    else if (ground === Ground.sand) patch.prop[index] = plantOnSand(growing, x, y);
  });
}

function floraAt(patch: Patch, x: number, y: number): Flora {
  return FLORA[BIOMES[patch.biome[patch.indexOf(x, y)] ?? 0] ?? "meadow"];
}

function isBeside(patch: Patch, x: number, y: number, is: (ground: Ground) => boolean): boolean {
  return is(patch.groundAt(x - 1, y)) || is(patch.groundAt(x + 1, y)) ||
    is(patch.groundAt(x, y - 1)) || is(patch.groundAt(x, y + 1));
}

function pickFrom(props: readonly Prop[], roll: number): Prop {
  return props[Math.floor(roll * props.length)] ?? Prop.none;
}

function plantOnWater({ patch, salt }: Growing, x: number, y: number): Prop {
  if (hashPoint(x, y, salt) > 0.17 || noise(x / 5, y / 5, salt + 9) < 0.55) return Prop.none;
  const isNearGrass = [[2, 0], [-2, 0], [0, 2], [0, -2]]
    .some(([dx = 0, dy = 0]) => patch.groundAt(x + dx, y + dy) === Ground.grass);
  const isAfloat = !isBeside(patch, x, y, (ground) => ground !== Ground.water);
  return isNearGrass && isAfloat ? Prop.lily : Prop.none;
}

function plantOnSand({ patch, salt }: Growing, x: number, y: number): Prop {
  const roll = hashPoint(x, y, salt);
  if (isBeside(patch, x, y, isWay)) return Prop.none;
  if (isBeside(patch, x, y, (ground) => ground === Ground.grass) && roll < 0.3) {
    return Prop.tallGrass;
  }
  if (noise(x / 3, y / 3, salt + 7) > 0.78 && roll < 0.45) return Prop.rock;
  return roll > 1 - STREWN_SHARE ? Prop.flotsam : Prop.none;
}

function plantOnGrass(growing: Growing, x: number, y: number): Prop {
  const { patch, salt } = growing, flora = floraAt(patch, x, y);
  const landmark = landmarkAt(growing, x, y);
  if (landmark !== Prop.none) return landmark;
  const roll = hashPoint(x, y, salt), choice = hashPoint(x, y, salt + 1);
  if (isBeside(patch, x, y, (ground) => isWay(ground) || ground === Ground.ford)) {
    return roll < STREWN_SHARE ? Prop.flowers : Prop.none;
  }
  if (isOnTrail(x, y, salt + 2)) {
    return roll < STREWN_SHARE ? (choice < 0.5 ? Prop.flowers : flora.cover) : Prop.none;
  }
  const woods = 0.6 * noise((x + y / 2) / 15, (y - x / 2) / 13, salt + 3) +
    0.4 * noise(x / 6, y / 5, salt + 4) -
    flora.woodsAbove;
  if (isTreeTile(x, y) && (woods > 0 ? roll < WOODS_TREE_SHARE : roll < LONE_TREE_SHARE)) {
    // Kinds keep together in stands, with a few strays.
    const stand = choice < 0.2 ? choice * 5 : hashPoint((x + y) >> 3, (x - y) >> 3, salt + 5);
    if (hasRoomForTree(patch, x, y)) return pickFrom(flora.trees, stand);
  }
  if (woods > -0.05) {
    const share = woods > 0.04 ? UNDERGROWTH_SHARE / 3 : UNDERGROWTH_SHARE;
    return roll < share ? pickFrom(flora.undergrowth, choice) : Prop.none;
  }
  const isBank = isBeside(patch, x, y, (ground) => ground === Ground.water);
  if (isBank) return noise(x / 3, y / 3, salt + 9) > 0.62 ? Prop.reeds : Prop.none;
  if (noise((x + y / 2) / 4.5, (y - x / 3) / 4, salt + 6) > COVER_ABOVE) return flora.cover;
  if (noise((x - y / 2) / 2.8, (y + x / 2) / 2.8, salt + 7) > CLUMP_ABOVE) {
    return noise(x / 14, y / 14, salt + 8) < flora.stony && choice < 0.7 ? Prop.rock : Prop.bush;
  }
  return roll > 1 - STREWN_SHARE ? pickFrom(flora.strewn, choice) : Prop.none;
}

function isOnTrail(x: number, y: number, salt: number): boolean {
  const at = (dx: number, dy: number): number =>
    noise((x + dx) / TRAIL_SPAN_TILES, (y + dy) / TRAIL_SPAN_TILES, salt);
  const here = at(0, 0), off = Math.abs(here - 0.5);
  // Measured against the slope, or a trail would spread into a lawn where the noise is flat.
  return off < 0.1 && off < lengthOf(at(1, 0) - here, at(0, 1) - here) * TRAIL_HALF_WIDTH_TILES;
}

/** A crown must not hide a road or stairs behind it, nor a trunk stand over an edge. */
function hasRoomForTree(patch: Patch, x: number, y: number): boolean {
  return !isWay(patch.groundAt(x, y - 2)) && patch.groundAt(x, y - 1) !== Ground.cliff &&
    patch.groundAt(x, y + 1) === Ground.grass &&
    patch.groundAt(x - 1, y) === Ground.grass && patch.groundAt(x + 1, y) === Ground.grass;
}

function landmarkAt({ patch, worked, salt }: Growing, x: number, y: number): Prop {
  const column = Math.floor(x / LANDMARK_TILES), row = Math.floor(y / LANDMARK_TILES);
  const roll = (n: number): number => hashPoint(column, row, salt + 20 + n);
  if (roll(0) > LANDMARK_SHARE) return Prop.none;
  const left = column * LANDMARK_TILES + Math.floor(roll(1) * (LANDMARK_TILES - 2));
  const foot = row * LANDMARK_TILES + 1 + Math.floor(roll(2) * (LANDMARK_TILES - 2));
  if (x < left || x > left + 1 || y > foot || y < foot - 1) return Prop.none;
  const fits = everyTile(
    { x: left - 1, y: foot - 2, width: 4, height: 4 },
    (u, v) => patch.groundAt(u, v) === Ground.grass && !worked[patch.indexOf(u, v)],
  );
  if (!fits) return Prop.none;
  const prop = roll(3) < floraAt(patch, left, foot).stony + 0.2 ? Prop.boulder : Prop.fallenLog;
  return partsOf(prop, [left, foot]).find(([u, v]) => u === x && v === y)?.[2] ?? Prop.none;
}
