import { GOLD, PLASTER, STONE, VERDIGRIS, WATER, WOOD } from "../../../../content/art/palette.ts";
import { type Drawing, STEP_LETTERS } from "../../../../content/art/scenery/drawing.ts";
import { HERBS, TOWEL } from "../../../../content/art/scenery/furniture.ts";
import { AZURE, COBBLE, CRIMSON, FLOORBOARD, IRON } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { cellOf, Ground, Prop, type Room } from "../../../../sim/land/mod.ts";
import { type Easel, type Pigment, pigmentOf, shifted, stepOf } from "./easel.ts";

/** The top of a wall, seen from above. */
const CAP_PIXELS = 6;
const NORTH_WALL_PIXELS = 2 * TILE_PIXELS;
/** Every wall's face is drawn as this high, however much of it shows. */
const FACE_PIXELS = NORTH_WALL_PIXELS - CAP_PIXELS;

/** A room with all four walls leaning out from its floor, and darkness round it. */
export function paintRoom(easel: Easel, room: Room | null): void {
  easel.paint.fill(pigmentOf(IRON));
  if (room === null || easel.chunk.x !== 0 || easel.chunk.y !== 0) return;
  const width = room.width * TILE_PIXELS, height = room.height * TILE_PIXELS;
  easel.fill([0, 0, width, height], (x, y) => {
    const west = x, east = width - 1 - x, south = height - 1 - y;
    const outer = Math.min(west, east, y, south);
    if (outer < CAP_PIXELS) return capOf(room, outer, outer === y || outer === south ? x : y);
    const side = (Math.min(west, east, south) - CAP_PIXELS) / (TILE_PIXELS - CAP_PIXELS);
    const north = (y - CAP_PIXELS) / FACE_PIXELS;
    if (side >= 1 && north >= 1) {
      const isShaded = y < NORTH_WALL_PIXELS + 4 || west < TILE_PIXELS + 3;
      return shifted(floorOf(room, x, y), isShaded ? -1 : 0);
    }
    if (Math.abs(north - side) < 0.06) return pigmentOf(WOOD);
    if (north < side) return wallOf(room, x, y - CAP_PIXELS);
    const isSouth = south < Math.min(west, east), down = Math.floor(side * FACE_PIXELS);
    if (Math.abs(west - south) < 1 || Math.abs(east - south) < 1) return pigmentOf(WOOD);
    return shifted(sideOf(room, isSouth ? x : y, down), east < Math.min(west, south) ? 0 : -1);
  });
  easel.eachTile((column, row) => {
    const ground = easel.groundAt(column, row);
    if (ground === Ground.rug) layRug(easel, room, [column, row]);
    if (ground === Ground.doorway) openDoor(easel, [column, row]);
  });
  windowsOf(easel, room).forEach((column, n) => {
    if (n % 2 === 0 || room.kind === "chapel") openWindow(easel, room, column);
    else hang(easel, column, room.style === "east" ? TOWEL : HERBS);
  });
}

function isMasonry({ kind, style }: Room): boolean {
  return style === "west" && (kind === "chapel" || kind === "smithy");
}

function capOf(room: Room, inward: number, along: number): Pigment {
  const step = [0, 3, 2, 2, 1, 0][inward] ?? 0;
  if (isMasonry(room)) return pigmentOf(STONE) + (along % 12 === 0 ? Math.min(1, step) : step);
  return pigmentOf(WOOD) + (step === 2 && hashPoint(along >> 2, inward) > 0.85 ? 1 : step);
}

function wallOf(room: Room, along: number, down: number): Pigment {
  const dim = down < 3 ? 1 : 0;
  if (isMasonry(room)) {
    const course = Math.floor(down / 5), at = along + course * 5;
    const worn = hashPoint(Math.floor(at / 11), course) > 0.7 ? 1 : 0;
    return pigmentOf(STONE) + (down % 5 === 4 || at % 11 === 0 ? 1 : 3 - Math.max(worn, dim));
  }
  if (room.style === "east" || room.kind === "lodge") {
    const knot = hashPoint(along >> 2, down) > 0.93 ? 1 : 0;
    return pigmentOf(WOOD) + stepOf(([3, 3, 2, 2, 1][down % 5] ?? 0) - knot - dim);
  }
  if (down > 17) return pigmentOf(WOOD) + (down === 18 ? 3 : down > 24 ? 0 : along % 4 ? 2 : 1);
  const post = (along + 17) % 32;
  if (post < 3) return pigmentOf(WOOD) + (post === 0 ? 2 : 1);
  return pigmentOf(PLASTER) + 3 - (post === 3 ? 1 : dim);
}

/** The other walls are seen too steeply to show more than their lines. */
function sideOf(room: Room, along: number, down: number): Pigment {
  const line = Math.round(down * (TILE_PIXELS - CAP_PIXELS) / FACE_PIXELS);
  if (isMasonry(room)) {
    return pigmentOf(STONE) + (line % 3 === 0 || (along + (line / 3 | 0) * 5) % 11 === 0 ? 1 : 3);
  }
  if (room.style === "west" && room.kind !== "lodge") return wallOf(room, along, down);
  return pigmentOf(WOOD) + ([1, 3, 2][line % 3] ?? 0);
}

