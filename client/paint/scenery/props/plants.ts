import { GOLD, PLASTER, type Ramp, tone, WATER, WOOD } from "../../../../content/art/palette.ts";
import type { Drawing } from "../../../../content/art/scenery/drawing.ts";
import * as drawn from "../../../../content/art/scenery/plants.ts";
import { type BiomeColours } from "../../../../content/art/scenery/biomes.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  SAND,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { artOf, byBiome, FOOT, nth, type PropPainter, sketchOf } from "./painter.ts";

/** Plants stand a little off the middle of their tiles, so that the grid does not show. */
const NUDGES: readonly (readonly [number, number])[] = [[-2, -4], [2, 1], [-1, 0], [2, -3]];
const SPRIGS = [
  [[-3, -7], [4, 0]],
  [[4, -8], [-3, -1]],
  [[-4, -4], [3, 2]],
  [[2, -5], [-4, 2]],
] as const;
const PETALS = [PLASTER, CRIMSON, GOLD, AZURE, PLASTER, VIOLET] as const;

function inLeaf({ rows, ramps }: Drawing, leaf: Ramp): Sketch {
  return sketchOf({ rows, ramps: [leaf, ...ramps.slice(1)] });
}

function mirrored(sketch: Sketch): Sketch {
  return new Sketch().stamp(sketch, (x, y) => [-1 - x, y]);
}

/** Soft things are outlined in their own darkest green, so that they do not look solid. */
function herb(drawing: Drawing, part: "leaf" | "blades" = "leaf"): PropPainter {
  return byBiome(NUDGES.length, (shape, { [part]: leaf }) => {
    const sketch = inLeaf(drawing, leaf).outline(leaf[1]);
    return artOf(nudged(shape % 2 ? mirrored(sketch) : sketch, shape));
  });
}

/** Three tufts that fill a tile and lap over its neighbours, so that a patch has no rows. */
function tallGrass(shape: number, { blades }: BiomeColours): Sketch {
  const tuft = inLeaf(drawn.GRASS_TUFT, blades);
  const sketch = new Sketch(), [lean] = nth(NUDGES, shape);
  for (const [x, y] of [...tuft.pixels()]) {
    // Shade on one side only: a whole outline would make it look as solid as a bush.
    if (tuft.get(x + 1, y) === undefined) tuft.set(x + 1, y, blades[0]);
    if (tuft.get(x - 1, y) === undefined) tuft.set(x - 1, y, blades[1]);
    if (tuft.get(x, y + 1) === undefined) tuft.set(x, y + 1, blades[0]);
  }
  for (const [dx, dy] of [[lean, -8], [-4, -3 + shape % 2 * 3], [4, -(shape % 2) * 3]] as const) {
    sketch.stamp(tuft, (x, y) => [x + dx, y + dy]);
  }
  return sketch;
}

/** Two sprigs with no outline, set well apart, so that a stretch of them runs together. */
function sward(drawing: Drawing, part: "leaf" | "blades"): PropPainter {
  return byBiome(SPRIGS.length, (shape, { [part]: ramp, grass }) => {
    const sprig = inLeaf(drawing, ramp), sketch = new Sketch();
    for (const [x, y] of [...sprig.pixels()]) {
      if (sprig.get(x, y + 1) === undefined) sprig.set(x, y + 1, grass[1]);
    }
    for (const [dx, dy] of nth(SPRIGS, shape)) sketch.stamp(sprig, (x, y) => [x + dx, y + dy]);
    return artOf(sketch);
  });
}

function nudged(sketch: Sketch, shape: number): Sketch {
  const [dx, dy] = nth(NUDGES, shape);
  return new Sketch().stamp(sketch, (x, y) => [x + dx, y + dy]);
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
  heather: sward(drawn.HEATHER, "leaf"),
  featherGrass: sward(drawn.FEATHER_GRASS, "blades"),
  cottonGrass: herb(drawn.COTTON_GRASS),
  dryTuft: herb(drawn.DRY_TUFT, "blades"),
  stubble: byBiome(1, (_, { blades }) => artOf(inLeaf(drawn.STUBBLE, blades), { flat: true })),
  flowers: {
    variants: 2 * PETALS.length,
    paint: (variant) => {
      const { rows, ramps } = variant % 2 ? drawn.FLOWERS : drawn.BLOSSOMS;
      const tinted = ramps.with(1, nth(PETALS, variant >> 1));
      return artOf(nudged(sketchOf({ rows, ramps: tinted }), variant + (variant >> 2)), {
        flat: true,
      });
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
  fallenLog: byBiome(2, (shape, { grass }) => artOf(fallenLog(shape, grass))),
} satisfies Record<string, PropPainter>;
