import {
  GOLD,
  INK,
  LEAF,
  PLASTER,
  type Ramp,
  STONE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import { HIDE, LIMESTONE } from "../../../../content/art/scenery/building_ramps.ts";
import { HERBS } from "../../../../content/art/scenery/furniture.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  IRON,
  PLANK,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { boards, daub, masonry } from "../materials.ts";
import { addPart } from "../parts.ts";
import { burn, flickering } from "./fire.ts";
import { board, LIGHT_PIXELS } from "./furniture.ts";
import { artOf, keyOf, nth, type PropPainter } from "./painter.ts";

function loom(cloth: Ramp): Sketch {
  const sketch = new Sketch().fill([-7, -20, 30, 27], (u, v) => {
    const side = Math.min(u, 29 - u);
    if (side < 3) return tone(WOOD, v === 0 ? 4 : 3.4 - (u % 27) * 0.9);
    if (v > 1 && v < 5 || v === 23 || v === 24) return WOOD[v === 2 || v === 23 ? 4 : 2];
    if (v < 2 || v > 22) return undefined;
    if (v === 10) return PLANK[4];
    if (v < 13) return u % 2 ? PLASTER[v === 5 || v === 11 ? 2 : 4] : WOOD[0];
    if (v > 19) return tone(cloth, 23 - v);
    return Math.abs(u % 6 - 2.5) + Math.abs(v - 16) < 2 ? GOLD[3] : cloth[v % 6 === 1 ? 3 : 2];
  });
  return sketch.outline();
}

/** A runner stone turning on its bed, under a hopper of grain. */
function millstone(frame: number): Sketch {
  const staves = boards(WOOD),
    sketch = new Sketch().fill([-7, -19, 30, 26], (u, v) => {
      const dx = (u - 14.5) / 15, dy = (v - 9.5) / 10, out = Math.hypot(dx, dy);
      if (out > 1) {
        return dy > 0 && Math.hypot(dx, Math.max(0, dy - 0.6)) <= 1
          ? staves(u, v, 2.8 - dx)
          : undefined;
      }
      if (out > 0.86) return PLANK[4];
      if (out > 0.74) return dy > 0 ? STONE[1] : PLASTER[4];
      const furrow = (Math.atan2(dy, dx) / Math.PI + 1) * 4 + out - frame / 4 + 1;
      return out < 0.16 ? INK : STONE[furrow % 1 < 0.25 ? 2 : 3];
    }).outline();
  addPart(sketch, (part) =>
    part.fill([1, -28, 14, 15], (u, v) => {
      if (Math.abs(u - 6.5) > Math.max(1, 10 - v * 0.75)) return undefined;
      if (v > 11) return THATCH[(v + frame) % 2 ? 4 : 2];
      return v > 0 && v < 4 && u % 13
        ? THATCH[(u + v) % 3 ? 4 : 3]
        : tone(WOOD, v < 5 ? 4 : 3.2 - u / 8);
    }));
  return addPart(
    sketch,
    (part) =>
      part.fill(
        [13, 3, 7, 4],
        (u, v) => Math.abs(u - 3) > v + 1 ? undefined : PLASTER[u > 4 ? 3 : 4],
      ),
  );
}

/** An arched mouth with a fire in it, by its middle and its sill. */
function firebox(sketch: Sketch, { x, y, frame }: { x: number; y: number; frame: number }): Sketch {
  sketch.fill([x - 8, y - 11, 16, 12], (u, v) => {
    const arch = Math.hypot((u - 7.5) / 6, Math.max(0, 8 - v) / 6);
    if (v === 11) return STONE[4];
    return arch < 1 ? INK : arch < 1.36 ? BRICK[(u + v) % 3 ? 3 : 1] : undefined;
  });
  return burn(sketch, [x - 5, y - 7, 10, 7], frame);
}

function oven(frame: number): Sketch {
  const brick = masonry(BRICK), stone = masonry(STONE);
  const sketch = new Sketch().fill([-7, -30, 30, 37], (u, v) => {
    const dx = u - 14.5;
    if (v > 27) return v === 28 ? STONE[4] : stone(u, v, 2.4);
    if (Math.hypot(dx / 15, Math.max(0, 22 - v) / 14) > 1) {
      return Math.abs(dx) < 4 ? brick(u, v, 2 - dx / 4) : undefined;
    }
    return brick(u, v, 3.6 - Math.hypot(dx + 5, v - 14) / 11);
  });
  firebox(sketch, { x: 8, y: -3, frame }).outline();
  for (const x of [-6, 17]) {
    addPart(
      sketch,
      (part) => part.fill([x, -4, 5, 3], (u, v) => THATCH[v === 0 && u % 2 ? 4 : 3 - +(v === 2)]),
      WOOD[0],
    );
  }
  return sketch;
}

/** The great whitewashed stove of a log house, with a bed on top and firewood beneath. */
function stove(frame: number): Sketch {
  const clay = daub(LIMESTONE);
  const sketch = new Sketch().fill([-7, -31, 30, 38], (u, v) => {
    if (v < 15) {
      return u > 16 && u < 28 && v > 1 && v < 13
        ? (v < 5 ? PLASTER[2] : tone((u >> 1) + (v >> 1) & 1 ? CRIMSON : GOLD, 2))
        : LIMESTONE[4];
    }
    if (v === 16 || v === 17) return (u + v) % 3 ? CRIMSON[2] : LIMESTONE[3];
    if (v > 31 && u > 4 && u < 19) {
      return v > 32 && u % 3 < 2 && v !== 35 ? HIDE[v % 2 + 2] : WOOD[0];
    }
    const petal = Math.abs(u - 24) + Math.abs(v % 9 - 5);
    if (v > 19 && petal < 3) return petal === 0 ? GOLD[3] : petal === 2 ? AZURE[2] : LIMESTONE[4];
    return clay(u, v, u > 27 || v === 15 ? 2 : 3);
  }).outline();
  addPart(
    sketch,
    (part) =>
      part.fill(
        [-4, -39, 12, 18],
        (u, v) =>
          v < 5
            ? (v % 4 && u > 1 && u < 10 ? INK : BRICK[3])
            : v === 7 && u % 3
            ? CRIMSON[2]
            : clay(u, v, u > 9 || v === 5 ? 2 : 3),
      ),
    LIMESTONE[0],
  );
  return firebox(sketch, { x: 5, y: -1, frame });
}

function workbench(): Sketch {
  const tools = [
    "..........ww........333.....",
    ".44444444wwww.......332bbbb.",
    ".43333333w..w.......222.....",
    "..3.3.3.3.ww................",
    "...........pppppppppp...p...",
    "..p........bbbbbbbbbb..p....",
  ];
  const key = { 2: IRON[2], 3: IRON[3], 4: IRON[4], w: WOOD[0], b: WOOD[1], p: THATCH[4] };
  return board(2).grid(tools, { x: -6, y: -8, key }).fill(
    [16, 0, 5, 4],
    (u, v) => IRON[v === 0 || u === 2 ? 3 : 1],
  ).outline();
}

function vat(liquor: Ramp): Sketch {
  const staves = boards(WOOD);
  return new Sketch().fill([-7, -9, 14, 16], (u, v) => {
    const dx = (u - 6.5) / 7,
      out = Math.hypot(dx, (v - 4) / 4.6),
      down = v - Math.sqrt(1 - dx * dx) * 3;
    if (out < 0.74) return liquor[v < 3 ? 0 : v === 4 && u > 3 && u < 7 ? 4 : 2];
    if (out <= 1) return WOOD[4];
    if (v < 4 || down > 12.6) return undefined;
    return Math.floor(down) % 4 === 3 ? tone(IRON, 2.6 - dx) : staves(u, v, 2.8 - dx);
  }).fill([3, -15, 1, 11], () => PLANK[4]).outline();
}

function herbRack(): Sketch {
  const key = keyOf(HERBS.ramps), flowering = keyOf([WOOD, VIOLET, LEAF]);
  const sketch = new Sketch().fill([-7, -20, 30, 27], (u, v) => {
    if (u < 2 || u > 27) return WOOD[u % 2 ? 2 : 3];
    return v > 20 ? WOOD[v < 23 ? 4 : v < 25 ? 2 : 1] : WOOD[u % 7 === 0 ? 0 : 1];
  }).grid(HERBS.rows, { x: -6, y: -19, key }).grid(HERBS.rows, { x: 8, y: -19, key: flowering });
  for (let n = 0; n < 5; n++) {
    const glass = nth([VERDIGRIS, CRIMSON, PLASTER, AZURE, GOLD], n),
      height = 5 + Math.floor(hashPoint(n, 2) * 3);
    sketch.fill(
      [-4 + n * 5, 2 - height, 4, height],
      (u, v) => v < 2 ? (u % 3 ? THATCH[3] : undefined) : tone(glass, 4 - u * 0.8),
    );
  }
  return sketch.outline();
}

export const WORKROOM = {
  loom: { variants: 3, paint: (variant) => artOf(loom(nth([CRIMSON, AZURE, VERDIGRIS], variant))) },
  millstone: { variants: 1, paint: () => artOf(flickering(millstone)) },
  oven: { variants: 1, paint: () => artOf(flickering(oven), { light: LIGHT_PIXELS.hearth }) },
  stove: {
    variants: 1,
    paint: () => artOf(flickering(stove), { light: LIGHT_PIXELS.hearth, canopy: true }),
  },
  workbench: { variants: 1, paint: () => artOf(workbench()) },
  vat: {
    variants: 3,
    paint: (variant) => artOf(vat(nth([HIDE, AZURE, CRIMSON], variant)), { shadow: 7 }),
  },
  herbRack: { variants: 1, paint: () => artOf(herbRack()) },
} satisfies Record<string, PropPainter>;
