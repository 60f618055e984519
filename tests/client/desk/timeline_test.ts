import assert from "node:assert/strict";
import { entriesOf, spreadOut, stretchOf, ticksIn } from "../../../client/desk/pacing/timeline.ts";
import type { Decision, Plot } from "../../../sim/story/destiny/plots.ts";

const decisionAt = (at: number): Decision => ({ at, kind: "hook", what: "Calls", why: "Idle." });

Deno.test("a plot shows at least five minutes, and can reach its oldest decision", () => {
  const newcomer = { playedSeconds: 40, samples: [[0, 0, 50]], decisions: [] } as unknown as Plot;
  assert.deepEqual(stretchOf(newcomer, Infinity), { from: 0, to: 300 });
  const veteran: Plot = {
    ...newcomer,
    playedSeconds: 20_000,
    samples: [[6000, 0, 50]],
    decisions: [decisionAt(240)],
  };
  assert.deepEqual(stretchOf(veteran, Infinity), { from: 240, to: 20_000 });
  assert.deepEqual(stretchOf(veteran, 900), { from: 19_100, to: 20_000 });
});

Deno.test("the axis counts round minutes, fewer on a narrow chart", () => {
  const minutes = (px: number) => ticksIn({ from: 70, to: 610 }, px).map((at) => at / 60);
  assert.deepEqual([minutes(300), minutes(150)], [[2, 4, 6, 8, 10], [5, 10]]);
});

Deno.test("markers of one moment stand side by side, inside the chart", () => {
  const bounds = { gap: 10, from: 0, to: 100 };
  assert.deepEqual(spreadOut([20, 20, 60, 100, 100], bounds), [20, 30, 60, 90, 100]);
  const crowd = spreadOut(Array(80).fill(50), bounds);
  assert.ok(new Set(crowd).size === 80 && crowd[0] >= 0 && crowd[79] <= 100);
});

Deno.test("a decision stays picked while older ones are forgotten", () => {
  const ids = (...times: number[]) => entriesOf(times.map(decisionAt)).map(({ id }) => id);
  assert.equal(new Set(ids(5, 9, 9)).size, 3);
  assert.deepEqual(ids(9, 9, 12).slice(0, 2), ids(5, 9, 9).slice(1));
});
