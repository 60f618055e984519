import type { Tile } from "../../core/mod.ts";
import { apart, type Area, areaUnder, everyTile, grown } from "../area.ts";
import { fillNoise } from "../kernel/mod.ts";
import type { BuildingKind, BuildingPlan } from "../plan.ts";
import { BANNERS, Ground, Prop } from "../tiles.ts";
import { isTreeTile } from "../wild/flora.ts";
import { standIfSpare } from "./fixtures.ts";
import { nearest } from "./rings.ts";
import { type Site, Use } from "./site.ts";
import { treesOf } from "./wood.ts";

const { pot, barrel, crate, sacks, bush, flowers, logs, sunflower } = Prop;

/** What is left standing against the walls of each kind of building. */
const CLUTTER: Readonly<Partial<Record<BuildingKind, readonly Prop[]>>> = {
  house: [pot, pot, barrel, bush, flowers, logs, sunflower],
  hut: [pot, logs, bush],
  lodge: [logs, logs, pot],
  inn: [barrel, barrel, crate, pot],
  chapel: [bush, flowers, flowers],
  minster: [bush, flowers],
  hall: [bush, flowers],
  farm: [sacks, pot, Prop.haystack],
  mill: [sacks],
  bakery: [sacks, logs],
  mine: [Prop.oreRock, Prop.rock, crate],
};
const USUAL_CLUTTER = [barrel, crate, pot, pot];
const STREWN = [flowers, flowers, flowers, flowers, flowers, Prop.fern, Prop.tallGrass];
const OWN_TREES_TO_ONE = 6;
const LAMP_SPACING_TILES = 8;
/** Benches, carts and the like: one for so many buildings. */
const BUILDINGS_A_FITTING = 3;
const FITTING_WITHIN_TILES = 10;
const FITTINGS = [Prop.bench, Prop.cart, Prop.washing, Prop.bench, Prop.washing, Prop.trough];
/** A quarter has a well of its own for so many buildings. */
const BUILDINGS_A_WELL = 35;
/** Round a building, the wild is kept down this far. */
const TENDED_TILES = 4;

/** Fills what the streets and plots have left. Nothing here can close a way. */
export function dress(
  site: Site,
  { buildings, tended }: { buildings: readonly BuildingPlan[]; tended: readonly Area[] },
): void {
  furnishStreets(site, buildings);
  light(site);
  for (const building of buildings) clutter(site, building);
  green(site, [...tended, ...buildings.map((building) => grown(building, TENDED_TILES))]);
  const bridge = site.streets.find((tile) => {
    const ground = site.survey.groundAt(tile[0], tile[1]);
    return (ground === Ground.bridge || ground === Ground.bridgeNorth) &&
      apart(tile, site.centre) < site.reach;
  });
  if (bridge) site.haunts.push(bridge);
}

/** Something tall must neither hide a door or a wall, nor be hidden by a roof. */
function standInTheOpen(site: Site, tile: Tile, prop: Prop): boolean {
  const under = areaUnder(prop, tile);
  return site.isAll(under, Use.free) &&
    everyTile(
      { ...under, y: under.y - 1, height: under.height + 2 },
      (x, y) => site.isOpen(x, y),
    ) &&
    everyTile(
      { ...under, y: under.y - 2, height: 2 },
      (x, y) => site.survey.groundAt(x, y) !== Ground.doorway,
    ) && standIfSpare(site, tile, prop);
}

