import {
  GOLD,
  INK,
  PLASTER,
  STONE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import * as drawn from "../../../../content/art/scenery/furniture.ts";
import {
  AZURE,
  BRICK,
  CRAG,
  CRIMSON,
  FLAME,
  IRON,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { FISH, FLASK, PRETZEL, SCALES, TANKARD } from "../../../../content/art/scenery/signs.ts";
import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { boards, daub, masonry, type Material } from "../materials.ts";
import { burn, flickering } from "./fire.ts";
import { artOf, FOOT, keyOf, nth, type PropPainter, sketchOf } from "./painter.ts";
import { still } from "./village.ts";

export const LIGHT_PIXELS = { hearth: 84, candles: 40 };
const COUNTER_WARES = [
  ["shop", SCALES],
  ["inn", TANKARD],
  ["bakery", { ...PRETZEL, ramps: [THATCH] }],
  ["apothecary", FLASK],
  ["fishery", FISH],
] as const;
const COVERS = [CRIMSON, AZURE, VERDIGRIS, THATCH, VIOLET];

/** A chimney breast two tiles wide, with an arched mouth and a fire in it. */
function fireplace(material: Material, frame: number): Sketch {
  const sketch = new Sketch();
  sketch.fill([-2, -33, 20, 16], (u, v) => material(u, v, u > 16 ? 2 : v < 3 ? 2.2 : 3));
  sketch.fill([-7, -18, 30, 25], (u, v) => {
    if (v < 4) return tone(WOOD, [4, 3, 2, 0][v] ?? 0);
    if (v > 21) return tone(STONE, v === 22 ? 4 : 2);
    const arch = Math.hypot((u - 14.5) / 9, Math.max(0, 13 - v) / 6);
    if (arch < 1) return v > 15 ? FLAME[0] : INK;
    return arch < 1.25 ? tone(BRICK, (u + v) % 3 ? 3 : 1) : material(u, v, u > 26 ? 2 : 3);
  });
  burn(sketch, [1, -9, 14, 12], frame).fill(
    [2, 2, 12, 2],
    (u, v) => WOOD[v || u % 5 === 0 ? 0 : 1],
  );
  return sketch;
}

function hearth(isEast: boolean, frame: number): Sketch {
  const sketch = fireplace(isEast ? daub(PLASTER) : masonry(STONE), frame);
  if (isEast) {
    sketch.fill(
      [-1, -26, 17, 3],
      (u, v) => (u + v) % 4 === 1 || (u - v + 4) % 4 === 1 ? CRIMSON[2] : undefined,
    );
  } else {sketch.fill([4, -28, 8, 8], (u, v) =>
      Math.abs(u - 3.5) > 8 - v ? undefined : tone(u < 4 === v < 4 ? CRIMSON : PLASTER, 2.6));}
  return sketch.outline();
}

function forge(frame: number): Sketch {
  return fireplace(masonry(CRAG), frame)
    .fill(
      [1, -29, 14, 9],
      (u, v) => u % 5 === 1 || v < 2 && u % 5 < 3 ? IRON[u % 5 === 1 ? 0 : 4] : undefined,
    )
    .outline();
}

function candles(frame: number): Sketch {
  const sketch = sketchOf(drawn.CANDLES).outline();
  for (const [n, x] of [-5, -1, 3].entries()) {
    const height = 2 + (frame + n) % 2, foot = n === 1 ? -8 : -7;
    sketch.fill([x, foot - height, 1, height], (_, v) => FLAME[v === 0 ? 2 : 4]);
    sketch.set(x + ((frame + n) % 4 < 2 ? 1 : -1), foot - 1, FLAME[3]);
  }
  return sketch;
}

function altar(isEast: boolean): Sketch {
  const cloth = isEast ? VERDIGRIS : CRIMSON, sketch = new Sketch();
  sketch.fill([2, -31, 28, 22], (u, v) => {
    const arch = Math.abs(u - 13.5) - v * 2;
    if (arch > 1) return undefined;
    const sun = Math.hypot(u - 13.5, v - 12), ray = Math.cos(Math.atan2(v - 12, u - 13.5) * 8);
    if (arch > -3 || u < 2 || u > 25) return tone(GOLD, u < 14 ? 3 : 2);
    return sun < 5.5 + ray * 1.8 ? tone(GOLD, sun < 3 ? 4 : 3) : tone(isEast ? cloth : AZURE, 1);
  });
  return sketch.fill([-6, -10, 44, 17], (u, v) => {
    const isRunner = Math.abs(u - 21.5) < 7;
    if (isRunner && v < 15) return v === 13 ? GOLD[3] : tone(cloth, v < 7 ? 3 : 2);
    if (v < 10) return tone(PLASTER, v < 7 ? 4 : v === 9 && u % 2 ? 1 : 2);
    return masonry(STONE)(u, v + 2, 2.6);
  }).outline();
}

function pew(): Sketch {
  return new Sketch().fill([-7, -7, 46, 14], (u, v) => {
    const side = Math.min(u, 45 - u);
    if (side < 2) return tone(WOOD, v < 5 ? 4 : 2 - side);
    if (v === 0 || v > 11) return undefined;
    return tone(WOOD, v < 4 ? 3 : v === 4 ? 1 : v === 5 ? 4 : v === 11 || u % 11 === 1 ? 1 : 2);
  }).outline();
}

function counter(ware: Drawing): Sketch {
  const front = boards(WOOD);
  return new Sketch()
    .fill(
      [-7, -9, 46, 16],
      (u, v) => v > 7 ? front(u, v, v < 10 ? 1.6 : 2.6) : tone(WOOD, v % 7 ? 3 : 4),
    )
    .grid(ware.rows, { x: 22, y: -12, key: keyOf(ware.ramps) })
    .outline();
}

/** A bare trestle table, so many tiles long, with no outline yet. */
export function board(tiles: number): Sketch {
  const width = tiles * TILE_PIXELS - 2;
  return new Sketch().fill([-7, -9, width, 16], (u, v) => {
    if (v < 12) return WOOD[v === 9 ? 4 : v > 9 ? 12 - v : v % 3 === 2 ? 2 : 3];
    const side = Math.min(u, width - 1 - u);
    return side > 1 && side < 5 ? WOOD[side === 3 ? 2 : 1] : undefined;
  });
}

/** The bed's cover is its second ramp, and a quilt is patched with another. */
function bed(variant: number): Sketch {
  const cover = nth(COVERS, variant),
    patch = nth(COVERS, variant + 2),
    ramps = drawn.BED.ramps.with(1, cover);
  const sketch = sketchOf({ ...drawn.BED, ramps }, { foot: FOOT - 2 }),
    weave = Math.floor(variant / COVERS.length);
  return sketch.fill([-6, -10, 12, 10], (u, v) => {
    if (weave === 0) return undefined;
    const isPatch = weave === 1 ? ((u >> 2) + Math.floor(v / 3.4)) % 2 === 1 : v % 4 === 2;
    return tone(isPatch ? (weave === 1 ? patch : PLASTER) : cover, u === 0 ? 3 : u === 11 ? 1 : 2);
  }).outline();
}

/** A white quilt with a gold border and a red heart, like no other bed's. */
function ownBed(): Sketch {
  const heart = [".33.33.", "3433332", "3333332", ".33332.", "..332..", "...2..."];
  return sketchOf({ ...drawn.BED, ramps: drawn.BED.ramps.with(1, GOLD) }, { foot: FOOT - 2 })
    .fill([-5, -9, 10, 9], () => PLASTER[4])
    .grid(heart, { x: -4, y: -7, key: keyOf([CRIMSON]) }).outline();
}

/** A painter with one variant for each style of room. */
export function byStyle(paint: PropPainter["paint"]): PropPainter {
  return { variants: 2, choose: ({ style }) => +(style === "east"), paint };
}

export const FURNITURE = {
  bed: { variants: COVERS.length * 3, paint: (variant) => artOf(bed(variant)) },
  ownBed: { variants: 1, paint: () => artOf(ownBed()) },
  table: still([drawn.TABLE], 2),
  stool: still([drawn.STOOL]),
  shelf: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.SHELF, { tiles: 2, foot: FOOT - 2 }).outline()),
  },
  chest: still([drawn.CHEST]),
  hearth: byStyle((east) =>
    artOf(flickering((frame) => hearth(east === 1, frame)), { light: LIGHT_PIXELS.hearth })
  ),
  forge: { variants: 1, paint: () => artOf(flickering(forge), { light: LIGHT_PIXELS.hearth }) },
  candles: {
    variants: 1,
    paint: () => artOf(flickering(candles), { shadow: 5, light: LIGHT_PIXELS.candles }),
  },
  altar: byStyle((east) => artOf(altar(east === 1))),
  pew: { variants: 1, paint: () => artOf(pew()) },
  counter: {
    variants: COUNTER_WARES.length,
    choose: ({ kind }) => Math.max(0, COUNTER_WARES.findIndex(([seller]) => seller === kind)),
    paint: (variant) => artOf(counter(nth(COUNTER_WARES, variant)[1])),
  },
} satisfies Record<string, PropPainter>;
