import { FIR, GOLD, LEAF, type Ramp, tone } from "../../../../content/art/palette.ts";
import { type BiomeColours, SAGE, SNOW } from "../../../../content/art/scenery/biomes.ts";
import { AZURE, BLUE_FIR, CRIMSON, SHINGLE } from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { Sketch } from "../../sprite.ts";
import { type Clump, leaves } from "./foliage.ts";
import { artOf, byBiome, FOOT, type PropPainter } from "./painter.ts";

const BUSH: readonly Clump[] = [[3, 2, 2], [-4, 2, 2], [0, -3, 3]];
const THORNS = [[-6, 0], [-3, -5], [1, -6], [5, -1], [-2, 1], [1, -1], [3, 3], [-5, 4]] as const;
const BERRIES = [[-4, -3], [1, -6], [4, 0], [-1, 0], [-6, 2], [1, 3]] as const;
const SHADOW_PIXELS = 8;

function bush(salt: number, ramp: Ramp): Sketch {
  return leaves(new Sketch(), BUSH, { ramp, radius: 4.3, salt });
}

function berryBush(salt: number): Sketch {
  const sketch = bush(salt, LEAF), fruit = salt === 2 ? AZURE : CRIMSON;
  for (const [x, y] of BERRIES) sketch.fill([x, y, 2, 2], (u, v) => tone(fruit, 4 - u - v));
  return sketch;
}

function gorse(salt: number): Sketch {
  const sketch = bush(salt, FIR);
  for (const [x, y] of [...sketch.pixels()]) {
    if (sketch.get(x, y - 1) === undefined && x % 3 === 0) sketch.set(x, y - 1, GOLD[3]);
    const isInFlower = hashPoint(x >> 1, (y + (x >> 1)) >> 1, salt) < 0.42 - y * 0.05;
    if (isInFlower) sketch.set(x, y, tone(GOLD, 3.1 - (x + y) / 9 - (y & 1) * 0.6));
  }
  return sketch;
}

/** Dusty leaves, shot through with pale thorns. */
function thornBush(salt: number): Sketch {
  const sketch = bush(salt, SAGE);
  for (const [x, y] of THORNS) {
    const lean = Math.sign(x + 0.5), foot = y + (x + salt & 1);
    for (const up of [0, 1, 2]) sketch.set(x + lean * up, foot - up, tone(SHINGLE, up * 2));
  }
  return sketch;
}

/** Three flames of needles, the tallest behind. */
function juniper(salt: number, { grass }: BiomeColours): Sketch {
  const sketch = new Sketch(), side = salt % 2 ? 1 : -1;
  for (const [middle, height] of [[0, 19 + salt], [4 * side, 13], [-3 * side, 10]] as const) {
    sketch.fill([middle - 5, FOOT - height, 10, height + 1], (u, v) => {
      const dx = u - 4.5, half = 4.8 * Math.sin((v + 1) / height * 2.3) + (v % 3 - 1) * 0.5;
      if (Math.abs(dx) > half) return undefined;
      if (grass === SNOW && v < height * 0.4 - dx - u % 2) return SNOW[dx < 1 ? 4 : 2];
      const needle = (v + u * 2) % 5 < 2 && u % 2 === 0 ? 1 : 0;
      return tone(BLUE_FIR, 2.9 - dx / half * 1.2 - v / height * 1.4 + needle);
    });
  }
  return sketch;
}

function shrubOf(sketch: (salt: number) => Sketch): PropPainter {
  return { variants: 3, paint: (salt) => artOf(sketch(salt).outline(), { shadow: SHADOW_PIXELS }) };
}

export const SHRUBS = {
  bush: byBiome(
    3,
    (salt, { leaf }) => artOf(bush(salt, leaf).outline(), { shadow: SHADOW_PIXELS }),
  ),
  juniper: byBiome(
    2,
    (salt, colours) => artOf(juniper(salt, colours).outline(), { shadow: SHADOW_PIXELS }),
  ),
  berryBush: shrubOf(berryBush),
  gorse: shrubOf(gorse),
  thornBush: shrubOf(thornBush),
} satisfies Record<string, PropPainter>;
