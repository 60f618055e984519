import assert from "node:assert/strict";
import { coinOf, kindOf, packOf, wordsForHearts } from "../../../client/ui/goods.ts";
import { PlayState } from "../../../client/ui/play_state.ts";

Deno.test("health is told in hearts and quarters", () => {
  assert.deepEqual(
    [0, 1, 20, 30, 60].map(wordsForHearts),
    ["0 hearts", "¼ heart", "1 heart", "1½ hearts", "3 hearts"],
  );
});

Deno.test("coin is kept apart, and a good that the lore has dropped stays in the pack", () => {
  const state = new PlayState();
  state.goods.value = [{ good: "coin", count: 9 }, { good: "relic", count: 2 }];
  assert.deepEqual([coinOf(state), kindOf(state, "coin").icon], [9, "coin"]);
  assert.deepEqual(packOf(state).map(({ kind, count }) => [kind.name, count]), [["relic", 2]]);
});
