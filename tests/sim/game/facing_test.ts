import assert from "node:assert/strict";

import { distance, TILE } from "../../../sim/core/mod.ts";
import { rankOfFixture } from "../../../sim/game/facing.ts";
import { TALK_REACH } from "../../../sim/game/protocol.ts";

Deno.test("a shrine that is faced takes the talk key from a marked villager beside it", () => {
  const player = { space: 0, x: 0, y: 0 }, shrine = { ...player, y: -1.1 * TILE };
  const villager = { x: TILE, y: -TILE };
  const winsWhenFacing = (ahead) =>
    rankOfFixture(shrine, { player, ahead }) < distance(ahead, villager) - TALK_REACH;
  assert.equal(winsWhenFacing({ x: 0, y: -TILE / 2 }), true);
  assert.equal(winsWhenFacing({ x: TILE / 2, y: 0 }), false);
});
