import { clamp, type Tile } from "../../core/mod.ts";
import { apart, type Area, around, everyTile, SIDES, tilesIn } from "../area.ts";
import type { Remains } from "../charter.ts";
import { Ground, Prop } from "../tiles.ts";
import { FLORA } from "../wild/flora.ts";
import type { Site } from "./site.ts";

/** Of all that stood there, so many have left a trace. */
const SHELLS = { least: 3, most: 16 };
const TILES_A_SHELL = 95;
const CHAPEL_FROM_BUILDINGS = 8;
const GREEN_RADIUS_TILES = 3.2;
/** Of the spots where a house would fit, so that the houses stand raggedly. */
const BUILT_ON_SHARE = 0.3;
const MOST_GRAVES = 12;
/** The share of a wall that still stands. Stone outlasts logs. */
const STANDING = { west: { least: 0.55, most: 0.95 }, east: { least: 0.3, most: 0.7 } };

function shellsOf({ buildings }: Remains): number {
  return clamp(buildings, SHELLS.least, SHELLS.most);
}

export function ruinRadiusOf(remains: Remains): number {
  return Math.round(Math.sqrt(shellsOf(remains) * TILES_A_SHELL / Math.PI) + 5);
}

/** The ghost of a village: its green and well, its streets, its shells of houses and its dead. */
export function layRuin(site: Site): boolean {
  const { remains, random, centre, radius } = site;
  const trail = tilesIn(around(centre, radius))
    .filter(([x, y]) => x % 2 === 0 && y % 2 === 0 && site.survey.groundAt(x, y) === Ground.path);
  const streets = [centre, ...trail, ...layStreets(site)];
  layGreen(site);
  if (!site.commemorate([centre[0], centre[1] - 3])) return false;
  site.standNear(site.somewhere(4), Prop.dryWell);
  const churchyard = site.somewhere(radius * 0.55);
  site.bury(remains.graves.slice(0, MOST_GRAVES), churchyard);
  if (remains.buildings >= CHAPEL_FROM_BUILDINGS) {
    const plots = site.outwardFrom([churchyard]);
    const chapel = plotAmong(site, plots, { width: 7, height: random.between(6, 7) });
    if (chapel) layChapel(site, chapel);
  }
  const frontage = site.outwardFrom(streets).filter(() => random.chance(BUILT_ON_SHARE));
  for (let n = 0; n < shellsOf(remains); n++) {
    const size = { width: random.between(4, 6), height: random.between(4, 5) };
    const house = plotAmong(site, frontage, size);
    if (house) layHouse(site, house);
  }
  const { trees, undergrowth } = FLORA[site.survey.biomeAt(...centre)];
  site.scatter([Prop.deadTree, ...trees, ...undergrowth], radius);
  site.scatter([Prop.charredBeams, Prop.rock, Prop.shards, Prop.stump, Prop.bones], radius / 2);
  site.overgrow(0.56);
  return true;
}

function layGreen(site: Site): void {
  for (const tile of tilesIn(around(site.centre, Math.floor(GREEN_RADIUS_TILES)))) {
    if (apart(tile, site.centre) < GREEN_RADIUS_TILES - site.random.next()) tread(site, tile);
  }
}

/** Streets wander out from the green, and are lost in the grass before the edge. */
function layStreets(site: Site): Tile[] {
  const { survey, random, centre, radius } = site;
  // The trail that leads here is one of them already.
  const unused = SIDES.filter(([dx, dy]) =>
    everyTile(around([centre[0] + dx * 8, centre[1] + dy * 8], 3), (x, y) => !survey.isWorked(x, y))
  );
  return random.shuffled(unused).slice(0, random.between(2, 3)).flatMap(([dx, dy]) => {
    const street: Tile[] = [];
    for (let step = 0, aside = 0, drift = 0; step < radius * 0.8; step++) {
      drift = clamp(drift + (random.next() - 0.5) * 0.4, -0.5, 0.5);
      aside += drift;
      const x = centre[0] + dx * step + dy * Math.round(aside);
      const y = centre[1] + dy * step + dx * Math.round(aside);
      for (const tile of tilesIn({ x, y, width: 2, height: 2 })) tread(site, tile);
      if (step % 2 === 0) street.push([x, y]);
    }
    return street;
  });
}

function tread(site: Site, tile: Tile): void {
  if (!site.isLoose(...tile)) return;
  const isLost = site.patchAt(tile) + apart(tile, site.centre) / site.radius / 2 > 0.72;
  if (isLost) site.survey.put(tile, site.random.chance(0.6) ? Prop.tallGrass : Prop.none);
  else site.survey.lay(tile, Ground.path);
}

function plotAmong(
  site: Site,
  middles: Iterator<Tile>,
  { width, height }: Pick<Area, "width" | "height">,
): Area | null {
  for (let middle = middles.next(); !middle.done; middle = middles.next()) {
    const [x, y] = middle.value;
    const area = { x: x - (width >> 1), y: y - (height >> 1), width, height };
    if (site.hasRoom(area)) return area;
  }
  return null;
}

/** Lays a floor of rubble within broken walls, with a gap where the door was. */
function layShell(site: Site, area: Area, standing: number): void {
  const { survey, random } = site, { x: left, y: top, width, height } = area;
  const right = left + width - 1, bottom = top + height - 1;
  for (const [x, y] of tilesIn(area)) {
    const sides = Number(x === left || x === right) + Number(y === top || y === bottom);
    const isDoor = y === bottom && x === left + (width >> 1);
    // Corners stand longest, and a wall falls in stretches, not stone by stone.
    const decay = site.patchAt([x * 1.5, y * 1.5]) + (y === bottom ? 0.15 : 0) - (sides - 1) * 0.2;
    const stands = sides > 0 && !isDoor && decay < standing;
    const weed = random.chance(0.15) ? random.pick([Prop.tallGrass, Prop.shards]) : Prop.none;
    const isTimber = site.remains.style === "east" && sides === 1 && random.chance(0.4);
    const wall = isTimber ? Prop.charredBeams : Prop.ruinWall;
    if (stands) survey.lay([x, y], Ground.rubble, wall);
    else if (decay > standing + 0.2) survey.put([x, y], Prop.tallGrass);
    else survey.lay([x, y], Ground.rubble, weed);
  }
}

function layHouse(site: Site, area: Area): void {
  const { survey, random, remains } = site, { least, most } = STANDING[remains.style];
  layShell(site, area, least + random.next() * (most - least));
  const corner: Tile = [random.chance(0.5) ? area.x + 1 : area.x + area.width - 2, area.y + 1];
  survey.put(corner, random.pick([Prop.charredBeams, Prop.pot, Prop.bush]));
}

function layChapel(site: Site, area: Area): void {
  const { survey } = site, middle = area.x + (area.width >> 1);
  layShell(site, area, STANDING.west.most);
  for (let y = area.y + 1; y < area.y + area.height; y++) {
    survey.lay([middle, y], Ground.flagstones);
  }
  survey.put([middle - 2, area.y + 1], Prop.tomb);
  survey.put([middle + 2, area.y + site.random.between(1, 3)], Prop.charredBeams);
}
