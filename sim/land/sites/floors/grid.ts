import type { Random } from "../../../core/mod.ts";
import type { Area } from "../../area.ts";
import type { GraphDoor, GraphRoom } from "../graph.ts";
import type { SiteKind } from "../site_plan.ts";
import { lengthOfGate } from "./gates.ts";
import type { Size } from "./shapes.ts";
import { NORTH_WALL_TILES } from "./sheet.ts";

/** Where a room lies, and the cell of the grid that it has to itself. */
export interface Berth {
  area: Area;
  cell: Area;
}

interface Spacing {
  /** The least rock between columns, and between rows. */
  gutters: readonly [number, number];
  /** How much wider or taller a room may be made, to fill its cell. */
  stretchTiles: number;
  /** Whether a room may lie off the middle of its cell. */
  strays: boolean;
  isMirrored: boolean;
}

const SPACINGS: Readonly<Record<SiteKind, Spacing>> = {
  dungeon: { gutters: [4, 6], stretchTiles: 0, strays: true, isMirrored: false },
  fortress: { gutters: [2, 3], stretchTiles: 2, strays: false, isMirrored: false },
  temple: { gutters: [4, 4], stretchTiles: 0, strays: false, isMirrored: true },
};

const MARGIN_TILES = NORTH_WALL_TILES + 1;

/** However it strays, a room covers so much on either side of its cell's middle. */
const COVERED_TILES = 4;

interface Floor {
  kind: SiteKind;
  rooms: readonly { room: GraphRoom; size: Size }[];
  doors: readonly GraphDoor[];
}

interface Band {
  start: number;
  length: number;
}

/** Makes each column as wide as its widest room, and each row as tall, with space between for gates. */
export function gridOf(floor: Floor, random: Random): { size: Size; berths: Map<number, Berth> } {
  const { stretchTiles, strays } = SPACINGS[floor.kind];
  const columns = bandsOf(floor, 0), rows = bandsOf(floor, 1), berths = new Map<number, Berth>();
  const fit = (band: Band, wanted: number, stretch: number): Band => {
    const length = Math.min(band.length, wanted + stretch), slack = (band.length - length) / 2;
    const reach = strays ? Math.min(slack, length / 2 - COVERED_TILES) : 0;
    return { start: band.start + slack + random.between(-reach, reach), length };
  };
  for (const { room, size } of floor.rooms) {
    const column = columns.at(room.cell[0]), row = rows.at(room.cell[1]);
    const stretch = room.role === "secret" ? 0 : stretchTiles;
    const area = areaOf(fit(column, size.width, stretch), fit(row, size.height, stretch));
    berths.set(room.id, { area, cell: areaOf(column, row) });
  }
  return { size: { width: columns.end, height: rows.end }, berths };
}

function areaOf(across: Band, down: Band): Area {
  return { x: across.start, y: down.start, width: across.length, height: down.length };
}

function bandsOf(
  { kind, rooms, doors }: Floor,
  axis: 0 | 1,
): { at(line: number): Band; end: number } {
  const { gutters, isMirrored } = SPACINGS[kind];
  const lineOf = new Map(rooms.map(({ room }) => [room.id, room.cell[axis]]));
  const isAlike = (a: number, b: number): boolean =>
    a === b || (isMirrored && axis === 0 && a === -b);
  const first = Math.min(...lineOf.values()), last = Math.max(...lineOf.values());
  const bands: Band[] = [];
  let start = MARGIN_TILES, end = start;
  for (let line = first; line <= last; line++) {
    const length = Math.max(
      ...rooms.filter(({ room }) => isAlike(room.cell[axis], line))
        .map(({ size }) => axis === 0 ? size.width : size.height),
    );
    const crossing = doors.filter(({ from, to }) =>
      isAlike((lineOf.get(from) ?? 0) + (lineOf.get(to) ?? 0), 2 * line + 1)
    );
    bands.push({ start, length });
    end = start + length;
    start = end + Math.max(gutters[axis], ...crossing.map(({ kind }) => lengthOfGate(kind)));
  }
  return { at: (line) => bands[line - first] ?? { start, length: 0 }, end: end + MARGIN_TILES };
}
