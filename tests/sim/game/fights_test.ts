import assert from "node:assert/strict";
import { face } from "../../../sim/bot/footwork.ts";
import { brawl, gatherLoot, nearestFoe, waitFor, walkTo } from "../../../sim/bot/mod.ts";
import { swing } from "../../../sim/bot/swordplay.ts";
import { centreOf, distance, facingTowards, OVERWORLD, TILE } from "../../../sim/core/mod.ts";
import { unpackLook } from "../../../sim/folk/look.ts";
import { chargesIn } from "../../../sim/society/law/crimes.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

const LAGGED = { roundTripMs: 150, jitterMs: 30 };

testWithPermissions(
  "a wolf lives by the village's wood, and drops its loot for its killer alone",
  async () => {
    const sandbox = await openSandbox(), anna = sandbox.join("Anna", LAGGED).client;
    const gleb = sandbox.join("Gleb").client;
    order(sandbox, anna, "teleport wood");
    assert.ok(sandbox.play(anna, waitFor(() => nearestFoe(anna))));
    const wolf = nearestFoe(anna)!.id;
    anna.follow(brawl(anna));
    assert.ok(
      sandbox.runUntil(
        () => anna.sees("creature").some(({ id, act }) => id === wolf && act === "dead"),
        30_000,
      ),
    );
    anna.follow(waitFor(() => false));
    order(sandbox, gleb, "teleport anna");
    assert.equal(gleb.sees("loot").length, 0);
    sandbox.play(anna, gatherLoot(anna));
    assert.deepEqual([anna.holds("pelt"), gleb.holds("pelt")], [1, 0]);
  },
);

testWithPermissions(
  "every village's wood has its wolf, in whatever country it stands",
  async () => {
    for (const world of ["birch", "oak", "ash", "elm"]) {
      const sandbox = await openSandbox({ world }), bot = sandbox.join("Anna").client;
      for (const { centre, wood, den } of sandbox.game.world.land.plan.settlements) {
        const halfway = centre.map((part, axis) => (part + wood[axis]) >> 1);
        for (const stop of [centre, halfway, wood]) {
          order(
            sandbox,
            bot,
            `teleport ${stop.join(" ")}`,
          );
        }
        const isMet = () =>
          bot.sees("creature").some((wolf) => distance(wolf, centreOf(den)) < 9 * TILE);
        assert.ok(sandbox.runUntil(isMet, 1000), `${world}, at ${den}`);
      }
    }
  },
);

testWithPermissions(
  "a player who dies wakes at home, and their purse waits where they fell",
  async () => {
    const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
    const purse = bot.holds("coin"), { health } = bot.hero;
    order(sandbox, bot, "teleport wood", "spawn 3 wolf");
    assert.ok(sandbox.runUntil(() => bot.hero.act === "fallen", 60_000));
    assert.ok(sandbox.runUntil(() => bot.hero.act === "idle", 5000));
    const { folk } = sandbox.game.world, [hero] = folk.heroes.values();
    assert.deepEqual(
      [bot.hero.space, bot.hero.health, bot.holds("coin"), bot.holds("sword")],
      [folk.households.get(hero.household).home, health, 0, 1],
    );

    sandbox.run(600);
    const later = restarted(sandbox), again = later.join("Anna").client;
    const { x, y, space } = again.view.lostPurse!;
    assert.equal(space, OVERWORLD);
    order(later, again, `teleport ${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`);
    later.play(again, walkTo(again, { x, y }, TILE / 2));
    later.run(300);
    assert.deepEqual([again.holds("coin"), again.view.lostPurse], [purse, null]);
  },
);

testWithPermissions("a player who was down when the server stopped wakes at home too", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "teleport wood", "spawn 3 wolf");
  sandbox.runUntil(() => bot.hero.act === "fallen", 60_000);
  sandbox.run(600);
  const { hero, rules } = restarted(sandbox).join("Anna").client;
  assert.deepEqual([hero.space === OVERWORLD, hero.act, hero.health], [
    false,
    "idle",
    rules.maxHealth,
  ]);
});

testWithPermissions("a wolf does not follow a player into the village", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, square = { ...bot.hero };
  order(sandbox, bot, "teleport wood", "spawn wolf");
  assert.ok(sandbox.runUntil(() => nearestFoe(bot)?.act === "windUp", 20_000));
  assert.ok(sandbox.play(bot, walkTo(bot, square)));
  sandbox.run(15_000);
  assert.ok(bot.sees("creature").every((wolf) => distance(wolf, square) > 10 * TILE));
});

testWithPermissions(
  "a lagging player feels a bite on the tick that they see it, and is not corrected",
  async () => {
    // Each wait brings the wolf from another side, and its leap to another part of a snapshot.
    for (const waitMs of [0, 1017, 2034, 3051, 4068]) {
      const sandbox = await openSandbox(), bot = sandbox.join("Anna", LAGGED).client;
      sandbox.run(waitMs);
      order(sandbox, bot, "spawn wolf");
      const { health } = bot.hero, { corrections } = bot.view.net.stats;
      assert.ok(sandbox.runUntil(() => bot.hero.act === "hurt", 20_000));
      assert.deepEqual([nearestFoe(bot)?.act, sandbox.game.sheetOf("Anna")?.health], [
        "attack",
        health,
      ]);
      sandbox.run(600);
      assert.equal(sandbox.game.sheetOf("Anna")?.health, bot.hero.health);
      assert.equal(bot.view.net.stats.corrections, corrections);
    }
  },
);

testWithPermissions("the console holds a fight still, and steps it a tick at a time", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "spawn wolf");
  sandbox.runUntil(() => nearestFoe(bot)?.act === "windUp", 20_000);
  const ask = (text: string) => {
    bot.view.ask({ kind: "command", text });
    sandbox.run(500);
    return nearestFoe(bot)!.actTick;
  };
  const held = ask("pause");
  assert.deepEqual([ask("help"), ask("step"), ask("step 3")], [held, held + 1, held + 4]);
  ask("resume");
  assert.ok(sandbox.runUntil(() => bot.hero.act === "hurt", 2000));
});

testWithPermissions(
  "a swing touches no villager while there is a foe to fend off, and only a second blow is a crime",
  async () => {
    const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
    const assaultsAfter = (...lines: string[]) => {
      order(sandbox, bot, ...lines);
      const smith = bot.sees("villager").find(({ look }) => unpackLook(look).outfit === "smith")!;
      sandbox.play(bot, walkTo(bot, smith, TILE));
      sandbox.play(bot, face(bot, facingTowards(bot.hero, smith)));
      sandbox.play(bot, swing(bot));
      sandbox.run(300);
      return sandbox.events.filter(({ kind }) => kind === "hero_assaulted").length;
    };
    assert.equal(assaultsAfter("time 11", "teleport smith", "spawn bone_thrall"), 0);
    assert.ok(assaultsAfter("clear", "heal", "time 11", "teleport smith") > 0);
    const isCharged = () => chargesIn(sandbox.game.world.records).size > 0;
    assert.ok(!isCharged());
    sandbox.run(2000);
    assaultsAfter("heal");
    assert.ok(isCharged());
  },
);
