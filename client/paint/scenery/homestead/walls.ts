import { GOLD, INK, PLASTER, STONE, tone, WOOD } from "../../../../content/art/palette.ts";
import { AZURE, FLAME, IRON } from "../../../../content/art/scenery/ramps.ts";
import type { Fabric, Wall } from "../../../../sim/action/homestead/designs.ts";
import { Sketch, type Sprite } from "../../sprite.ts";
import { boards, daub, logs, masonry, type Material } from "../materials.ts";
import { addPart } from "../parts.ts";
import { cutToTile, JOINS, railFence } from "../props/village.ts";

export const WALL_PIXELS = { tall: 20, low: 6 };

/** Where a wall stands, in pixels from its tile's centre. */
export const WALL_FOOT = { west: -5, east: 4, north: -3, south: 6 };

export interface WallLook {
  shape: Wall;
  /** A door or window is set in the fabric of the walls beside it. */
  fabric: Fabric;
  joins: number;
  /** Cut down, so that the room behind it can be seen. */
  isLow: boolean;
  /** A door or gate that someone is at, or a window that is lit. */
  isRoused: boolean;
}

const plaster = daub(PLASTER);

/** `u` runs from 0 to 15 across a tile, and `v` down from the top of a tall wall. */
const FACES: Readonly<Record<Fabric, Material>> = {
  logs: logs(WOOD),
  masonry: masonry(STONE),
  daub(u, v, light): number {
    if (v > 16) return masonry(STONE)(u, v - 1, light - 0.6);
    const isBeam = v < 2 || v === 16 || u === 0 || u === 15 ||
      v === 10 || (v > 10 && u >> 1 === 4);
    return isBeam ? WOOD[1] : plaster(u, v, light + (v === 2 ? -1 : 0.3));
  },
};

const CAPS = { logs: WOOD, masonry: STONE, daub: WOOD } as const;

function runsNorth(joins: number): boolean {
  return (joins & (JOINS.east | JOINS.west)) === 0 && joins !== 0;
}

function wall({ fabric, joins }: WallLook, height: number): Sketch {
  const { west, east, north, south } = WALL_FOOT, sketch = new Sketch();
  const isUnder = (x: number, y: number): boolean => {
    const isInColumn = x >= west && x <= east, isInRow = y >= north && y <= south;
    if (isInColumn) return isInRow || (joins & (y < north ? JOINS.north : JOINS.south)) !== 0;
    return isInRow && (joins & (x < west ? JOINS.west : JOINS.east)) !== 0;
  };
  for (let y = -8; y < 8; y++) {
    for (let x = -8; x < 8; x++) {
      if (!isUnder(x, y)) continue;
      const isLip = !isUnder(x, y + 1), isRim = isLip || !isUnder(x - 1, y) || !isUnder(x, y - 1);
      sketch.set(
        x,
        y - height,
        tone(CAPS[fabric], isRim ? 3 : isUnder(x + 1, y) ? 1 : 2),
      );
      // The face under a wall that goes on shows only where the next is lower.
      if (isLip || y === 7) {
        const light = isUnder(x + 1, y) ? 2.9 : 1.9;
        sketch.fill(
          [x, y - height + 1, 1, height],
          (_, v) => FACES[fabric](x + 8, v + WALL_PIXELS.tall - height, light),
        );
      }
      for (const side of [-1, 1]) {
        if (isUnder(x + side, y) || Math.abs(x + side + 0.5) > 8) continue;
        sketch.fill(
          [x + side, y - height, 1, isLip || y === 7 ? height + 1 : 1],
          (_, v) => sketch.get(x + side, y - height + v) ?? INK,
        );
      }
      if (!isUnder(x, y - 1)) sketch.set(x, y - height - 1, INK);
      if (isLip) sketch.set(x, y + 1, INK);
    }
  }
  return sketch;
}

