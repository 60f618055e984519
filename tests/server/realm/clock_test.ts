import assert from "node:assert/strict";
import fc from "fast-check";
import { MAX_TICKS_AT_ONCE, TICK_MS, TickClock } from "../../../server/realm/clock.ts";

Deno.test("there are 60 ticks a second, however unevenly the timer fires", () => {
  const gaps = fc.array(fc.double({ min: 0, max: 80, noNaN: true }), { size: "large" });
  fc.assert(
    fc.property(gaps, (gaps) => {
      const clock = new TickClock(1000);
      let elapsed = 0, ticks = 0;
      for (const gap of gaps) ticks += clock.takeDue(1000 + (elapsed += gap));
      assert.ok(Math.abs(ticks + 0.5 - elapsed * 0.06) <= 0.501, `${ticks} in ${elapsed} ms`);
      assert.ok(clock.msToNext(1000 + elapsed) <= TICK_MS + 0.001);
    }),
    { seed: 6 },
  );
});

Deno.test("time lost to a stall is let go, and not made up for", () => {
  const clock = new TickClock(0);
  assert.equal(clock.takeDue(600_001), MAX_TICKS_AT_ONCE);
  assert.equal(clock.takeDue(600_002), 0);
  assert.equal(clock.takeDue(600_001 + TICK_MS), 1);
});
