import {
  DIRT,
  PLASTER,
  RED_TILE,
  STONE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import { ASPEN } from "../../../../content/art/scenery/building_ramps.ts";
import { PLANK } from "../../../../content/art/scenery/ramps.ts";
import { Sketch } from "../../sprite.ts";
import { MOTION_FRAMES } from "../buildings/facade.ts";
import { battlements, opening, shaft, tentRoof } from "../buildings/towers.ts";
import { ARMS, type Arms, flag, hanging, shield } from "../heraldry.ts";
import { ashlar, boards, logs, scales } from "../materials.ts";
import { addPart, castShadow } from "../parts.ts";
import { artOf, FOOT, type PropPainter } from "./painter.ts";

/** The middle of a tower, which is three tiles wide. */
const MIDDLE = 16;

/** Stands a picture that was painted up from y = 0 on its tile, and flies a flag from it. */
function flying(body: Sketch, { top, arms }: { top: number; arms: Arms }): Sketch[] {
  return Array.from({ length: MOTION_FRAMES }, (_, frame) =>
    addPart(
      new Sketch().stamp(body, (x, y) => [x, y + FOOT + 2]),
      (part) =>
        flag(part, {
          x: MIDDLE,
          y: FOOT - top - 10,
          pole: 13,
          length: 11,
          arms,
          turn: frame / MOTION_FRAMES,
        }),
    ));
}

function stoneTower(isRoofed: boolean): Sketch[] {
  const sketch = new Sketch(), x = MIDDLE, arms = ARMS.west, stone = ashlar(STONE);
  shaft(sketch, { x, half: 24, foot: 0, head: 46 }, stone);
  sketch.fill([x - 24, -8, 48, 7], (u, v) => v === 0 ? STONE[4] : stone(u, v + 3, 2.2));
  battlements(sketch, { x, half: 26, foot: 44, head: 88 });
  for (const dx of [-14, 14]) opening(sketch, x + dx, -32, [2, 9]);
  if (isRoofed) {
    tentRoof(sketch, { x, half: 21, foot: 58, head: 100 }, {
      ramp: RED_TILE,
      material: scales(RED_TILE),
    });
    addPart(sketch, (part) => shield(part, { x, y: -33, arms }));
  } else {
    const planks = boards(WOOD);
    addPart(sketch, (part) => part.fill([x + 6, -68, 9, 8], (u, v) => planks(u, v, 3)));
    addPart(sketch, (part) => part.fill([x - 1, -84, 2, 20], (u) => WOOD[u ? 1 : 3]));
    addPart(sketch, (part) => hanging(part, { x, y: -39, height: 24, arms }));
  }
  return flying(sketch, { top: isRoofed ? 99 : 84, arms });
}

function timberTower(isPainted: boolean): Sketch[] {
  const sketch = new Sketch(), x = MIDDLE, arms = ARMS.east, ramp = isPainted ? VERDIGRIS : ASPEN;
  shaft(sketch, { x, half: 24, foot: 0, head: 40 }, logs(WOOD));
  for (const left of [x - 24, x + 20]) {
    sketch.fill(
      [left, -36, 4, 35],
      (u, v) => v % 4 === 3 ? WOOD[0] : tone(DIRT, u === 1 && v % 4 === 1 ? 1.4 : left < x ? 4 : 3),
    );
  }
  shaft(sketch, { x, half: 26, foot: 36, head: 58 }, boards(PLANK));
  sketch.fill([x - 26, -39, 52, 3], (u, v) => v === 2 && u % 3 ? undefined : PLASTER[v ? 2 : 3]);
  castShadow(sketch, [x - 24, -36, 48, 3]);
  for (const dx of [-17, -6, 6, 17]) opening(sketch, x + dx, -50, [6, 6]);
  for (const dx of [-12, 12]) opening(sketch, x + dx, -25, [2, 6]);
  addPart(sketch, (part) => shield(part, { x, y: -27, arms }));
  tentRoof(sketch, { x, half: 30, foot: 56, head: 100 }, { ramp, material: scales(ramp) });
  return flying(sketch, { top: 99, arms });
}

function bannerOf(arms: Arms): PropPainter {
  const wave = (frame: number): Sketch =>
    flag(new Sketch(), {
      x: 0,
      y: -30,
      pole: 31 + FOOT,
      length: 16,
      arms,
      turn: frame / MOTION_FRAMES,
    })
      .fill([-4, FOOT - 3, 8, 4], (u, v) => tone(STONE, v ? 2.6 - u / 5 : 4)).outline();
  return {
    variants: 1,
    paint: () =>
      artOf(Array.from({ length: MOTION_FRAMES }, (_, frame) => wave(frame)), { shadow: 5 }),
  };
}

export const DEFENCES = {
  tower: { variants: 2, paint: (variant) => artOf(stoneTower(variant === 0), { canopy: true }) },
  timberTower: {
    variants: 2,
    paint: (variant) => artOf(timberTower(variant === 0), { canopy: true }),
  },
  banner: bannerOf(ARMS.west),
  eastBanner: bannerOf(ARMS.east),
} satisfies Record<string, PropPainter>;
