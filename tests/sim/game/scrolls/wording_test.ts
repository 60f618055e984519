import assert from "node:assert/strict";
import { TICKS_PER_SECOND } from "../../../../sim/core/mod.ts";
import { waitOf } from "../../../../sim/game/scrolls/wording.ts";

Deno.test("a wait is told by the player's own clock, and never as less than it is", () => {
  assert.deepEqual(
    [0, 6, 56, 61, 7140, 7201].map((seconds) => waitOf(seconds * TICKS_PER_SECOND)),
    ["5 seconds", "10 seconds", "1 minute", "2 minutes", "119 minutes", "3 hours"],
  );
});
