import type { Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, SIDES, tilesIn } from "../area.ts";
import { noise } from "../noise.ts";
import type { BuildingKind, BuildingPlan, Style } from "../plan.ts";
import { Ground, isSolid, Prop, PROP_RULES } from "../tiles.ts";
import { isTreeTile } from "../wild/flora.ts";
import { putIfFree, REACH_TILES, type Site } from "./site.ts";

const { pot, barrel, crate, sacks, bush, flowers, logs, sunflower } = Prop;

/** What is left standing against the walls of each kind of building. */
const CLUTTER: Readonly<Record<BuildingKind, readonly Prop[]>> = {
  house: [pot, pot, barrel, bush, flowers, logs, sunflower],
  lodge: [logs, logs, pot],
  smithy: [barrel, crate, pot],
  inn: [barrel, barrel, crate, pot],
  chapel: [bush, flowers, flowers],
  farm: [sacks, pot, Prop.haystack],
};
const TREES: Readonly<Record<Style, readonly Prop[]>> = {
  west: [Prop.oak, Prop.oak, Prop.oak, Prop.appleTree],
  east: [Prop.birch, Prop.birch, Prop.fir],
};
const STREWN = [flowers, flowers, flowers, flowers, flowers, Prop.fern, Prop.tallGrass, Prop.rock];
const LAMPS = 7;
const LAMP_SPACING_TILES = 7;

/** Fills what the streets and plots have left. Nothing here stands on a way, so none is blocked. */
export function dress(site: Site, buildings: readonly BuildingPlan[]): void {
  furnishStreets(site);
  for (const building of buildings) clutter(site, building);
  green(site);
  const { survey, centre } = site;
  const bridge = tilesIn(around(centre, REACH_TILES)).find(([x, y]) =>
    survey.groundAt(x, y) === Ground.bridge || survey.groundAt(x, y) === Ground.bridgeNorth
  );
  if (bridge) site.haunts.push(bridge);
}

function furnishStreets(site: Site): void {
  const { survey, random, centre } = site;
  const verges = cheapestFirst(
    tilesIn(around(centre, REACH_TILES)).filter(([x, y]) =>
      survey.isFree(x, y) && SIDES.some(([dx, dy]) => survey.isStreet(x + dx, y + dy))
    ),
    (tile) => apart(tile, centre) + random.next() * 3,
  );
  // Something tall must neither hide a door or a wall, nor be hidden by a roof or a tree.
  const isInTheOpen = (x: number, y: number, width: number): boolean =>
    everyTile(
      { x, y: y - 1, width, height: 4 },
      (u, v) =>
        survey.groundAt(u, v) !== Ground.built && survey.groundAt(u, v) !== Ground.doorway &&
        (v > y + 1 || !isSolid(Ground.grass, survey.propAt(u, v))),
    ) && survey.groundAt(x, y - 2) !== Ground.doorway &&
    everyTile({ x: x - 1, y, width: width + 2, height: 4 }, (u, v) =>
      PROP_RULES[survey.propAt(u, v)].cut?.harvest !== "tree");
  for (const prop of [Prop.stall, Prop.bench, Prop.cart, Prop.banner]) {
    const [width] = PROP_RULES[prop].span ?? [1];
    const faced = verges.filter(([x, y]) => survey.isStreet(x + (width >> 1), y + 1));
    [...faced, ...verges].some(([x, y]) =>
      isInTheOpen(x, y, Math.max(2, width)) && putIfFree(site, [x, y], prop)
    );
  }
  const lamps: Tile[] = [];
  for (const tile of verges) {
    if (lamps.length === LAMPS) break;
    if (lamps.some((lamp) => apart(lamp, tile) < LAMP_SPACING_TILES)) continue;
    if (isInTheOpen(...tile, 1) && putIfFree(site, tile, Prop.lamp)) lamps.push(tile);
  }
}

function clutter(site: Site, { x, y, width, height, kind }: BuildingPlan): void {
  const { random } = site, foot = y + height - 1;
  for (const side of [x - 1, x + width]) {
    if (random.chance(0.85)) putIfFree(site, [side, foot], random.pick(CLUTTER[kind]));
    if (random.chance(0.5)) putIfFree(site, [side, foot - 1], random.pick(CLUTTER[kind]));
  }
  for (let u = x; u < x + width; u++) {
    if (random.chance(0.6)) putIfFree(site, [u, foot + 1], random.chance(0.75) ? flowers : pot);
  }
}

function green(site: Site): void {
  const { survey, random, centre, style } = site, salt = random.below(0x10000);
  const hidesNothing = (x: number, y: number): boolean =>
    everyTile(
      { x: x - 1, y: y - 1, width: 3, height: 2 },
      (u, v) =>
        survey.groundAt(u, v) === Ground.grass && !isSolid(Ground.grass, survey.propAt(u, v)),
    ) && !survey.isStreet(x, y - 2) && survey.groundAt(x, y + 2) !== Ground.built &&
    survey.groundAt(x, y + 1) !== Ground.water;
  for (const [x, y] of tilesIn(around(centre, REACH_TILES))) {
    if (!survey.isFree(x, y) || apart([x, y], centre) > REACH_TILES) continue;
    const lush = noise(x / 3.2, y / 2.8, salt);
    let prop: Prop = Prop.none;
    if (isTreeTile(x, y) && random.chance(0.5) && hidesNothing(x, y)) {
      prop = random.pick(TREES[style]);
    } else if (lush > 0.6) prop = Prop.tallGrass;
    else if (lush < 0.24 && random.chance(0.6)) prop = bush;
    else if (random.chance(0.22)) prop = random.pick(STREWN);
    survey.put([x, y], prop);
  }
}
