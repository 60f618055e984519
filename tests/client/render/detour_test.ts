import assert from "node:assert/strict";
import { Detour } from "../../../client/render/detour.ts";
import { centreOf } from "../../../sim/core/mod.ts";

Deno.test("the pointer leads to the gap in a fence, and straight where nothing is in the way", () => {
  const obstacles = { isSolid: (_space, x, y) => y === 20 && x !== 12 };
  const turning = (to) =>
    new Detour().between(centreOf([20, 22]), centreOf(to), { obstacles, nowMs: 0 });
  assert.ok(turning([20, 17]).x < centreOf([19, 0]).x);
  assert.deepEqual([turning([28, 25]), turning([20, 20])], [null, null]);
});
