import type { Tile } from "../../core/mod.ts";
import { apart, type Area, around, cheapestFirst, everyTile, grown, tilesIn } from "../area.ts";

import { layRoad } from "../route.ts";
import { Ground, Prop } from "../tiles.ts";
import { REACH_TILES, type Site } from "./site.ts";

/** Streets run out past the last plot, so that a road can always join them. */
const STREET_TILES = REACH_TILES + 5;
const STREET_PATIENCE_BLOCKS = 500;
const FOOTPATH_TILES = 7;
/** A newcomer can walk this far north from the centre, and further every other way. */
const CLEAR_NORTH_TILES = 3;

/** Paves the square and furnishes it, and says whether the ground allowed it. */
export function laySquare(site: Site): boolean {
  const { survey, random, centre: [x, y] } = site;
  const west = random.between(4, 6), east = random.between(5, 7);
  const square: Area = { x: x - west, y: y - 1, width: west + east + 1, height: 6 };
  if (!everyTile(grown(square, 2), (u, v) => survey.isFree(u, v))) return false;
  const isWellWest = random.chance(0.5);
  const well: Tile = [isWellWest ? x - 3 : x + 3, y + 3];
  const stall: Tile = [isWellWest ? x + 2 : x - 4, y + 3];
  if (site.style === "west") cobble(site, square);
  else layGreen(site, { square, trodden: [[well[0], y + 2], stall] });
  for (let n = 2; n <= CLEAR_NORTH_TILES; n++) survey.lay([x, y - n], Ground.road);
  survey.put(well, site.style === "west" ? Prop.well : Prop.sweepWell);
  survey.put(stall, Prop.stall);
  survey.put([isWellWest ? x + 5 : x - 5, y + 3], random.pick([Prop.crate, Prop.sacks, Prop.pot]));
  plantMootTree(site, [isWellWest ? Math.min(x - 6, square.x) : Math.max(x + 7, x + east), y + 4]);
  site.haunts.push([well[0] + +isWellWest, y + 4], [stall[0] + 1, y + 4], [x + 2, y - 1], [
    x - 2,
    y - 1,
  ]);
  return true;
}

function cobble({ survey }: Site, square: Area): void {
  for (const tile of tilesIn(square)) survey.lay(tile, Ground.cobbles);
}

/** A boardwalk, and south of it a green that is worn bare only where people walk. */
function layGreen(
  { survey, random, centre: [x, y] }: Site,
  { square, trodden }: { square: Area; trodden: readonly Tile[] },
): void {
  const left = Math.min(...trodden.map(([u]) => u)), right = Math.max(...trodden.map(([u]) => u));
  for (const [u, v] of tilesIn(square)) {
    const isPath = u === x || u === x + 1 || v === y - 1 ||
      v === y + 4 && u > left && u <= right + 1;
    if (v === y || v === y + 1) survey.lay([u, v], Ground.boardwalk);
    else if (isPath) survey.lay([u, v], Ground.road);
    else survey.lay([u, v], Ground.grass, random.chance(0.35) ? Prop.flowers : Prop.none);
  }
}

/** The old tree that the village meets under, with room kept for its crown. */
function plantMootTree({ survey, style }: Site, [x, y]: Tile): void {
  for (const tile of tilesIn({ x: x - 1, y: y - 1, width: 3, height: 3 })) {
    if (survey.isFree(...tile)) survey.put(tile, Prop.flowers);
  }
  survey.lay([x, y], Ground.grass, style === "west" ? Prop.oak : Prop.birch);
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
      const course = from && to &&
        layRoad(survey, { from: site.centre, to: from, salt, patience }) &&
        layRoad(survey, { from, to, salt, patience });
      if (course) peterOut(site, course);
      return course;
    })
  );
  return laid.length >= 2;
}

/** Narrows the end of a street to a footpath, in case no road comes to meet it. */
function peterOut({ survey, random, centre }: Site, course: readonly Tile[]): void {
  let [x, y] = course.at(-1) ?? centre;
  const isAcross = Math.abs(x - centre[0]) > Math.abs(y - centre[1]);
  const [dx, dy] = isAcross ? [Math.sign(x - centre[0]), 0] : [0, 1];
  for (let step = 0; step < FOOTPATH_TILES; step++) {
    [x, y] = step > 2 && random.chance(0.3) ? [x + dy, y + dx] : [x + dx, y + dy];
    if (survey.isFree(x, y)) survey.lay([x, y], Ground.road);
    else if (!survey.isStreet(x, y)) return;
  }
}

/** The corner of the nearest block that has free grass all round it. */
export function openBlockNear({ survey }: Site, near: Tile): Tile | null {
  const corners = tilesIn(around(near, 4)).filter(([x, y]) => x % 2 === 0 && y % 2 === 0);
  return cheapestFirst(corners, (tile) => apart(tile, near)).find(([x, y]) =>
    everyTile({ x: x - 1, y: y - 1, width: 4, height: 4 }, (u, v) => survey.isFree(u, v))
  ) ?? null;
}
