import {
  GOLD,
  INK,
  type Ramp,
  STONE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import { MOSS } from "../../../../content/art/scenery/building_ramps.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import { CRAG } from "../../../../content/art/scenery/ramps.ts";
import * as drawn from "../../../../content/art/scenery/remains.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, Prop } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { ashlar, masonry } from "../materials.ts";
import { addPart } from "../parts.ts";
import { artOf, byBiome, keyOf, nth, type PropPainter, sketchOf } from "./painter.ts";
import { cutToTile, JOINS, joinsOf, still, wellMouth } from "./village.ts";

/** The courses of stone left in each third of a tile of ruined wall, and where two tiles meet. */
const RUIN_COURSES = [[3, 4, 4], [2, 1, 1], [4, 3, 2], [2, 3, 3], [1, 1, 2], [3, 3, 2]] as const;
const JOINT_COURSES = 2;
const RUIN_SHAPES = RUIN_COURSES.length;
/** Far from any house, a shrine is carved in wood in these biomes, and in stone elsewhere. */
const LOG_COUNTRY: readonly Biome[] = ["taiga", "tundra", "steppe", "marsh"];

function statue(figure: Drawing, metal: Ramp): Sketch {
  const stone = ashlar(STONE), sketch = new Sketch();
  addPart(
    sketch,
    (part) =>
      part.fill(
        [-7, -19, 30, 26],
        (u, v) =>
          v < 21 ? tone(STONE, v === 20 || u === 0 ? 4 : u > 24 ? 2 : 3) : stone(u, v - 1, 2),
      ),
  );
  addPart(sketch, (part) =>
    part.fill([-2, -22, 20, 21], (u, v) => {
      if (v < 11) return STONE[v < 9 ? 4 : v === 9 ? 3 : 1];
      const isPlaque = u > 4 && u < 15 && v > 12 && v < 19;
      return isPlaque
        ? GOLD[v % 2 === 0 && u > 5 && u < 14 && u % 4 ? 1 : 3]
        : tone(STONE, 3.2 - u / 14);
    }), STONE[0]);
  const key = keyOf(figure.ramps.with(0, metal));
  return addPart(
    sketch,
    (part) => part.grid(figure.rows, { x: 0, y: -16 - figure.rows.length, key }),
  );
}

function tomb(hasEffigy: boolean): Sketch {
  const sketch = new Sketch().fill([-7, -12, 30, 19], (u, v) => {
    if (v < 11) return STONE[v === 10 ? 2 : v === 9 || v === 0 || u === 0 ? 4 : 3];
    if (u === 0 || u === 29) return v > 16 ? STONE[2] : undefined;
    const isNiche = v > 12 && v < 17 && u % 5 > 1 && (v > 13 || u % 5 === 3);
    return STONE[v === 11 || isNiche ? 1 : v === 17 ? 3 : 2];
  });
  if (hasEffigy) {
    const { rows, ramps } = drawn.EFFIGY;
    addPart(sketch, (part) => part.grid(rows, { x: -3, y: -12, key: keyOf(ramps) }), STONE[1]);
  } else {
    sketch.fill(
      [-3, -11, 22, 7],
      (u, v) => v === 3 || u === 5 ? GOLD[2] : v === 4 || u === 6 ? STONE[1] : undefined,
    );
  }
  return sketch.outline();
}

/** A barrow under turf, kerbed with stones, whose door is sealed by a slab. */
function mound(grass: Ramp): Sketch {
  const sketch = new Sketch().fill([-8, -24, 48, 31], (u, v) => {
    const dx = (u - 23.5) / 24, dy = (v - 20) / (v < 20 ? 20 : 11.5);
    if (Math.pow(Math.abs(dx), 2.3) + Math.pow(Math.abs(dy), 2.3) > 1) return undefined;
    const tuft = hashPoint(u, (v + u % 2) >> 1) - 0.5;
    return tone(grass, Math.max(1, 4.5 - Math.hypot(dx + 0.3, dy + 0.55) * 2.3 + tuft * 0.8));
  }).outline(grass[0]);
  for (const [x, y] of [[-7, -6], [34, -6], [-3, -1], [30, -1], [3, 2], [24, 2]] as const) {
    addPart(
      sketch,
      (part) =>
        part.fill(
          [x, y, 5, 5],
          (u, v) => v === 0 && u % 4 === 0 ? undefined : tone(STONE, 4 - (u + v) / 3),
        ),
    );
  }
  return addPart(sketch, (part) =>
    part.fill([7, -12, 18, 19], (u, v) => {
      if (v < 5) return STONE[v < 3 ? 4 - +(hashPoint(u >> 1, v) > 0.7) : 2];
      if (u === 0 || u === 17) return undefined;
      if (u < 5 || u > 12) return tone(STONE, v === 5 ? 0 : 3.4 - u % 12 * 0.4);
      return v < 8 || u === 5 ? INK : CRAG[Math.round(Math.hypot(u - 9, v - 13)) === 2 ? 3 : 1];
    }));
}

/** A run of masonry as deep as `depth`, whose every column of pixels has its own height. */
function stump(
  sketch: Sketch,
  [x, y, width, depth]: readonly [number, number, number, number],
  { heightAt, salt }: { heightAt(x: number): number; salt: number },
): void {
  const stone = masonry(STONE), mossAt = hashPoint(salt, 1) * 22 - 11;
  addPart(sketch, (part) => {
    for (let at = x; at < x + width; at++) {
      const height = heightAt(at), isShaded = heightAt(at - 1) > height;
      part.fill([at, y - height, 1, depth + height], (_, v) => {
        const moss = 3.4 - Math.hypot(at - mossAt, (v - depth + 1) * 0.7) + hashPoint(at, salt) * 2;
        if (moss > 0) return MOSS[v >= depth ? 1 : moss > 2 ? 3 : 2];
        if (v >= depth) return stone(at, 40 + v - depth - height, 2.3);
        return STONE[isShaded ? 1 : v === depth - 1 || v === 0 ? 4 : (at + 8) % 8 === 3 ? 2 : 3];
      });
    }
  });
}

/** Broken masonry that reaches towards the next tile of the ruin. */
function ruinWall(joins: number, shape: number): Sketch {
  const sketch = new Sketch(), courses = nth(RUIN_COURSES, shape), salt = shape * 16 + joins;
  const left = joins & JOINS.west ? -9 : -6, right = joins & JOINS.east ? 9 : 6;
  const heightAt = (x: number): number =>
    4 * (x < -6 || x >= 6 ? JOINT_COURSES : nth(courses, (x + 6) >> 2));
  if (joins & JOINS.north) {
    stump(sketch, [-5, -11, 10, 11], { heightAt: () => 4 + shape % 2 * 4, salt: salt + 1 });
  }
  stump(sketch, [left, 1, right - left, 6], { heightAt, salt });
  return cutToTile(sketch);
}

/** A village well gone dry: one post is snapped, and the windlass has fallen across its mouth. */
function dryWell(): Sketch {
  const sketch = wellMouth(new Sketch(), { isRound: true, bottom: CRAG });
  sketch.fill([-6, -21, 28, 28], (u, v) => {
    const isStone = STONE.includes(sketch.get(u - 6, v - 21) ?? INK),
      growth = hashPoint(u >> 2, (v + u % 2) >> 2, 3);
    return isStone && growth > 0.72 ? MOSS[v < 16 ? 3 : 1] : undefined;
  }).outline();
  return addPart(sketch, (part) => {
    part.fill([-5, -29, 3, 18], (u, v) => v < u ? undefined : tone(WOOD, 3 - u));
    part.fill([18, -17, 3, 6], (u, v) => v < 2 - u ? undefined : tone(WOOD, 3 - u));
    for (let n = 0; n < 19; n++) {
      part.fill([n - 2, -25 + Math.round(n * 0.8), 1, 3], (_, v) => tone(WOOD, 3 - v));
    }
  });
}

export const REMAINS = {
  statue: {
    variants: 4,
    paint: (variant) =>
      artOf(
        statue(
          nth([drawn.STONE_KING, drawn.STONE_SAINT], variant),
          variant < 2 ? STONE : VERDIGRIS,
        ),
        { canopy: true },
      ),
  },
  memorial: still([drawn.MEMORIAL]),
  tomb: { variants: 2, paint: (variant) => artOf(tomb(variant === 0)) },
  mound: byBiome(1, (_, { grass }) => artOf(mound(grass))),
  ruinWall: {
    variants: 16 * RUIN_SHAPES,
    choose: (setting) =>
      joinsOf(Prop.ruinWall, setting) + 16 * Math.floor(setting.roll * RUIN_SHAPES),
    paint: (variant) => artOf(ruinWall(variant % 16, variant >> 4), { shadow: 9 }),
  },
  dryWell: { variants: 1, paint: () => artOf(dryWell()) },
  charredBeams: still([drawn.CHARRED_POST, drawn.CHARRED_HEAP]),
  brokenArms: {
    variants: 3,
    paint: (variant) => {
      const arms = nth([drawn.FALLEN_SHIELD, drawn.PLANTED_SWORD, drawn.SPENT_ARROWS], variant);
      return artOf(sketchOf(arms, { foot: 4 }).outline(CRAG[0]), { flat: true });
    },
  },
  borderStone: still([drawn.BORDER_STONE]),
  wayShrine: {
    ...still([drawn.STONE_SHRINE, drawn.TIMBER_SHRINE]),
    choose: ({ style, biome }) =>
      +(style ? style === "east" : LOG_COUNTRY.includes(nth(BIOMES, biome))),
  },
} satisfies Record<string, PropPainter>;
