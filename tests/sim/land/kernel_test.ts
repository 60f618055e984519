import assert from "node:assert/strict";
import fc from "fast-check";
import { COMPILED_KERNEL, compileKernel } from "../../../server/build/kernel.ts";
import { fillNoise, noiseAt } from "../../../sim/land/mod.ts";

const place = fc.integer({ min: -200, max: 131_072 }), side = fc.integer({ min: 1, max: 90 });
const areas = fc.record({ x: place, y: place, width: side, height: side });
const spans = fc.double({ min: 0.7, max: 300, noNaN: true });
const shears = fc.double({ min: -0.9, max: 0.9, noNaN: true });
const grains = fc.record({
  salt: fc.integer({ min: 0, max: 0xffff_ffff }),
  span: spans,
  spanY: spans,
  shearX: shears,
  shearY: shears,
  octaves: fc.integer({ min: 1, max: 6 }),
}, { requiredKeys: ["salt", "span"] });

Deno.test("the kernel gives each point of any area the bits that it has alone, from 0 up to 1", () => {
  fc.assert(
    fc.property(areas, grains, (area, grain) => {
      const wrong = fillNoise(area, grain).findIndex((value, n) =>
        value < 0 || value >= 1 ||
        value !== noiseAt(area.x + n % area.width, area.y + Math.floor(n / area.width), grain)
      );
      assert.equal(wrong, -1);
    }),
    { seed: 5, numRuns: 60 },
  );
});

Deno.test("noise is smooth, and uses its whole range", () => {
  const values = fillNoise({ x: 0, y: 0, width: 400, height: 400 }, { salt: 7, span: 20 });
  const steepest = values.reduce(
    (most, value, n) => n % 400 ? Math.max(most, Math.abs(value - values[n - 1])) : most,
    0,
  );
  const sorted = values.toSorted();
  assert.ok(steepest <= 1.5 / 20, `a step of ${steepest}`);
  assert.ok(sorted[0] < 0.05 && sorted.at(-1) > 0.95);
});

Deno.test("the kernel that is checked in is what its source compiles to", async () => {
  assert.equal(await Deno.readTextFile(COMPILED_KERNEL), await compileKernel());
});