function furnishStreets(site: Site, buildings: readonly BuildingPlan[]): void {
  const { random, style, centre, charter: { rank } } = site;
  const stand = (prop: Prop, near: Tile): void => {
    const tile = nearest(near, FITTING_WITHIN_TILES, (tile) => {
      const isFaced = prop === Prop.washing || site.isStreet(tile[0], tile[1] + 1);
      return isFaced && standInTheOpen(site, tile, prop) ? tile : null;
    });
    if (tile && site.isStreet(tile[0], tile[1] + 1)) site.haunts.push([tile[0], tile[1] + 1]);
  };
  if (rank !== "hamlet") stand(BANNERS[style], centre);
  // With no mill, people grind at a quern that they share.
  if (!buildings.some(({ kind }) => kind === "mill")) {
    stand(Prop.millstone, buildings.find(({ kind }) => kind === "farm")?.door ?? centre);
  }
  if (!buildings.some(({ kind }) => kind === "chapel" || kind === "minster")) {
    stand(Prop.wayShrine, centre);
  }
  buildings.forEach(({ door, kind, isAlehouse }, n) => {
    if (kind === "inn" || isAlehouse) stand(Prop.bench, door);
    if (kind === "keep" || kind === "barracks") stand(BANNERS[style], door);
    if (kind === "inn" || kind === "shop" || kind === "bakery") {
      site.haunts.push([door[0], door[1]]);
    }
    if (n % BUILDINGS_A_FITTING === 0) stand(random.pick(FITTINGS), door);
    if (n % BUILDINGS_A_WELL === BUILDINGS_A_WELL - 1) {
      stand(style === "west" ? Prop.well : Prop.sweepWell, door);
    }
  });
}

function light(site: Site): void {
  const lamps: Tile[] = [], litTiles = site.form.coreTiles + 3;
  for (const street of site.streets) {
    if (apart(street, site.centre) > litTiles) continue;
    for (const tile of [[street[0], street[1] - 1], [street[0], street[1] + 1]] as const) {
      if (!site.isFree(tile[0], tile[1])) continue;
      if (lamps.some((lamp) => apart(lamp, tile) < LAMP_SPACING_TILES)) continue;
      if (standInTheOpen(site, tile, Prop.lamp)) lamps.push(tile);
    }
  }
}

function clutter(site: Site, { x, y, width, height, kind }: BuildingPlan): void {
  const { random } = site, foot = y + height - 1, props = CLUTTER[kind] ?? USUAL_CLUTTER;
  for (const side of [x - 1, x + width]) {
    if (random.chance(0.85)) standIfSpare(site, [side, foot], random.pick(props));
    if (random.chance(0.5)) standIfSpare(site, [side, foot - 1], random.pick(props));
  }
  for (let u = x; u < x + width; u++) {
    if (random.chance(0.6)) standIfSpare(site, [u, foot + 1], random.chance(0.75) ? flowers : pot);
  }
}

function green(site: Site, areas: readonly Area[]): void {
  const { survey, random } = site;
  const grain = { salt: random.below(0x10000), span: 3.2, spanY: 2.8 };
  const trees = [
    ...Array<Prop>(OWN_TREES_TO_ONE).fill(site.character.tree),
    random.pick(treesOf(site)),
  ];
  const hidesNothing = (x: number, y: number): boolean =>
    everyTile(
      { x: x - 1, y: y - 1, width: 3, height: 2 },
      (u, v) => survey.groundAt(u, v) === Ground.grass && site.isOpen(u, v),
    ) && everyTile({ x: x - 1, y: y - 3, width: 3, height: 2 }, (u, v) =>
      survey.groundAt(u, v) !== Ground.doorway) &&
    site.isOpen(x, y + 1);
  const plantFor = (x: number, y: number, lush: number): Prop => {
    if (survey.groundAt(x, y) !== Ground.grass) return Prop.none;
    if (isTreeTile(x, y) && random.chance(0.55) && hidesNothing(x, y)) return random.pick(trees);
    if (lush > 0.66) return Prop.tallGrass;
    if (lush < 0.22 && random.chance(0.55)) return bush;
    return random.chance(0.2) ? random.pick(STREWN) : Prop.none;
  };
  for (const area of areas) {
    fillNoise(area, grain).forEach((lush, n) => {
      const x = area.x + n % area.width, y = area.y + Math.floor(n / area.width);
      if (!site.isFree(x, y) && site.useAt(x, y) !== Use.hidden) return;
      const prop = plantFor(x, y, lush);
      if (prop === Prop.none || !standIfSpare(site, [x, y], prop)) site.stand([x, y], Prop.none);
    });
  }
}