function door(look: WallLook, height: number): Sketch {
  const { isRoused, isLow, joins } = look, planks = boards(WOOD), { south } = WALL_FOOT;
  if (runsNorth(joins)) {
    const leaf = [
      isRoused ? -1 : -2,
      -8 - (isRoused ? 14 : height - 4),
      isRoused ? 12 : 4,
      isRoused ? 16 : height + 12,
    ] as const;
    return new Sketch().fill(leaf, (u, v) => v % 10 === 3 ? IRON[2] : planks(u, v, 3)).outline();
  }
  const whole = wall(look, height), sketch = new Sketch(), top = isLow ? -20 : south - 16;
  for (const [x, y, colour] of whole.pixels()) {
    if (x < -6 || x > 5 || y < top) sketch.set(x, y, colour);
  }
  const rows = isLow ? height + 2 : 17;
  sketch.fill([-6, south + 1 - rows, 12, rows], (u, v) => {
    if (u === 0 || u === 11 || (v === 0 && !isLow)) return WOOD[0];
    if (isRoused) return u < 3 ? WOOD[3 - u] : isLow ? undefined : INK;
    if (v === 0) return WOOD[4];
    return rows - v === 4 || rows - v === 13 ? IRON[2] : planks(u - 1, v, 2.6);
  });
  if (!isRoused) sketch.fill([-6, south + 1, 12, 1], () => INK);
  return isLow || isRoused ? sketch : sketch.fill([2, south - 8, 2, 2], (u, v) => GOLD[4 - u - v]);
}

function casement(look: WallLook, height: number): Sketch {
  const sketch = wall(look, height), glass = look.isRoused ? FLAME : AZURE;
  if (runsNorth(look.joins) || look.isLow) {
    const box = runsNorth(look.joins)
      ? [-2, -4 - height, 4, 9] as const
      : [-4, -height, 8, 3] as const;
    return addPart(
      sketch,
      (pane) => pane.fill(box, (u, v) => glass[(u + v) % 5 === 1 ? 4 : 3]),
      WOOD[0],
    );
  }
  addPart(
    sketch,
    (pane) =>
      pane.fill(
        [-4, -9, 8, 8],
        (u, v) => u === 3 || v === 3 ? WOOD[1] : glass[u + v < 3 || (u > 3 && u + v < 7) ? 4 : 3],
      ),
    WOOD[0],
  );
  return sketch.fill([-6, 0, 12, 2], (_, v) => WOOD[v ? 1 : 4]);
}

function gate({ joins, isRoused }: WallLook): Sketch {
  const sketch = new Sketch();
  const post = (x: number, y: number): Sketch =>
    sketch.fill([x, y - 9, 3, 15], (u, v) => tone(WOOD, v < 2 ? 4 : 3 - u));
  const bars = (u: number, v: number): number | undefined =>
    v % 4 < 2 ? WOOD[v % 4 ? 2 : 4] : Math.abs(u - v) < 2 ? WOOD[3] : undefined;
  if (runsNorth(joins)) {
    post(-1, -8);
    if (isRoused) sketch.fill([2, -15, 9, 10], bars);
    else sketch.fill([-1, -8, 3, 10], (u) => WOOD[4 - u]);
    return post(-1, 6).outline(WOOD[0]);
  }
  if (isRoused) sketch.fill([-6, -4, 2, 14], (u) => WOOD[u ? 2 : 4]);
  else sketch.fill([-5, -6, 10, 10], bars);
  post(-8, 0);
  return post(5, 0).outline(WOOD[0]);
}

/** Its origin is the centre of its tile. */
export function paintHomeWall(look: WallLook): Sprite {
  const height = look.isLow ? WALL_PIXELS.low : WALL_PIXELS.tall;
  if (look.shape === "fence") return cutToTile(railFence(look.joins).outline(WOOD[0])).bake();
  if (look.shape === "gate") return gate(look).bake();
  return (look.shape === "door" ? door : look.shape === "window" ? casement : wall)(look, height)
    .bake();
}
