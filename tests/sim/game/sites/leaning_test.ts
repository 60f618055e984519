import assert from "node:assert/strict";
import { NO_KEYS, restingHero, WALK_SPEED } from "../../../../sim/action/hero.ts";
import { moveBody } from "../../../../sim/action/movement.ts";
import { Terrain } from "../../../../sim/action/terrain.ts";
import { centreOf, PIXEL } from "../../../../sim/core/mod.ts";
import { workOn } from "../../../../sim/game/sites/handles.ts";
import { Leaning } from "../../../../sim/game/sites/leaning.ts";
import { CHUNK_SPAN, Ground, Prop } from "../../../../sim/land/mod.ts";

Deno.test("one who walks at a block pushes it, though off its middle or beside rubble", () => {
  const layer = (value: number) => new Uint8Array(CHUNK_SPAN ** 2).fill(value);
  for (const offset of [-6, -3, 0, 3, 6]) {
    for (const rubble of [4, 6, 20]) {
      const terrain = new Terrain(), place = { space: 1, x: 0, y: 0 }, asked: unknown[] = [];
      const layers = {
        ground: layer(Ground.floor),
        prop: layer(0),
        level: layer(0),
        biome: layer(0),
      };
      terrain.add({ ...place, ...layers, buildings: [], room: null });
      terrain.setProp({ space: 1, x: 5, y: 5 }, Prop.block);
      terrain.setProp({ space: 1, x: rubble, y: 4 }, Prop.stoneBlocks);
      const hero = restingHero(centreOf([5, 4], 1), { health: 1, stamina: 1 }),
        leaning = new Leaning(terrain);
      if (rubble === 20) hero.x += offset * PIXEL;
      for (let tick = 0; tick < 30; tick++) {
        const { y } = leaning.follow({ ...NO_KEYS, y: 1 }, { hero, ask: (it) => asked.push(it) });
        moveBody(hero, { x: 0, y: y * WALK_SPEED }, terrain);
      }
      assert.deepEqual(asked, [workOn([5, 5])], `${offset} px off, with rubble at ${rubble}`);
    }
  }
});
