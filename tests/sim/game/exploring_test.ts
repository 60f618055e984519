import assert from "node:assert/strict";
import fc from "fast-check";
import { type Tile, tileOf } from "../../../sim/core/mod.ts";
import { Explored, PATCH_TILES } from "../../../sim/game/explored.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

const along = fc.integer({ min: 0, max: 700 }), tiles = fc.tuple(along, along);

Deno.test("a map made from the sheets that grew shows all that was in reach, and no more", () => {
  const looks = fc.array(fc.tuple(tiles, fc.integer({ min: 12, max: 200 })), { maxLength: 6 });
  fc.assert(
    fc.property(looks, fc.array(tiles, { minLength: 50 }), (looks, probes) => {
      const kept = new Explored();
      const sent = new Explored(looks.flatMap(([centre, reach]) => kept.reveal(centre, reach)));
      for (const probe of [...probes, ...looks.map(([centre]) => centre)]) {
        const [x, y] = probe.map((tile) => (Math.floor(tile / PATCH_TILES) + 0.5) * PATCH_TILES);
        const wasSeen = looks.some(([[u, v], reach]) => (u - x) ** 2 + (v - y) ** 2 <= reach ** 2);
        assert.equal(sent.has(probe), wasSeen);
      }
      for (const [centre, reach] of looks) assert.deepEqual(kept.reveal(centre, reach), []);
    }),
    { seed: 3 },
  );
});

testWithPermissions("a hero's map fills in for them alone, and outlasts a restart", async () => {
  const sandbox = await openSandbox();
  const [anna, gleb] = ["Anna", "Gleb"].map((name) => sandbox.join(name).client);
  const tileUnder = ({ hero }): Tile => [tileOf(hero.x), tileOf(hero.y)];
  const home = tileUnder(anna), { settlements } = sandbox.game.world.land.plan;
  const away = ({ centre }) => Math.hypot(centre[0] - home[0], centre[1] - home[1]);
  const [{ id, centre: afar }] = settlements.toSorted((a, b) => away(b) - away(a));
  assert.deepEqual([anna.view.explored.has(home), anna.view.explored.has(afar)], [true, false]);

  order(sandbox, anna, `teleport ${sandbox.game.world.folk.settlements.get(id).name}`);
  sandbox.run(1500);
  assert.deepEqual([anna.view.explored.has(afar), gleb.view.explored.has(afar)], [true, false]);

  order(sandbox, anna, `teleport ${home.join(" ")}`);
  sandbox.run(1000);
  const { explored } = restarted(sandbox).join("Anna").client.view;
  assert.deepEqual([explored.has(home), explored.has(afar)], [true, true]);
});
