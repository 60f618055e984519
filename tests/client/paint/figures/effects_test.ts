import assert from "node:assert/strict";
import { EFFECT_FRAMES, paintEffect } from "../../../../client/paint/figures/mod.ts";
import { assertAllDiffer, boxOf, entriesOf, upTo } from "./pictures.ts";

Deno.test("every effect changes with each frame and stays about its origin", () => {
  for (const [effect, count] of entriesOf(EFFECT_FRAMES)) {
    const frames = upTo(count).map((frame) => paintEffect(effect, frame));
    assertAllDiffer(frames, effect);
    for (const { left, right, top, bottom } of frames.map(boxOf)) {
      assert.ok(Math.max(-left, right, -top, bottom) <= 26, effect);
    }
    assert.throws(() => paintEffect(effect, count), RangeError);
  }
});
