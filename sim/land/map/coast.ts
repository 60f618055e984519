import { clamp, type Point, type Random } from "../../core/mod.ts";
import { lengthOf } from "../area.ts";
import { ease, mix } from "../noise.ts";
import { cellAt, cellsBeside, type CoarseMap, placeOf, Water } from "./coarse_map.ts";
import { eachAround, type Field, massesOf, noiseField, stepsFrom, topOf } from "./fields.ts";
import { wander, within } from "./strokes.ts";

/** Of the map, before the isles rise. */
const LAND_SHARE = [0.555, 0.57] as const;
/** Cells at the edge that are always sea. */
const SEA_RIM_CELLS = 2;
/** Lengths and widths here are shares of the map's side. */
const GULF = { count: [3, 5.5], length: [0.25, 0.48], width: [0.08, 0.14] } as const;
const BACKBONE_WIDTH = 0.12;
const WARP = 0.3;
const COVE_CELLS = 7;
/** Of the map. */
const GREAT_ISLE_SHARE = 0.018;
const ISLES = 6;
/** A stroke as wide as a gulf is smooth with this many dabs along the map's side. */
const DABS = 48;

/** 1 for land and 0 for sea: a mainland from west to east, cut by gulfs, and a few isles. */
export function drawCoast(side: number, random: Random): Uint8Array {
  const lie = lieOfLand(side, random), shore = topOf(lie, within(random, LAND_SHARE));
  const land = new Uint8Array(lie.length);
  for (let cell = 0; cell < lie.length; cell++) land[cell] = Number((lie[cell] ?? 0) > shore);
  joinGreatIsles(land, side);
  // Only the ocean is sea: a hollow inland is left to the rivers.
  for (const hollow of massesOf(side, (cell) => !land[cell])) {
    if (hollow[0] !== 0) { for (const cell of hollow) land[cell] = 1; }
  }
  raiseIsles(land, { side, random });
  return land;
}

/** Nobody has ships, so an isthmus ties on any isle too great to be left empty. */
function joinGreatIsles(land: Uint8Array, side: number): void {
  const [mainland = [], ...isles] = massesOf(side, (cell) => land[cell] === 1);
  const ashore = new Set(mainland), offshore = stepsFrom(side, (cell) => ashore.has(cell));
  const nearer = (a: number, b: number): number => (offshore[b] ?? 0) < (offshore[a] ?? 0) ? b : a;
  for (const isle of isles.filter(({ length }) => length > GREAT_ISLE_SHARE * land.length)) {
    let cell = isle.reduce(nearer);
    for (; offshore[cell] !== 0; cell = cellsBeside(side, cell).reduce(nearer)) {
      const [x, y] = placeOf(side, cell);
      eachAround(side, { x, y, radius: 1.2 + side / 50 }, (near) => {
        if (cellsFromEdge(side, near) >= SEA_RIM_CELLS) land[near] = 1;
      });
    }
  }
}

export function mainlandOf({ side, water }: Pick<CoarseMap, "side" | "water">): Uint8Array {
  const mainland = new Uint8Array(water.length);
  for (const cell of massesOf(side, (cell) => water[cell] !== Water.sea)[0] ?? []) {
    mainland[cell] = 1;
  }
  return mainland;
}

function cellsFromEdge(side: number, cell: number): number {
  const column = cell % side, row = (cell - column) / side;
  return Math.min(column, row, side - 1 - column, side - 1 - row);
}

