import type { Tile } from "../../core/mod.ts";
import { apart, around, cheapestFirst, everyTile, tilesIn } from "../area.ts";
import { layRoad } from "../route.ts";
import { Ground, Prop } from "../tiles.ts";
import { FLORA, isTreeTile } from "../wild/flora.ts";
import type { Site } from "./site.ts";

const GLADE_OUT_TILES = { least: 29, most: 37 };
const GLADE_RADIUS_TILES = 4.2;
const WOOD_RADIUS_TILES = 12;
const DEN_BEYOND_TILES = 9;
const DEN_RADIUS_TILES = 2.3;
/** Of the wood's tiles, so that there is plenty to fell. */
const LEAST_FREE_SHARE = 0.6;
const PATH_PATIENCE_BLOCKS = 900;
const LONGEST_PATH_BLOCKS = 28;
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

function clear({ survey, random, centre }: Site, { wood, den }: Wood): true | null {
  const salt = random.below(0x10000);
  const path = layRoad(survey, { from: wood, to: centre, salt, patience: PATH_PATIENCE_BLOCKS });
  if (path === null || path.length > LONGEST_PATH_BLOCKS) return null;
  const strew = (tile: Tile, props: readonly Prop[]): void => {
    if (survey.isFree(...tile)) {
      survey.put(tile, random.chance(0.25) ? random.pick(props) : Prop.none);
    }
  };
  survey.lay(den, Ground.road);
  for (const tile of trailOf({ wood, den })) strew(tile, [Prop.tallGrass, Prop.fern]);
  for (const tile of tilesIn(around(wood, 5))) {
    if (apart(tile, wood) > GLADE_RADIUS_TILES) continue;
    strew(tile, [Prop.stump, Prop.stump, Prop.flowers, Prop.tallGrass, Prop.mushrooms]);
  }
  for (const tile of tilesIn(around(den, 2))) {
    if (apart(tile, den) < 1.5) survey.lay(tile, Ground.road);
    else if (apart(tile, den) < DEN_RADIUS_TILES) strew(tile, [Prop.fern]);
  }
  return true;
}

export function plantWood({ survey, random, style }: Site, glade: Tile): void {
  const { trees, undergrowth } = FLORA[style === "west" ? "forest" : "taiga"];
  for (const [x, y] of tilesIn(around(glade, WOOD_RADIUS_TILES))) {
    const isInside = apart([x, y], glade) < WOOD_RADIUS_TILES - random.next() * 2;
    if (!isInside || !survey.isFree(x, y)) continue;
    const hasRoom = !survey.isStreet(x, y - 1) && survey.groundAt(x, y + 1) === Ground.grass;
    if (isTreeTile(x, y) && hasRoom) survey.put([x, y], random.pick(trees));
    else survey.put([x, y], random.chance(0.12) ? random.pick(undergrowth) : Prop.none);
  }
}
