import { GOLD, PLASTER, VERDIGRIS, WOOD } from "../../../../content/art/palette.ts";
import { AZURE, COBBLE, CRIMSON, IRON } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { type BuildingKind, cellOf, Ground, Prop, type Room } from "../../../../sim/land/mod.ts";
import { type Decor, decorOf } from "./decor.ts";
import { type Easel, type Pigment, pigmentOf, shifted } from "./easel.ts";
import { ORNAMENTS } from "./ornaments.ts";

/** The top of a wall, seen from above. */
const CAP_PIXELS = 6;
const NORTH_WALL_TILES = 2;
const NORTH_WALL_PIXELS = NORTH_WALL_TILES * TILE_PIXELS;
/** Every wall's face is drawn as this high, however much of it shows. */
const FACE_PIXELS = NORTH_WALL_PIXELS - CAP_PIXELS;
/** A wall's ornaments still show behind these. */
const LOW_PROPS: readonly Prop[] = [
  Prop.none,
  Prop.chest,
  Prop.trough,
  Prop.pot,
  Prop.barrel,
  Prop.crate,
  Prop.sacks,
  Prop.stool,
  Prop.bed,
  Prop.iconStand,
];
const RED_CARPETED: readonly BuildingKind[] = ["chapel", "minster", "keep"];

/** A room with all four walls leaning out from its floor, and darkness round it. */
export function paintRoom(easel: Easel, room: Room | null): void {
  easel.paint.fill(pigmentOf(IRON));
  if (room === null || easel.chunk.x !== 0 || easel.chunk.y !== 0) return;
  const width = room.width * TILE_PIXELS, height = room.height * TILE_PIXELS;
  const decor = decorOf(room, easel.chunk.space), corner = pigmentOf(decor.cap);
  easel.fill([0, 0, width, height], (x, y) => {
    const west = x, east = width - 1 - x, south = height - 1 - y;
    const outer = Math.min(west, east, y, south);
    if (outer < CAP_PIXELS) return capOf(decor, outer, outer === y || outer === south ? x : y);
    const side = (Math.min(west, east, south) - CAP_PIXELS) / (TILE_PIXELS - CAP_PIXELS);
    const north = (y - CAP_PIXELS) / FACE_PIXELS;
    if (side >= 1 && north >= 1) {
      const isShaded = y < NORTH_WALL_PIXELS + 4 || west < TILE_PIXELS + 3;
      return shifted(decor.floor(x, y), isShaded ? -1 : 0);
    }
    if (Math.abs(north - side) < 0.06) return corner;
    if (north < side) return decor.face(x, y - CAP_PIXELS);
    const isSouth = south < Math.min(west, east), down = Math.floor(side * FACE_PIXELS);
    if (Math.abs(west - south) < 1 || Math.abs(east - south) < 1) return corner;
    return shifted(sideOf(decor, isSouth ? x : y, down), east < Math.min(west, south) ? 0 : -1);
  });
  easel.eachTile((column, row) => {
    const ground = easel.groundAt(column, row);
    if (ground === Ground.rug) layRug(easel, room, [column, row]);
    if (ground === Ground.wall && isInside(room, [column, row])) {
      raisePartition(easel, { room, decor }, [column, row]);
    }
    if (ground === Ground.doorway) openDoor(easel, [column, row]);
  });
  bareColumnsOf(easel, room).forEach((column, n) => {
    const ornament = decor.ornaments[n % decor.ornaments.length] ?? "window";
    ORNAMENTS[ornament]({ easel, x: column * TILE_PIXELS, style: room.style });
  });
}

function capOf({ cap }: Decor, inward: number, along: number): Pigment {
  const step = [0, 3, 2, 2, 1, 0][inward] ?? 0;
  if (cap !== WOOD) return pigmentOf(cap) + (along % 12 === 0 ? Math.min(1, step) : step);
  return pigmentOf(WOOD) + (step === 2 && hashPoint(along >> 2, inward) > 0.85 ? 1 : step);
}

function sideOf({ face, steep }: Decor, along: number, down: number): Pigment {
  return steep?.(along, Math.round(down * (TILE_PIXELS - CAP_PIXELS) / FACE_PIXELS)) ??
    face(along, down);
}

function isInside({ width, height }: Room, [column, row]: [number, number]): boolean {
  return column > 0 && column < width - 1 && row >= NORTH_WALL_TILES && row < height - 1;
}

/** A wall within the room shows its top, which runs on to meet the outer walls', and its south end. */
function raisePartition(
  easel: Easel,
  { room, decor }: { room: Room; decor: Decor },
  [column, row]: [number, number],
): void {
  const isWall = (dx: number, dy: number): boolean =>
    easel.groundAt(column + dx, row + dy) === Ground.wall;
  const x = column * TILE_PIXELS, faceTop = row * TILE_PIXELS + 2;
  const top = row === NORTH_WALL_TILES
    ? CAP_PIXELS - 1
    : row * TILE_PIXELS - (isWall(0, -1) ? 0 : 4);
  const bottom = (row + 1) * TILE_PIXELS +
    (row === room.height - 2 ? TILE_PIXELS - CAP_PIXELS + 1 : 0);
  if (!isWall(1, 0)) {
    easel.fill([x + TILE_PIXELS, top + 1, 3, bottom - top - 2], (_, __, was) => shifted(was, -1));
  }
  easel.fill([x, top, TILE_PIXELS, bottom - top], (u, v) => {
    const y = top + v,
      across = Math.min(isWall(-1, 0) ? CAP_PIXELS : u, isWall(1, 0) ? CAP_PIXELS : 15 - u);
    if (!isWall(0, 1) && y >= faceTop && across > 0) {
      return decor.face(x + u, FACE_PIXELS - (bottom - y));
    }
    const inward = Math.min(
      across,
      isWall(0, -1) ? CAP_PIXELS : v,
      isWall(0, 1) ? CAP_PIXELS : Math.max(0, faceTop - 1 - y),
    );
    return inward < CAP_PIXELS - 1 ? capOf(decor, inward, y) : pigmentOf(decor.cap) + 1;
  });
}

function layRug(easel: Easel, { kind, style }: Room, [column, row]: [number, number]): void {
  const ramps = [CRIMSON, style === "west" ? AZURE : VERDIGRIS];
  const cloth = pigmentOf(
    RED_CARPETED.includes(kind) ? CRIMSON : ramps[easel.chunk.space % 2] ?? CRIMSON,
  );
  const gap = (dx: number, dy: number, pixels: number): number =>
    easel.groundAt(column + dx, row + dy) === Ground.rug ? TILE_PIXELS : pixels;
  easel.fill([column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS], (u, v) => {
    const side = Math.min(gap(-1, 0, u), gap(1, 0, 15 - u));
    const dx = u < 8 ? -1 : 1, dy = v < 8 ? -1 : 1;
    const corner = gap(dx, dy, Math.max(Math.min(u, 15 - u), Math.min(v, 15 - v)));
    const edge = Math.min(side, corner, gap(0, -1, v), gap(0, 1, 15 - v));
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
function bareColumnsOf({ chunk }: Easel, { width }: Room): number[] {
  const columns: number[] = [];
  for (let column = 1; column < width - 1; column++) {
    const isLow = chunk.ground[cellOf(column, NORTH_WALL_TILES)] !== Ground.wall &&
      LOW_PROPS.includes(chunk.prop[cellOf(column, NORTH_WALL_TILES)] as Prop);
    if (isLow && !columns.includes(column - 1)) columns.push(column);
  }
  return columns;
}
