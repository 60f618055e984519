import { GOLD, type Ramp, STONE, tone } from "../../../../content/art/palette.ts";
import { type BiomeColours, SNOW } from "../../../../content/art/scenery/biomes.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import { BRICK, CRAG, IRON } from "../../../../content/art/scenery/ramps.ts";
import * as drawn from "../../../../content/art/scenery/stones.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { artOf, byBiome, FOOT, nth, type PropArt, type PropPainter, sketchOf } from "./painter.ts";

const NUGGETS = [[-5, 0], [-1, -5], [2, 1], [3, -3], [-2, 3]] as const;
/** The arms of a cache's glint in each frame: it is dull for long enough to be missed. */
const GLINT_PIXELS = [0, 0, 0, 0, 0, 1, 3, 2];

/** A lump with a lit top, a shaded side and a crack or two. */
function lump(
  [x, y, width, height]: [number, number, number, number],
  { salt, ramp }: { salt: number; ramp: Ramp },
): Sketch {
  const shear = hashPoint(salt, 1) - 0.5;
  return new Sketch().fill([x, y, width, height], (u, v) => {
    const dx = (u + 0.5) / width * 2 - 1, dy = (v + 0.5) / height * 2 - 1;
    const out = Math.max(
      Math.abs(dx),
      Math.abs(dy),
      (Math.abs(dx + shear * 0.3) - dy * 0.8) * 0.82,
      Math.abs(dx) - dy * 0.22,
      (Math.abs(dx) + dy) * 0.62,
    );
    if (out > 1) return undefined;
    const brow = -0.05 - Math.abs(dx - shear) * 0.35, ridge = 0.25 + shear * 0.5 + dy * 0.2;
    if (Math.abs(dy - brow) < 1 / height && dx < ridge) return ramp[4];
    const pit = hashPoint(u >> 1, v, salt) > 0.93 ? 1 : 0;
    if (dy < brow) return tone(ramp, (dx > 0.55 ? 2 : 3) + pit);
    return tone(ramp, (dx < ridge ? 2 : 1) - Math.max(pit, +(dy > 0.8)));
  });
}

function rock(salt: number, ramp: Ramp): Sketch {
  if (salt < 2) {
    return lump([-7 - salt, -7 + salt * 3, 14 + salt * 2, 14 - salt * 3], { salt, ramp });
  }
  const chip = lump([salt % 2 ? 1 : -8, 1, 7, 6], { salt, ramp }).outline(ramp[0]);
  return lump([salt % 2 ? -8 : -5, -7, 13, 13], { salt, ramp }).stamp(chip, (x, y) => [x, y]);
}

/** Lays snow on whatever faces the sky. */
function snowedOn(sketch: Sketch, pixels: number): Sketch {
  const capped = [...sketch.pixels()].filter(([x, y]) =>
    sketch.get(x, y - pixels - Math.round(hashPoint(x >> 1, 0) * 2)) === undefined
  );
  for (const [x, y] of capped) sketch.set(x, y + 1, SNOW[1]);
  for (const [x, y] of capped) sketch.set(x, y, SNOW[sketch.get(x + 2, y) === undefined ? 2 : 4]);
  return sketch;
}

function oreRock(salt: number): Sketch {
  const sketch = lump([-8, -7, 16, 14], { salt, ramp: IRON });
  const ore = nth([BRICK, GOLD, STONE], salt);
  for (const [x, y] of NUGGETS) {
    sketch.fill([x, y, 3, 2], (u, v) => u + v === 3 ? IRON[0] : tone(ore, 4.3 - (u + v) * 0.8));
  }
  return sketch;
}

function boulder(salt: number, { stone: ramp, grass }: BiomeColours): Sketch {
  const sketch = lump([-8, -23, 32, 28], { salt, ramp });
  const front = lump([salt ? 9 : -7, -5, 14, 12], { salt: salt + 2, ramp }).outline(ramp[0]);
  for (const [x, y] of [...sketch.pixels()]) {
    const out = Math.hypot(x - 4, (y + 19) * 1.8) + hashPoint(x >> 1, y, salt) * 4;
    if (out < 10) sketch.set(x, y, tone(grass, out < 7 ? 3 : 2));
  }
  return sketch.stamp(front, (x, y) => [x, y]);
}

/** A column that the weather has cut into beds, each of its own girth. */
function column(
  { height, half, salt }: Record<"height" | "half" | "salt", number>,
  ramp: Ramp,
): Sketch {
  return new Sketch().fill([-half - 2, -height, 2 * half + 4, height + 1], (u, v) => {
    const across = u - half - 1.5, sag = v + Math.round(across * across / half / 4);
    const bed = Math.floor(sag / 7), down = sag % 7;
    const girth = half * (0.5 + 0.5 * v / height) + hashPoint(bed, salt) * 2 - +(down === 6);
    const dx = (across + hashPoint(bed, salt, 1) * 2 - 1) / girth;
    if (Math.abs(dx) > Math.min(1, 0.55 + v * 0.2) || sag > height) return undefined;
    if (sag < 4) return ramp[dx < 0.5 ? 4 : 3];
    const isSplit = Math.abs(dx - hashPoint(bed, salt, 2) + 0.6) * girth < 0.5;
    const face = dx < -0.45 ? 3 : dx < 0.35 ? 2 : 1;
    return tone(ramp, face + (down === 6 || isSplit ? -1 : down === 0 ? 1 : 0));
  });
}

function rockSpire(salt: number, { stone, grass }: BiomeColours): Sketch {
  const sketch = new Sketch(), side = salt ? 1 : -1;
  const columns = [[2, -2, 46, 10], [-8, 3, 27, 7], [8, FOOT, 15, 7]] as const;
  for (const [aside, foot, height, half] of columns) {
    const bare = column({ height, half, salt: salt + height }, stone);
    const part = (grass === SNOW ? snowedOn(bare, 3) : bare).outline(stone[0]);
    sketch.stamp(part, (x, y) => [x + 8 + aside * side, y + foot]);
  }
  return sketch;
}

function cache(drawing: Drawing): PropArt {
  const frames = GLINT_PIXELS.map((arm) => {
    const sketch = sketchOf(drawing).outline();
    for (let n = 1 - arm; n < arm; n++) sketch.set(2 + n, -5, SNOW[4]).set(2, n - 5, SNOW[4]);
    return sketch;
  });
  return artOf(frames);
}

function small(sketch: Sketch): PropArt {
  return artOf(sketch.outline(), { shadow: 8 });
}

export const ROCKS = {
  rock: byBiome(4, (salt, { stone }) => small(rock(salt, stone))),
  snowRock: { variants: 4, paint: (salt) => small(snowedOn(rock(salt, CRAG), 3)) },
  oreRock: { variants: 3, paint: (salt) => small(oreRock(salt)) },
  boulder: byBiome(2, (salt, colours) => artOf(boulder(salt, colours).outline())),
  rockSpire: byBiome(2, (salt, colours) => artOf(rockSpire(salt, colours))),
  standingStone: byBiome(2, (shape, { grass }) => {
    const { rows, ramps } = shape ? drawn.LEANING_STONE : drawn.SPIRAL_STONE;
    return small(sketchOf({ rows, ramps: ramps.with(1, grass) }));
  }),
  cairn: { variants: 1, paint: () => small(sketchOf(drawn.CAIRN)) },
  cache: { variants: 2, paint: (shape) => cache(shape ? drawn.CASKET : drawn.URN) },
} satisfies Record<string, PropPainter>;
