import { hashPoint } from "../../core/mod.ts";
import { everyTile } from "../area.ts";
import { fillNoise } from "../kernel/mod.ts";
import { CELL, cellAt } from "../map/coarse_map.ts";
import { richesOf } from "../map/riches.ts";
import type { Patch } from "../patch.ts";
import { isWay, partsOf, PROP_RULES } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";
import { Claim, type Country } from "./country.ts";
import { type Flora, floraOf, isTreeTile, pickFrom } from "./flora.ts";
import { grainsOf } from "./grains.ts";

/** What grows on a tile depends on tiles this far away. */
export const PLANT_REACH_TILES = 3;
/** At most one boulder, log or spire lies in each square of this many tiles. */
const HULK_TILES = 8;
/** Shares of the squares or tiles where each could be. */
const SHARE = {
  hulk: 0.45,
  trees: 0.93,
  thicket: 0.62,
  tameTrees: 0.4,
  strewn: 0.06,
  fringe: 0.2,
  drift: 0.6,
};
/** Bands of the woods' noise: the solid rim inside a wood's edge, and the fringe outside it. */
const BAND = { rim: 0.035, fringe: 0.04, hedge: 0.014 };
/** Hedges follow this contour of the woods' noise. */
const HEDGE_AT = 0.42;
const CLUMP_ABOVE = 0.81;
const DRIFT_BELOW = 0.2;
/** Rocks show ore where the land's riches in it pass this. */
const ORE_ABOVE = 0.45;

/** A country with its noises, each of which has a value for every tile of the patch. */
interface Growing extends Country {
  salt: number;
  woods: Float32Array;
  cover: Float32Array;
  clumps: Float32Array;
}

/** Plants every tile of the patch but those within `PLANT_REACH_TILES` of its edge. */
export function growPlants(country: Country): void {
  const { wilds, patch, claims } = country, { area, ground, prop } = patch;
  const grains = grainsOf(wilds), floor = fillNoise(area, grains.floor);
  const growing: Growing = {
    ...country,
    salt: wilds.salts.plants,
    woods: fillNoise(area, grains.woods),
    cover: fillNoise(area, grains.cover),
    clumps: fillNoise(area, grains.clumps),
  };
  wearTurf(growing, floor);
  dropHulks(growing);
  patch.each(PLANT_REACH_TILES, (x, y, index) => {
    if (claims[index] === Claim.taken || prop[index] !== Prop.none) return;
    const here = ground[index];
    let plant: Prop = Prop.none;
    if (here === Ground.grass) plant = plantOnGrass(growing, x, y);
    else if (here === Ground.water) plant = plantOnWater(growing, x, y);
    else if (here === Ground.sand || isFloor(here)) plant = plantOnBareGround(growing, x, y);
    if (plant === Prop.none) return;
    if (plant === Prop.rock || plant === Prop.snowRock) plant = veined(growing, [x, y, plant]);
    if (!PROP_RULES[plant].solid || !isThoroughfare(growing, index)) prop[index] = plant;
  });
}

function isFloor(ground: number | undefined): boolean {
  return ground === Ground.scree || ground === Ground.mud;
}

/** Bares scree or mud in open country. */
function wearTurf({ patch: { ground, biome }, claims, woods }: Growing, floor: Float32Array): void {
  for (let index = 0; index < ground.length; index++) {
    const flora = floraOf(biome[index]), claim = claims[index];
    if (ground[index] !== Ground.grass || claim === Claim.taken || claim === Claim.tame) continue;
    const isWooded = (woods[index] ?? 0) > flora.woodsAbove;
    if ((floor[index] ?? 0) > flora.floorAbove && !isWooded) ground[index] = flora.floor;
  }
}

const CROSSED = new Uint8Array(256).map((_, n) =>
  Number(isWay(n as Ground) || n === Ground.ford || n === Ground.path)
);

/** Nothing solid stands in a lane, or beside a road, path, stair or ford. */
function isThoroughfare({ patch: { ground, area }, claims }: Country, index: number): boolean {
  const crossed = (step: number): number => CROSSED[ground[index + step] ?? 0] ?? 0;
  return claims[index] === Claim.lane ||
    crossed(1) + crossed(-1) + crossed(area.width) + crossed(-area.width) > 0;
}

/** Whether a tile this many steps to any side has some ground. */
function isNear({ ground, area }: Patch, index: number, steps: number, kind: Ground): boolean {
  return ground[index - steps] === kind || ground[index + steps] === kind ||
    ground[index - steps * area.width] === kind || ground[index + steps * area.width] === kind;
}

function veined({ wilds: { map }, salt }: Growing, [x, y, rock]: [number, number, Prop]): Prop {
  const cell = cellAt(map.side, Math.floor(x / CELL), Math.floor(y / CELL));
  const ore = ORE_ABOVE + hashPoint(x, y, salt + 2);
  return ore < 1 && richesOf(map, cell).ore > ore ? Prop.oreRock : rock;
}

function plantOnWater({ patch, cover, salt }: Growing, x: number, y: number): Prop {
  const index = patch.indexOf(x, y);
  if ((cover[index] ?? 0) < 0.55 || hashPoint(x, y, salt) > 0.2) return Prop.none;
  const { ground, area: { width } } = patch;
  const isAfloat = [1, -1, width, -width].every((step) => ground[index + step] === Ground.water);
  const isMild = floraOf(patch.biome[index]).cover !== Prop.dryTuft;
  return isAfloat && isMild && isNear(patch, index, 2, Ground.grass) ? Prop.lily : Prop.none;
}

