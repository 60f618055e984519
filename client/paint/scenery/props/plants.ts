import { GOLD, PLASTER, type Ramp, tone, WATER, WOOD } from "../../../../content/art/palette.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import * as drawn from "../../../../content/art/scenery/plants.ts";
import {
  AZURE,
  type BiomeColours,
  BRICK,
  CRAG,
  CRIMSON,
  SAND,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { artOf, byBiome, FOOT, nth, type PropPainter, sketchOf } from "./painter.ts";
import { type Clump, leaves } from "./trees.ts";

const BUSH: readonly Clump[] = [[3, 2, 2], [-4, 2, 2], [0, -3, 3]];
const BERRIES = [[-4, -2], [2, -4], [3, 1], [-2, 2]] as const;
/** Plants stand a little off the middle of their tiles, so that the grid does not show. */
const NUDGES: readonly (readonly [number, number])[] = [[-2, -4], [2, 1], [-1, 0], [2, -3]];
const PETALS = [PLASTER, CRIMSON, GOLD, AZURE, PLASTER, VIOLET] as const;

function inLeaf({ rows, ramps }: Drawing, leaf: Ramp): Sketch {
  return sketchOf({ rows, ramps: [leaf, ...ramps.slice(1)] });
}

function mirrored(sketch: Sketch): Sketch {
  return new Sketch().stamp(sketch, (x, y) => [-1 - x, y]);
}

/** Soft things are outlined in their own darkest green, so that they do not look solid. */
function herb(drawing: Drawing): PropPainter {
  return byBiome(NUDGES.length, (shape, { leaf }) => {
    const [dx, dy] = nth(NUDGES, shape), sketch = inLeaf(drawing, leaf).outline(leaf[1]);
    return artOf(new Sketch().stamp(sketch, (x, y) => [(shape % 2 ? -1 - x : x) + dx, y + dy]));
  });
}

/** Three tufts that fill a tile and lap over its neighbours, so that a patch has no rows. */
function tallGrass(shape: number, { grass }: BiomeColours): Sketch {
  const tuft = inLeaf(drawn.GRASS_TUFT, grass);
  const sketch = new Sketch(), [lean] = nth(NUDGES, shape);
  for (const [x, y] of [...tuft.pixels()]) {
    // Shade on one side only: a whole outline would make it look as solid as a bush.
    if (tuft.get(x + 1, y) === undefined) tuft.set(x + 1, y, grass[0]);
    if (tuft.get(x - 1, y) === undefined) tuft.set(x - 1, y, grass[1]);
    if (tuft.get(x, y + 1) === undefined) tuft.set(x, y + 1, grass[0]);
  }
  for (const [dx, dy] of [[lean, -8], [-4, -3 + shape % 2 * 3], [4, -(shape % 2) * 3]] as const) {
    sketch.stamp(tuft, (x, y) => [x + dx, y + dy]);
  }
  return sketch;
}

function bush(shape: number, leaf: Ramp): Sketch {
  const sketch = leaves(new Sketch(), BUSH, { ramp: leaf, radius: 4.3, salt: shape });
  if (shape === 2) {
    for (const [x, y] of BERRIES) sketch.fill([x, y, 2, 2], (u, v) => tone(CRIMSON, 4 - u - v));
  }
  return sketch.outline();
}

/** A lump with a lit top, a shaded side and a crack or two. */
function lump(
  sketch: Sketch,
  [x, y, width, height]: [number, number, number, number],
  salt: number,
): Sketch {
  const shear = hashPoint(salt, 1) - 0.5;
  return sketch.fill([x, y, width, height], (u, v) => {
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
    if (Math.abs(dy - brow) < 1 / height && dx < ridge) return CRAG[4];
    const pit = hashPoint(u >> 1, v, salt) > 0.93 ? 1 : 0;
    if (dy < brow) return tone(CRAG, (dx > 0.55 ? 2 : 3) + pit);
    return tone(CRAG, (dx < ridge ? 2 : 1) - Math.max(pit, +(dy > 0.8)));
  });
}

function boulder(salt: number, moss: Ramp): Sketch {
  const sketch = lump(new Sketch(), [-8, -23, 32, 28], salt);
  const front = lump(new Sketch(), [salt ? 9 : -7, -5, 14, 12], salt + 2).outline(CRAG[0]);
  for (const [x, y] of [...sketch.pixels()]) {
    const out = Math.hypot(x - 4, (y + 19) * 1.8) + hashPoint(x >> 1, y, salt) * 4;
    if (out < 10) sketch.set(x, y, tone(moss, out < 7 ? 3 : 2));
  }
  return sketch.stamp(front, (x, y) => [x, y]).outline();
}

function fallenLog(salt: number, moss: Ramp): Sketch {
  return new Sketch().fill([-7, FOOT - 11, 30, 12], (u, v) => {
    const end = Math.hypot((u - 4) / 4.4, (v - 5.5) / 6);
    if (end < 1) return end < 0.5 ? WOOD[0] : tone(THATCH, end < 0.72 ? 2 : 3);
    if (u < 4 || Math.hypot(Math.max(0, u - 25) / 4.4, (v - 5.5) / 6) > 1) return undefined;
    if (v < 5 - Math.abs(u - 15 - salt * 4) * 0.5 + hashPoint(u, salt) * 2) {
      return moss[v < 2 ? 4 : 3];
    }
    return tone(WOOD, 3.4 - v / 4 - +(hashPoint(u >> 2, v, salt) > 0.7));
  }).outline();
}

export const PLANTS = {
  tallGrass: byBiome(NUDGES.length, (shape, colours) => artOf(tallGrass(shape, colours))),
  fern: herb(drawn.FERN),
  reeds: herb(drawn.REEDS),
  heather: herb(drawn.HEATHER),
  stubble: byBiome(1, (_, { leaf }) => artOf(inLeaf(drawn.STUBBLE, leaf), { flat: true })),
  bush: byBiome(3, (shape, { leaf }) => artOf(bush(shape, leaf), { shadow: 8 })),
  flowers: {
    variants: 2 * PETALS.length,
    paint: (variant) => {
      const { rows, ramps } = variant % 2 ? drawn.FLOWERS : drawn.BLOSSOMS;
      const tinted = ramps.with(1, nth(PETALS, variant >> 1));
      return artOf(sketchOf({ rows, ramps: tinted }), { flat: true });
    },
  },
  mushrooms: {
    variants: 2,
    paint: (variant) => {
      const ramps = [variant ? BRICK : CRIMSON, PLASTER];
      return artOf(sketchOf({ ...drawn.MUSHROOMS, ramps }, { foot: 4 }).outline(WOOD[0]), {
        flat: true,
      });
    },
  },
  lily: {
    variants: NUDGES.length,
    paint: (variant) => {
      const pad = sketchOf(drawn.LILY, { foot: 5 + nth(NUDGES, variant)[1] * 2 }).outline(WATER[0]);
      return artOf(variant % 2 ? mirrored(pad) : pad, { flat: true });
    },
  },
  stump: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.STUMP).outline(WOOD[0]), { flat: true }),
  },
  flotsam: {
    variants: 4,
    paint: (variant) => {
      const drawing = nth([drawn.STARFISH, drawn.SHELL, drawn.KELP, drawn.DRIFTWOOD], variant);
      return artOf(sketchOf(drawing, { foot: variant * 2 - 1 }).outline(SAND[1]), { flat: true });
    },
  },
  wheat: { variants: 1, paint: () => artOf(sketchOf(drawn.WHEAT)) },
  cabbage: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.CABBAGE, { foot: 3 }).outline(WOOD[0]), { flat: true }),
  },
  sunflower: {
    variants: 1,
    paint: () => artOf(sketchOf(drawn.SUNFLOWER).outline(), { shadow: 5 }),
  },
  rock: {
    variants: 4,
    paint: (salt) =>
      artOf(lump(new Sketch(), [-7, -5 - salt % 2, 14, 12 + salt % 2], salt).outline(), {
        shadow: 8,
      }),
  },
  boulder: byBiome(2, (shape, { grass }) => artOf(boulder(shape, grass))),
  fallenLog: byBiome(2, (shape, { grass }) => artOf(fallenLog(shape, grass))),
} satisfies Record<string, PropPainter>;
