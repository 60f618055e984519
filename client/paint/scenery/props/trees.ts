import { FIR, LEAF, PLASTER, type Ramp, tone, WOOD } from "../../../../content/art/palette.ts";
import { SAGE, SNOW } from "../../../../content/art/scenery/biomes.ts";
import {
  AUTUMN_LEAF,
  BIRCH_LEAF,
  BLUE_FIR,
  BRICK,
  CRIMSON,
  DEEP_LEAF,
  SHINGLE,
  WILLOW_LEAF,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { type Clump, leaves } from "./foliage.ts";
import { artOf, FOOT, nth, type PropPainter } from "./painter.ts";

function trunk({ half, height, ramp }: { half: number; height: number; ramp: Ramp }): Sketch {
  return new Sketch().fill([-8, FOOT - height, 16, height + 1], (u, v) => {
    const dx = u - 7.5, up = height - v, flare = Math.max(0, 4 - up) * 0.95;
    if (Math.abs(dx) > half + flare) return undefined;
    if (up === 0 && Math.abs(Math.abs(dx) - half + 0.5) < 1) return undefined;
    const groove = (u + (up >> 2)) % 3 === 1 ? 1 : 0;
    return tone(ramp, up > 9 && height < 18 ? 0.6 : 2.5 - dx / (half + flare) - groove);
  });
}

// deno-fmt-ignore
const OAK_CROWN: readonly Clump[] = [
  [-8, -9, 1], [8, -9, 1], [0, -8, 1], [13, -15, 1], [-13, -15, 2], [12, -22, 2], [5, -15, 2],
  [-4, -14, 2], [7, -27, 2], [-12, -22, 3], [-4, -29, 3], [3, -22, 3], [-5, -22, 3],
];
// deno-fmt-ignore
const ROUND_CROWN: readonly Clump[] = [
  [-6, -9, 1], [6, -9, 1], [10, -15, 1], [-10, -15, 2], [1, -13, 2], [6, -22, 2], [-5, -23, 3],
  [-2, -19, 3],
];
// deno-fmt-ignore
const BIRCH_CROWN: readonly Clump[] = [
  [7, -13, 1], [-7, -14, 2], [9, -20, 1], [1, -17, 2], [-9, -21, 2], [6, -27, 2], [-5, -28, 3],
  [1, -33, 3], [-1, -24, 3],
];
// deno-fmt-ignore
const PINE_CROWN: readonly Clump[] = [
  [12, -15, 1], [7, -16, 2], [-12, -20, 2], [-6, -21, 2], [9, -27, 1], [3, -26, 2], [-6, -30, 3],
  [1, -33, 3],
];
// deno-fmt-ignore
const THORN_CROWN: readonly Clump[] = [
  [-8, -11, 2], [13, -15, 1], [6, -16, 2], [-2, -19, 2], [10, -21, 2], [3, -23, 3],
];
// deno-fmt-ignore
const ELDER_CROWN: readonly Clump[] = [
  [-14, -26, 1], [30, -26, 1], [-3, -28, 1], [19, -28, 1], [8, -31, 1], [35, -35, 1], [-19, -35, 2],
  [24, -37, 2], [32, -46, 1], [-8, -37, 2], [13, -40, 2], [2, -41, 2], [25, -55, 2], [-16, -46, 3],
  [20, -49, 2], [14, -61, 2], [-9, -55, 3], [2, -62, 3], [8, -51, 3], [-4, -48, 3],
];
const APPLES = [[-9, -14], [-2, -22], [5, -16], [9, -21], [-3, -11], [-8, -22], [10, -11]] as const;

function oak(salt: number): Sketch {
  const ramp = nth([LEAF, LEAF, LEAF, DEEP_LEAF, LEAF, DEEP_LEAF], salt);
  const lift = nth([0, 3, 1, 4, 0, 2], salt), lean = salt % 3 - 1;
  const crown = OAK_CROWN.map((
    [x, y, step],
  ): Clump => [x + lean * Math.round(y / -16), y - lift, step]);
  return leaves(trunk({ half: 4, height: 16, ramp: WOOD }), crown, { ramp, radius: 6.6, salt });
}

function appleTree(salt: number): Sketch {
  const sketch = trunk({ half: 3, height: 14, ramp: WOOD });
  leaves(sketch, ROUND_CROWN, { ramp: LEAF, radius: 6.2, salt });
  for (const [x, y] of APPLES) {
    const left = salt % 2 ? -x - 2 : x;
    sketch.fill(
      [left, y, 3, 3],
      (u, v) => u + v === 4 ? LEAF[0] : tone(CRIMSON, 4.2 - (u + v) * 0.9),
    );
  }
  return sketch;
}

function birch(salt: number): Sketch {
  const sketch = new Sketch().fill([-4, -14, 8, 15 + FOOT], (u, v) => {
    if (Math.abs(u - 3.5) > (v > 18 ? 4 : v > 16 ? 3 : 2)) return undefined;
    const isScar = v % 3 === 0 && u < 4 === hashPoint(v, salt) > 0.5;
    return isScar || v > 19 ? SHINGLE[v > 19 ? 1 : 0] : tone(PLASTER, v < 8 ? 1 : 5.4 - u * 0.7);
  });
  const ramp = salt === 4 ? AUTUMN_LEAF : BIRCH_LEAF;
  return leaves(sketch, BIRCH_CROWN, { ramp, radius: 5.3, salt });
}

function fir(salt: number, isSnowy = false): Sketch {
  const sketch = trunk({ half: 2.5, height: 12, ramp: WOOD }),
    ramp = isSnowy || salt % 3 === 2 ? BLUE_FIR : FIR;
  const tiers = salt % 2 ? 5 : 4;
  for (let tier = 0; tier < tiers; tier++) {
    const half = Math.round(16 - tier * 11.5 / (tiers - 1)), top = -15 - tier * 7;
    sketch.fill([-half, top, half * 2, 16], (u, v) => {
      const dx = u - half + 0.5, tooth = Math.abs((Math.abs(dx) + tier * 2 + salt) % 5 - 2.5);
      const hem = 15.2 - Math.abs(dx) * 0.28 - tooth;
      if (Math.abs(dx) > (v + 1) * half / 11 || v > hem) return undefined;
      if (v > hem - 1) return ramp[0];
      const isCovered = tier < tiers - 1 && v < (isSnowy ? 8.6 : 9.5) - Math.abs(dx) * 0.25;
      if (isSnowy && !isCovered && v < hem - 2.2 + dx / half) {
        return tone(SNOW, 3.2 - dx / half * 2.2);
      }
      const needle = tooth < 1 && v > hem - 5 ? 0.8 : 0;
      return tone(ramp, (isCovered ? 1 : 2.3 + needle) - dx / half * 1.3);
    });
  }
  return sketch;
}

function pine(salt: number): Sketch {
  const sketch = trunk({ half: 2.5, height: 30, ramp: BRICK }), side = salt % 2 ? 1 : -1;
  for (let n = 0; n < 7; n++) sketch.set(side * (2 + n), -8 - n * 0.7, BRICK[1]);
  const crown = PINE_CROWN.map(([x, y, step]): Clump => [x * side, y, step]);
  return leaves(sketch, crown, { ramp: FIR, radius: 5.2, salt });
}

function willow(salt: number): Sketch {
  const sketch = trunk({ half: 4, height: 14, ramp: SHINGLE });
  for (let x = -19; x < 19; x++) {
    const strand = hashPoint(x >> 1, salt), isMiddle = Math.abs(x) < 5;
    const length = Math.round((isMiddle ? 8 : 15) + strand * 7 - (x & 1));
    sketch.fill(
      [x, -19, 1, length],
      (_, v) => tone(WILLOW_LEAF, (x & 1 ? 0.9 : 2.3) - x / 26 + +(v % 4 === 0) * 0.6),
    );
  }
  return leaves(sketch, OAK_CROWN.slice(5), { ramp: WILLOW_LEAF, radius: 6.4, salt });
}

function deadTree(salt: number): Sketch {
  const sketch = trunk({ half: 3, height: 18, ramp: SHINGLE });
  const branch = (x: number, y: number, lean: number, width: number): void => {
    const length = 3 + width * 2;
    for (let n = 0; n < length; n++, x += lean, y--) {
      sketch.fill([Math.round(x - width / 2), y, width + 1, 1], (u) => SHINGLE[u === 0 ? 3 : 1]);
    }
    if (width === 1) return;
    for (const side of [-1, 1]) {
      branch(x, y, lean * 0.4 + side * (0.3 + hashPoint(y, side, salt) * 0.6), width - 1);
    }
  };
  branch(-2, -10, -0.7, 3);
  branch(1, -11, 0.5, 2 + salt % 2);
  return sketch;
}

/** Crooked, and combed flat by the wind. */
function thornTree(salt: number): Sketch {
  const sketch = trunk({ half: 2.5, height: 9, ramp: SHINGLE }), side = salt % 2 ? 1 : -1;
  for (const [lean, length] of [[-0.9, 9], [0.15, 15], [0.9, 12]] as const) {
    for (let up = 0; up < length; up++) {
      const x = Math.round(side * lean * up + Math.sin(up * 0.7 + salt)) - 1;
      sketch.fill([x, -3 - up, up < 5 ? 3 : 2, 1], (u) => SHINGLE[u === 0 ? 3 : 1]);
    }
  }
  const crown = THORN_CROWN.map(([x, y, step]): Clump => [x * side, y, step]);
  return leaves(sketch, crown, { ramp: SAGE, radius: 6.4, salt, squash: 2 });
}

/** Two tiles of hollow trunk, under a crown that is seen from far off. */
function elderOak(salt: number): Sketch {
  const sketch = new Sketch().fill([-10, FOOT - 36, 36, 37], (u, v) => {
    const dx = u - 17.5, up = 36 - v;
    const half = 10 + Math.max(0, 10 - up) ** 2 * 0.08 + Math.max(0, up - 22) * 0.6;
    const root = Math.cos(dx / half * 9.4 + Math.sin(up * 0.3 + salt) * 0.6);
    if (Math.abs(dx) > half || up < 1.5 - root * 2) return undefined;
    const hollow = Math.hypot((dx + 1) / 3.4, (up - 14) / 5);
    if (hollow < 1.35) return hollow < 1 ? WOOD[0] : WOOD[up < 14 ? 4 : 1];
    if (up < 8 + root * 3 && dx < -4 && root > 0) return tone(WILLOW_LEAF, 2 + root);
    return tone(WOOD, up > 24 + root ? 0.6 : 2 - dx / half + (root < -0.7 ? -1.3 : root * 0.6));
  });
  return leaves(sketch, ELDER_CROWN, { ramp: salt ? AUTUMN_LEAF : DEEP_LEAF, radius: 8.2, salt });
}

function treeOf(variants: number, shadow: number, sketch: (salt: number) => Sketch): PropPainter {
  return { variants, paint: (salt) => artOf(sketch(salt).outline(), { shadow, canopy: true }) };
}

export const TREES = {
  oak: treeOf(6, 16, oak),
  appleTree: treeOf(2, 13, appleTree),
  birch: treeOf(6, 11, birch),
  fir: treeOf(6, 13, fir),
  snowFir: treeOf(4, 13, (salt) => fir(salt, true)),
  thornTree: treeOf(4, 11, thornTree),
  elderOak: treeOf(2, 0, elderOak),
  pine: treeOf(4, 12, pine),
  willow: treeOf(3, 16, willow),
  deadTree: treeOf(2, 9, deadTree),
} satisfies Record<string, PropPainter>;
