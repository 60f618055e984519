import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { replay } from "../../../sim/game/mod.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { recordAnAfternoon } from "../../support/afternoon.ts";

testWithPermissions(
  "a recording replays to the same state, and notices when it does not",
  async () => {
    const { bytes, hash, events } = await recordAnAfternoon(), heard: unknown[] = [];
    const outcome = replay(bytes, (game) => game.world.events.listen((event) => heard.push(event)));
    assert.deepEqual([outcome.hash, outcome.missed, outcome.cutShort], [hash, null, false]);
    assert.deepEqual(heard, events);

    const meddled = replay(bytes, (game) => game.world.luck.next());
    assert.notEqual(meddled.missed, null);

    const cut = replay(bytes.subarray(0, -5));
    assert.deepEqual([cut.cutShort, cut.missed, cut.marks], [true, null, outcome.marks - 1]);
  },
);

Deno.test("a file that is no recording is refused in plain words", () => {
  for (
    const bytes of [new Uint8Array(0), Buffer.from("hello, world"), Uint8Array.of(0, 0, 0, 1, 255)]
  ) {
    assert.throws(() => replay(bytes), { name: "Refusal", message: /not a recording|is damaged/ });
  }
});
