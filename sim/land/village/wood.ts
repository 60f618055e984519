import type { Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, tilesIn } from "../area.ts";
import { layRoad } from "../route.ts";
import { Ground, isSolid, Prop } from "../tiles.ts";
import { FLORA, isTreeTile } from "../wild/flora.ts";
import type { Site } from "./site.ts";

const GLADE_OUT_TILES = { least: 29, most: 37 };
const GLADE_RADIUS_TILES = 4.5;
const WOOD_RADIUS_TILES = 13;
const DEN_BEYOND_TILES = 9;
const DEN_RADIUS_TILES = 2.3;
/** Of the wood's tiles, so that there is plenty to fell. */
const LEAST_FREE_SHARE = 0.6;
const PATH_PATIENCE_BLOCKS = 900;
const LONGEST_PATH_BLOCKS = 28;
const LEAST_TREES = 24;
const GLADES_TRIED = 12;

export interface Wood {
  wood: Tile;
  den: Tile;
}

/** Clears a glade with a path to it, and a den beyond. The trees come later, in `plantWood`. */
export function clearGlade(site: Site): Wood | null {
  const { survey, random, centre } = site, { least, most } = GLADE_OUT_TILES;
  const isFree = (x: number, y: number): boolean => survey.isFree(x, y);
  const places = tilesIn(around(centre, most))
    .filter(([x, y]) => x % 2 === 0 && y % 2 === 0)
    .filter((tile) => apart(tile, centre) >= least && apart(tile, centre) <= most)
    .map((wood): Wood => {
      const share = DEN_BEYOND_TILES / apart(wood, centre);
      const beyond = (axis: 0 | 1): number =>
        wood[axis] + Math.round((wood[axis] - centre[axis]) * share);
      return { wood, den: [beyond(0), beyond(1)] };
    })
    .filter(({ wood, den }) =>
      everyTile(around(den, 2), isFree) && everyTile(around(wood, 3), isFree) &&
      trailOf({ wood, den }).every((tile) => isFree(...tile))
    );
  const freeShareOf = ({ wood }: Wood): number => {
    const tiles = tilesIn(around(wood, 9)).filter(([x, y]) => isTreeTile(x, y));
    return tiles.filter((tile) => isFree(...tile)).length / tiles.length;
  };
  const best = cheapestFirst(places, (place) => random.next() * 0.2 - freeShareOf(place))
    .slice(0, GLADES_TRIED).filter((place) => freeShareOf(place) >= LEAST_FREE_SHARE);
  return best.find((place) => survey.attempt(() => clear(site, place))) ?? null;
}

function trailOf({ wood, den }: Wood): Tile[] {
  return Array.from({ length: DEN_BEYOND_TILES + 1 }, (_, step) => {
    const along = (axis: 0 | 1): number =>
      Math.round(wood[axis] + (den[axis] - wood[axis]) * step / DEN_BEYOND_TILES);
    return tilesIn(around([along(0), along(1)], 1));
  }).flat();
}

function clear(site: Site, { wood, den }: Wood): true | null {
  const { survey, random, centre } = site, salt = random.below(0x10000);
  const path = layRoad(survey, { from: wood, to: centre, salt, patience: PATH_PATIENCE_BLOCKS });
  if (path === null || path.length > LONGEST_PATH_BLOCKS) return null;
  const strew = (tiles: readonly Tile[], props: readonly Prop[]): void => {
    for (const tile of tiles) {
      if (survey.isFree(...tile)) {
        survey.put(tile, random.chance(0.3) ? random.pick(props) : Prop.none);
      }
    }
  };
  const disc = (middle: Tile, radius: number): Tile[] =>
    tilesIn(around(middle, Math.floor(radius))).filter((tile) => apart(tile, middle) <= radius);
  for (const tile of [...disc(wood, 2), ...disc(den, 1.5)]) {
    const isWorn = apart(tile, wood) < 1.5 || random.chance(0.65);
    if (survey.isFree(...tile)) survey.lay(tile, isWorn ? Ground.road : Ground.grass);
  }
  for (const tile of random.shuffled(disc(den, 1.5)).slice(0, 3)) survey.put(tile, Prop.bones);
  strew(trailOf({ wood, den }), [Prop.tallGrass, Prop.fern]);
  strew(disc(den, DEN_RADIUS_TILES), [Prop.fern]);
  pitchCamp(site, disc(wood, 3.2));
  strew(disc(wood, GLADE_RADIUS_TILES), [
    Prop.stump,
    Prop.stump,
    Prop.stump,
    Prop.flowers,
    Prop.mushrooms,
  ]);
  return true;
}

/** What the woodcutters leave in the glade, each with room to walk round it. */
function pitchCamp({ survey, random }: Site, tiles: readonly Tile[]): void {
  for (const prop of [Prop.campfire, Prop.logs, Prop.choppingBlock, Prop.logs]) {
    const place = random.shuffled(tiles).find((tile) =>
      survey.isFree(...tile) &&
      everyTile(around(tile, 1), (x, y) => !isSolid(survey.groundAt(x, y), survey.propAt(x, y)))
    );
    if (place) survey.put(place, prop);
  }
}

/** Plants the trees round a glade, and says whether there are enough of them to fell. */
export function plantWood({ survey, random, style }: Site, glade: Tile): boolean {
  const { trees, undergrowth } = FLORA[style === "west" ? "forest" : "taiga"];
  for (const [x, y] of tilesIn(around(glade, WOOD_RADIUS_TILES))) {
    const isInside = apart([x, y], glade) < WOOD_RADIUS_TILES - random.next() * 2;
    if (!isInside || !survey.isFree(x, y)) continue;
    const hasRoom = !survey.isStreet(x, y - 1) && survey.groundAt(x, y + 1) === Ground.grass;
    if (isTreeTile(x, y) && hasRoom) survey.put([x, y], random.pick(trees));
    else survey.put([x, y], random.chance(0.16) ? random.pick(undergrowth) : Prop.none);
  }
  const near = tilesIn(around(glade, 10));
  return near.filter((tile) => trees.includes(survey.propAt(...tile))).length >= LEAST_TREES;
}
