import type { Tile } from "../../core/mod.ts";
import { type Area, around, cheapestFirst, everyTile, grown, tilesIn } from "../area.ts";
import { apart } from "../area.ts";
import { layRoad } from "../route.ts";
import { Ground, Prop } from "../tiles.ts";
import { REACH_TILES, type Site } from "./site.ts";

/** Streets run out past the last plot, so that a road can always join them. */
const STREET_TILES = REACH_TILES + 5;
const STREET_PATIENCE_BLOCKS = 500;
/** A newcomer can walk this far north from the centre, and further every other way. */
const CLEAR_NORTH_TILES = 3;

/** Paves the square and furnishes it, and says whether the ground allowed it. */
export function laySquare(site: Site): boolean {
  const { survey, random, centre: [x, y] } = site;
  const west = random.between(4, 5), east = random.between(5, 6);
  const square: Area = { x: x - west, y: y - 1, width: west + east + 1, height: 6 };
  if (!everyTile(grown(square, 3), (u, v) => survey.isFree(u, v))) return false;
  const paving = site.style === "west" ? Ground.cobbles : Ground.road;
  for (const [u, v] of tilesIn(square)) {
    const isCorner = (u === square.x || u === x + east) && v === y + 4;
    if (!isCorner) survey.lay([u, v], paving);
  }
  for (let n = 2; n <= CLEAR_NORTH_TILES; n++) survey.lay([x, y - n], Ground.road);
  if (site.style === "east") {
    const across = tilesIn({ ...square, y, height: 2 });
    for (const tile of across) survey.lay(tile, Ground.boardwalk);
  }
  const isWellWest = random.chance(0.5);
  const well: Tile = [isWellWest ? x - 3 : x + 3, y + 3];
  const stall: Tile = [isWellWest ? x + 2 : x - 4, y + 3];
  survey.put(well, site.style === "west" ? Prop.well : Prop.sweepWell);
  survey.put(stall, Prop.stall);
  site.haunts.push([well[0], y + 4], [stall[0] + 1, y + 4], [x + 2, y - 1], [x - 2, y - 1]);
  return true;
}

/** Runs streets out of the square, and says whether enough of them found a way. */
export function layStreets(site: Site): boolean {
  const { survey, random, centre: [x, y] } = site;
  const aside = (): number => random.between(-4, 4) * 2;
  const ways: [mouth: Tile, end: Tile][] = [
    [[x - 10, y], [x - STREET_TILES, y + aside()]],
    [[x + 10, y], [x + STREET_TILES, y + aside()]],
    [[x, y + 8], [x + aside(), y + STREET_TILES]],
  ];
  const salt = random.below(0x10000), patience = STREET_PATIENCE_BLOCKS;
  const laid = ways.filter(([mouth, end]) =>
    survey.attempt(() => {
      const from = openBlockNear(site, mouth), to = openBlockNear(site, end);
      return from && to && layRoad(survey, { from: site.centre, to: from, salt, patience }) &&
        layRoad(survey, { from, to, salt, patience });
    })
  );
  return laid.length >= 2;
}

/** The corner of the nearest block that has free grass all round it. */
export function openBlockNear({ survey }: Site, near: Tile): Tile | null {
  const corners = tilesIn(around(near, 4)).filter(([x, y]) => x % 2 === 0 && y % 2 === 0);
  return cheapestFirst(corners, (tile) => apart(tile, near)).find(([x, y]) =>
    everyTile({ x: x - 1, y: y - 1, width: 4, height: 4 }, (u, v) => survey.isFree(u, v))
  ) ?? null;
}
