import {
  GOLD,
  LEAF,
  PLASTER,
  STONE,
  tone,
  VERDIGRIS,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import { LIMESTONE } from "../../../../content/art/scenery/building_ramps.ts";
import { AZURE, CRIMSON, IRON } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { shaft, tentRoof } from "../buildings/towers.ts";
import { ashlar, masonry, scales } from "../materials.ts";
import { addPart } from "../parts.ts";
import { burn, flickering } from "./fire.ts";
import { artOf, nth, type PropPainter } from "./painter.ts";

/** Each of these is two tiles wide. */
const MIDDLE = 8;
const BEACON_LIGHT_PIXELS = 96;
const KERBSTONES = 10;
const SPRAY_FRAMES = [0, 1, 2];

/** The top of a drum, from -1 to 1 each way: a kerb of wedges round a worn floor. */
function flagstone(x: number, y: number): number {
  const out = Math.hypot(x, y), turn = (Math.atan2(y, x) / Math.PI + 1) * KERBSTONES / 2;
  if (out < 0.56) return STONE[hashPoint(Math.round(x * 7), Math.round(y * 5)) > 0.75 ? 3 : 2];
  if (out < 0.66 || turn % 1 < 0.16) return LIMESTONE[1];
  return LIMESTONE[x < 0.3 && hashPoint(Math.floor(turn), 1) > 0.3 ? 3 : 2];
}

/** A round drum of stone, by the middle of its top. It may hold water. */
function drum(
  sketch: Sketch,
  { y, radius, height, ripple }: { y: number; radius: number; height: number; ripple?: number },
): Sketch {
  const deep = Math.round(radius * 0.55), side = ashlar(LIMESTONE);
  return addPart(
    sketch,
    (part) =>
      part.fill([MIDDLE - radius, y - deep, 2 * radius, 2 * deep + height], (u, v) => {
        const dx = (u - radius + 0.5) / radius,
          dy = v - deep + 0.5,
          out = Math.hypot(dx, dy / deep);
        if (ripple !== undefined && out < 0.76) {
          return WATER[(Math.floor(out * 9) + 3 - ripple) % 3 === 0 ? 3 : dy < -deep / 2 ? 1 : 2];
        }
        if (out <= 1) {
          return ripple === undefined ? flagstone(dx, dy / deep) : LIMESTONE[dx < 0.4 ? 4 : 3];
        }
        const under = dy - deep * Math.sqrt(1 - dx * dx);
        return dy > 0 && under < height ? side(u, Math.floor(under), 1.9 - dx) : undefined;
      }),
    STONE[0],
  );
}

function column(sketch: Sketch, top: number, height: number): Sketch {
  return addPart(
    sketch,
    (part) => part.fill([MIDDLE - 2, top, 4, height], (u) => tone(LIMESTONE, 4 - u * 0.8)),
    STONE[0],
  );
}

function fountain(frame: number): Sketch {
  const sketch = drum(new Sketch(), { y: -10, radius: 17, height: 7, ripple: frame });
  drum(column(sketch, -26, 17), { y: -28, radius: 9, height: 2, ripple: frame });
  column(sketch, -37, 9).outline();
  for (const side of [-1, 1]) {
    for (let n = 0; n < 30; n++) {
      const x = MIDDLE - 1 + Math.round(side * Math.sqrt(n) * 2.1);
      const y = -40 + Math.max(n - 2, 2 - n);
      sketch.fill([x, y, 2, 1], (u) => WATER[((n >> 1) + 3 - frame) % 3 === u ? 3 : 4]);
    }
  }
  return sketch;
}

function marketCross(): Sketch {
  const sketch = new Sketch();
  [16, 12, 7].forEach((radius, step) => drum(sketch, { y: -7 - step * 5, radius, height: 4 }));
  column(sketch, -42, 26);
  return addPart(sketch, (part) =>
    part.fill([MIDDLE - 9, -57, 18, 18], (u, v) => {
      const dx = Math.abs(u - 8.5), dy = Math.abs(v - 8.5), out = Math.hypot(dx, dy);
      if (out < 2) return GOLD[3];
      if (Math.min(dx, dy) < 2) return tone(LIMESTONE, 4 - u / 12);
      return out > 5 && out < 7.4 ? LIMESTONE[2] : undefined;
    })).outline();
}

function maypole(): Sketch {
  const sketch = drum(new Sketch(), { y: -6, radius: 14, height: 3 });
  sketch.fill(
    [MIDDLE - 2, -58, 4, 53],
    (u, v) => tone((u + v) % 8 < 4 ? CRIMSON : PLASTER, 4 - u / 2),
  )
    .fill([MIDDLE - 2, -62, 4, 4], (u, v) => tone(GOLD, 4 - (u + v) / 3))
    .fill(
      [MIDDLE - 9, -53, 18, 5],
      (u, v) => u % 4 === 1 && v % 3 === 1 ? GOLD[4] : tone(LEAF, 3.4 - v / 2 - (u + v) % 2),
    ).outline();
  [-1, -0.5, 0.5, 1].forEach((lean, n) => {
    const ribbon = nth([AZURE, GOLD, CRIMSON, VERDIGRIS], n);
    for (let v = 0; v < 42; v++) {
      const x = MIDDLE - 1 + Math.round(lean * (7 + v * v / 230));
      sketch.fill([x, v - 47, 2, 1], (u) => ribbon[u ? 1 : 3]);
    }
  });
  return sketch;
}

function bellFrame(): Sketch {
  const sketch = drum(new Sketch(), { y: -7, radius: 16, height: 4 });
  for (const x of [MIDDLE - 13, MIDDLE + 10]) {
    addPart(sketch, (part) => part.fill([x, -40, 3, 35], (u) => tone(WOOD, 3 - u)));
  }
  addPart(sketch, (part) =>
    part.fill([MIDDLE - 7, -36, 14, 16], (u, v) => {
      const half = v < 2 ? 1 : v > 13 ? 1 : v > 11 ? 7 : 2.6 + Math.sqrt(v - 2) * 0.8;
      return Math.abs(u - 6.5) > half ? undefined : tone(GOLD, v === 11 ? 1 : 4.4 - u / 4);
    }));
  tentRoof(sketch, { x: MIDDLE, half: 18, foot: 37, head: 58 }, {
    ramp: VERDIGRIS,
    material: scales(VERDIGRIS),
  });
  return sketch.outline();
}

function beacon(frame: number): Sketch {
  const sketch = drum(new Sketch(), { y: -7, radius: 16, height: 4 });
  shaft(sketch, { x: MIDDLE, half: 8, foot: 3, head: 34 }, masonry(STONE));
  burn(sketch.outline(), [MIDDLE - 7, -57, 14, 19], frame);
  return addPart(sketch, (part) =>
    part.fill(
      [MIDDLE - 10, -42, 20, 8],
      (u, v) => Math.min(u, 19 - u) < v / 2 ? undefined : IRON[v === 0 || u % 3 === 0 ? 3 : 1],
    ));
}

export const LANDMARKS = {
  fountain: { variants: 1, paint: () => artOf(SPRAY_FRAMES.map(fountain), { canopy: true }) },
  marketCross: { variants: 1, paint: () => artOf(marketCross(), { canopy: true }) },
  maypole: { variants: 1, paint: () => artOf(maypole(), { canopy: true }) },
  bellFrame: { variants: 1, paint: () => artOf(bellFrame(), { canopy: true }) },
  beacon: {
    variants: 1,
    paint: () => artOf(flickering(beacon), { canopy: true, light: BEACON_LIGHT_PIXELS }),
  },
} satisfies Record<string, PropPainter>;
