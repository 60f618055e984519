import assert from "node:assert/strict";
import fc from "fast-check";
import { mapColourOf, paintGround } from "../../../../client/paint/scenery/mod.ts";
import { BIOME_COLOURS } from "../../../../content/art/scenery/biomes.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { BIOMES, CHUNK_SPAN, Ground, noise, Prop } from "../../../../sim/land/mod.ts";

const SIDE = 512, SLACK_PIXELS = 4;
type Layer = (x: number, y: number) => number;

/** The colour of each pixel of a made-up land, in the chunk that begins at `column`, `row`. */
function painted(ground: Layer, biome: Layer, [column, row] = [0, 0]) {
  const layer = (at: Layer) =>
    new Uint8Array(CHUNK_SPAN * CHUNK_SPAN).map((_, n) =>
      at(column * 32 - 3 + n % CHUNK_SPAN, row * 32 - 3 + Math.floor(n / CHUNK_SPAN))
    );
  const { rgba } = paintGround({
    space: 0,
    x: column,
    y: row,
    ground: layer(ground),
    biome: layer(biome),
    prop: layer(() => 0),
    level: layer(() => 0),
    buildings: [],
    room: null,
  }).base;
  return new Uint32Array(SIDE * SIDE).map((_, n) =>
    rgba[n * 4] << 16 | rgba[n * 4 + 1] << 8 | rgba[n * 4 + 2]
  );
}

const ranges = (salt: number): Layer => (x, y) =>
  noise(x / 4, y / 4, salt) > 0.5 ? Ground.crag : Ground.grass;

Deno.test("the colour that covers most of a biome is its own, in the land and on the map", () => {
  const commonest = BIOMES.map((_, biome) => {
    const counts = Map.groupBy(
      painted(() => Ground.grass, () => biome).subarray(0, SIDE * 128),
      Number,
    );
    return [...counts].sort((a, b) => b[1].length - a[1].length)[0][0];
  });
  assert.equal(new Set(commonest).size, BIOMES.length);
  const mapped = BIOMES.map((biome) => mapColourOf(Ground.grass, Prop.none, biome));
  assert.equal(new Set(mapped).size, BIOMES.length);
});

Deno.test("any patchwork of biomes and wild grounds is painted without a seam", () => {
  const grounds = [Ground.grass, Ground.scree, Ground.path, Ground.mud, Ground.water, Ground.sand];
  fc.assert(
    fc.property(fc.nat(9999), (salt) => {
      const ground: Layer = (x, y) =>
        ranges(salt)(x, y) === Ground.crag
          ? Ground.crag
          : grounds[Math.floor(hashPoint(x >> 1, y >> 1, salt) * grounds.length)];
      const biome: Layer = (x, y) => Math.floor(hashPoint(x >> 3, y >> 3, salt) * BIOMES.length);
      const whole = painted(ground, biome, [1, 1]), astride = painted(ground, biome, [1.5, 1.5]);
      for (let y = 0; y < SIDE / 2; y++) {
        const start = (y + SIDE / 2) * SIDE + SIDE / 2;
        const at = astride.subarray(y * SIDE, y * SIDE + SIDE / 2).findIndex((colour, x) =>
          colour !== whole[start + x]
        );
        assert.equal(at, -1, `at ${at}, ${y}`);
      }
    }),
    { seed: 1, numRuns: 6 },
  );
});

Deno.test("a mountain's rock hides no open ground, and fills what it blocks", () => {
  const rock = new Set(BIOME_COLOURS.meadow.rock);
  fc.assert(
    fc.property(fc.nat(9999), (salt) => {
      const ground = ranges(salt), colours = painted(ground, () => BIOMES.indexOf("meadow"));
      const shown = new Uint16Array(32 * 32);
      colours.forEach((colour, at) => {
        if (!rock.has(colour)) return;
        const x = at % SIDE, y = at >> 9, slacks = [-SLACK_PIXELS, SLACK_PIXELS];
        shown[(y >> 4) * 32 + (x >> 4)]++;
        const isNear = slacks.some((dx) =>
          slacks.some((dy) => ground(x + dx >> 4, y + dy >> 4) === Ground.crag)
        );
        assert.ok(isNear, `rock at ${x}, ${y}`);
      });
      shown.forEach((pixels, n) =>
        assert.ok(ground(n % 32, n >> 5) !== Ground.crag || pixels > 100, `tile ${n}: ${pixels}`)
      );
    }),
    { seed: 1, numRuns: 4 },
  );
});
