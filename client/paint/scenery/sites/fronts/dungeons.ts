import { GOLD, INK, tone, WOOD } from "../../../../../content/art/palette.ts";
import type { BiomeColours } from "../../../../../content/art/scenery/biomes.ts";
import { TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import { CRAG, IRON, SHINGLE } from "../../../../../content/art/scenery/ramps.ts";
import { CARVINGS, HORNED_SKULL } from "../../../../../content/art/scenery/sites/carvings.ts";
import { SKULL } from "../../../../../content/art/scenery/sites/furnishings.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { masonry } from "../../materials.ts";
import { addPart, castShadow } from "../../parts.ts";
import { keyOf, type PropArt } from "../../props/painter.ts";
import { affix } from "../props/painters.ts";
import { crack, frontOf, ivy, mossOver, mouth, stone } from "./ruin.ts";

type Line = readonly [fromX: number, fromY: number, toX: number, toY: number, thick: number];

/** The dead tree on a barrow's crown. */
const BOUGHS: readonly Line[] = [
  [14, -74, 17, -92, 5],
  [17, -92, 10, -104, 3],
  [10, -104, 1, -107, 2],
  [11, -103, 13, -114, 2],
  [17, -90, 28, -99, 3],
  [28, -99, 38, -98, 2],
  [27, -99, 29, -110, 2],
  [14, -84, 4, -90, 2],
  [4, -90, -1, -97, 1],
  [14, -76, 8, -72, 3],
  [16, -76, 22, -71, 3],
];
/** The legs and braces of the frame that carries a mine's wheel. */
const HEADFRAME: readonly Line[] = [
  [-39, -66, -17, -82, 2],
  [-14, -66, -35, -82, 2],
  [-42, -58, -31, -100, 4],
  [-13, -58, -24, -100, 4],
  [-39, -83, -15, -83, 3],
];
/** The rocks of a mine's hill, from the back. */
const CRAGS = [
  [-8, -96, 38, 50],
  [-56, -72, 36, 40],
  [22, -78, 34, 46],
  [-32, -70, 36, 36],
  [0, -66, 32, 34],
  [-57, -50, 30, 36],
  [28, -52, 29, 38],
  [-36, -52, 72, 51],
  [-56, -26, 26, 25],
  [32, -28, 24, 27],
] as const;

function timbers(sketch: Sketch, lines: readonly Line[], ramp = SHINGLE): void {
  for (const [fromX, fromY, toX, toY, thick] of lines) {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    const isUpright = steps === Math.abs(toY - fromY);
    for (let n = 0; n <= steps; n++) {
      const x = fromX + (toX - fromX) * n / steps, y = fromY + (toY - fromY) * n / steps;
      sketch.fill(
        [x, y, isUpright ? thick : 1, isUpright ? 1 : thick],
        (u, v) => tone(ramp, 3.2 - (u + v) / thick * 2.6 - +(hashPoint(n >> 2, u + v) > 0.85)),
      );
    }
  }
}

/** A great mound, crowned with stones and a dead tree, whose door is three slabs under a horned skull. */
export function barrowFront({ grass }: BiomeColours): PropArt {
  const sketch = new Sketch(), walling = masonry(CRAG), slab = { ramp: CRAG, cut: 0.38 };
  for (const x of [-56, 44]) stone(sketch, [x, -72, 12, 30], slab);
  addPart(sketch, (part) =>
    part.fill([-56, -84, 112, 82], (u, v) => {
      const dx = (u - 55.5) / 56, dy = (v - 58) / (v < 58 ? 58 : 40);
      if (Math.abs(dx) ** 2.4 + Math.abs(dy) ** 2.4 > 1 - hashPoint(u, 1) * 0.03) return undefined;
      const tuft = hashPoint(u, v + u % 2 * 2 >> 2) - 0.5, out = Math.hypot(dx * 0.9, (v - 8) / 38);
      const ledge = (out * 3.6 + hashPoint(u >> 1, 6) * 0.1) % 1,
        terrace = out < 0.4 ? 0 : ledge > 0.8 ? 1.2 : ledge > 0.66 ? -0.6 : 0;
      return tone(grass, 2.9 - Math.hypot(dx + 0.35, dy + 0.75) * 2 + tuft * 0.8 - terrace);
    }));
  for (
    const [x, y, tall] of [[-26, -72, 16], [-10, -78, 13], [-38, -58, 15], [29, -60, 17]] as const
  ) {
    castShadow(sketch, [x + 2, y - 2, 10, 4]);
    stone(sketch, [x, y - tall, 8, tall], slab);
  }
  addPart(sketch, (part) => timbers(part, BOUGHS, TARRED));
  addPart(sketch, (part) =>
    part.fill([-55, -36, 110, 35], (u, v) => {
      const top = Math.round((Math.abs(u - 54.5) / 55) ** 1.6 * 22 + hashPoint(u >> 1, 4) * 2);
      return v < top
        ? undefined
        : v < top + 2
        ? grass[v === top ? 2 : 0]
        : walling(u, v, v < top + 5 ? 1 : 2);
    }));
  for (const [aside, wide, tall] of [[50, 12, 20], [38, 11, 27], [27, 10, 14]] as const) {
    for (const x of [-aside, aside]) stone(sketch, [x - (wide >> 1), -tall - 1, wide, tall], slab);
  }
  mouth(sketch, { half: 9, tall: 32, round: 0, stone: CRAG });
  for (const x of [-21, 9]) {
    stone(sketch, [x, -36, 12, 35], { ramp: CRAG, cut: 0.05 });
    sketch.grid(CARVINGS.spiral.rows, { x: x + 1, y: -22, key: keyOf([CRAG]) });
  }
  castShadow(sketch, [-21, -31, 42, 4]);
  stone(sketch, [-27, -47, 54, 16], { ramp: CRAG, cut: 0.2 });
  mossOver(sketch, CRAG);
  crack(sketch, [16, -46, 11]);
  affix(sketch, HORNED_SKULL, [0, -41]);
  return frontOf(sketch, { fires: [27, 16] });
}

/** A crag with a timbered adit, half boarded up, and the wheel that wound its last load. */
export function mineFront({ stone: rock }: BiomeColours): PropArt {
  const sketch = new Sketch();
  CRAGS.forEach((box, n) => {
    castShadow(sketch, [box[0] + box[2] - 4, box[1] + 6, 8, box[3] - 6]);
    stone(sketch, box, { ramp: rock, cut: n === 0 ? 0.55 : n === 7 ? 0.25 : 0.36 });
    if (n !== 4) return;
    addPart(sketch, (part) =>
      part.fill([-39, -113, 27, 27], (u, v) => {
        const dx = u - 13, dy = v - 13, out = Math.hypot(dx, dy);
        const isSpoke = dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
        const isGone = dx > 3 && dy < -2 && dy > -10 && out > 7;
        return out > 13.3 || isGone || out < 11 && !isSpoke
          ? undefined
          : tone(IRON, 2.6 - (dx + dy) / 16);
      }));
    for (const line of HEADFRAME) addPart(sketch, (part) => timbers(part, [line]));
  });
  mossOver(sketch, rock);
  for (const [x, y] of [[36, -44], [-50, -18], [6, -76]] as const) {
    sketch.grid(CARVINGS.vein.rows, { x, y, key: keyOf([rock, GOLD]) });
  }
  mouth(sketch, { half: 11, tall: 33, round: 0, stone: rock });
  sketch.fill(
    [-5, -11, 10, 11],
    (u, v) => u % 8 < 2 ? tone(IRON, v / 3 - u % 2 + 1) : v % 4 === 1 ? WOOD[v >> 2] : undefined,
  );
  const frame: Line[] = [[-15, -34, -16, -2, 6], [9, -34, 10, -2, 6], [-22, -39, 21, -37, 7], [
    -14,
    -25,
    13,
    -31,
    3,
  ]];
  for (const line of frame) addPart(sketch, (part) => timbers(part, [line]));
  sketch.set(-12, -24, INK).set(11, -30, INK);
  affix(sketch, HORNED_SKULL, [0, -42]);
  for (const x of [-25, 25]) stone(sketch, [x - 6, -13, 12, 12], { ramp: rock });
  affix(sketch, SKULL, [38, -4]);
  ivy(sketch, [-42, -24, 22]);
  return frontOf(sketch, { fires: [25, 15] });
}
