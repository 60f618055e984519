import {
  DIRT,
  type Ramp,
  RED_TILE,
  STONE,
  tone,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import { BRICK, FLAME, SHINGLE, THATCH } from "../../../../content/art/scenery/ramps.ts";
import { HEADSTONES, WOODEN_CROSSES } from "../../../../content/art/scenery/graves.ts";
import { NOTICE_BOARD } from "../../../../content/art/scenery/notice_board.ts";
import * as drawn from "../../../../content/art/scenery/yard.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { logs, masonry, scales } from "../materials.ts";
import { burn, flickering } from "./fire.ts";
import { artOf, nth, type PropPainter, type Setting, sketchOf } from "./painter.ts";
import { STALL } from "./stall.ts";

const LIGHT_PIXELS = { lamp: 52, campfire: 72 };
/** A fence's variant has one of these bits for each side where it goes on. */
export const JOINS = { east: 1, south: 2, west: 4, north: 8 };

/** A painter of one drawing, or of one of several. */
export function still(drawings: readonly [Drawing, ...Drawing[]], tiles = 1): PropPainter {
  return {
    variants: drawings.length,
    paint: (variant) => {
      const sketch = sketchOf(nth(drawings, variant), { tiles }).outline();
      return artOf(sketch, { shadow: tiles === 1 ? 7 : 0 });
    },
  };
}

export function joinsOf(prop: Prop, { propAt }: Setting): number {
  return +(propAt(1, 0) === prop) * JOINS.east + +(propAt(0, 1) === prop) * JOINS.south +
    +(propAt(-1, 0) === prop) * JOINS.west + +(propAt(0, -1) === prop) * JOINS.north;
}

function fenceOf(prop: Prop, sketch: (joins: number) => Sketch): PropPainter {
  return {
    variants: 16,
    choose: (setting) => joinsOf(prop, setting),
    paint: (joins) => artOf(cutToTile(sketch(joins).outline(WOOD[0]))),
  };
}

/** What joins its neighbours runs on past the tile to be outlined, and is cut where the next begins. */
export function cutToTile(sketch: Sketch): Sketch {
  const cut = new Sketch();
  for (const [x, y, colour] of sketch.pixels()) if (x >= -8 && x < 8) cut.set(x, y, colour);
  return cut;
}

function spanOf(joins: number): [left: number, width: number] {
  const left = joins & JOINS.west ? -9 : 0;
  return [left, (joins & JOINS.east ? 9 : 0) - left];
}

export function railFence(joins: number): Sketch {
  const sketch = new Sketch(), [left, width] = spanOf(joins);
  for (const y of [-4, 1]) sketch.fill([left, y, width, 2], (_, v) => WOOD[v ? 2 : 4]);
  if (joins & JOINS.north) sketch.fill([-1, -13, 2, 8], (u) => WOOD[u ? 2 : 4]);
  return sketch.fill(
    [-2, -7, 4, 13],
    (u, v) => tone(WOOD, v < 2 ? 4 : v === 2 ? 1 : 3.4 - u * 0.7),
  );
}

function wattleFence(joins: number): Sketch {
  const sketch = new Sketch(), [left, width] = spanOf(joins);
  const weave = (along: number, v: number): number =>
    tone(SHINGLE, v % 2 ? 1 : ((along + 16) >> 2) % 2 === (v >> 1) % 2 ? 4 : 2.6);
  sketch.fill([left, -3, width, 8], (u, v) => weave(left + u, v));
  if (joins & JOINS.north) sketch.fill([-2, -12, 4, 10], (u, v) => weave(v, u));
  return sketch.fill(
    [-1, -7, 3, 13],
    (u, v) => v === 0 && u !== 1 ? undefined : tone(WOOD, 3.6 - u),
  );
}

/** The mouth of a well, which covers two tiles each way. */
export function wellMouth(
  sketch: Sketch,
  { isRound, bottom = WATER }: { isRound: boolean; bottom?: Ramp },
): Sketch {
  const side = isRound ? masonry(STONE) : logs(WOOD), rim = isRound ? STONE : WOOD;
  const outOf = (dx: number, dy: number): number =>
    isRound ? Math.hypot(dx / 14, dy / 9) : Math.max(Math.abs(dx) / 14, Math.abs(dy) / 9);
  return sketch.fill([-6, -21, 28, 28], (u, v) => {
    const dx = u - 13.5, dy = v - 8.5, out = outOf(dx, dy);
    if (out < 0.66) {
      if (outOf(dx, dy - 4) > 0.66) return rim[u % 5 ? 1 : 0];
      return bottom[v === 11 && u > 10 && u < 15 ? 3 : outOf(dx, dy - 6) > 0.66 ? 0 : 1];
    }
    if (out <= 1 && !isRound) return tone(rim, out < 0.74 ? 1 : out < 0.87 ? 3 : 4);
    if (out <= 1) return tone(rim, hashPoint(u >> 2, v >> 2) > 0.6 || out < 0.76 ? 3 : 4);
    const drop = isRound ? Math.round(9 * Math.sqrt(1 - (dx / 14) * (dx / 14))) : 9;
    return dy > 0 && dy < drop + 10 ? side(u, v - drop - 1, 3.1 - u / 22) : undefined;
  });
}

function well(): Sketch {
  const sketch = wellMouth(new Sketch(), { isRound: true }), tiles = scales(RED_TILE);
  for (const x of [-5, 18]) sketch.fill([x, -26, 3, 16], (u) => tone(WOOD, 3 - u));
  sketch.fill(
    [-2, -21, 20, 2],
    (u, v) => u > 6 && u < 13 ? THATCH[u % 2 ? 2 : 4] : WOOD[v ? 1 : 3],
  );
  sketch.fill([8, -19, 1, 4], () => THATCH[3]).fill(
    [6, -15, 5, 4],
    (u, v) => tone(WOOD, v ? 3.4 - u / 2 : 4),
  );
  return sketch.fill([-8, -36, 32, 12], (u, v) => {
    if (Math.min(u, 31 - u) < 4 - v) return undefined;
    return v < 1 ? RED_TILE[4] : v > 10 ? RED_TILE[0] : tiles(u, v + 1, u < 24 ? 2.4 : 1.6);
  }).outline();
}

function sweepWell(): Sketch {
  const sketch = new Sketch().fill([18, -34, 3, 18], (u) => tone(WOOD, 3 - u));
  wellMouth(sketch, { isRound: false });
  for (const x of [-7, 19]) {
    sketch.fill(
      [x, -5, 4, 12],
      (u, v) => v % 4 === 3 ? WOOD[0] : tone(DIRT, u === 1 && v % 4 === 1 ? 2 : 4),
    );
  }
  for (let n = 0; n < 26; n++) {
    sketch.fill([2 + n, Math.round(-42 + n * 0.55), 1, 2], (_, v) => WOOD[v ? 2 : 4]);
  }
  sketch.fill([24, -29, 5, 5], (u, v) => tone(STONE, 3.6 - (u + v) / 3));
  sketch.fill([3, -40, 1, 18], () => THATCH[3]);
  return sketch.fill([1, -22, 6, 6], (u, v) => v === 3 ? STONE[1] : tone(WOOD, v ? 3.6 - u / 2 : 4))
    .outline();
}

function lamp(frame: number): Sketch {
  const sketch = sketchOf(drawn.LAMP), lean = nth([-1, 0, -1, -2], frame);
  return sketch.fill([lean, -12 + frame % 2, 1, 3], (_, v) => FLAME[v ? 2 : 3]).outline();
}

function campfire(frame: number): Sketch {
  return burn(sketchOf(drawn.FIRE_RING).outline(), [-5, -9, 10, 13], frame);
}

export const VILLAGE = {
  campfire: {
    variants: 1,
    paint: () => artOf(flickering(campfire), { light: LIGHT_PIXELS.campfire }),
  },
  bones: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.BONES, { foot: 4 }).outline(DIRT[0]), { flat: true }),
  },
  pot: still([drawn.POT, { ...drawn.POT, ramps: [DIRT] }]),
  shards: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.SHARDS, { foot: 4 }).outline(BRICK[0]), { flat: true }),
  },
  barrel: still([drawn.BARREL]),
  crate: still([drawn.CRATE]),
  sacks: still([drawn.SACKS]),
  headstone: still(HEADSTONES),
  woodenCross: still(WOODEN_CROSSES),
  signpost: still([drawn.SIGNPOST]),
  noticeBoard: still([NOTICE_BOARD]),
  choppingBlock: still([drawn.CHOPPING_BLOCK]),
  logs: still([drawn.LOGS]),
  anvil: still([drawn.ANVIL]),
  trough: still([drawn.TROUGH]),
  haystack: still([drawn.HAYSTACK]),
  scarecrow: still([drawn.SCARECROW]),
  beehive: still([drawn.BEEHIVE]),
  cart: still([drawn.CART], 2),
  bench: still([drawn.BENCH], 2),
  fence: fenceOf(Prop.fence, railFence),
  wattle: fenceOf(Prop.wattle, wattleFence),
  well: { variants: 1, paint: () => artOf(well()) },
  sweepWell: { variants: 1, paint: () => artOf(sweepWell()) },
  stall: STALL,
  lamp: {
    variants: 1,
    paint: () => artOf(flickering(lamp), { shadow: 5, light: LIGHT_PIXELS.lamp }),
  },
} satisfies Record<string, PropPainter>;
