import assert from "node:assert/strict";
import { engineRehearsal } from "./snapshots_engine.ts";
import { World } from "./snapshots_world.ts";

Deno.test("the snapshot benchmark accepts the engine's views, and would notice a wrong one", () => {
  const world = new World({ players: 20, npcs: 100, width: 30_000, height: 20_000 });
  const rehearsal = engineRehearsal(world, []);
  for (let round = 0; round < 30; round++) {
    world.step();
    rehearsal.round();
    for (let player = 0; player < 20; player++) {
      assert.ok(world.isTrueView(player, rehearsal.viewOf(player)!));
    }
  }
  const [first, ...rest] = rehearsal.viewOf(0)!;
  assert.ok(!world.isTrueView(0, rest));
  assert.ok(!world.isTrueView(0, [first, first, ...rest]));
  assert.ok(!world.isTrueView(0, [{ ...first, hp: first.hp + 1 }, ...rest]));
});
