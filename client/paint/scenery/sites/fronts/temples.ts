import { GOLD, INK, tone, VERDIGRIS } from "../../../../../content/art/palette.ts";
import { ASPEN, PLUM, TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import { ABYSS } from "../../../../../content/art/scenery/ramps.ts";
import { GREAT_EYE } from "../../../../../content/art/scenery/sites/carvings.ts";
import { EAST_IDOL, WEST_IDOL } from "../../../../../content/art/scenery/sites/furnishings.ts";
import { OXBLOOD } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { keelGable, opening, shaft, tentRoof, turret } from "../../buildings/towers.ts";
import { ashlar, boards, logs, masonry, scales, slates } from "../../materials.ts";
import { addPart, castShadow } from "../../parts.ts";
import type { PropArt } from "../../props/painter.ts";
import { masonryNumberOf, masonryOf } from "../masonry.ts";
import { column } from "../props/column.ts";
import { affix, inStone } from "../props/painters.ts";
import { crack, frontOf, ivy, mossOver, mouth, stone } from "./ruin.ts";

/** The black sun of a dead cult, by its middle and the height of its foot. */
function blackSun(sketch: Sketch, x: number, foot: number): void {
  addPart(sketch, (part) =>
    part.fill([x - 6, -foot - 12, 12, 12], (u, v) => {
      const dx = u - 5.5, dy = v - 5.5, out = Math.hypot(dx, dy);
      const isRay = Math.min(Math.abs(dx), Math.abs(dy)) < 1 ||
        Math.abs(dx) === Math.abs(dy) && out < 5.5;
      return out < 2.3 ? INK : out < 3.8 || isRay ? GOLD[dx + dy < 0 ? 3 : 1] : undefined;
    }));
}

/** A ribbed copper dome, stove in on one side. */
function brokenDome(sketch: Sketch): void {
  addPart(sketch, (part) =>
    part.fill([-29, -113, 58, 34], (u, v) => {
      const dx = u - 28.5,
        wide = 29 * Math.sqrt(Math.max(0, 1 - (Math.max(0, 27 - v) / 27.5) ** 2));
      if (Math.abs(dx) > wide || v > 28 + Math.sqrt(1 - (dx / 29) ** 2) * 5) return undefined;
      const rib = (Math.asin(dx / wide) / Math.PI * 8 + 8.5) % 1, isRib = rib < 2.2 / wide * 1.6;
      const isHole = Math.hypot(dx - 12, (v - 15) * 0.9) + hashPoint(u >> 1, v >> 1) * 3.5 < 10;
      if (isHole) return isRib ? VERDIGRIS[1] : ABYSS[1];
      return tone(
        VERDIGRIS,
        3.1 - Math.hypot(dx / 29 + 0.4, v / 28 - 0.35) * 2.4 + +isRib - +(v % 7 === 6) * 0.7,
      );
    }));
  blackSun(sketch, 0, 112);
}

/** A portico on steps, under a broken dome. An eye looks out of its pediment. */
export function templeFront(): PropArt {
  const marble = masonryOf(masonryNumberOf({ form: "sanctum", style: "west", floor: 0 }));
  const sketch = new Sketch(), { wall } = marble, blocks = ashlar(wall), roof = slates(PLUM);
  addPart(sketch, (part) =>
    part.fill([-55, -72, 110, 30], (u, v) => {
      const side = Math.min(u, 109 - u);
      return side < 6 - v
        ? undefined
        : v > 25
        ? wall[v === 26 ? 4 : u % 3 ? 3 : 1]
        : roof(u, v, side < 14 - v / 2 ? (u < 55 ? 3 : 1) : 2);
    }));
  turret(sketch, { x: 0, half: 26, foot: 62, head: 86 }, blocks);
  for (const x of [-19, -8, 8, 19]) opening(sketch, x, Math.abs(x) > 10 ? -77 : -75, [4, 7]);
  brokenDome(sketch);
  addPart(
    sketch,
    (part) =>
      part.fill(
        [-53, -42, 106, 34],
        (u, v) => blocks(u, v, v < 6 ? 0.4 : Math.abs(u - 53) < 38 ? 1 : 2),
      ),
  );
  addPart(
    sketch,
    (part) =>
      part.fill(
        [-55, -11, 110, 10],
        (u, v) =>
          tone(wall, (u + (v >> 2) * 5) % 14 === 0 ? 1 : [3, 3, 4, 2, 1, 3, 4, 2, 2, 1][v] ?? 0),
      ),
  );
  sketch.fill([-12, -37, 24, 28], (u, v) => wall[v === 0 || u === 0 ? 3 : u === 23 ? 1 : 2]);
  mouth(sketch, { half: 8, tall: 33, round: 8, stone: wall });
  for (const x of [-33, -17, 17, 33]) {
    const pillar = column({ ...marble, trim: VERDIGRIS }, x === 33 ? 19 : undefined);
    sketch.stamp(pillar, (u, v) => [u + x, v - 13]);
  }
  for (const x of [-48, 48]) affix(sketch, inStone(WEST_IDOL, marble), [x, -18]);
  castShadow(sketch, [-42, -41, 84, 4]);
  addPart(sketch, (part) =>
    part.fill([-43, -70, 86, 29], (u, v) => {
      const aside = Math.abs(u - 42.5), down = v - Math.floor(aside * 0.45);
      if (
        down < 0 || u - 74 > (28 - v >> 1) + hashPoint(v >> 1, 1) * 3 - 4 && v > 14
      ) return undefined;
      if (v > 21) {
        return v === 22
          ? wall[4]
          : v === 28 || v === 23
          ? wall[1]
          : u % 6 < 3
          ? wall[3]
          : VERDIGRIS[1];
      }
      if (down < 5) return wall[down < 2 ? (u < 43 ? 4 : 3) : down === 4 ? (u % 3 ? 1 : 3) : 2];
      return down < 7 ? PLUM[0] : PLUM[Math.floor(Math.atan2(v - 15, aside) * 5 + 9) % 2 + 1];
    }));
  affix(sketch, GREAT_EYE, [0, -55]);
  for (const box of [[36, -8, 12, 8], [46, -6, 8, 6]] as const) stone(sketch, box, { ramp: wall });
  mossOver(sketch, wall);
  crack(sketch, [20, -60, 18]);
  ivy(sketch, [-41, -4, 58]);
  ivy(sketch, [50, -34, 30]);
  return frontOf(sketch, { fires: [21, 5] });
}

/** A hall of black logs under tiers of silvered keel roofs, with idols at its door. */
export function timberTempleFront(): PropArt {
  const sketch = new Sketch(), roofing = { ramp: ASPEN, material: scales(ASPEN) };
  const gable = { roofing, face: boards(TARRED), trim: OXBLOOD }, footing = masonry(ASPEN);
  shaft(sketch, { x: 0, half: 53, foot: 0, head: 34 }, logs(TARRED));
  sketch.fill([-53, -6, 106, 5], (u, v) => footing(u, v, 2));
  addPart(sketch, (part) =>
    part.fill([-56, -68, 112, 36], (u, v) => {
      const side = Math.min(u, 111 - u);
      if (side < 7 - v || v > 33 && u % 4 === 3) return undefined;
      return v > 31
        ? OXBLOOD[v === 32 ? 3 : 2]
        : roofing.material(u, v, side < 16 - v / 2 ? (u < 56 ? 3 : 1) : 2);
    }));
  shaft(sketch, { x: 0, half: 20, foot: 50, head: 80 }, logs(TARRED));
  tentRoof(sketch, { x: 0, half: 25, foot: 77, head: 115 }, { ramp: PLUM, material: scales(PLUM) });
  blackSun(sketch, 0, 113);
  for (const x of [-12, 12]) {
    keelGable(sketch, { x, half: 11, foot: 66, head: 86 }, { ...gable, length: 0 });
  }
  for (const x of [-38, 38]) {
    keelGable(sketch, { x, half: 16, foot: 32, head: 60 }, { ...gable, length: 8 });
    blackSun(sketch, x, 60);
    sketch.fill([x - 4, -45, 8, 8], (u, v) => {
      const out = Math.hypot(u - 3.5, v - 3.5);
      return out > 4 ? undefined : out > 2.8 ? GOLD[1] : INK;
    });
  }
  shaft(sketch, { x: 0, half: 19, foot: 0, head: 38 }, boards(TARRED));
  mouth(sketch, { half: 8, tall: 29, round: 7, stone: ASPEN });
  for (const x of [-16, 10]) {
    addPart(
      sketch,
      (part) =>
        part.fill(
          [x, -35, 6, 34],
          (u, v) =>
            v % 11 > 8 && u % 5 === 0
              ? undefined
              : tone(v % 11 === 4 ? GOLD : OXBLOOD, 2.6 - u * 0.3 - +((u + v) % 4 === 0)),
        ),
    );
  }
  keelGable(sketch, { x: 0, half: 24, foot: 33, head: 70 }, { ...gable, length: 0 });
  mossOver(sketch, ASPEN);
  affix(sketch, GREAT_EYE, [0, -46]);
  for (const x of [-48, -35, 35, 48]) affix(sketch, EAST_IDOL, [x, Math.abs(x) > 40 ? -13 : -16]);
  ivy(sketch, [52, -22, 34]);
  for (const x of [-24, 24]) stone(sketch, [x - 4, -11, 8, 10], { ramp: ASPEN });
  return frontOf(sketch, { fires: [24, 13] });
}
