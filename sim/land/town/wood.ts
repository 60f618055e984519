import type { Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, tilesIn } from "../area.ts";
import type { Biome } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { isTreeTile } from "../wild/flora.ts";
import { standIfSpare } from "./fixtures.ts";
import { findLane, layLane, widen } from "./lanes.ts";
import { ringOf } from "./rings.ts";
import { type Site, Use } from "./site.ts";

const LEAST_OUT_TILES = 28;
const BEYOND_ROOFS_TILES = 6;
const GLADE_RADIUS_TILES = 4.5;
const WOOD_RADIUS_TILES = 12;
const DEN_BEYOND_TILES = 9;
const GLADES_A_RING = 40;
const TRAIL_COST = 40;
/** What is asked of a wood, each time less: how much further out, how free, how dear a path. */
const STANDARDS = [
  { tiles: 0, freeShare: 0.8, pathCost: 45 },
  { tiles: 3, freeShare: 0.65, pathCost: 60 },
  { tiles: 7, freeShare: 0.55, pathCost: 80 },
  { tiles: 12, freeShare: 0.45, pathCost: 110 },
  { tiles: 18, freeShare: 0.3, pathCost: 160 },
];
const HARDY_BIOMES: readonly Biome[] = ["taiga", "tundra", "highland", "barrens"];
const UNDERGROWTH = [Prop.fern, Prop.fern, Prop.mushrooms, Prop.tallGrass];

export interface Wood {
  wood: Tile;
  den: Tile;
}

/** The kinds of tree that people here plant and spare. */
export function treesOf({ style, charter }: Site): readonly Prop[] {
  if (HARDY_BIOMES.includes(charter.prospect.biome)) return [Prop.fir, Prop.pine, Prop.birch];
  return style === "west"
    ? [Prop.oak, Prop.oak, Prop.oak, Prop.birch]
    : [Prop.birch, Prop.birch, Prop.fir];
}

/** Plants a wood beyond the last roof, with a path to its glade and a trail on to a den. */
export function plantWood(site: Site, radiusTiles: number): Wood {
  const out = Math.max(LEAST_OUT_TILES, radiusTiles + BEYOND_ROOFS_TILES);
  const place = clearGlade(site, out) ?? byTheRoad(site, out), { random } = site;
  const disc = (middle: Tile, radius: number): Tile[] =>
    tilesIn(around(middle, Math.floor(radius))).filter((tile) => apart(tile, middle) <= radius);
  const strew = (tiles: readonly Tile[], share: number, props: readonly Prop[]): void => {
    for (const tile of tiles) {
      if (site.isFree(...tile)) {
        site.stand(tile, random.chance(share) ? random.pick(props) : Prop.none);
      }
    }
  };
  strew(disc(place.den, 1.5), 0.6, [Prop.bones]);
  strew(disc(place.den, 2.9), 0.3, [Prop.fern]);
  for (const prop of [Prop.campfire, Prop.logs, Prop.choppingBlock, Prop.logs]) {
    random.shuffled(disc(place.wood, 3.2)).some((tile) =>
      everyTile(around(tile, 1), (x, y) => site.isOpen(x, y)) && standIfSpare(site, tile, prop)
    );
  }
  strew(disc(place.wood, GLADE_RADIUS_TILES), 0.3, [Prop.stump, Prop.stump, Prop.flowers]);
  const trees = treesOf(site), wood = disc(place.wood, WOOD_RADIUS_TILES);
  for (const [x, y] of wood) {
    const hasRoom = isTreeTile(x, y) && !site.isStreet(x, y - 1) && !site.isStreet(x, y - 2) &&
      site.isOpen(x, y + 1);
    if (hasRoom) standIfSpare(site, [x, y], random.pick(trees));
  }
  strew(wood, 0.16, UNDERGROWTH);
  return place;
}

function clearGlade(site: Site, out: number): Wood | null {
  const { centre, random } = site;
  for (const { tiles, freeShare, pathCost } of STANDARDS) {
    const ring = ringOf(centre, out + tiles), share = DEN_BEYOND_TILES / (out + tiles);
    for (let n = 0; n < GLADES_A_RING; n++) {
      const wood = random.pick(ring);
      const beyond = (axis: 0 | 1): number =>
        wood[axis] + Math.round((wood[axis] - centre[axis]) * share);
      const den: Tile = [beyond(0), beyond(1)];
      if (!site.isAll(around(wood, 2), Use.free) || !site.isAll(around(den, 1), Use.free)) continue;
      const places = tilesIn(around(wood, 9)).filter(([x, y]) => isTreeTile(x, y));
      if (places.filter((tile) => site.isFree(...tile)).length < freeShare * places.length) {
        continue;
      }
      const path = findLane(site, wood, { mostCost: pathCost, avoid: [around(den, 3)] });
      if (path === null) continue;
      layLane(site, path);
      widen(site, [wood], Use.free);
      const trail = findLane(site, den, { mostCost: TRAIL_COST });
      if (trail === null) continue;
      for (const [x, y] of layLane(site, trail, Ground.path)) {
        // Wolves need room to run, and players to roll.
        for (const tile of tilesIn(around([x, y], 1))) {
          if (site.isFree(...tile) && apart(tile, den) > 1.5) site.stand(tile, Prop.none);
        }
      }
      return { wood, den };
    }
  }
  return null;
}

/** Where no glade can be cleared, the wood grows along a road out of the settlement. */
function byTheRoad(site: Site, out: number): Wood {
  const streets = site.streets.filter((tile) => site.isStreet(...tile));
  const [wood = site.centre] = cheapestFirst(
    streets,
    (tile) => Math.abs(apart(tile, site.centre) - out),
  );
  const [den = wood] = cheapestFirst(
    streets,
    (tile) => Math.abs(apart(tile, site.centre) - out - DEN_BEYOND_TILES) + apart(tile, wood) / 4,
  );
  return { wood, den };
}