/** How surely each cell is land. */
function lieOfLand(side: number, random: Random): Field {
  const noiseOf = (span: number, octaves: number): Field =>
    noiseField(side, { salt: random.next() * 0x7fffffff | 0, span: span * side, octaves });
  const warpX = noiseOf(0.25, 4), warpY = noiseOf(0.25, 4);
  const lobes = noiseOf(0.28, 2), capes = noiseOf(0.09, 4);
  const margins = noiseOf(0.14, 3), coves = noiseOf(COVE_CELLS / side, 2);
  const backbone = drawBackbone(side, random), gulfs = drawGulfs(side, random);
  return lobes.map((lobe, cell) => {
    const edge = cellsFromEdge(side, cell) - SEA_RIM_CELLS;
    if (edge < 0) return -Infinity;
    const column = cell % side, row = (cell - column) / side;
    const warped = cellAt(
      side,
      Math.round(column + ((warpX[cell] ?? 0) - 0.5) * WARP * side),
      Math.round(row + ((warpY[cell] ?? 0) - 0.5) * WARP * side),
    );
    const outward = lengthOf(column / side - 0.5, row / side - 0.5);
    // The margin of sea swells and shrinks, or the coast would run along the map's edge.
    const margin = side * mix(0.02, 0.24, ease(ease(margins[cell] ?? 0)));
    const offshore = Math.max(0, 1 - edge / margin), bone = backbone[warped] ?? 0;
    return 0.9 * lobe + 0.8 * (capes[cell] ?? 0) + 0.7 * bone +
      (coves[cell] ?? 0) * 2.2 / Math.sqrt(side) - 1.6 * outward * outward -
      1.3 * offshore * offshore - 2 * (gulfs[warped] ?? 0) * (1 - bone) * (1 - bone);
  });
}

/** Sweeps a soft brush along a line, whose width is a function of the share of it drawn. */
function brush(
  field: Field,
  { side, line, widthAt }: { side: number; line: Point[]; widthAt: (share: number) => number },
): void {
  for (let n = 0; n < line.length; n += Math.ceil(side / DABS)) {
    const { x, y } = line[n] ?? { x: 0, y: 0 };
    eachAround(side, { x, y, radius: widthAt(n / line.length) * side }, (cell, nearness) => {
      field[cell] = Math.max(field[cell] ?? 0, ease(nearness));
    });
  }
}

/** A band of land that no gulf cuts through, so that west and east are always joined. */
function drawBackbone(side: number, random: Random): Field {
  const [west = 0, middle = 0, east = 0] = [0, 1, 2].map(() => within(random, [0.25, 0.75]));
  const line = Array.from({ length: side }, (_, n) => {
    const share = n / side;
    const y = mix(middle, share < 0.5 ? west : east, ease(Math.abs(2 * share - 1)));
    return { x: mix(0.14, 0.86, share) * side, y: y * side };
  });
  const field = new Float32Array(side * side);
  brush(field, { side, line, widthAt: () => BACKBONE_WIDTH });
  return field;
}

/** Arms of the sea, spaced round the coast, which leave peninsulas between them. */
function drawGulfs(side: number, random: Random): Field {
  const field = new Float32Array(side * side), count = Math.floor(within(random, GULF.count));
  const first = random.next();
  for (let n = 0; n < count; n++) {
    const round = (first + (n + 0.6 * random.next()) / count) % 1 * 4, along = round % 1;
    const [x = 0, y = 0] = [[along, 0], [1, along], [1 - along, 1], [0, 1 - along]][round | 0] ??
      [];
    const line = wander({
      from: { x: x * side, y: y * side },
      heading: { x: within(random, [0.3, 0.7]) - x, y: within(random, [0.3, 0.7]) - y },
      length: within(random, GULF.length) * side,
      bend: 1.2,
    }, random);
    const mouth = within(random, GULF.width), head = within(random, GULF.width);
    brush(field, { side, line, widthAt: (share) => mix(mouth, head, share) });
  }
  return field;
}

function raiseIsles(land: Uint8Array, { side, random }: { side: number; random: Random }): void {
  const rough = noiseField(side, {
    salt: random.next() * 0x7fffffff | 0,
    span: Math.max(2, side / 28),
    octaves: 3,
  });
  const offshore = stepsFrom(side, (cell) => land[cell] === 1);
  for (let raised = 0, tries = 0; raised < ISLES && tries < 40 * ISLES; tries++) {
    const middle = Math.floor(random.next() * land.length), [x, y] = placeOf(side, middle);
    const room = Math.min(offshore[middle] ?? 0, cellsFromEdge(side, middle));
    if (room < Math.max(3, side / 24)) continue;
    raised++;
    const radius = clamp(room * within(random, [0.6, 1.2]), 2, side / 13);
    eachAround(side, { x, y, radius }, (cell, nearness) => {
      const isClear = (offshore[cell] ?? 0) > 2 && cellsFromEdge(side, cell) >= SEA_RIM_CELLS;
      if (isClear && nearness + 1.6 * (rough[cell] ?? 0) > 1.2) land[cell] = 1;
    });
  }
}
