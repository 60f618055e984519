import assert from "node:assert/strict";
import { gatherLoot, harvest, hold, walkTo } from "../../../sim/bot/mod.ts";
import { centreOf, OVERWORLD } from "../../../sim/core/mod.ts";
import { LivingLand } from "../../../sim/game/living_land.ts";
import { Prop, PROP_RULES } from "../../../sim/land/mod.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

testWithPermissions(
  "a felled tree is seen by others, and outlasts a restart with its logs",
  async () => {
    const sandbox = await openSandbox();
    const [anna, gleb] = ["Anna", "Gleb"].map((name) =>
      sandbox.join(name, { roundTripMs: 100 }).client
    );
    const stump = sandbox.play(anna, harvest(anna, "tree"))!;
    sandbox.run(200);
    assert.equal(gleb.view.land.terrain.propAt(stump), Prop.stump);
    assert.equal(anna.view.net.stats.corrections, 0);
    sandbox.run(600);

    const later = restarted(sandbox), again = later.join("Anna").client;
    assert.equal(again.view.land.terrain.propAt(stump), Prop.stump);
    later.play(again, gatherLoot(again));
    assert.equal(again.holds("timber"), 2);
  },
);

testWithPermissions("cut grass grows back, but only once nobody is looking", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const square = sandbox.play(bot, harvest(bot, "grass"))!;
  const isStanding = () =>
    PROP_RULES[sandbox.game.world.land.terrain.propAt(square)].cut !== undefined;
  order(sandbox, bot, "time 20");
  sandbox.run(6000);
  assert.ok(!isStanding());
  order(sandbox, bot, `teleport ${square.x + 27} ${square.y}`);
  sandbox.run(6000);
  assert.ok(isStanding());
  assert.ok(PROP_RULES[bot.view.land.terrain.propAt(square)].cut);
});

testWithPermissions(
  "every building of the first village can be walked into and out of",
  async () => {
    const sandbox = await openSandbox(), bot = sandbox.join("Anna", { roundTripMs: 60 }).client;
    for (const { id, door } of sandbox.game.world.land.settlementAround(bot.hero)!.buildings) {
      assert.ok(sandbox.play(bot, walkTo(bot, centreOf(door))));
      sandbox.play(bot, hold({ y: -1 }, 20));
      sandbox.run(200);
      assert.equal(bot.hero.space, id);
      assert.ok(bot.sees("villager").every(({ space }) => space === id));
      sandbox.play(bot, hold({ y: 1 }, 40));
      sandbox.run(200);
      assert.equal(bot.hero.space, OVERWORLD);
    }
  },
);

testWithPermissions(
  "a player holds only the land around them, wherever they have been",
  async () => {
    const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
    for (const along of [150, 200, 250, 300]) order(sandbox, bot, `teleport ${along} 256`);
    const outdoors = [...bot.view.land.terrain.chunks()].filter(({ space }) => space === OVERWORLD);
    assert.ok(outdoors.length >= 6 && outdoors.length <= 20);
    assert.ok(outdoors.every(({ x }) => Math.abs(x * 32 + 16 - bot.hero.x / 256) < 70));
  },
);

testWithPermissions(
  "stored land stays as it was, even if the generator would now make it otherwise",
  async () => {
    const sandbox = await openSandbox();
    const hash = sandbox.game.hash();
    while (sandbox.game.storeNextChunk());
    assert.equal(sandbox.game.hash(), hash);
    sandbox.run(600);
    const place = { space: OVERWORLD, x: 8, y: 8 },
      address = sandbox.game.world.land.open(place);
    const { land } = restarted(sandbox).game.world;
    for (const feature in land.plan.salts) land.plan.salts[feature]++;
    assert.equal(land.open(place), address);
  },
);

testWithPermissions(
  "a house belongs to its own settlement, even within another's bounds",
  async () => {
    const { records, plan } = (await openSandbox()).game.world;
    const settlements = plan.settlements.map((each) => ({ ...each, radiusTiles: plan.size }));
    const land = new LivingLand(records, { ...plan, settlements });
    assert.ok(settlements.length > 1);
    for (const { id, buildings } of settlements) {
      for (const house of buildings) {
        assert.equal(land.settlementAround(centreOf(house.door))?.id, id);
        assert.equal(land.settlementAround({ space: house.id, x: 0, y: 0 })?.id, id);
      }
    }
  },
);
