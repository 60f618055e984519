import assert from "node:assert/strict";
import { KEPT_SECONDS, TickTimes } from "../../../server/realm/tick_times.ts";

Deno.test("tick times are summed up over the seconds asked for, and forgotten after a minute", () => {
  const times = new TickTimes();
  assert.deepEqual(times.overLast(1), { count: 0, meanMs: 0, p99Ms: 0, worstMs: 0 });
  times.add([900]);
  times.add(Array.from({ length: 100 }, (_, index) => 100 - index));
  assert.deepEqual(times.overLast(1), { count: 100, meanMs: 50.5, p99Ms: 99, worstMs: 100 });
  assert.equal(times.overLast(KEPT_SECONDS).worstMs, 900);
  for (let second = 1; second < KEPT_SECONDS; second++) times.add([1]);
  assert.equal(times.overLast(2 * KEPT_SECONDS).worstMs, 100);
});