function floorOf(room: Room, x: number, y: number): Pigment {
  if (isMasonry(room) || room.kind === "smithy") {
    const at = x + (y >> 4) % 2 * 8, worn = hashPoint(at >> 4, y >> 4) > 0.6;
    if (at % 16 === 15 || y % 16 === 15) return pigmentOf(COBBLE) + 1;
    const isLit = at % 16 === 0 || y % 16 === 0, chip = hashPoint(x >> 1, y) > 0.97;
    return pigmentOf(COBBLE) + (worn !== chip ? 2 : 3) + +isLit;
  }
  const board = Math.floor(y / 6), at = x + Math.floor(hashPoint(board, 1) * 40);
  if (y % 6 === 5 || at % 40 === 0) return pigmentOf(FLOORBOARD) + 1;
  const isDark = hashPoint(Math.floor(at / 40), board) > 0.65;
  return pigmentOf(FLOORBOARD) + (isDark !== hashPoint(at >> 2, y) > 0.93 ? 2 : 3);
}

function layRug(easel: Easel, { kind, style }: Room, [column, row]: [number, number]): void {
  const ramps = [CRIMSON, style === "west" ? AZURE : VERDIGRIS];
  const cloth = pigmentOf(kind === "chapel" ? CRIMSON : ramps[easel.chunk.space % 2] ?? CRIMSON);
  const gap = (dx: number, dy: number, pixels: number): number =>
    easel.groundAt(column + dx, row + dy) === Ground.rug ? TILE_PIXELS : pixels;
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v) => {
    const side = Math.min(gap(-1, 0, u), gap(1, 0, 15 - u));
    const edge = Math.min(side, gap(0, -1, v), gap(0, 1, 15 - v));
    if (edge === 0) return side === 0 && v % 2 ? pigmentOf(PLASTER) + 2 : undefined;
    if (edge < 7) return edge === 3 || edge === 4 && (u + v) % 2 ? pigmentOf(GOLD) + 2 : cloth + 1;
    const diamond = Math.abs(u - 7.5) + Math.abs(v - 7.5);
    return diamond < 2 ? pigmentOf(GOLD) + 2 : cloth + (diamond === 5 ? 3 : diamond === 13 ? 1 : 2);
  });
}

function openDoor(easel: Easel, [column, row]: [number, number]): void {
  const x = column * TILE_PIXELS, y = row * TILE_PIXELS;
  easel.fill([x - 3, y, TILE_PIXELS + 6, TILE_PIXELS], (u, v) => {
    const side = Math.min(u, TILE_PIXELS + 5 - u);
    if (side < 3) return pigmentOf(WOOD) + (side === 1 && v > 0 ? 3 : 0);
    return pigmentOf(v > 8 ? PLASTER : COBBLE) + (v % 5 === 4 ? 2 : v > 3 ? 4 : 3);
  });
  easel.fill(
    [x, y - 9, TILE_PIXELS, 9],
    (u, v, was) => v > 4 || (u + v) % 2 ? shifted(was, 1) : was,
  );
}

/** Columns of the north wall that no tall furniture stands before, and not side by side. */
function windowsOf({ chunk }: Easel, { width }: Room): number[] {
  const columns: number[] = [];
  for (let column = 1; column < width - 1; column++) {
    const prop = chunk.prop[cellOf(column, 2)];
    const isLow = prop === Prop.none || prop === Prop.chest || prop === Prop.trough;
    if (isLow && !columns.includes(column - 1)) columns.push(column);
  }
  return columns;
}

function hang(easel: Easel, column: number, { rows, ramps }: Drawing): void {
  easel.fill([column * TILE_PIXELS + 1, 10, rows[0]?.length ?? 0, rows.length], (u, v) => {
    const place = STEP_LETTERS.join("").indexOf(rows[v]?.[u] ?? "."),
      ramp = ramps[Math.floor(place / 5)];
    return ramp && pigmentOf(ramp) + place % 5;
  });
}

function openWindow(easel: Easel, { kind }: Room, column: number): void {
  const x = column * TILE_PIXELS + 2, panes = [CRIMSON, GOLD, AZURE, VERDIGRIS];
  easel.fill([x, 10, 12, 14], (u, v) => {
    const edge = Math.min(u, v, 11 - u, 13 - v);
    if (edge < 2) return pigmentOf(WOOD) + (edge === 0 ? 0 : v === 12 ? 4 : 3);
    if (kind === "chapel") return pigmentOf(panes[((u >> 1) + (v >> 1)) % 4] ?? GOLD) + 3;
    return u === 6 || v === 6 ? pigmentOf(WOOD) + 2 : pigmentOf(WATER) + (u + v < 11 ? 4 : 3);
  });
  easel.fill([x + 1, NORTH_WALL_PIXELS + 6, 18, 14], (u, v, was) => {
    const across = u - (v >> 1);
    return across >= 0 && across < 11 && across !== 5 && v !== 6 ? shifted(was, 1) : undefined;
  });
}
