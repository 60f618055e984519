import assert from "node:assert/strict";
import { barsOf, GAUGES } from "../../../../client/ui/panels/gauges.ts";

const read = (label: string, values: number[]) =>
  GAUGES.find((gauge) => gauge.label === label)?.read(values);

Deno.test("a graph keeps its scale until a value outgrows it", () => {
  const scale = { leastTop: 100, height: 10, samplesPerBar: 1 };
  assert.deepEqual(barsOf([-20, 0, 1, 50], scale), [0, 0, 1, 5]);
  assert.deepEqual(barsOf([50, 500], scale), [1, 10]);
});

Deno.test("a spike shows in a bar that it shares", () => {
  assert.deepEqual(barsOf([0, 0, 0, 4, 2], { leastTop: 4, height: 8, samplesPerBar: 2 }), [
    0,
    8,
    4,
  ]);
});

Deno.test("bandwidth and corrections are read over the last second", () => {
  assert.equal(read("In", [90_000, ...Array(5).fill([3000, 0]).flat()]), "1.5 kB/s");
  assert.equal(read("Corrections", [9, 1, ...Array(8).fill(0), 2]), "3/s");
  assert.equal(read("Out", []), "0.0 kB/s");
});
