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
import { IRON, PLANK } from "../../../../content/art/scenery/ramps.ts";
import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { Prop, WIDEST_ARCH_TILES } from "../../../../sim/land/mod.ts";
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

/** The wall over a gate, with the teeth of its portcullis showing. */
function archway(width: number, isTimber: boolean): Sketch {
  const half = width / 2, x = half - TILE_PIXELS / 2, ramp = isTimber ? WOOD : STONE;
  const face = isTimber ? logs(WOOD) : ashlar(STONE), rise = 13, spring = 22, head = 52;
  const sketch = new Sketch().fill([x - half - 3, -head, width + 6, head], (u, v) => {
    const up = Math.max(0, head - spring - v), aside = Math.abs(u - half - 2.5);
    const out = Math.hypot(aside / (half - 1), up / rise);
    if (out < 1) return up > rise - 6 && (u % 4 === 1 || up === rise - 3) ? IRON[1] : undefined;
    if (out < 1.3) return tone(ramp, (up > 4 ? u : v) % 5 === 0 ? 2 : 4);
    return face(u, v, v < 3 ? 1.8 : 3);
  });
  if (isTimber) {
    const roofing = { ramp: VERDIGRIS, material: scales(VERDIGRIS) };
    tentRoof(sketch, { x, half: half + 7, foot: head - 2, head: head + 24 }, roofing);
  } else battlements(sketch, { x, half: half + 4, foot: head - 3, head: head + 22 });
  addPart(
    sketch,
    (part) => shield(part, { x, y: 3 - head, arms: ARMS[isTimber ? "east" : "west"] }),
  );
  return new Sketch().stamp(sketch.outline(), (u, v) => [u, v + FOOT + 2]);
}

/** Every tile of a gate holds the prop. The westmost draws the whole, and its variant is the span. */
function archOf(prop: Prop): PropPainter {
  return {
    variants: WIDEST_ARCH_TILES + 1,
    choose: ({ propAt }) => {
      let tiles = 1;
      while (tiles < WIDEST_ARCH_TILES && propAt(tiles, 0) === prop) tiles++;
      return propAt(-1, 0) === prop ? 0 : tiles;
    },
    paint: (tiles) =>
      tiles === 0
        ? artOf(threshold(), { flat: true })
        : artOf(archway(tiles * TILE_PIXELS, prop === Prop.timberArch), { canopy: true }),
  };
}

/** The socket in the road that a gate's bolt drops into. */
function threshold(): Sketch {
  return new Sketch().fill([-9, 2, 3, 2], (_, v) => IRON[v ? 2 : 0]);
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
  gateArch: archOf(Prop.gateArch),
  timberArch: archOf(Prop.timberArch),
  banner: bannerOf(ARMS.west),
  eastBanner: bannerOf(ARMS.east),
} satisfies Record<string, PropPainter>;
