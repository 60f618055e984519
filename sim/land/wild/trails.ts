import { hashPoint, type Point } from "../../core/mod.ts";
import { SIDES } from "../area.ts";
import { CELL, cellTowards, isOpenWater, placeOf } from "../map/coarse_map.ts";
import { mix, noise } from "../noise.ts";
import { Ground } from "../tiles.ts";
import { cellsNear } from "./cells.ts";
import { BLOCK, type Border, stairsOver } from "./cliffs.ts";
import { Claim, type Country } from "./country.ts";
import { gladeOf } from "./footpaths.ts";
import { piecesFor, SET_PIECE_RADIUS_TILES } from "./landmarks.ts";
import { eachWithin } from "./waters.ts";

/** Of the borders between cells. Well over a half, so that nearly all glades are joined. */
const LANE_SHARE = 0.68;
const GLADE_RADIUS_TILES = { least: 2, most: 5.4 };
/** How far from a border's middle a lane may cross it. */
const GATE_STRAY_TILES = 4.5;
/** A lane meets a border squarely over this distance, so that it climbs stairs head on. */
const APPROACH_TILES = 4;
/** A trail is a string of discs. Radius and sway are in tiles. */
const TREAD = {
  lane: { radius: 1.6, steps: 6, sway: 0 },
  path: { radius: 0.76, steps: 28, sway: 3.4 },
};
const SWAY_SPAN_TILES = 5;

/** Opens a glade in each cell and lanes between them, and wears some of the lanes into paths. */
export function clearTrails(country: Country): void {
  const { wilds, patch, footpaths } = country;
  for (const cell of cellsNear(wilds, patch.area)) {
    if (isOpenWater(wilds.map, cell)) continue;
    const [x, y] = gladeOf(wilds, cell), glade = { x: x + 0.5, y: y + 0.5 };
    const radius = gladeRadiusOf(country, cell), worn = footpaths.sidesOf(cell);
    eachWithin(patch, { x: glade.x, y: glade.y, radius }, (n) => claim(country, n, Claim.glade));
    const paths: Lane[] = [];
    for (let towards = 0; towards < 4; towards++) {
      const isWorn = (worn >> towards & 1) === 1;
      for (const gate of gatesOf(country, { cell, towards }, isWorn)) {
        if (isWorn) paths.push({ glade, gate, towards });
        else openLane(country, { glade, gate, towards });
      }
    }
    for (const path of footpaths.hasLandmark(cell) ? paths : withCornerCut(paths)) {
      openLane(country, path);
      wearPath(country, path);
      const next = cellTowards(wilds.map.side, cell, path.towards);
      if (wilds.map.level[next] !== wilds.map.level[cell]) keepStairs(country, path.gate);
    }
  }
}

function gladeRadiusOf(country: Country, cell: number): number {
  const { least, most } = GLADE_RADIUS_TILES;
  const roll = hashPoint(cell, 2, country.wilds.salts.plants + 30);
  return mix(piecesFor(country, cell).length > 0 ? SET_PIECE_RADIUS_TILES : least, most, roll);
}

/** Feet that only pass through a cell do not go by its middle: two halves make one curve. */
function withCornerCut(paths: Lane[]): Lane[] {
  const [first, second] = paths.map(bendOf);
  if (!first || !second || paths.length > 2) return paths;
  const glade = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return paths.map(({ gate, towards }) => ({ glade, gate, towards }));
}

function bendOf({ gate, towards }: Lane): Point {
  const [dx, dy] = SIDES[towards] ?? [0, 0];
  return { x: gate.x - dx * APPROACH_TILES, y: gate.y - dy * APPROACH_TILES };
}

function claim({ claims }: Country, index: number, least: number): void {
  // Tame ground stays marked as such, since paths and landmarks keep off it.
  if (claims[index] !== Claim.tame) claims[index] = Math.max(claims[index] ?? 0, least);
}

/** Where lanes cross a border, the same from either side. All stairs have one. */
function gatesOf({ wilds, levels }: Country, border: Border, isWorn: boolean): Point[] {
  const { map, salts } = wilds, next = cellTowards(map.side, border.cell, border.towards);
  if (map.level[next] !== map.level[border.cell]) {
    return stairsOver(wilds, border, levels)
      .map(([column, row]) => ({ x: (column + 0.5) * BLOCK, y: (row + 0.5) * BLOCK }));
  }
  const last = Math.max(border.cell, next), axis = border.towards % 2;
  if (!isWorn && hashPoint(last, axis, salts.plants + 31) > LANE_SHARE) return [];
  const along = CELL / 2 + (2 * hashPoint(last, axis, salts.plants + 32) - 1) * GATE_STRAY_TILES;
  const [column, row] = placeOf(map.side, last);
  return [{ x: column * CELL + (axis ? along : 0), y: row * CELL + (axis ? 0 : along) }];
}

interface Lane {
  glade: Point;
  gate: Point;
  towards: number;
}

function sweep(
  { wilds, patch }: Country,
  { lane, tread: { radius, steps, sway } }: { lane: Lane; tread: typeof TREAD.lane },
  visit: (index: number) => void,
): void {
  const { glade, gate } = lane, bend = bendOf(lane), disc = { x: 0.5, y: 0.5, radius };
  for (let step = 0; step <= steps; step++) {
    const gone = step / steps, left = 1 - gone;
    disc.x = left * left * glade.x + 2 * left * gone * bend.x + gone * gone * gate.x;
    disc.y = left * left * glade.y + 2 * left * gone * bend.y + gone * gone * gate.y;
    if (sway > 0) {
      const reach = sway * Math.min(1, 2 * left), u = disc.x / SWAY_SPAN_TILES;
      const v = disc.y / SWAY_SPAN_TILES;
      disc.x += (noise(u, v, wilds.salts.plants + 33) - 0.5) * reach;
      disc.y += (noise(u, v, wilds.salts.plants + 34) - 0.5) * reach;
    }
    eachWithin(patch, disc, visit);
  }
}

function openLane(country: Country, lane: Lane): void {
  const { patch: { ground }, claims } = country;
  sweep(country, { lane, tread: TREAD.lane }, (index) => {
    claim(country, index, Claim.lane);
    if (ground[index] === Ground.crag && claims[index] === Claim.lane) ground[index] = Ground.scree;
  });
}

/** Stairs that water had drowned are of use after all, since the path wades to their foot. */
function keepStairs({ patch, claims }: Country, gate: Point): void {
  eachWithin(patch, { x: gate.x, y: gate.y, radius: BLOCK / 2 }, (index) => {
    const isCliff = patch.ground[index] === Ground.cliff;
    if (isCliff && claims[index] === Claim.lane) patch.ground[index] = Ground.stairs;
  });
}

function wearPath(country: Country, lane: Lane): void {
  const { patch: { ground }, claims } = country;
  sweep(country, { lane, tread: TREAD.path }, (index) => {
    if (claims[index] === Claim.tame || claims[index] === Claim.taken) return;
    claims[index] = Claim.lane;
    const was = ground[index];
    if (was === Ground.water) ground[index] = Ground.ford;
    if (was === Ground.grass || was === Ground.scree || was === Ground.crag) {
      ground[index] = Ground.path;
    }
  });
}
