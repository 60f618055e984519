import assert from "node:assert/strict";
import { CREATURE_FRAMES, paintCreature } from "../../../../client/paint/figures/mod.ts";
import { MATERIAL_KEY } from "../../../../client/paint/figures/roles.ts";
import { CREATURE_ART } from "../../../../sim/action/kinds.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import { assertAllDiffer, boxOf, entriesOf, pixelsOf, upTo } from "./pictures.ts";

Deno.test("every creature has a picture of its own, near its origin, for every frame", () => {
  for (const art of CREATURE_ART) {
    for (const facing of FACINGS) {
      const frames = entriesOf(CREATURE_FRAMES).flatMap(([pose, count]) =>
        upTo(count).map((frame) => paintCreature(art, { pose, facing, frame }))
      );
      assertAllDiffer(frames, `${art} ${facing}`);
      for (const { left, right, top, bottom } of frames.map(boxOf)) {
        assert.ok(left >= -20 && right <= 20 && top >= -26 && bottom <= 4, `${art} ${facing}`);
      }
    }
  }
});

Deno.test("from any side, a wolf about to leap is crouched and shows red", () => {
  for (const facing of FACINGS) {
    const wolf = (pose) => paintCreature("wolf", { pose, facing, frame: 0 });
    const showsRed = (pose) => pixelsOf(wolf(pose)).some(({ colour }) => colour === MATERIAL_KEY.R);
    assert.deepEqual(["idle", "walk", "notice", "windUp"].filter(showsRed), ["windUp"], facing);
    assert.ok(boxOf(wolf("windUp")).top > boxOf(wolf("notice")).top, facing);
  }
});