function plantOnBareGround({ patch, clumps, cover, salt }: Growing, x: number, y: number): Prop {
  const index = patch.indexOf(x, y), roll = hashPoint(x, y, salt), ground = patch.ground[index];
  const flora = floraOf(patch.biome[index]);
  if (ground === Ground.mud) return roll < SHARE.strewn ? Prop.reeds : Prop.none;
  if ((clumps[index] ?? 0) > CLUMP_ABOVE - 0.03 && roll < 0.5) return flora.rock;
  if (ground === Ground.scree) return roll < SHARE.strewn ? flora.rock : Prop.none;
  if ((cover[index] ?? 0) > 0.55 && isNear(patch, index, 1, Ground.grass)) return Prop.dryTuft;
  return roll < SHARE.strewn ? Prop.flotsam : Prop.none;
}

function plantOnGrass(growing: Growing, x: number, y: number): Prop {
  const { patch, claims, woods, salt } = growing, index = patch.indexOf(x, y);
  const flora = floraOf(patch.biome[index]), claim = claims[index], roll = hashPoint(x, y, salt);
  const depth = (woods[index] ?? 0) - flora.woodsAbove;
  if (claim === Claim.wild || claim === Claim.tame) {
    const trees = depth < 0
      ? flora.loneTrees
      : claim === Claim.tame
      ? SHARE.tameTrees
      : SHARE.trees;
    if (roll < trees && isTreeTile(x, y) && hasRoomForTree(patch, index)) {
      return treeAt(flora, { x, y, salt });
    }
    if (depth > 0 && claim === Claim.wild) {
      return depth < BAND.rim || roll < SHARE.thicket ? flora.thicket : Prop.none;
    }
  }
  if (depth > -BAND.fringe && roll < SHARE.fringe) {
    return pickFrom(flora.undergrowth, roll / SHARE.fringe);
  }
  return plantInTheOpen(growing, { x, y, flora, roll });
}

function plantInTheOpen(
  { patch, claims, woods, cover, clumps, salt }: Growing,
  { x, y, flora, roll }: { x: number; y: number; flora: Flora; roll: number },
): Prop {
  const index = patch.indexOf(x, y), lush = cover[index] ?? 0, claim = claims[index];
  if (isNear(patch, index, 1, Ground.water)) {
    return lush > 0.58 && flora.rock === Prop.rock ? Prop.reeds : Prop.none;
  }
  const isHedge = Math.abs((woods[index] ?? 0) - HEDGE_AT) < BAND.hedge;
  if (isHedge && claim === Claim.wild && flora.hedge !== Prop.none) return flora.hedge;
  if (lush > flora.coverAbove && claim !== Claim.lane) return flora.cover;
  if ((clumps[index] ?? 0) > CLUMP_ABOVE && claim === Claim.wild) {
    const kind = pickFrom(flora.clumps, hashPoint(x >> 3, y >> 3, salt + 8));
    // Rocks cannot be cut, so they lie loosely.
    return kind === flora.rock && roll > 0.65 ? Prop.none : kind;
  }
  if (lush < DRIFT_BELOW && roll < SHARE.drift) return flora.drift;
  return roll > 1 - SHARE.strewn ? pickFrom(flora.strewn, (1 - roll) / SHARE.strewn) : Prop.none;
}

/** Kinds keep together in stands, with a few strays. */
function treeAt(flora: Flora, { x, y, salt }: { x: number; y: number; salt: number }): Prop {
  const stray = hashPoint(x, y, salt + 1) * 8;
  return pickFrom(flora.trees, stray < 1 ? stray : hashPoint(x + y >> 4, x - y >> 4, salt + 5));
}

/** A crown must not hide a road or stairs behind it, nor a trunk stand over an edge. */
function hasRoomForTree({ ground, area: { width } }: Patch, index: number): boolean {
  return !CROSSED[ground[index - 2 * width] ?? 0] && ground[index - width] !== Ground.cliff &&
    ground[index + width] === Ground.grass && ground[index - 1] === Ground.grass &&
    ground[index + 1] === Ground.grass;
}

/** Each has open ground all round it, so that it can never close a way. */
function dropHulks({ patch, claims, woods, salt }: Growing): void {
  const { x, y, width, height } = patch.area;
  for (let row = Math.floor(y / HULK_TILES); row * HULK_TILES < y + height; row++) {
    for (let column = Math.floor(x / HULK_TILES); column * HULK_TILES < x + width; column++) {
      const roll = (n: number): number => hashPoint(column, row, salt + 20 + n);
      if (roll(0) > SHARE.hulk) continue;
      const left = column * HULK_TILES + Math.floor(roll(1) * (HULK_TILES - 2));
      const foot = row * HULK_TILES + 1 + Math.floor(roll(2) * (HULK_TILES - 2));
      const fits = everyTile({ x: left - 1, y: foot - 2, width: 4, height: 4 }, (u, v) => {
        const index = patch.indexOf(u, v), ground = patch.ground[index];
        return patch.has(u, v) && (ground === Ground.grass || isFloor(ground)) &&
          (claims[index] ?? 0) < Claim.glade;
      });
      const index = patch.indexOf(left, foot), flora = floraOf(patch.biome[index]);
      if (!fits || (woods[index] ?? 0) > flora.woodsAbove) continue;
      for (const [u, v, part] of partsOf(pickFrom(flora.hulks, roll(3)), [left, foot])) {
        patch.prop[patch.indexOf(u, v)] = part;
      }
    }
  }
}
