import { INK, STONE, tone, VERDIGRIS } from "../../../../../content/art/palette.ts";
import { TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import { CRIMSON, IRON, SHINGLE, SLATE } from "../../../../../content/art/scenery/ramps.ts";
import { HORNED_SKULL } from "../../../../../content/art/scenery/sites/carvings.ts";
import { SKULL } from "../../../../../content/art/scenery/sites/furnishings.ts";
import { BASALT, BOG_OAK } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { Sketch } from "../../../sprite.ts";
import {
  battlements,
  type Block,
  opening,
  shaft,
  tentRoof,
  turret,
} from "../../buildings/towers.ts";
import { ashlar, boards, logs, masonry, scales, slates } from "../../materials.ts";
import { addPart, castShadow } from "../../parts.ts";
import type { PropArt } from "../../props/painter.ts";
import { affix } from "../props/painters.ts";
import { broken, crack, frontOf, ivy, mossOver, mouth, rag, recolour, stone } from "./ruin.ts";

function pole(sketch: Sketch, box: readonly [number, number, number, number]): void {
  addPart(sketch, (part) => part.fill(box, () => SHINGLE[2]));
}

/** The top of a round tower that has lost its roof and much of its wall, seen into. */
function shell(sketch: Sketch, { x, half, head }: Block): void {
  const inner = masonry(STONE);
  addPart(sketch, (part) =>
    part.fill([x - half, -head - 26, 2 * half, 34], (u, v) => {
      const round = Math.sqrt(1 - ((u + 0.5) / half - 1) ** 2) * 6;
      const far = 16 - round - Math.floor(hashPoint(u >> 2, 7) * 2 + (2 * half - u) / 11) * 3 + 2;
      const near = 22 + round - Math.floor(hashPoint(u / 5 | 0, 3) * 2.4) * 3;
      if (v < far || v > near + 4) return undefined;
      if (v >= near) {
        return v < near + 2 ? STONE[u < half * 1.4 ? 4 : 3] : inner(u, v, 3.4 - u / half);
      }
      return v < far + 2 ? STONE[3] : v > near - 3 ? STONE[0] : inner(u, v, 0.6 + u / half * 0.7);
    }), STONE[0]);
}

/** A black keep between two drum towers, with its portcullis stuck half way and one tower thrown down. */
export function keepFront(): PropArt {
  const sketch = new Sketch(),
    wall = ashlar(STONE),
    fallen = { x: 41, half: 15, foot: 0, head: 54 };
  shaft(sketch, { x: 0, half: 54, foot: 6, head: 50 }, wall);
  battlements(sketch, { x: 0, half: 55, foot: 44, head: 72 });
  broken(sketch, (whole) => {
    shaft(whole, { x: 0, half: 24, foot: 44, head: 88 }, wall);
    battlements(whole, { x: 0, half: 27, foot: 84, head: 110 });
  }, (x, y) => (y >> 2) * 4 < -122 + (x >> 2) * 5 + hashPoint(x >> 2, 1) * 7);
  for (const x of [-12, 0, 12]) opening(sketch, x, -77 - +(x === 0) * 2, [x ? 4 : 6, x ? 10 : 13]);
  shaft(sketch, { x: 0, half: 22, foot: 0, head: 46 }, wall);
  battlements(sketch, { x: 0, half: 24, foot: 42, head: 62 });
  turret(sketch, { x: -41, half: 15, foot: 0, head: 64 }, wall);
  turret(sketch, fallen, wall);
  shell(sketch, fallen);
  tentRoof(sketch, { x: -41, half: 18, foot: 61, head: 102 }, {
    ramp: SLATE,
    material: slates(SLATE),
  });
  sketch.fill([-45, -82, 13, 13], (u, v) => {
    const isHole =
      Math.abs(u - 6) + Math.abs((v >> 1) * 2 - 7) * 0.8 + hashPoint(u >> 1, v >> 1) * 3 < 7.5;
    return isHole ? (u % 4 === 1 ? SHINGLE[1] : INK) : undefined;
  });
  for (const [x, y] of [[-42, -52], [-42, -28], [40, -32]] as const) opening(sketch, x, y, [2, 10]);
  sketch.fill([-14, -36, 28, 35], (u, v) => {
    const dx = u - 13.5,
      dy = Math.max(0, 14 - v),
      turn = Math.atan2(dy, dx) * 3.5 + (dy ? 0 : v / 5);
    return Math.hypot(dx, dy) > 14.2 ? undefined : STONE[turn % 1 < 0.2 ? 1 : dx < 4 ? 4 : 3];
  });
  mouth(sketch, { half: 9, tall: 31, round: 9, stone: STONE });
  sketch.fill([-8, -29, 16, 11], (u, v) => {
    if (Math.hypot(u - 7.5, Math.max(0, 7 - v)) > 8) return undefined;
    return u % 3 === 0 ? IRON[v > 8 ? 4 : 3] : v % 4 === 2 && v < 9 ? IRON[2] : undefined;
  });
  for (const box of [[44, -11, 13, 10], [27, -8, 10, 7], [36, -6, 9, 6]] as const) {
    stone(sketch, box, { ramp: STONE });
  }
  recolour(sketch, STONE, BASALT);
  mossOver(sketch, BASALT);
  for (const line of [[46, -50, 26], [15, -90, 16], [-17, -40, 13]] as const) crack(sketch, line);
  ivy(sketch, [-50, 0, 44]);
  ivy(sketch, [25, -6, 30]);
  affix(sketch, HORNED_SKULL, [0, -42]);
  pole(sketch, [-10, -122, 1, 24]);
  return frontOf(sketch, {
    fires: [20, 20],
    moving: (motion, frame) => rag(motion, [-8, -121], { cloth: CRIMSON, frame }),
  });
}

/** A log tower with a jutting gallery, whose loopholes look out from under the eaves. */
function logTower(sketch: Sketch, block: Block): void {
  const { x, half, foot, head } = block;
  shaft(sketch, block, logs(SHINGLE));
  for (const left of [x - half, x + half - 4]) {
    sketch.fill(
      [left, -head, 4, head - foot - 1],
      (u, v) => tone(SHINGLE, v % 4 === 3 || u % 3 === 0 && v % 4 !== 1 ? 0 : left < x ? 4 : 3),
    );
  }
  castShadow(sketch, [x - half, 14 - head, 2 * half, 4]);
  shaft(sketch, { x, half: half + 2, foot: head - 15, head }, boards(SHINGLE));
  for (let at = x - half + 5; at < x + half; at += 8) {
    sketch.fill([at - 1, 6 - head, 4, 4], () => INK);
  }
}

/** Three towers of weathered logs behind sharpened stakes. Fire has left one with only its rafters. */
export function timberKeepFront(): PropArt {
  const sketch = new Sketch(), roofing = { ramp: SLATE, material: scales(SLATE) };
  for (const [foot, light] of [[46, 2], [2, 3]] as const) {
    for (let x = -55; x < 55; x += 5) {
      const tall = (foot > 2 ? 26 : 46) + Math.round(hashPoint(x, foot) * 5);
      addPart(
        sketch,
        (part) =>
          part.fill(
            [x, -foot - tall, 4, tall],
            (u, v) =>
              Math.abs(u - 1.5) > v / 2 + 0.5
                ? undefined
                : tone(SHINGLE, light + +(v < 4) - u * 0.6),
          ),
      );
    }
  }
  for (const x of [-41, 41]) logTower(sketch, { x, half: 13, foot: 0, head: 56 });
  tentRoof(sketch, { x: -41, half: 18, foot: 54, head: 90 }, roofing);
  sketch.fill([26, -66, 30, 11], (u, v) => v < 2 || u < 2 || u > 27 ? TARRED[2] : INK);
  for (const [from, tall] of [[-14, 32], [-5, 33], [5, 17], [13, 24]] as const) {
    addPart(sketch, (part) => {
      for (let up = 0; up < tall; up++) {
        part.fill([40 + from * (1 - up / 34), -56 - up, 2, 1], (u) => TARRED[3 - u * 2]);
      }
    });
  }
  for (const [x, y, colour] of sketch.pixels()) {
    const isBurnt = x > 24 && y < -30 + hashPoint(x >> 1, 2) * 12 - Math.abs(x - 46);
    if (isBurnt && SHINGLE.includes(colour)) {
      sketch.set(x, y, tone(TARRED, SHINGLE.indexOf(colour) - 1));
    }
  }
  logTower(sketch, { x: 0, half: 21, foot: 0, head: 66 });
  tentRoof(sketch, { x: 0, half: 27, foot: 64, head: 104 }, roofing);
  shaft(sketch, { x: 0, half: 7, foot: 88, head: 100 }, boards(SHINGLE));
  sketch.fill([-4, -96, 8, 4], (u) => u === 3 || u === 4 ? undefined : INK);
  tentRoof(sketch, { x: 0, half: 11, foot: 99, head: 115 }, roofing);
  addPart(
    sketch,
    (part) =>
      part.fill(
        [-14, -35, 28, 34],
        (u, v) => tone(TARRED, v < 5 ? 4 - v * 0.6 : 3.6 - u % 23 * 0.5),
      ),
  );
  mouth(sketch, { half: 9, tall: 29, round: 4, stone: SHINGLE });
  mossOver(sketch, SHINGLE);
  recolour(sketch, SHINGLE, BOG_OAK);
  affix(sketch, HORNED_SKULL, [0, -40]);
  for (const x of [-45, -35, 38, 48]) {
    const tall = 17 + Math.abs(x) % 7 * 2;
    pole(sketch, [x, -tall, 1, tall - 1]);
    affix(sketch, SKULL, [x, -tall]);
  }
  ivy(sketch, [-26, 0, 30]);
  pole(sketch, [-1, -125, 1, 10]);
  return frontOf(sketch, {
    fires: [21, 20],
    moving: (motion, frame) => rag(motion, [1, -124], { cloth: VERDIGRIS, frame }),
  });
}
